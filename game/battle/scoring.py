"""Objectives, the score, and how a battle came out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game.battle.board import Objective
from game.battle.units import Unit
from game.referee.sides import Side
from game.referee.sums import Sum


@dataclass(frozen=True)
class Outcome:
    winner: Side
    ended_by: Literal["leader", "score", "concession"]
    scores: dict[Side, Sum]


def holder(objective: Objective, units: Iterable[Unit]) -> Side | None:
    present = {
        unit.id.side
        for unit in units
        if any(map(unit.place.covers, objective.cells)) and unit.on_board and unit.conscious
    }
    return present.pop() if len(present) == 1 else None


def score(enemies: Iterable[Unit], objective_points: int) -> Sum:
    destroyed = crippled = 0
    for unit in enemies:
        if unit.durability == 0:
            destroyed += unit.design.cost
        elif unit.damage_penalty:
            crippled += unit.design.cost // 2
    return Sum(destroyed=destroyed, crippled=crippled, objectives=objective_points)
