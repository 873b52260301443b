"""Battles with the shipped squads, for tests of what is built round the rules."""

from dataclasses import replace
from functools import cache

from game import paths
from game.ai.rookie import Rookie
from game.battle.match import Battle
from game.files.library import shipped_library
from game.files.maps import read_map
from game.files.records import Record
from game.files.squads import DEFAULT_SQUADS, read_squad
from game.referee.sides import SIDES


@cache
def shipped():
    """The set-up and the map of the first battle that the game offers."""
    library = shipped_library()
    game_map = read_map(paths.MAPS / "砂漠A.tmx", library)
    files = (paths.DATA / "squads" / f"{DEFAULT_SQUADS[side]}.yaml" for side in SIDES)
    return library.setup(game_map.board, *(read_squad(f, library) for f in files)), game_map


def table(turns=None, practice=False, **rules):
    setup = shipped()[0]
    board = replace(setup.board, turns=turns) if turns else setup.board
    return replace(setup, board=board, rules=replace(setup.rules, **rules), practice=practice)


def rookies(seed=1):
    return {side: Rookie(seed) for side in SIDES}


def played(seed=1, decisions=None, until=None, setup=None):
    """The set-up and its battle: finished, or as far as was asked.

    With `until`, the first seed that gets there, so that balancing the cards breaks no test.
    """
    setup = setup or table()
    for each in range(seed, seed + 30):
        battle, players = Battle.begin(setup, each), rookies(each)
        while battle.pending and len(battle.choices) != decisions:
            if until and until(battle):
                return setup, battle
            battle.step(players)
        if not until:
            return setup, battle
    raise AssertionError("No game gets there.")


def record_of(game, human=()):
    players = {side: "human" if side in human else "rookie" for side in SIDES}
    return Record(*game, players, "砂漠A")
