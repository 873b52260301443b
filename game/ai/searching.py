"""Where to look for an enemy that nothing detects: the ground that has gone longest unwatched."""

from collections.abc import Iterator

from game.ai.geometry import Geometry
from game.ai.guessing import STEALTH
from game.battle import events as e
from game.battle.grid import Cell, Cells
from game.battle.sight import cells_in_sight
from game.battle.units import Unit, UnitId
from game.battle.views import View

DEPTH = 2
"""A searcher heads this far into unwatched ground, so that scraps of it are left for last."""
APART = 6
"""How far from each other searchers look."""


def places_to_search(view: View, geometry: Geometry, searchers: list[Unit]) -> dict[UnitId, Cells]:
    """For each the nearest, but not where another is going. The enemy's zone comes first."""
    grid, board, claimed, found = geometry.grid, view.board, 0, {}
    walker = min(searchers, key=lambda unit: unit.place.size)
    passable = board.ground(walker.design.frame.type, 1).passable
    unwatched = ground = grid.flood(grid.under(walker.place), passable) or board.cells
    for watched in _watched(view, geometry):
        if not unwatched & ~watched:
            break
        unwatched &= ~watched
    zone = unwatched & board.zones[view.side.enemy]
    for depth in range(DEPTH, 0, -1):
        if deep := unwatched & ~grid.within(ground & ~unwatched, depth):
            unwatched = deep
            break
    for unit in searchers:
        cells = zone & ~claimed or unwatched & ~claimed or unwatched
        walk = geometry.walk(unit, grid.under(unit.place))
        found[unit.id] = grid.bit(min(grid.each(cells), key=walk.__getitem__))
        claimed |= grid.within(found[unit.id], APART)
    return found


def _watched(view: View, geometry: Geometry) -> Iterator[Cells]:
    """From each place where a unit of the side has stopped, the latest first."""

    def from_place(unit: Unit, cell: Cell) -> Cells:
        place, own = unit.place.at(cell), view.numbers(unit)
        sensed = geometry.around[place, max(own.sensor.total - 2 * STEALTH, 1)]
        return sensed | cells_in_sight(view.board, place, own.sight.total)

    yield from (from_place(unit, unit.place.cell) for unit in view.friends)
    for event in reversed(view.events):
        if isinstance(event, e.Moved | e.Deployed) and event.unit.side is view.side:
            yield from_place(view.units[event.unit], event.to)
