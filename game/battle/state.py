"""The whole truth of a battle at one moment."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.battle.board import Board
from game.battle.cards import Exchange, ObstacleCard
from game.battle.defence import Hit
from game.battle.events import (
    AttackDeclared,
    Contact,
    EvasionRolled,
    HitRolled,
    LocationRolled,
    Marker,
    Phase,
)
from game.battle.house_rules import HouseRules
from game.battle.movement import Reach
from game.battle.obstacles import Obstacle
from game.battle.scoring import Outcome
from game.battle.setup import Setup
from game.battle.units import Unit, UnitId
from game.referee.sides import SIDES, Side


class OpenAttack(NamedTuple):
    """An attack under way, with the rolls made so far. All of it is public."""

    declared: AttackDeclared
    evasion_roll: EvasionRolled | None = None
    hit_roll: HitRolled | None = None
    location_roll: LocationRolled | None = None

    @property
    def locations(self) -> tuple[str, ...]:
        """Where it may strike; empty until that is known."""
        if self.declared.aimed_at:
            return (self.declared.aimed_at,)
        return self.location_roll.locations if self.location_roll else ()

    def hit(self, rules: HouseRules, target: Unit, turn: int, count: int) -> Hit:
        assert self.hit_roll is not None
        exchange = Exchange(self.declared.melee, self.declared.distance)
        return Hit(rules, target, exchange, self.hit_roll.damage, self.locations, turn, count)


@dataclass(slots=True)
class State:
    """Only `apply` changes it. The two dicts of units are its only parts changed in place."""

    rules: HouseRules
    board: Board
    obstacle_cards: tuple[ObstacleCard, ...]
    frame_types: tuple[str, ...]
    units: dict[UnitId, Unit]
    contacts: dict[UnitId, Contact]
    """What each unit's enemy knows of it."""
    phase: Phase = Phase.OBSTACLES
    called: Side = Side.DEFENDER
    turn: int = 0
    count: int = 0
    obstacles: tuple[Obstacle, ...] = ()
    markers: tuple[Marker, ...] = ()
    scanned: frozenset[UnitId] = frozenset()
    attack: OpenAttack | None = None
    rolls: int = 0
    holders: tuple[Side | None, ...] = ()
    points: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    outcome: Outcome | None = None

    @staticmethod
    def start(setup: Setup) -> State:
        units = {
            UnitId(side, number): Unit.fresh(UnitId(side, number), design)._replace(
                durability=setup.durability(side, number)
            )
            for side in SIDES
            for number, design in enumerate(setup.squad(side).designs, 1)
        }
        contacts = dict.fromkeys(units, Contact.HIDDEN if setup.rules.fog else Contact.IDENTIFIED)
        cards, types = setup.obstacle_cards, setup.frame_types
        return State(setup.rules, setup.board, cards, types, units, contacts)

    def copy(self) -> State:
        return replace(self, units=dict(self.units), contacts=dict(self.contacts))

    @property
    def last_turn(self) -> int:
        return self.board.turns or self.rules.turns

    @property
    def budget(self) -> int:
        """What is left to spend on obstacles."""
        own = self.board.obstacle_budget
        whole = self.rules.obstacle_budget if own is None else own
        return whole - sum(obstacle.card.cost for obstacle in self.obstacles)

    def standing(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.id.side is side and unit.on_board]

    def reach(self, unit: Unit) -> Reach:
        """Among all the units that are there, known to its side or not."""
        return Reach.among(self.board, self.rules, unit, self.units.values())
