"""Where a league battle is fought: a mission's scenario, or a map with nothing added."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

from game.ai.players import DEFAULT_PLAYER
from game.battle.house_rules import HouseRules
from game.battle.setup import Setup
from game.battle.squads import Squad
from game.files.content import find_among
from game.files.library import Library
from game.files.maps import GameMap, map_paths, read_map
from game.files.names import fold
from game.files.scenarios.reader import LoadedScenario
from game.league.campaign import Mission
from game.league.pairing import Entrant, Opponent, Pairing
from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase


@dataclass(frozen=True)
class Rung:
    """A ladder's mission, which has no scenario."""

    squad: Squad
    level: str
    map: str | None
    """None for one who comes to the profile's home map."""


@dataclass(frozen=True)
class Battlefield:
    game_map: GameMap
    rules: HouseRules
    lay_table: Callable[[Mapping[Side, Squad]], Setup]
    opponent: Opponent | None = None
    scenario: LoadedScenario | None = None

    def pairing(self, entrants: Mapping[Side, Entrant]) -> Pairing:
        opponents = {self.opponent.side: self.opponent} if self.opponent else {}
        return Pairing({**entrants, **opponents}, self.lay_table)


def map_named(stem: str) -> Path | None:
    found = [path for path in map_paths() if fold(path.stem) == fold(stem)]
    return find_among(itemgetter(0), found) if found else None


def on_map(
    name: str, library: Library, rules: HouseRules, opponent: Opponent | None = None
) -> Battlefield:
    """Raises `BadInput`."""
    if (path := map_named(name)) is None:
        raise BadInput([Problem(Phrase("league.no_map", name=name))])
    game_map = read_map(path, library)

    def lay_table(squads: Mapping[Side, Squad]) -> Setup:
        challenger, defender = (squads[side] for side in SIDES)
        return library.setup(game_map.board, challenger, defender, rules)

    return Battlefield(game_map, rules, lay_table, opponent)


def of_scenario(scenario: LoadedScenario, mission: Mission) -> Battlefield:
    ((side, squad),) = scenario.squads.items()
    opponent = Opponent(mission, side, squad, scenario.players.get(side, DEFAULT_PLAYER))
    return Battlefield(scenario.game_map, scenario.rules(), scenario.setup, opponent, scenario)
