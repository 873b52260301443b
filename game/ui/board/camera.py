"""Which part of the board is in view, and how large."""

import math
from collections.abc import Iterable

from pygame import FRect, Rect

from game.battle.grid import Cell, Cells, Footprint, Grid, block
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.layout import Region

LARGEST, COMFORTABLE, ZOOM_STEP = 72.0, 28.0, 1.25
_FRAMED_SIZES = (72.0, 62.0, 54.0, 47.0, 41.0, 36.0, 32.0)
"""Few, since the map and the pieces are painted afresh for each."""
_AMPLE = 47.0
"""A board that fits whole with cells this large stays still: closing in would gain little."""


def cells_of(grid: Grid, rect: Rect) -> Cells:
    x, y, width, height = rect.clip(0, 0, grid.width, grid.height)
    return block(grid.stride, width, height) << y * grid.stride + x


class Camera:
    def __init__(self, port: Region, width: int, height: int, whole: bool = False) -> None:
        self.port, self._board = port, (width, height)
        self._fit = min(port.w / width, port.h / height, LARGEST)
        self.widest = self._fit if whole else max(self._fit, COMFORTABLE)
        """The smallest cell that it takes by itself."""
        self._wanted, self._middle = self.widest, [width / 2, height / 2]
        self.held = False
        """The player has moved it, so it no longer moves by itself."""
        self.px, self.cell = 1, self._wanted
        """A cell's side, in pixels and in the layout's units."""
        self._fixed_for: object = None
        self.origin: Point = port.topleft
        self.shown, self.cells = port, Rect(0, 0, width, height)
        """The part of the port that the board fills, and the part of the board that is in it."""

    def fix(self, c: Canvas) -> None:
        """Settles on whole pixels, so that cells tile without seams."""
        if self._fixed_for == (c.size, self._wanted, *self._middle):
            return
        self.px = max(1, int(self._wanted * c.scale))
        self.cell = self.px / c.scale
        self._middle = [self._settled(axis) for axis in (0, 1)]
        x, y = (self.port.center[axis] - self._middle[axis] * self.cell for axis in (0, 1))
        self.origin = c.units(c.at(x, y))
        self.shown = Region(self.origin, [it * self.cell for it in self._board]).clip(self.port)
        left, top = map(math.floor, self._board_point(self.port.topleft))
        right, bottom = map(math.ceil, self._board_point(self.port.bottomright))
        self.cells = Rect(left, top, right - left, bottom - top).clip((0, 0), self._board)
        self._fixed_for = c.size, self._wanted, *self._middle

    def _settled(self, axis: int) -> float:
        """The middle, such that no more than need be is seen beyond the board."""
        cells, half = self._board[axis], self.port.size[axis] / self.cell / 2
        return cells / 2 if cells <= 2 * half else min(max(self._middle[axis], half), cells - half)

    @property
    def wanted(self) -> object:
        """Changes whenever it moves, before it is fixed."""
        return self._wanted, *self._middle

    @property
    def framing(self) -> object:
        """All that the place of a thing on the screen depends on."""
        return self, self.origin, self.px

    def sees(self, place: Footprint, margin: int = 1) -> bool:
        """Whether a place is in view, or within so many cells of it."""
        x, y, size = place
        return self.cells.colliderect(x - margin, y - margin, size + 2 * margin, size + 2 * margin)

    def point(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.cell, self.origin[1] + y * self.cell

    def rect(self, place: Footprint) -> Region:
        return Region(self.point(place.x, place.y), (place.size * self.cell,) * 2)

    def centre(self, place: Footprint) -> Point:
        return self.rect(place).center

    def clearest_corner(self, width: float, height: float, places: Iterable[Footprint]) -> Region:
        """Of the port, for a button that should hide none of these places. The foot comes first."""
        room, taken = self.port.inset(10), [self.rect(it) for it in places]
        rows = room.foot(height), room.head(height)
        corners = [end for row in rows for end in (row.right_end(width), row.left_end(width))]
        return min(corners, key=lambda it: len(it.collidelistall(taken)))

    def _board_point(self, at: Point) -> Point:
        return (at[0] - self.origin[0]) / self.cell, (at[1] - self.origin[1]) / self.cell

    def cell_at(self, at: Point) -> Cell | None:
        x, y = self._board_point(at)
        return self.nearest((int(x), int(y))) if self.shown.collidepoint(at) else None

    def nearest(self, cell: Cell) -> Cell:
        return min(max(cell[0], 0), self._board[0] - 1), min(max(cell[1], 0), self._board[1] - 1)

    def reset(self) -> None:
        self._wanted, self._middle = self.widest, [each / 2 for each in self._board]
        self.held = False

    def pan(self, by: Point) -> None:
        self.held = True
        self._middle = [self._middle[axis] - by[axis] / self.cell for axis in (0, 1)]

    def zoom(self, steps: int, at: Point | None = None) -> None:
        """What is at the point stays there."""
        at, self.held = at or self.port.center, True
        kept = self._board_point(at)
        self._wanted = min(max(self._wanted * ZOOM_STEP**steps, self._fit), LARGEST)
        self._middle = [kept[n] - (at[n] - self.port.center[n]) / self._wanted for n in (0, 1)]

    def _in_view(self) -> FRect:
        """In cells, as it will be once it is fixed."""
        size = self.port.w / self._wanted, self.port.h / self._wanted
        return Region.around((self._middle[0], self._middle[1]), *size).clamp((0, 0), self._board)

    def frame(self, cells: Rect, may_close_in: bool, closest: float = LARGEST) -> bool:
        """Brings cells into view, unless they are. Says whether they fit."""
        board = (0, 0), self._board
        if self._fit >= _AMPLE:
            closest = self._fit
        roomy = FRect(cells).inflate(2, 1.2).clip(board)
        largest = min(self.port.w / roomy.w, self.port.h / roomy.h, closest)
        size = max([self.widest, *(it for it in _FRAMED_SIZES if it <= largest)])
        in_view = self._in_view().inflate(0.1, 0.1).contains(cells)
        fits = in_view or largest >= self.widest
        if fits and (not in_view or (may_close_in and size > self._wanted * 1.1)):
            self._wanted = size if may_close_in else min(size, self._wanted)
            self._middle = list(roomy.center)
        return fits

    def show(self, place: Footprint, margin: float = 2) -> None:
        """Moves only for a place that is out of view: one in view may be under the pointer."""
        if not (self.held or self._in_view().colliderect(*place, place.size)):
            self.follow(place, margin)

    def follow(self, place: Footprint, margin: float = 2) -> None:
        """Moves only if the place is out of view or near its edge."""
        self._middle = [self._following(axis, place, margin) for axis in (0, 1)]

    def _following(self, axis: int, place: Footprint, margin: float) -> float:
        middle, half = place[axis] + place.size / 2, self.port.size[axis] / self._wanted / 2
        if abs(off := middle - self._middle[axis]) > half:
            return middle
        over = abs(off) + margin + place.size / 2 - half
        return self._middle[axis] + math.copysign(max(over, 0), off)
