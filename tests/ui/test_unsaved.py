import errno

import pygame
import pytest
from pygame.event import Event

from game.files import saves, writing
from game.files.records import read_record
from game.files.saves import saved_games
from game.referee.sides import Side
from game.text.catalogue import LANGUAGES
from game.ui.league.home import LeagueHomeScene
from game.ui.scenes.title import TitleScene
from game.ui.scenes.unsaved import UnsavedDialog
from game.ui.table.result_scene import ResultScene
from tests.games import played
from tests.ui.players import sit_down
from tests.ui.test_league import SMALL, enrol, see_to_all
from tests.window import Window, match_in


@pytest.fixture
def full(monkeypatch):
    """The folders that have no room."""
    folders, write = [], writing.write_atomically

    def unless_full(path, content):
        if any(path.is_relative_to(each) for each in folders):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content)

    monkeypatch.setattr(saves, "write_atomically", unless_full)
    return folders


def unsaved_game(window, full, home):
    full.append(home)
    scene = sit_down(window, played(decisions=5))
    scene.session.save()
    return scene


@pytest.mark.parametrize("language", LANGUAGES)
def test_leaving_with_the_disk_full_asks_and_saves_in_another_place(
    full, home, tmp_path_factory, language
):
    stick = tmp_path_factory.mktemp("stick")
    with Window(language, SMALL) as window:
        events = match_in(unsaved_game(window, full, home)).events
        window.key("escape")
        window.button("menu.leave.unsaved")
        window.type(str(stick / "mistyped"))
        window.key("return")
        assert isinstance(window.scene, UnsavedDialog)
        window.drop(stick)
        window.key("return", "return")
        assert isinstance(window.scene, TitleScene)
        window.drop(*stick.iterdir())
        assert match_in(window.scene).events == events
        assert window.clipped == set()


def test_the_player_may_stay_or_make_room_and_try_again(full, home):
    with Window(size=SMALL) as window:
        scene = unsaved_game(window, full, home)
        window.key("escape", "q", "escape")
        assert window.scene is scene
        window.key("escape", "q")
        window.button("unsaved.again")
        full.clear()
        window.button("unsaved.again")
        assert isinstance(window.scene, TitleScene)
        assert read_record(*saved_games()).match.events == match_in(scene).events


def test_a_finished_game_that_is_not_saved_asks_before_its_result(full, home):
    with Window(size=SMALL) as window:
        unsaved_game(window, full, home).session.concede(Side.CHALLENGER)
        window.settle()
        window.button("do.result")
        full.clear()
        window.button("unsaved.again")
        assert isinstance(window.scene, ResultScene)
        assert len(saves.finished_games()) == 1


def test_closing_the_window_with_the_disk_full_asks_once(full, home):
    with Window(size=SMALL) as window:
        unsaved_game(window, full, home)
        window.frame(Event(pygame.QUIT))
        assert isinstance(window.scene, UnsavedDialog)
        window.frame(Event(pygame.QUIT))
        assert window.app.scenes == []


def test_after_an_error_a_game_that_is_not_saved_can_still_be(full, home):
    with Window(size=SMALL) as window:
        events = match_in(unsaved_game(window, full, home)).events
        (home / "logs").write_text("a file in the folder's place")
        window.app._recover(ZeroDivisionError())
        told = [window.app.say(f"mishap.{key}") for key in ("words", "unsaved", "no_log")]
        assert window.scene._paragraphs() == told
        window.key("return", "escape")
        full.clear()
        window.button("unsaved.again")
        window.button("title.continue")
        assert match_in(window.scene).events == events


def test_a_league_battle_is_offered_no_other_place_and_can_be_left(full, home):
    enrol("A")
    with Window(size=SMALL) as window:
        window.key("l", "1", "return", "return", "return")
        full.append(home)
        window.scene.session.save()
        window.key("escape", "q")
        assert window.app.say("unsaved.save_there") not in window.labels
        window.button("unsaved.give_up")
        assert isinstance(window.scene, LeagueHomeScene)


def test_a_league_battle_resumed_by_continue_returns_to_the_league():
    enrol("A")
    with Window(size=SMALL) as window:
        window.key("l", "1", "return", "return")
        stack = [type(scene) for scene in window.app.scenes]
    with Window(size=SMALL) as window:
        window.button("title.continue")
        assert [type(scene) for scene in window.app.scenes] == stack
        window.key("return", "escape", "q", "return")
        assert [type(scene) for scene in window.app.scenes] == stack
        window.key("return")  # Past the briefing.
        window.scene.session.concede(Side.CHALLENGER)
        window.settle()
        window.button("do.result")
        see_to_all(window)
        assert isinstance(window.scene, LeagueHomeScene)
        assert window.scene.store.profile.battles == 1
