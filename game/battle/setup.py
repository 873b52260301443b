"""All that a battle starts from."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.deployment import has_room
from game.battle.house_rules import HouseRules
from game.battle.squads import Squad, crew_faults, squad_faults
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase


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

    def squad(self, side: Side) -> Squad:
        return self.challenger if side is Side.CHALLENGER else self.defender

    def durability(self, side: Side, number: int) -> int:
        """What a unit enters the battle with."""
        lost = sum(self.damage.get(side, ())[number - 1 : number])
        return self.squad(side).designs[number - 1].frame.durability - lost

    def faults(self) -> Iterator[Phrase]:
        """Why this battle cannot be played."""
        for side in SIDES:
            squad = self.squad(side)
            found = list(squad_faults(squad, self.rules))
            for number, design in enumerate(squad.designs, 1):
                found += crew_faults(design.frame, design.pilots)
                if self.durability(side, number) <= 0:
                    found.append(Phrase("league.wrecked", name=design.name))
            if not has_room(self.board, side, [design.frame for design in squad.designs]):
                found.append(Phrase("squad.no_room", map=self.board.name))
            for fault in found:
                whose = Phrase(f"side.{side}")
                yield Phrase("squad.fault", side=whose, squad=squad.name, fault=fault)
