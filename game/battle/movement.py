"""Manoeuvres and dashes, planned among the units that a side knows of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.battle.board import Board
from game.battle.grid import DIRECTIONS, ORTHOGONAL, Cell, Cells, Footprint
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.units import Unit
from game.referee.caching import lazy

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
        self.open = self.ground.passable & ~grid.touching(grid.under_all(enemies), size)
        """Where it may pass."""
        others = grid.under_all([place for place in friends if place != unit.place])
        self.free = self.open & ~grid.touching(others, size)
        """Where it may stand."""

    @staticmethod
    def among(
        board: Board,
        rules: HouseRules,
        unit: Unit,
        units: Iterable[Unit],
        friendly_blips: Iterable[Footprint] = (),
        enemy_blips: Iterable[Footprint] = (),
    ) -> Reach:
        side, friends, enemies = unit.id.side, [*friendly_blips], [*enemy_blips]
        for other in units:
            if other.on_board:
                (friends if other.id.side is side else enemies).append(other.place)
        return Reach(board, rules, unit, friends, enemies)

    @lazy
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

    @property
    def steps(self) -> Cells:
        """One single step is always allowed, whatever it costs."""
        here = self.grid.bit(self.start)
        return self.grid.spread(here) & self.free & ~here

    @lazy
    def manoeuvres(self) -> Cells:
        return sum(self._rings[1:]) & self.free | self.steps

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
        bit, can_pass = self.grid.bit, self.open
        if start[0] == end[0] or start[1] == end[1]:
            return bool(can_pass & bit(end))
        beside = can_pass & bit((start[0], end[1])) and can_pass & bit((end[0], start[1]))
        return bool(beside and can_pass & bit(end))

    @lazy
    def dashes(self) -> dict[Cell, Path]:
        """Each place where a dash may end, with its path."""
        found: dict[Cell, Path] = {}
        stride, costs = self.grid.stride, self.ground.costs
        can_pass, can_stand = self.open, self.free
        for dx, dy in DIRECTIONS:
            (x, y), left, down = self.start, self.speed, dy * stride
            index, step, diagonal = y * stride + x, down + dx, dx and dy
            path: Path = ()
            while (index := index + step) in costs and can_pass >> index & 1:
                left -= 2 * costs[index] if diagonal else costs[index]
                beside = not diagonal or can_pass >> (index - dx) & can_pass >> (index - down) & 1
                if left < 0 or not beside:
                    break
                x, y = cell = x + dx, y + dy
                path += (cell,)
                if can_stand >> index & 1:
                    found[cell] = path
        return found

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
