"""Which places are occupied, and how much room that leaves each piece."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.battle.board import Objective
from game.battle.grid import Footprint
from game.battle.open_table import is_face_down
from game.battle.units import UnitId
from game.battle.views import View
from game.ui.board.camera import Camera
from game.ui.kit.layout import Region

Occupied = Mapping[Footprint, UnitId | None]
"""A blip or a flag has no unit."""


class Overhang(NamedTuple):
    """How far a figure may reach beyond its footprint, in cells."""

    left: float = 0
    above: float = 0
    right: float = 0


TALL = Overhang(0.25, 0.45, 0.25)
"""Never to the middle of a cell, which must stay clickable."""


def flag_place(objective: Objective, pieces: Iterable[Footprint]) -> tuple[Footprint, bool]:
    """Its middle cell, or the nearest that no piece stands on, and whether there is such a one."""
    return _flag_place(objective, tuple(pieces))


@lru_cache(maxsize=32)
def _flag_place(objective: Objective, pieces: tuple[Footprint, ...]) -> tuple[Footprint, bool]:
    cells, covered = sorted(objective.cells), {cell for it in pieces for cell in it.cells}
    middle = Footprint(*cells[len(cells) // 2])
    if free := [Footprint(*cell) for cell in cells if cell not in covered]:
        return min(free, key=middle.distance), True
    return middle, False


def standing(view: View) -> dict[Footprint, UnitId | None]:
    """The units and the blips."""
    places: dict[Footprint, UnitId | None] = dict.fromkeys(view.blip_sides)
    for unit in view.units.values():
        if unit.on_board:
            places[unit.place] = None if is_face_down(unit) else unit.id
    return places


def flagged(view: View) -> tuple[Objective, ...]:
    """The objectives that the board shows."""
    return view.board.objectives if view.victory.by_score else ()


def occupied(view: View) -> Occupied:
    places = standing(view)
    flags = [flag_place(each, places) for each in flagged(view) if each.cells]
    return places | {place: None for place, free in flags if free}


def overhangs(places: Iterable[Footprint]) -> Mapping[Footprint, Overhang]:
    return _overhangs(tuple(places))


@lru_cache(maxsize=8)
def _overhangs(places: tuple[Footprint, ...]) -> Mapping[Footprint, Overhang]:
    cells = {it: Rect(it.x, it.y, it.size, it.size) for it in places}
    rects, found = list(cells.values()), {}
    for place, own in cells.items():
        above = Rect(own.x, own.y - 1, own.w, 1).collidelist(rects) < 0
        # A piece at a corner may itself reach up into the cell beside this one.
        sides = (Rect(x, own.y - 1, 1, own.h + 2) for x in (own.x - 1, own.right))
        left, right = (it.collidelist(rects) < 0 for it in sides)
        found[place] = Overhang(TALL.left * left, TALL.above * above, TALL.right * right)
    return found


def room_of(camera: Camera, place: Footprint, overhang: Overhang) -> Region:
    return camera.rect(place).trim(*(-each * camera.cell for each in overhang))


def rooms(camera: Camera, places: Iterable[Footprint]) -> dict[Footprint, Region]:
    """Nothing of a piece is drawn outside its room, and no two rooms meet."""
    return {place: room_of(camera, place, it) for place, it in overhangs(places).items()}
