"""Dividing the screen into rows and columns. Lengths are in the units of a 1600 by 900 layout."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pygame import FRect

T = TypeVar("T")
Point = tuple[float, float]


class Share(NamedTuple):
    """Of the room that the fixed sizes leave."""

    weight: float = 1


REST = Share()
Size = float | Share


def shares(weights: Iterable[float]) -> list[Share]:
    return [Share(each) for each in weights]


@lru_cache(maxsize=1_000)
def _spans(length: float, sizes: tuple[Size, ...], gap: float) -> list[tuple[float, float]]:
    """Where each size begins, and how long it is."""
    weight = sum(each.weight for each in sizes if isinstance(each, Share))
    room = length - gap * (len(sizes) - 1) - sum(it for it in sizes if not isinstance(it, Share))
    found, at = [], 0.0
    for size in sizes:
        span = room * size.weight / weight if isinstance(size, Share) else size
        found.append((at, span))
        at += span + gap
    return found


class Region(FRect):
    """A rectangle that divides. Fixed sizes that do not fill it leave the far end empty.

    pygame reads a subclass forty times as slowly, so a search among many makes them `FRect`s first.

    >>> board, side = Region(0, 0, 160, 90).columns(REST, 50, gap=10)
    >>> [tuple(each) for each in side.inset(5).rows(20, REST)]
    [(115.0, 5.0, 40.0, 20.0), (115.0, 25.0, 40.0, 60.0)]
    """

    @staticmethod
    def around(centre: Point, width: float, height: float | None = None) -> Region:
        """Without a height, a square."""
        height = width if height is None else height
        return Region(centre[0] - width / 2, centre[1] - height / 2, width, height)

    def rows(self, *sizes: Size, gap: float = 0) -> list[Region]:
        return [Region(self.x, self.y + y, self.w, h) for y, h in _spans(self.h, sizes, gap)]

    def columns(self, *sizes: Size, gap: float = 0) -> list[Region]:
        return [Region(self.x + x, self.y, w, self.h) for x, w in _spans(self.w, sizes, gap)]

    def equal_rows(self, count: int, gap: float = 0) -> list[Region]:
        return self.rows(*[REST] * count, gap=gap)

    def equal_columns(self, count: int, gap: float = 0) -> list[Region]:
        return self.columns(*[REST] * count, gap=gap)

    def rows_for(
        self, items: Collection[T], at_least: int = 0, gap: float = 0
    ) -> list[tuple[Region, T]]:
        """Each item with an equal row. With `at_least`, a few are no larger than so many."""
        return list(zip(self.equal_rows(max(len(items), at_least), gap), items, strict=False))

    def columns_for(
        self, items: Collection[T], at_least: int = 0, gap: float = 0
    ) -> list[tuple[Region, T]]:
        return list(zip(self.equal_columns(max(len(items), at_least), gap), items, strict=False))

    def grid(self, across: int, down: int, gap: float = 0) -> list[Region]:
        """In reading order."""
        return [it for row in self.equal_rows(down, gap) for it in row.equal_columns(across, gap)]

    def inset(self, x: float, y: float | None = None) -> Region:
        """With a margin all round, or with one at the sides and another above and below."""
        return self.inflate(-2 * x, -2 * (x if y is None else y))

    def trim(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Region:
        return Region(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def head(self, height: float) -> Region:
        return Region(self.x, self.y, self.w, height)

    def foot(self, height: float) -> Region:
        return Region(self.x, self.bottom - height, self.w, height)

    def left_end(self, width: float) -> Region:
        return Region(self.x, self.y, width, self.h)

    def right_end(self, width: float) -> Region:
        return Region(self.right - width, self.y, width, self.h)

    def centred(self, width: float | None = None, height: float | None = None) -> Region:
        """A length that is left out stays as it is."""
        return Region.around(self.center, width or self.w, height or self.h)


SCREEN = Region(0, 0, 1600, 900)
