"""The three tables and the players' names, on the set-up screens and the command line."""

import pytest

from game.cli import main
from game.files.settings import read_settings
from game.referee.sides import Side
from game.ui import launch, routes
from tests.window import Window, record_in

SMALL = (640, 360)


@pytest.mark.parametrize(
    ("people", "table", "expected"),
    [
        (1, None, (True, False)),
        (2, None, (True, True)),
        (2, "full_fog", (True, False)),
        (2, "no_fog", (False, False)),
        (1, "open_contacts", (True, True)),
    ],
)
def test_two_people_get_open_contacts_unless_they_choose_another_table(people, table, expected):
    with Window(size=SMALL) as window:
        scene = window.go(routes.BattleSetup())
        if table:
            window.button(f"laying.{table}")
        if people == 2:
            window.button("player.human", 1)
        assert (scene.changes.rules.fog, scene.changes.rules.open_contacts) == expected


@pytest.mark.parametrize(
    ("defender", "file", "says", "expected"),
    [
        ("human", "given.yaml", "turns: 3", True),
        ("rookie", "given.yaml", "turns: 3", False),
        ("human", "given.yaml", "open_contacts: false", False),
        ("human", "rules.yaml", "open_contacts: false", False),
    ],
)
def test_play_gives_two_people_open_contacts_unless_a_file_says_otherwise(
    home, monkeypatch, defender, file, says, expected
):
    opened = []
    monkeypatch.setattr(launch, "launch", lambda _, route: opened.append(route))
    (home / file).write_text(says)
    given = ["--house-rules", str(home / file)] if file == "given.yaml" else []
    assert main(["play", "--defender", defender, *given]) == 0
    assert opened[0].setup.rules.open_contacts == expected


@pytest.mark.parametrize(
    ("route", "language"), [(routes.BattleSetup(), "ja"), (routes.DuelSetup(), "en")]
)
def test_names_are_typed_remembered_and_recorded(route, language):
    names = {Side.CHALLENGER: "あいうえおかきくけこさし", Side.DEFENDER: "Ben"}
    with Window(language) as window:
        window.go(route)
        window.button("player.human", 1)
        for name in names.values():
            window.button("names.none")
            window.type(name)
            window.key("return")
        window.key("return")
        record = record_in(window.scene)
        assert record.names == window.scene.session.info.names == names
        assert read_settings().names(record.players) == names
        window.scene.session.concede(Side.DEFENDER)
        window.go(routes.Result(window.scene.session.replay()))
        assert "1 " in window.app.say.word(window.scene._remark)
        window.button("result.swap")
        assert window.scene.session.info.names == {it.enemy: names[it] for it in names}
        window.app.go(routes.Screen.SAVES)
        window.frame()
        window.button("saves.finished")
        assert window.clipped == set()


def test_the_saves_open_at_the_finished_games_if_there_are_no_others():
    with Window(size=SMALL) as window:
        window.go(routes.DuelSetup())
        window.key("return")
        window.scene.session.concede(Side.CHALLENGER)
        window.go_home()
        window.go(routes.Screen.SAVES)
        assert window.app.say("saves.watch") in window.labels


@pytest.mark.parametrize(
    ("label", "picked"),
    [
        ("Crescent Spring", lambda scene: scene.map.stem),
        ("Ace", lambda scene: scene.players[Side.CHALLENGER]),
    ],
)
def test_enter_picks_what_has_the_focus_and_a_second_enter_begins(label, picked):
    with Window(size=SMALL) as window:
        scene = window.go(routes.BattleSetup())
        before, controls = picked(scene), window.app.controls
        for _ in window.labels:
            window.key("tab")
            if controls.under(window.app.canvas).label == label:
                break
        else:
            pytest.fail(f"Tab does not reach {label}")
        window.key("return")
        assert window.scene is scene
        assert picked(scene) != before
        window.key("return")
        assert window.scene is not scene
