"""Objectives, the score, and how a battle came out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.battle.board import Objective
from game.battle.scenario.conditions import Area
from game.battle.squads import Design
from game.battle.units import Unit
from game.referee.sides import Side
from game.referee.sums import Sum


@dataclass(frozen=True)
class Outcome:
    winner: Side
    ended_by: str
    """A goal's id, or one of `victory.ENDINGS`."""
    scores: dict[Side, Sum]


def holder(objective: Objective | Area, units: Iterable[Unit]) -> Side | None:
    present = {
        unit.id.side
        for unit in units
        if any(map(unit.place.covers, objective.cells)) and unit.on_board and unit.conscious
    }
    return present.pop() if len(present) == 1 else None


def given_up(design: Design, durability: int) -> int:
    """The points that a unit gives its enemy: all its cost if destroyed, and half if crippled."""
    if durability == 0:
        return design.cost
    return design.cost // 2 if durability * 2 <= design.frame.durability else 0


def points_lost(unit: Unit, durability: int) -> int:
    """What its enemy gains if it falls to this durability."""
    return given_up(unit.design, durability) - given_up(unit.design, unit.durability)


def ahead(scores: Mapping[Side, Sum]) -> Side:
    """The defender wins a tie."""
    more = scores[Side.CHALLENGER].total > scores[Side.DEFENDER].total
    return Side.CHALLENGER if more else Side.DEFENDER


def score(enemies: Iterable[tuple[Design, int]], objectives: int, head_start: int = 0) -> Sum:
    """Each enemy comes with its durability."""
    destroyed = crippled = 0
    for design, durability in enemies:
        if durability == 0:
            destroyed += given_up(design, durability)
        else:
            crippled += given_up(design, durability)
    return Sum(destroyed=destroyed, crippled=crippled, objectives=objectives, head_start=head_start)
