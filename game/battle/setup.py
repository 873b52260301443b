"""All that a battle starts from."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.deployment import has_room
from game.battle.events import PlacedAtStart
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.scenario.script import Scenario
from game.battle.squads import Squad, crew_faults, squad_faults
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase


def without_price_limits(rules: HouseRules) -> HouseRules:
    """For a squad that a scenario names: any cost and any judgement will do."""
    return replace(rules, cost_limit=sys.maxsize, mean_judgement=sys.maxsize)


@dataclass(frozen=True)
class Setup:
    board: Board
    rules: HouseRules
    challenger: Squad
    defender: Squad
    obstacle_cards: tuple[ObstacleCard, ...] = ()
    frame_types: tuple[str, ...] = ("humanoid",)
    """Every type that the game knows, fielded or not."""
    practice: bool = False
    damage: dict[Side, tuple[int, ...]] = field(default_factory=dict)
    """The durability that each of a side's units has lost before the battle, if any has."""
    scenario: Scenario | None = None

    def squad(self, side: Side) -> Squad:
        return self.challenger if side is Side.CHALLENGER else self.defender

    def durability(self, side: Side, number: int) -> int:
        """What a unit enters the battle with."""
        lost = sum(self.damage.get(side, ())[number - 1 : number])
        return self.squad(side).designs[number - 1].frame.durability - lost

    @property
    def starts(self) -> tuple[PlacedAtStart, ...]:
        return self.scenario.starts if self.scenario else ()

    def _limits(self, side: Side) -> HouseRules:
        is_provided = self.scenario and side in self.scenario.provided
        return without_price_limits(self.rules) if is_provided else self.rules

    def has_room(self, side: Side) -> bool:
        frames = {number: it.frame for number, it in enumerate(self.squad(side).designs, 1)}
        own = (start for start in self.starts if start.unit.side is side)
        placed = [Footprint(*start.to, frames.pop(start.unit.number).size) for start in own]
        return has_room(self.board, side, [*frames.values()], self.board.grid.under_all(placed))

    def faults(self) -> Iterator[Phrase]:
        """Why this battle cannot be played."""
        for side in SIDES:
            squad = self.squad(side)
            found = list(squad_faults(squad, self._limits(side)))
            for number, design in enumerate(squad.designs, 1):
                found += crew_faults(design.frame, design.pilots)
                if self.durability(side, number) <= 0:
                    found.append(Phrase("league.wrecked", name=design.name))
            if not self.has_room(side):
                found.append(Phrase("squad.no_room", map=self.board.name))
            for fault in found:
                whose = Phrase(f"side.{side}")
                yield Phrase("squad.fault", side=whose, squad=squad.name, fault=fault)
