import pytest

from game.battle import commands as c
from game.files.lesson_order import lesson_folders
from game.files.lessons import read_lesson
from game.files.library import shipped_library
from game.files.settings import read_settings
from game.referee.sides import Side
from game.referee.words import Phrase
from game.text.lessons import place_of
from game.ui import routes
from game.ui.battle import lesson_card
from game.ui.battle.defending import DefencePrompt
from game.ui.scenes.lesson_list import LessonListScene
from tests.ui.players import by_mouse, play
from tests.window import Window, match_in

*SCRIPTED, FREE = lesson_folders()


def follow(window, command):
    match = match_in(window.scene)
    made = len(match.choices)
    if isinstance(command, c.Attack) and command.aimed_at:
        window.button("do.aim")
        window.press(command.aimed_at)
        window.button("do.attack")
    else:
        by_mouse(window, command)
    window.settle()
    assert len(match.choices) > made, command


def assert_card_hides_nothing(window, command):
    prompt, camera = window.scene.prompt, window.scene.table.board.camera
    if isinstance(prompt, DefencePrompt):
        card = lesson_card.CARD_IN_DEFENCE
        assert not card.colliderect(prompt.tray)
    else:
        card, units = lesson_card.CARD, [*prompt.view.friends, *prompt.view.enemies]
        places = [place_of(command, prompt.view), *prompt.view.blips, *(it.place for it in units)]
        assert not card.colliderect(camera.shown)
        assert all(camera.shown.collidepoint(camera.centre(it)) for it in places if it)
    assert not [it for it in window.app.canvas.hotspots if it.action and card.colliderect(it.rect)]


def test_each_lesson_is_won_by_mouse_and_leads_to_the_next():
    library = shipped_library()
    with Window("ja") as window:
        window.button("title.lessons")
        window.button("lessons.begin", n=1)
        for id in SCRIPTED:
            window.settle()
            for step in (it for it in read_lesson(id, library).script if it.teach):
                assert id not in read_settings().lessons_done
                assert_card_hides_nothing(window, step.command)
                window.key("f2")  # Each card must fit in both languages.
                follow(window, step.command)
            assert match_in(window.scene).state.outcome.winner is Side.CHALLENGER
            window.key("f2", "return")
        window.settle()
        assert window.app.say("tool.hint") in window.labels
        window.key("escape", "return")
        assert isinstance(window.scene, LessonListScene)
        assert read_settings().lessons_done == SCRIPTED
        assert window.app.say("lessons.begin", n=len(SCRIPTED) + 1) in window.labels
        assert window.clipped == set()


def test_another_answer_is_politely_refused():
    with Window() as window:
        window.go(routes.Lesson(SCRIPTED[0]))
        window.settle()
        window.key("space")
        assert window.scene.speech()[1] == Phrase("lesson.not_that")


def test_a_lesson_keeps_its_place_after_arranging_and_taking_back():
    first, second, *_ = (
        it.command for it in read_lesson("scan", shipped_library()).script if it.teach
    )
    with Window() as window:
        window.go(routes.Lesson("scan"))
        window.settle()
        window.key("a")
        window.settle()
        assert window.scene.speech()[1] == Phrase("lesson.not_that")
        follow(window, first)
        window.key("backspace")
        window.settle()
        follow(window, first)
        follow(window, second)


def test_the_title_leads_from_the_free_fight_to_the_quick_battle_and_the_league(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    with Window() as window:
        title = window.scene
        assert title.suggested == "lessons"
        window.go(routes.Lesson(FREE))
        window.settle()
        assert window.scene.session.info.players[Side.DEFENDER] == "rookie"
        play(window, by_mouse, until=lambda scene: scene.prompt.view.turn > 1)
        window.scene.session.concede(Side.CHALLENGER)
        window.settle()
        assert window.app.say("title.quick") in window.labels
        window.key("q")
        assert title.suggested == "quick"
        window.button("title.quick")
        assert list(window.scene.table.view.squad_sizes.values()) == [4, 4]
        window.settle()
        play(window, by_mouse, until=lambda scene: scene.prompt.view.turn > 0)
        window.key("escape", "q")
        assert title.suggested == "continue"
        window.button("title.continue")
        window.scene.session.concede(Side.CHALLENGER)
        window.settle()
        assert window.clipped == set()
    with Window() as window:
        assert window.scene.suggested == "league"


@pytest.mark.parametrize("language", ["ja", "en"])
def test_any_lesson_can_be_chosen_from_the_list(language):
    with Window(language) as window:
        window.app.settings.lessons_done.append("score")
        window.button("title.lessons")
        window.press({"ja": "部位狙い", "en": "Aiming"}[language])
        assert window.scene.table.view.squad_sizes[Side.CHALLENGER] == 1
        assert window.clipped == set()
