"""What a player would go on to do with a profile or a stronghold that has been accepted."""

from contextlib import suppress

from game.ai.veteran import Veteran
from game.battle.match import Battle
from game.files.profiles import read_profile, write_profile
from game.files.records import Record
from game.files.strongholds import read_stronghold
from game.league.lineup import lineup, rearranged
from game.league.results import apply_result
from game.referee.decisions import Concede
from game.referee.problems import NotAllowed
from game.referee.sides import SIDES
from game.ui import routes
from tests.league import kit


def use_profile(path, window):
    before, cards = read_profile(path), kit.cards()
    who = kit.REPAIRS.refit_squad(kit.REPAIRS.repair_squad(before))
    with suppress(NotAllowed):
        moved = rearranged(who, lineup(who, cards, unmanned=True).squad, cards, 7)
        assert moved.collection == who.collection
    pairing = kit.pairing(who, on_loan=any(kit.pairing(who).setup().faults()))
    battle = Battle.begin(setup := pairing.setup(), 1)
    battle.submit(Concede(SIDES[1]))
    write_profile(apply_result(who, pairing.stake(SIDES[0]), SIDES[0], setup, battle), path)
    assert read_profile(path).collection >= before.collection
    if window:
        write_profile(before, path)
        window.go(routes.LeagueHome(path))
        window.key("return", "escape", "2", "r", "f", "d", "escape", "x", "escape", "4")


def use_stronghold(path, window):
    stronghold = read_stronghold(path).stronghold
    battle = stronghold.manned(stronghold.setup(), 1)
    while battle.pending and battle.state.turn < 2:
        battle.step(dict.fromkeys(SIDES, Veteran(1)))
    if window:
        window.drop(path)
        record = Record(stronghold.setup(), kit.finish(battle), dict.fromkeys(SIDES, "rookie"))
        window.watch_replay(record)
        window.key("page down", "n", "n", "page down", "page down")
