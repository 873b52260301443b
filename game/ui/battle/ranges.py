"""How far a unit's weapons reach, on the board."""

from collections.abc import Iterable

from game.battle.board import Board
from game.battle.prospects import fields_of_fire
from game.battle.units import Unit
from game.ui.board import marks
from game.ui.board.camera import Camera
from game.ui.kit.canvas import Canvas

IN_RANGE = "#0f6fe6"
"""Apart from the sand, the fog, the green of a manoeuvre and the red of the enemy's reach."""


def draw_range(
    c: Canvas, camera: Camera, board: Board, unit: Unit, weapons: Iterable[int], wash: float = 0.24
) -> None:
    if cells := fields_of_fire(board, unit, weapons):
        marks.area(c, camera, board.grid, cells, IN_RANGE, wash)


def range_words(c: Canvas, unit: Unit, mount: int) -> str:
    weapon = unit.design.mounts[mount].card.weapon
    assert weapon is not None
    if weapon.min_range == weapon.max_range:
        return c.say("forecast.range_one", n=weapon.max_range)
    return c.say("forecast.range", least=weapon.min_range, most=weapon.max_range)
