"""Which part of the board is in view, and how large."""

import math
from functools import lru_cache

from pygame import Rect

from game.battle.grid import Cell, Cells, Footprint, Grid
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.layout import Region

LARGEST, COMFORTABLE, ZOOM_STEP = 72.0, 28.0, 1.25


@lru_cache(maxsize=16)
def _block(stride: int, width: int, height: int) -> Cells:
    return sum(((1 << width) - 1) << row * stride for row in range(height))


def cells_of(grid: Grid, rect: Rect) -> Cells:
    x, y, width, height = rect.clip(0, 0, grid.width, grid.height)
    return _block(grid.stride, width, height) << y * grid.stride + x


class Camera:
    def __init__(self, port: Region, width: int, height: int, whole: bool = False) -> None:
        self.port, self._board = port, (width, height)
        self._fit = min(port.w / width, port.h / height, LARGEST)
        self._wanted = self._fit if whole else max(self._fit, COMFORTABLE)
        self._middle = [width / 2, height / 2]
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
        for axis, cells in enumerate(self._board):
            half = self.port.size[axis] / self.cell / 2
            inside = min(max(self._middle[axis], half), cells - half)
            self._middle[axis] = cells / 2 if cells <= 2 * half else inside
        x, y = (self.port.center[axis] - self._middle[axis] * self.cell for axis in (0, 1))
        self.origin = c.units(c.at(x, y))
        self.shown = Region(self.origin, [it * self.cell for it in self._board]).clip(self.port)
        left, top = map(math.floor, self._board_point(self.port.topleft))
        right, bottom = map(math.ceil, self._board_point(self.port.bottomright))
        self.cells = Rect(left, top, right - left, bottom - top).clip((0, 0), self._board)
        self._fixed_for = c.size, self._wanted, *self._middle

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

    def _board_point(self, at: Point) -> Point:
        return (at[0] - self.origin[0]) / self.cell, (at[1] - self.origin[1]) / self.cell

    def cell_at(self, at: Point) -> Cell | None:
        x, y = self._board_point(at)
        return self.nearest((int(x), int(y))) if self.shown.collidepoint(at) else None

    def nearest(self, cell: Cell) -> Cell:
        return min(max(cell[0], 0), self._board[0] - 1), min(max(cell[1], 0), self._board[1] - 1)

    def centre_on_board(self) -> None:
        self._middle = [each / 2 for each in self._board]

    def pan(self, by: Point) -> None:
        self._middle = [self._middle[axis] - by[axis] / self.cell for axis in (0, 1)]

    def zoom(self, steps: int, at: Point | None = None) -> None:
        """What is at the point stays there."""
        at = at or self.port.center
        held = self._board_point(at)
        self._wanted = min(max(self._wanted * ZOOM_STEP**steps, self._fit), LARGEST)
        self._middle = [held[n] - (at[n] - self.port.center[n]) / self._wanted for n in (0, 1)]

    def show(self, place: Footprint, margin: float = 2) -> None:
        """Moves only if the place is out of view or near its edge."""
        for axis in (0, 1):
            middle, half = place[axis] + place.size / 2, self.port.size[axis] / self._wanted / 2
            off = middle - self._middle[axis]
            if abs(off) > half:
                self._middle[axis] = middle
            elif (over := abs(off) + margin + place.size / 2 - half) > 0:
                self._middle[axis] += math.copysign(over, off)
