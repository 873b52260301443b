"""Players' names, and the tally of their games."""

import pytest

from game.files.head_to_head import head_to_head
from game.files.saves import Autosaver, finished_games, saved_games
from game.files.settings import Settings
from game.host.duels import new_duel
from game.host.saved_game import SavedGame
from game.referee.sides import SIDES
from tests.duels import duel

A, B = SIDES
NAMES, PEOPLE = {A: "Aki", B: "{ben}"}, dict.fromkeys(SIDES, "human")


def begin(names=NAMES):
    return new_duel(duel().state.setup, PEOPLE, Settings(), 1, names)


def lose(session, side):
    session.concede(side)
    return session.close()


def wins():
    return tuple(head_to_head("duel", NAMES).wins.values())


def test_wins_follow_the_names_from_side_to_side():
    lose(begin(), B)
    lose(begin({A: "{BEN}", B: "aki"}), A)
    lose(begin(), A)
    for others in ({A: "Aki", B: "Cho"}, {A: "Aki"}, {A: "Aki", B: "aki"}):
        lose(begin(others), B)
    assert wins() == (2, 1)
    assert head_to_head("battle", NAMES).wins == {A: 0, B: 0}


def test_a_game_counts_once_however_it_is_copied_or_killed(monkeypatch):
    session = begin()
    session.saving.save_as("copy")
    with monkeypatch.context() as killed:
        killed.setattr(Autosaver, "save", lambda _: None)
        lose(session, B)
    assert (wins(), finished_games()) == ((1, 0), [])
    for side in SIDES:
        resumed = SavedGame.read(*saved_games()).session(Settings())
        assert resumed.info.names == NAMES
        lose(resumed, side)
    assert wins() == (1, 0)


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"format": "gearfront-head-to-head", "version": 1, "games": {"a": 1}}']
)
def test_a_damaged_tally_is_put_aside(home, text):
    (home / "head-to-head.json").write_text(text)
    assert head_to_head("duel", NAMES) is None
    assert lose(begin(), B).key == "names.put_aside"
    assert [path.read_text("utf-8") for path in home.glob("*unreadable*")] == [text]
    assert wins() == (1, 0)


def test_a_newer_tally_is_left_as_it_is(home):
    (path := home / "head-to-head.json").write_text(
        text := '{"format": "gearfront-head-to-head", "version": 2}'
    )
    assert lose(begin(), B).key == "names.not_counted"
    assert path.read_text("utf-8") == text
