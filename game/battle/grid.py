"""Cells, footprints, and sets of cells kept as the bits of one integer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from game.referee.json_keys import key_schema

Cell = tuple[int, int]
"""(x, y) from the top left."""

Cells = int
"""A set of cells. Only the `Grid` that made it knows which bit is which."""

MAX_SIZE = 4
ORTHOGONAL = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIRECTIONS = (*ORTHOGONAL, (1, 1), (-1, 1), (-1, -1), (1, -1))
LONGEST_STEP = 2
"""The distance of a diagonal one."""


def indexes(cells: Cells) -> Iterator[int]:
    """Of the bits of a set, from the lowest."""
    digits = bin(cells)[:1:-1]
    index = digits.find("1")
    while index >= 0:
        yield index
        index = digits.find("1", index + 1)


@lru_cache(maxsize=1024)
def block(stride: int, width: int, height: int) -> Cells:
    """A rectangle at the top left, in a set whose rows are `stride` bits apart."""
    return sum(((1 << width) - 1) << (y * stride) for y in range(height))


@lru_cache(maxsize=16)
def _rectangle(width: int, height: int) -> list[Cell]:
    """Its cells, in reading order."""
    return [(x, y) for y in range(height) for x in range(width)]


class Footprint(NamedTuple):
    """The square that a unit covers, named by its top left cell."""

    x: int
    y: int
    size: int = 1

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: Any) -> object:
        return key_schema(source, handler)

    @property
    def cell(self) -> Cell:
        return self.x, self.y

    @property
    def cells(self) -> list[Cell]:
        x, y, size = self
        return [(x + dx, y + dy) for dx, dy in _rectangle(size, size)]

    def at(self, cell: Cell) -> Footprint:
        # Every step comes here, and this takes half as long as the constructor.
        return tuple.__new__(Footprint, (cell[0], cell[1], self.size))

    def covers(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.size and 0 <= cell[1] - self.y < self.size

    def distance(self, other: Footprint) -> int:
        """The least |dx| + |dy| between a cell of each.

        >>> Footprint(0, 0, 2).distance(Footprint(2, 1))
        1
        """
        dx, dy = other[0] - self[0], other[1] - self[1]
        dx = dx + 1 - self[2] if dx > 0 else 1 - dx - other[2]
        dy = dy + 1 - self[2] if dy > 0 else 1 - dy - other[2]
        return (dx if dx > 0 else 0) + (dy if dy > 0 else 0)


class Grid:
    """Set operations on the cells of one rectangle."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        # Spare columns, so that a shifted set never wraps round to the next row.
        self.stride = width + MAX_SIZE
        self.all: Cells = block(self.stride, width, height)
        self._squares = [block(self.stride, size, size) for size in range(MAX_SIZE + 1)]

    def bit(self, cell: Cell) -> Cells:
        """The set of one cell; empty if it lies outside."""
        x, y = cell
        return 1 << (y * self.stride + x) if 0 <= x < self.width and 0 <= y < self.height else 0

    def of(self, cells: Iterable[Cell]) -> Cells:
        found = 0
        for cell in cells:
            found |= self.bit(cell)
        return found

    def under(self, place: Footprint) -> Cells:
        """The cells of a footprint that lies on the grid."""
        return self._squares[place.size] << (place.y * self.stride + place.x)

    def under_all(self, places: Iterable[Footprint]) -> Cells:
        found, squares, stride = 0, self._squares, self.stride
        for x, y, size in places:
            found |= squares[size] << (y * stride + x)
        return found

    def each(self, cells: Cells) -> Iterator[Cell]:
        """The cells of a set, in reading order."""
        return map(_rectangle(self.stride, self.height + MAX_SIZE).__getitem__, indexes(cells))

    def spread(self, cells: Cells) -> Cells:
        """A set with every cell that is one orthogonal step from it."""
        stride = self.stride
        return (cells | cells << 1 | cells >> 1 | cells << stride | cells >> stride) & self.all

    def within(self, cells: Cells, distance: int) -> Cells:
        for _ in range(min(distance, self.width + self.height)):
            cells = self.spread(cells)
        return cells

    def flood(self, start: Cells, through: Cells) -> Cells:
        """All that orthogonal steps through one set reach from another."""
        reached = start & through
        while (further := self.spread(reached) & through) != reached:
            reached = further
        return reached

    def patches(self, cells: Cells) -> Iterator[Cells]:
        """The parts of a set that do not touch each other."""
        while cells:
            yield (patch := self.flood(cells & -cells, cells))
            cells &= ~patch

    def inside(self, cells: Cells, size: int) -> Cells:
        """Where a footprint of this size lies wholly in a set."""
        return self.all & ~self.touching(~cells, size)

    def touching(self, cells: Cells, size: int) -> Cells:
        """Where a footprint of this size covers any cell of a set."""
        while (size := size - 1) > 0:
            cells |= cells >> 1
            cells |= cells >> self.stride
        return cells & self.all

    def covered(self, places: Cells, size: int) -> Cells:
        """The cells under footprints of this size at each of these places."""
        for _ in range(size - 1):
            places |= places << 1
            places |= places << self.stride
        return places & self.all


class CellList(Sequence[Cell]):
    """A set's cells in reading order, for picking one without listing the others."""

    def __init__(self, grid: Grid, cells: Cells) -> None:
        self._grid, self._cells, self._length = grid, cells, cells.bit_count()

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Cell]:
        return self._grid.each(self._cells)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return list(self)[index]
        cells, stride = self._cells, self._grid.stride
        for _ in range(range(self._length)[index]):
            cells &= cells - 1
        y, x = divmod((cells & -cells).bit_length() - 1, stride)
        return x, y
