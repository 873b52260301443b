"""A guest refuses names that its view lacks, and never those of a true game."""

from dataclasses import replace
from functools import reduce

import pytest

from game import paths
from game.ai.players import PLAYERS
from game.battle.events import CameRound, Contact
from game.battle.following import follow
from game.battle.grid import Footprint
from game.battle.match import Battle
from game.battle.views import ContactDetails, ContactReport, ContactSeen
from game.files.library import shipped_library
from game.files.scenarios.reader import read_scenario
from game.files.squads import read_squad
from game.host.host import Host
from game.net.references import awaited_sheets
from game.net.remote_seat import RemoteSeat
from game.referee.sides import SIDES, UnitId
from game.text.catalogue import Catalogue
from game.text.narration import Narrator
from tests.games import played, table
from tests.network import skirmish
from tests.shakedown.messages import UNUSED_LINK, Repeating, conversation

SCENARIOS = sorted(paths.DATA.glob("scenarios/*/*.scenario.yaml"))
STRANGER, PLACE = UnitId(SIDES[1], 2), Footprint(3, 3)


def hear(view, events):
    awaited = set()
    for event in events:
        awaited = awaited_sheets(event, view := follow(view, event), awaited)
    assert not awaited
    return view


def hear_all(setup):
    battle, players = Battle.begin(setup, 1), {side: PLAYERS["veteran"](1) for side in SIDES}
    while battle.pending and battle.state.turn < 7:
        battle.step(players)
    for viewer, seat in Host(battle).seats.items():
        assert hear(seat.opening, seat.events_since(0)) == battle.view(viewer)


@pytest.mark.parametrize("rules", [{}, {"open_contacts": True}, {"fog": False}])
def test_a_true_battle_with_mines_splash_and_jamming_is_taken(rules):
    files = (paths.DATA / "squads" / f"{name}.yaml" for name in ("far-thunder", "sappers"))
    challenger, defender = (read_squad(file, shipped_library()) for file in files)
    hear_all(replace(table(**rules), challenger=challenger, defender=defender))


@pytest.mark.parametrize("file", SCENARIOS, ids=lambda path: path.parent.name)
def test_so_is_a_true_scenario(file):
    hear_all(read_scenario(file).setup({}))


@pytest.mark.parametrize(
    "events",
    [
        [ContactReport(((STRANGER, PLACE),), ())],
        [
            ContactSeen(STRANGER, PLACE, Contact.HIDDEN, Contact.IDENTIFIED, SIDES[1]),
            ContactDetails((), ()),
        ],
        [CameRound(UnitId(SIDES[0], 1), 12)],
    ],
)
def test_a_unit_without_a_sheet_or_a_pilot_without_a_seat_is_refused(events):
    with pytest.raises(ValueError):
        hear(played(decisions=0)[1].view(SIDES[0]), events)


def test_the_log_can_be_written_after_any_message_of_a_true_host(monkeypatch):
    texts, arrived = conversation(skirmish(), answers=200), Repeating([])
    monkeypatch.setattr("game.net.remote_seat.Connection", lambda *_: arrived)
    seat, held_back = RemoteSeat(UNUSED_LINK), 0
    for at, text in enumerate(texts):
        arrived.texts.append(text)
        seat.poll()
        if seat.view:
            shown = reduce(follow, seat.events_since(0), seat.opening)
            assert shown == seat.view
            list(Narrator(shown, Catalogue("en")).lines())
            sent = sum(it.startswith('{"type":"event"') for it in texts[: at + 1])
            held_back += sent > len(seat.events_since(0))
    assert held_back and seat.end
