"""What a place is worth: the shots that it offers, and the known enemies that threaten it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.battle.board import Board
from game.battle.cards import Weapon
from game.battle.grid import Cells, Footprint
from game.battle.shots import Shot
from game.battle.sight import cells_in_sight
from game.battle.units import Unit
from game.battle.views import View


class Threat(NamedTuple):
    shot: Shot
    after_moving: bool


def worth(shot: Shot) -> tuple[bool, float, float]:
    return shot.impossible is None, shot.mean_damage(), float(shot.chance())


def best_shot(view: View, attacker: Unit, target: Unit) -> Shot | None:
    shots = (
        Shot(view.board, view.rules, attacker, seat, weapon, target)
        for seat in attacker.to_act
        for weapon in attacker.weapons
        if weapon not in attacker.fired
    )
    return max((shot for shot in shots if not shot.impossible), key=worth, default=None)


def targets(view: View, unit: Unit) -> list[Shot]:
    """The best shot at each enemy that it has some chance to hit."""
    shots = (best_shot(view, unit, enemy) for enemy in view.enemies)
    return sorted((shot for shot in shots if shot and shot.chance()), key=worth, reverse=True)


def _positions(view: View, enemy: Unit, target: Unit) -> Iterator[Unit]:
    """Where it is, and then where a manoeuvre could still take it, nearest first."""
    yield enemy
    if enemy.to_move:
        places = map(enemy.place.at, view.board.grid.each(view.reach(enemy).manoeuvres))
        for place in sorted(places, key=target.place.distance):
            yield enemy._replace(place=place, moved=True)


def threats(view: View, unit: Unit) -> list[Threat]:
    found = []
    for enemy in view.enemies:
        shots = (best_shot(view, there, unit) for there in _positions(view, enemy, unit))
        if shot := next(filter(None, shots), None):
            found.append(Threat(shot, shot.attacker is not enemy))
    return sorted(found, key=lambda each: worth(each.shot), reverse=True)


def field_of_fire(board: Board, place: Footprint, weapon: Weapon) -> Cells:
    grid, under = board.grid, board.grid.under(place)
    cells = grid.within(under, weapon.max_range)
    if weapon.min_range > 1:
        cells &= ~grid.within(under, weapon.min_range - 1)
    return cells if weapon.indirect else cells & cells_in_sight(board, place, weapon.max_range)


def known_reach(view: View, enemies: list[Unit]) -> tuple[Cells, Cells]:
    """Where they could manoeuvre to, and what they can fire on from where they stand."""
    grid, moves, fire = view.board.grid, 0, 0
    for enemy in (each for each in enemies if each.conscious):
        moves |= grid.covered(view.reach(enemy).manoeuvres, enemy.place.size)
        for _, mount in enemy.mounted:
            if weapon := mount.card.weapon:
                fire |= field_of_fire(view.board, enemy.place, weapon) & ~grid.under(enemy.place)
    return moves, fire
