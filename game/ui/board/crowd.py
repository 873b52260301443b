"""Which places are occupied, and how much room that leaves each piece."""

from collections.abc import Iterable, Mapping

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
ABOVE, BESIDE = 0.45, 0.2
"""How far a figure may overhang an empty cell: never to its middle, which stays clickable."""


def flag_place(objective: Objective) -> Footprint:
    return Footprint(*sorted(objective.cells)[len(objective.cells) // 2])


def occupied(view: View) -> Occupied:
    flags = (flag_place(each) for each in view.board.objectives if each.cells)
    places: dict[Footprint, UnitId | None] = dict.fromkeys((*flags, *view.blip_sides))
    for unit in view.units.values():
        if unit.on_board:
            places[unit.place] = None if is_face_down(unit) else unit.id
    return places


def overhangs(places: Iterable[Footprint]) -> dict[Footprint, tuple[float, float]]:
    """How far each may reach above and beside itself, in cells, without meeting another."""
    cells = {it: Rect(it.x, it.y, it.size, it.size) for it in places}
    rects, found = list(cells.values()), {}
    for place, own in cells.items():
        above = Rect(own.x, own.y - 1, own.w, 1).collidelist(rects) < 0
        alone = len(own.inflate(2, 2).collidelistall(rects)) == 1
        found[place] = ABOVE * above, BESIDE * alone
    return found


def rooms(camera: Camera, places: Iterable[Footprint]) -> dict[Footprint, Region]:
    """Nothing of a piece is drawn outside its room, and no two units' rooms meet."""
    cell = camera.cell
    return {
        place: camera.rect(place).trim(-beside * cell, -above * cell, -beside * cell)
        for place, (above, beside) in overhangs(places).items()
    }
