from itertools import pairwise

import pytest

from game import paths
from game.battle.decisions import ActionCall, DefenceCall, DeploymentCall, MoveCall, ObstacleCall
from game.files.maps import map_paths
from game.referee.decisions import Roll
from game.referee.sides import SIDES
from game.referee.words import Phrase
from game.text.catalogue import LANGUAGES
from game.text.rulebook import books, chapters
from game.ui.battle.effects import _SOUNDS
from game.ui.battle.scene import BattleScene
from game.ui.kit import typeset
from game.ui.kit.canvas import HEIGHT, WIDTH
from game.ui.kit.layout import Region
from game.ui.scenes import map_preview
from game.ui.scenes.dialogs import NameDialog
from game.ui.scenes.map_preview import MapPreviewScene
from game.ui.scenes.title import ENTRIES, TitleScene
from tests.games import played, table
from tests.ui.monkey import shake
from tests.ui.players import sit_down
from tests.ui.test_playing import asked, can_attack
from tests.window import Window

CHALLENGER, DEFENDER = SIDES
EVERY_WAY = pytest.mark.parametrize(
    ("language", "size"), [(it, size) for it in LANGUAGES for size in ((1280, 720), (2560, 1440))]
)


def on_screen(window):
    screen = Region.around((WIDTH / 2, HEIGHT / 2), WIDTH, HEIGHT)
    return all(screen.contains(it.rect) for it in window.app.canvas.hotspots if it.rect.w)


@EVERY_WAY
def test_every_door_of_the_title_fits_and_esc_comes_back(language, size):
    with Window(language, size) as window:
        for name in ENTRIES:
            window.button(f"title.{name}")
            assert on_screen(window)
            window.key("escape")
            if name == "quick":
                window.button("menu.leave")
            assert isinstance(window.scene, TitleScene)
        window.open(MapPreviewScene(window.app, map_paths()[0]))
        window.key("1", "3", "4", "down")
        assert window.clipped == set()


@EVERY_WAY
def test_every_screen_of_a_battle_fits(language, size):
    moments = [
        (asked(ObstacleCall, DEFENDER), ["down"]),
        (asked(DeploymentCall), ["down"]),
        (
            asked(MoveCall, also=lambda decision, view: len(view.enemies) > 2),
            ["down", "t", "r", "l"],
        ),
        (asked(ActionCall, also=can_attack), ["w", "tab", "a", "escape", "escape", "s"]),
        (asked(Roll), ["4"]),
        (
            asked(DefenceCall, DEFENDER, lambda decision, view: len(view.hit.results) > 5),
            ["1", "tab"],
        ),
        (None, ["return", "r", "page down"]),
    ]
    with Window(language, size) as window:
        window.app.settings.challenger.real_dice = True
        for reached, keys in moments:
            game = played(until=reached, setup=table(turns=5, opposed_roll=size[0] > 2000))
            scene = sit_down(window, game, SIDES)
            window.key(*["y"] * bool(scene.seating.awaited))
            window.settle()
            window.key(*keys)
            assert on_screen(window)
            while len(window.app.scenes) > 1:
                window.app.pop()
        assert window.clipped == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_of_the_rulebook_fits(language):
    with Window(language) as window:
        window.key("r")
        for book in books():
            window.button(f"rulebook.{book}")
            pages = [None, window.pixels]
            while pages[-1] != pages[-2]:
                window.key("page down")
                pages.append(window.pixels)
            assert len(pages) > len(chapters(book, language)) == len(chapters(book, "en"))
        assert window.clipped == set()


def test_text_that_cannot_fit_is_noticed():
    with Window() as window:
        canvas = window.app.canvas
        canvas.text("far too long for its box", Region.around((99, 99), 40, 20))
        canvas.paragraph("word " * 40, Region.around((99, 99), 120, 40))
        assert len(canvas.clipped) == 2


def test_japanese_lines_break_properly():
    text = "「命中！」と、審判が言いました。ちょっと待って（ダメージ１２）ください。" * 3
    with Window():
        for width in range(150, 400, 7):
            lines = typeset.wrapped(text, typeset.PLAIN, 16, width)
            assert "".join(lines) == text
            assert all(typeset.measure(line, typeset.PLAIN, 16) <= width for line in lines)
            assert not any(
                a[-1] in "「（" or b[0] in "、。！」）ょっー" for a, b in pairwise(lines)
            )


