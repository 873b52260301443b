"""What a place is worth: the shots that it offers, and the known enemies that threaten it."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from game.battle.board import Board
from game.battle.forecast import Forecast
from game.battle.grid import Cell, Cells
from game.battle.shots import Shot, out_of_reach
from game.battle.sight import field_of_fire
from game.battle.units import Unit, UnitId
from game.battle.views import View

_LAST_USE, _LAST_USE_SHARE = 0.75, 0.25
"""What a weapon's last use must gain over another weapon: so much, and this share of its worth."""


class Threat(NamedTuple):
    forecast: Forecast
    after_moving: bool


def gain(view: View, forecast: Forecast) -> float:
    """A shot's worth, less that of the use which it spends."""
    shot, worth = forecast.shot, forecast.worth
    left = shot.attacker.uses_left(shot.mount_index)
    if not left or worth <= 0 or view.turn == view.last_turn:
        return worth
    return worth - (_LAST_USE + _LAST_USE_SHARE * worth) / left


def merit(view: View, forecast: Forecast) -> float:
    """Its gain, but any shot that can hurt comes before one that cannot."""
    return max(gain(view, forecast), min(forecast.worth, forecast.worth / 1000))


def best_first(view: View, forecasts: Iterable[Forecast]) -> list[Forecast]:
    def rank(it: Forecast) -> tuple[float, bool, Fraction]:
        return merit(view, it), it.shot.weapon.uses is None, it.shot.chance()

    return sorted(forecasts, key=rank, reverse=True)


def shots(view: View, attacker: Unit, seats: Iterable[int], at: Iterable[Unit]) -> list[Forecast]:
    """All that are possible, not aimed."""
    ready = [weapon for weapon in attacker.weapons if weapon not in attacker.fired]
    every = (
        Shot(view.board, view.rules, attacker, seat, weapon, target)
        for seat, weapon, target in product(sorted(seats), ready, at)
    )
    return [Forecast(shot, view.units.values()) for shot in every if not shot.impossible]


def after_move(unit: Unit, to: Cell, dash: bool) -> Unit:
    if to == unit.place.cell:
        return unit
    return unit.at(to)._replace(to_act=frozenset() if dash else unit.to_act)


def targets(view: View, unit: Unit) -> list[Forecast]:
    """The best shot at each enemy in range, the best first."""
    found: dict[UnitId, Forecast] = {}
    for each in best_first(view, shots(view, unit, unit.to_act, view.enemies)):
        found.setdefault(each.shot.target.id, each)
    return list(found.values())


def _threat(view: View, enemy: Unit, target: Unit) -> Threat | None:
    """Its worst shot from where it is, or from the nearest place that a manoeuvre gives it one."""
    found = [Threat(it, False) for it in shots(view, enemy, enemy.to_act, [target])]
    if enemy.to_move:
        places = map(enemy.place.at, view.board.grid.each(view.reach(enemy).manoeuvres))
        weapons = list(filter(None, (mount.card.weapon for _, mount in enemy.mounted)))
        moved = (
            enemy.at(place.cell)
            for place in sorted(places, key=target.place.distance)
            if not all(out_of_reach(view.board, it, place, target.place) for it in weapons)
        )
        each = (shots(view, there, enemy.to_act, [target]) for there in moved)
        found += [Threat(it, True) for it in next(filter(None, each), [])]
    return max(found, key=lambda it: it.forecast.worth, default=None)


def threats(view: View, unit: Unit) -> list[Threat]:
    """The enemies that could hurt it this turn, the worst first."""
    found = (_threat(view, enemy, unit) for enemy in view.enemies)
    hurting = (it for it in found if it and it.forecast.harms)
    return sorted(hurting, key=lambda it: it.forecast.worth, reverse=True)


def fields_of_fire(board: Board, unit: Unit, mounts: Iterable[int]) -> Cells:
    """Of these weapons together."""
    cells = 0
    for mount in mounts:
        if weapon := unit.design.mounts[mount].card.weapon:
            cells |= field_of_fire(board, unit.place, weapon)
    return cells & ~board.grid.under(unit.place)


def known_reach(view: View, enemies: list[Unit]) -> tuple[Cells, Cells]:
    """Where they could manoeuvre to, and what they can fire on from where they stand."""
    grid, moves, fire = view.board.grid, 0, 0
    for enemy in (each for each in enemies if each.conscious):
        moves |= grid.covered(view.reach(enemy).manoeuvres, enemy.place.size)
        fire |= fields_of_fire(view.board, enemy, enemy.weapons)
    return moves, fire
