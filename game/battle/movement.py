"""Manoeuvres and dashes, planned among the units that a side knows of."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from game.battle.board import Board
from game.battle.grid import DIRECTIONS, ORTHOGONAL, Cell, Cells, Footprint
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.units import Unit

Path = tuple[Cell, ...]
"""Where a footprint's top left cell is after each step."""


class Reach:
    """Where one unit can go. Its sets hold footprints' top left cells."""

    def __init__(
        self,
        board: Board,
        rules: HouseRules,
        unit: Unit,
        friends: Iterable[Footprint],
        enemies: Iterable[Footprint],
    ) -> None:
        self.grid = grid = board.grid
        self.start, size = unit.place.cell, unit.place.size
        self.ground = board.ground(unit.design.frame.type, size)
        current = numbers(unit, rules)
        self.mobility, self.speed = current.mobility.total, current.speed.total
        self.open = self.ground.passable & ~grid.touching(sum(map(grid.under, enemies)), size)
        """Where it may pass."""
        others = sum(grid.under(place) for place in friends if place != unit.place)
        self.free = self.open & ~grid.touching(others, size)
        """Where it may stand."""

    @cached_property
    def _rings(self) -> list[Cells]:
        """The places whose cheapest path costs 0, 1, 2…"""
        rings = [self.grid.bit(self.start)]
        beside = [self.grid.spread(rings[0])]
        unreached = self.open & ~rings[0]
        for spent in range(1, self.mobility + 1):
            ring = 0
            for cost, places in self.ground.by_cost:
                if cost <= spent:
                    ring |= beside[spent - cost] & places & unreached
            unreached &= ~ring
            rings.append(ring)
            beside.append(self.grid.spread(ring))
        return rings

    @cached_property
    def manoeuvres(self) -> Cells:
        """One single step is always allowed, whatever it costs."""
        here = self.grid.bit(self.start)
        return (sum(self._rings) | self.grid.spread(here)) & self.free & ~here

    def manoeuvre_path(self, to: Cell) -> Path:
        """The cheapest path to one of `manoeuvres` that keeps nearest to a straight line."""
        (sx, sy), bit = self.start, self.grid.bit
        if abs(to[0] - sx) + abs(to[1] - sy) == 1:
            return (to,)

        def detour(cell: Cell) -> int:
            return abs((cell[0] - sx) * (to[1] - sy) - (cell[1] - sy) * (to[0] - sx))

        path = [to]
        spent = next(cost for cost, ring in enumerate(self._rings) if ring & bit(to))
        while spent := spent - self.cost([path[-1]]):
            around = ((path[-1][0] + dx, path[-1][1] + dy) for dx, dy in ORTHOGONAL)
            path.append(min((c for c in around if self._rings[spent] & bit(c)), key=detour))
        return tuple(reversed(path))

    def cost(self, path: Sequence[Cell]) -> int:
        """Of orthogonal steps onto passable places."""
        return sum(self.ground.cost(self.grid.bit(cell)) or 0 for cell in path)

    def allows(self, path: Path) -> bool:
        """Whether a path that a player traced is a manoeuvre."""
        steps = zip((self.start, *path), path, strict=False)
        return (
            0 < len(path) <= self.mobility
            and all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in steps)
            and self.walk(path) == path
            and (len(path) == 1 or self.cost(path) <= self.mobility)
        )

    def _can_step(self, start: Cell, end: Cell) -> bool:
        """A diagonal step needs both orthogonal steps beside it to be open too."""
        bit = self.grid.bit
        if start[0] == end[0] or start[1] == end[1]:
            return bool(self.open & bit(end))
        return all(self.open & bit(c) for c in (end, (start[0], end[1]), (end[0], start[1])))

    def _dash_line(self, dx: int, dy: int) -> Iterator[Cell]:
        here, left = self.start, self.speed
        while self._can_step(here, ahead := (here[0] + dx, here[1] + dy)):
            left -= (self.ground.cost(self.grid.bit(ahead)) or 0) * (2 if dx and dy else 1)
            if left < 0:
                return
            yield (here := ahead)

    @cached_property
    def dashes(self) -> dict[Cell, Path]:
        """Each place where a dash may end, with its path."""
        lines = (tuple(self._dash_line(dx, dy)) for dx, dy in DIRECTIONS)
        return {
            cell: line[: index + 1]
            for line in lines
            for index, cell in enumerate(line)
            if self.free & self.grid.bit(cell)
        }

    def walk(self, path: Path) -> Path:
        """A path up to the last place where the unit may stand before anything is in its way."""
        length, here = 0, self.start
        for steps, cell in enumerate(path, 1):
            if not self._can_step(here, cell):
                break
            here = cell
            if self.free & self.grid.bit(cell):
                length = steps
        return path[:length]
