"""The places that a unit may move to, as they lie from each other unit."""

from collections.abc import Sequence

from game.ai.arms import FAR
from game.ai.geometry import Geometry
from game.ai.lines import Lines
from game.battle.grid import Cell, Footprint


class Places:
    def __init__(self, geometry: Geometry, start: Footprint, cells: Sequence[Cell]) -> None:
        self.cells, self._size, self._geometry = cells, start.size, geometry
        self.start = start
        self.covers = list(map(geometry.cover[start.size].__getitem__, cells))
        from_x, from_y = start.cell
        self.furthest = max([abs(x - from_x) + abs(y - from_y) for x, y in cells])
        self._lines: Lines | None = None
        self._seen: dict[tuple[Footprint, int], tuple[int, list[int], list[bool]]] = {}

    def distances(self, other: Footprint) -> list[int]:
        """`Footprint.distance` from each, without making a footprint of each."""
        (x, y, size), own = other, self._size
        left, top, right, bottom = x - own + 1, y - own + 1, x + size - 1, y + size - 1
        found = [
            (left - cx if cx < left else cx - right if cx > right else 0)
            + (top - cy if cy < top else cy - bottom if cy > bottom else 0)
            for cx, cy in self.cells
        ]
        return found if max(found) <= FAR else [min(each, FAR) for each in found]

    def seen_from(self, other: Footprint, limit: int) -> tuple[int, list[int], list[bool]]:
        """The least distance, each distance, and which are in a line of sight within `limit`."""
        if (found := self._seen.get((other, limit))) is None:
            distances = self.distances(other)
            if (nearest := min(distances)) > limit:
                clear = [False] * len(distances)
            else:
                self._lines = self._lines or Lines(self._geometry.blockers, self.cells, self._size)
                clear = self._lines.clear(other, distances, limit)
            found = self._seen[other, limit] = nearest, distances, clear
        return found
