"""Lines of sight from one footprint to many places at once.

The referee follows each line. Here each thing that blocks sight is looked up with all the cells
that it hides, which comes from the referee's `crossings`. A test holds the two together.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import product

from game.battle.board import Board, Terrain
from game.battle.grid import Cell, Footprint, block
from game.battle.sight import crossings

_STRIDE = 128
"""Of the sets here, which hold offsets and belong to no board."""
_RADIUS_STEP = 12
_CELL, _FALLING_PAIR, _RISING_PAIR = _KINDS = range(3)
"""What blocks: a cell, or two that meet at a corner, named by the top left of their outline."""

Blockers = dict[int, list[tuple[int, int]]]
"""By row: the column and the key of each."""


def _key(x: int, y: int, kind: int = _CELL) -> int:
    return (y * _STRIDE + x) * len(_KINDS) + kind


def blockers_by_row(board: Board) -> Blockers:
    grid, cells, down, found = board.grid, board.blockers, board.grid.stride, defaultdict(list)
    # No line ends where nothing can stand, so a corner beside such a blocker hides nothing more.
    solid = cells & sum(board.painted[id] for id in board.painted if _bars_all(board.terrains[id]))
    falling = cells & cells >> down + 1 & ~(solid >> 1 | solid >> down)
    rising = cells >> 1 & cells >> down & ~(solid | solid >> down + 1)
    for kind, places in zip(_KINDS, (cells, falling, rising), strict=True):
        for x, y in grid.each(places):
            found[y].append((x, _key(x, y, kind)))
    return dict(found)


def _bars_all(terrain: Terrain) -> bool:
    return terrain.cost is None and not terrain.cost_by_type


@cache
def _shadows(radius: int) -> dict[int, int]:
    """By the key of a blocker's offset, the cells that it hides, from (-radius, -radius) on."""
    found: dict[int, int] = defaultdict(int)
    for dx, dy in product(range(-radius, radius + 1), repeat=2):
        if abs(dx) + abs(dy) <= radius:
            bit = 1 << (dy + radius) * _STRIDE + dx + radius
            inside, corners = crossings(dx, dy)
            for x, y in inside:
                found[_key(x, y)] |= bit
            for (x, y), (other_x, other_y) in corners:
                kind = _FALLING_PAIR if x - other_x == y - other_y else _RISING_PAIR
                found[_key(min(x, other_x), min(y, other_y), kind)] |= bit
    return dict(found)


class Lines:
    """To the places of one unit."""

    def __init__(self, blockers: Blockers, places: Sequence[Cell], size: int) -> None:
        self._blockers, self._size = blockers, size
        xs, ys = zip(*places, strict=True)
        self._left, self._top = left, top = min(xs), min(ys)
        self._right, self._bottom = max(xs) + size, max(ys) + size
        self._bits = [1 << (y - top) * _STRIDE + x - left for x, y in places]
        self._outline = block(_STRIDE, self._right - left, self._bottom - top)

    def clear(self, start: Footprint, distances: Sequence[int], limit: int) -> list[bool]:
        """For each place, whether it is within `limit` of `start` and has a line of sight to it."""
        left, right = min(self._left, start.x), max(self._right, start.x + start.size)
        rows = range(min(self._top, start.y), max(self._bottom, start.y + start.size))
        keys = [key for y in rows for x, key in self._blockers.get(y, ()) if left <= x < right]
        # Cells of two footprints lie further apart than the footprints do.
        radius = limit + 2 * (start.size + self._size - 2)
        radius += -radius % _RADIUS_STEP
        shadows, hidden = _shadows(radius), self._outline
        for x, y in start.cells:
            origin, shadow = _key(x, y), 0
            for key in keys:
                if part := shadows.get(key - origin):
                    shadow |= part
            shift = (self._top - y + radius) * _STRIDE + self._left - x + radius
            hidden &= shadow >> shift if shift >= 0 else shadow << -shift
            if not hidden:
                return [distance <= limit for distance in distances]
        for _ in range(self._size - 1):
            hidden &= hidden >> 1
            hidden &= hidden >> _STRIDE
        pairs = zip(distances, self._bits, strict=True)
        return [distance <= limit and not hidden & bit for distance, bit in pairs]
