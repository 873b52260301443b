"""Splash and mines: damage with no roll and no location, and so with no guard and no sacrifice."""

from collections.abc import Iterable
from typing import NamedTuple

from game.battle.board import Board
from game.battle.commands import Defend
from game.battle.defence import DefenceResult, Hit
from game.battle.grid import Cells, Footprint
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.obstacles import Obstacle
from game.battle.units import Unit
from game.referee.sums import Sum


class Blast(NamedTuple):
    unit: Unit
    penetration: Sum

    def result(self, rules: HouseRules, turn: int, count: int) -> DefenceResult:
        hit = Hit(rules, self.unit, None, self.penetration.total, (), turn, count)
        return hit.taken(self.penetration, Defend(""))


def splash_area(board: Board, rules: HouseRules, target: Unit) -> Cells:
    return board.grid.within(board.grid.under(target.place), rules.splash_radius)


def splash(
    board: Board, rules: HouseRules, strength: int, target: Unit, units: Iterable[Unit]
) -> list[Blast]:
    """On those of `units` around the target of a hit, whoever's they are. Its own side's first."""
    found = []
    for unit in units if strength else ():
        near = unit.on_board and unit.place.distance(target.place) <= rules.splash_radius
        if near and unit.id != target.id:
            defence, cover = numbers(unit, rules).defence.total, board.cover(unit.place)
            penetration = Sum(splash=strength, defence=-defence, cover=-cover)
            found += [Blast(unit, penetration)] if penetration.total > 0 else []
    return sorted(found, key=lambda it: (it.unit.id.side is not target.id.side, it.unit.id))


def mines_under(obstacles: Iterable[Obstacle], place: Footprint) -> list[Obstacle]:
    return [it for it in obstacles if it.card.hidden and any(map(place.covers, it.cells))]


def mine_blast(rules: HouseRules, strength: int, unit: Unit) -> Blast:
    return Blast(unit, Sum(mine=strength, defence=-numbers(unit, rules).defence.total).at_least(0))
