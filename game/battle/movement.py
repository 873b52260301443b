"""Manoeuvres and dashes, planned among the units that a side knows of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.battle.board import Board
from game.battle.grid import DIRECTIONS, Cell, Cells, Footprint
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
        others = grid.under_all(friends) & ~grid.under(unit.place)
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
        stride, by_cost = self.grid.stride, self.ground.by_cost
        ring = self.grid.bit(self.start)
        rings, beside, unreached = [ring], [], self.open & ~ring
        for spent in range(1, self.mobility + 1):
            beside.append(ring << 1 | ring >> 1 | ring << stride | ring >> stride)
            ring = 0
            for cost, places in by_cost:
                if cost <= spent:
                    ring |= beside[spent - cost] & places
            ring &= unreached
            unreached ^= ring
            rings.append(ring)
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
        (sx, sy), (x, y), bit, rings = self.start, to, self.grid.bit, self._rings
        across, down = x - sx, y - sy
        if abs(across) + abs(down) == 1:
            return (to,)

        path, here = [to], bit(to)
        spent = next(cost for cost, ring in enumerate(rings) if ring & here)
        while spent := spent - (self.ground.cost(here) or 0):
            ring, least = rings[spent], None
            for cell in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
                if place := ring & bit(cell):
                    detour = abs((cell[0] - sx) * down - (cell[1] - sy) * across)
                    if least is None or detour < least:
                        least, (x, y), here = detour, cell, place
            path.append((x, y))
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

    def _cuts_corner(self, start: Cell, end: Cell) -> bool:
        """A diagonal step needs both orthogonal steps beside it to be open too."""
        if start[0] == end[0] or start[1] == end[1]:
            return False
        bit, can_pass = self.grid.bit, self.open
        return not (can_pass & bit((start[0], end[1])) and can_pass & bit((end[0], start[1])))

    @lazy
    def dash_ends(self) -> list[Cell]:
        """Where a dash may end: direction by direction, the nearest first."""
        found, stride, here = [], self.grid.stride, self.grid.bit(self.start)
        can_pass, can_stand, by_cost = self.open, self.free, self.ground.by_cost
        for dx, dy in DIRECTIONS:
            (x, y), left, place, step = self.start, self.speed, here, dy * stride + dx
            can_enter = can_pass
            if dx and dy:
                # A diagonal step costs double, and needs the two places beside it to be open.
                left //= 2
                can_enter &= can_pass << 1 if dx > 0 else can_pass >> 1
                can_enter &= can_pass << stride if dy > 0 else can_pass >> stride
            while left and (place := (place << step if step > 0 else place >> -step) & can_enter):
                for cost, places in by_cost:
                    if places & place:
                        left -= cost
                        break
                if left < 0:
                    break
                x += dx
                y += dy
                if can_stand & place:
                    found.append((x, y))
        return found

    def dash_path(self, to: Cell) -> Path:
        """The straight line to one of `dash_ends`."""
        x, y = self.start
        length = max(abs(to[0] - x), abs(to[1] - y))
        dx, dy = (to[0] - x) // length, (to[1] - y) // length
        return tuple([(x + dx * n, y + dy * n) for n in range(1, length + 1)])

    @lazy
    def dashes(self) -> dict[Cell, Path]:
        """Each place where a dash may end, with its path."""
        return {to: self.dash_path(to) for to in self.dash_ends}

    def walk(self, path: Path) -> Path:
        """A path up to the last place where the unit may stand before anything is in its way."""
        length, here, bit = 0, self.start, self.grid.bit
        for steps, cell in enumerate(path, 1):
            place = bit(cell)
            if not self.open & place or self._cuts_corner(here, cell):
                break
            here = cell
            if self.free & place:
                length = steps
        return path[:length]