def test_no_line_breaks_between_a_badge_and_its_name():
    text = "接触報告：◆1 スカラベ I14、◆2 トビネズミ K13、●13 Vulture I15、◆4 ヒトコブ I13。"
    with Window():
        for width in range(150, 400, 7):
            lines = typeset.wrapped(text, typeset.PLAIN, 16, width)
            assert not any(line.endswith(("◆", "●", "◆1", "◆2", "●13", "◆4")) for line in lines)


@pytest.mark.parametrize(
    ("text", "never_last"),
    [
        (
            "追っ手も迫る。5機のうち4機を、第7ターンまでに12マス先の峠へ。あと2つで30点。",
            "第0123456789",
        ),
        ("得点は25（目標＋6）対26（目標＋3）。損傷で回避−2、弾は残り×3です。", "＋−×"),
    ],
    ids=["counted", "signed"],
)
def test_no_line_breaks_between_a_number_and_its_sign_or_what_it_counts(text, never_last):
    with Window():
        for width in range(150, 400, 7):
            lines = typeset.wrapped(text * 2, typeset.PLAIN, 16, width)
            assert not any(line[-1] in never_last for line in lines)


def test_the_arrow_keys_reach_every_button_of_the_settings():
    with Window() as window:
        window.key("o", "down")
        controls, reached, ahead = window.app.controls, set(), [window.app.controls.focus]
        while ahead:
            start = ahead.pop()
            for key in ("left", "right", "up", "down"):
                controls.focus = start
                window.key(key)
                if tuple(controls.focus) not in reached:
                    reached.add(tuple(controls.focus))
                    ahead.append(controls.focus)
        assert reached == {tuple(it.rect) for it in window.app.canvas.hotspots if it.action}


def test_every_sound_of_an_event_is_shipped():
    assert {*_SOUNDS.values()} <= {path.stem for path in (paths.ASSETS / "sounds").iterdir()}


def test_the_makers_loop(home, monkeypatch):
    monkeypatch.setattr(map_preview, "GAMES", 2)
    with Window() as window:
        window.key("m", "n", *["backspace"] * 8)
        window.type("涸れ谷")
        window.key("return")
        preview, path = window.scene, home / "maps" / "涸れ谷" / "涸れ谷.tmx"
        assert preview.findings.problems == ()
        good = path.read_bytes()
        path.write_bytes(good.replace(b"defender_zone", b"defnder_zone"))
        window.frame()
        assert "defender_zone" in window.app.say.problem(preview.findings.problems[0])
        assert window.app.say("preview.test") not in window.labels
        path.write_bytes(good[:200])
        window.frame()
        assert preview.board is None
        path.write_bytes(good)
        window.key("1", "s")
        window.settle()
        assert sum(preview.simulation.report.wins.values()) == 2
        window.key("return")
        assert isinstance(window.scene, BattleScene)
        assert window.clipped == set()


def test_a_broken_map_hides_no_other_and_a_dropped_one_opens(home):
    (home / "maps").mkdir()
    (home / "maps" / "broken.tmx").write_text("<map")
    with Window() as window:
        window.key("m")
        window.settle()
        assert {"Desert A", "broken"} <= set(window.labels)
        window.drop(map_paths()[1])
        assert window.scene.findings.playable


def test_a_monkey_raises_nothing_and_can_always_get_back():
    assert len(shake(seed=1, events=900)) > 4


@pytest.mark.parametrize(
    ("keys", "name"),
    [((), "新"), (("end",), "Offer新"), (("backspace",), "新"), (("home",), "新Offer")],
)
def test_typing_replaces_an_offered_name_unless_the_caret_is_moved_first(keys, name):
    names = []
    with Window(size=(320, 180)) as window:
        window.open(NameDialog(window.app, Phrase("save.name"), "Offer", 20, names.append))
        window.key(*keys)
        window.type("新")
        window.key("return")
    assert names == [name]
