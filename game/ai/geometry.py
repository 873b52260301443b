"""A board as a planner asks about it: cover, lines of sight and walking distances."""

from __future__ import annotations

from functools import partial

from game.ai.lazy_dict import LazyDict
from game.ai.lines import Blockers, blockers_by_row
from game.battle.board import Board, Ground
from game.battle.grid import Cell, CellList, Cells, Footprint, Grid
from game.battle.sight import line_of_sight
from game.battle.units import Unit
from game.referee.caching import lazy

MOST_WALKS, MOST_LINES = 300, 1000
SLOW = 3
NO_WAY = 60
"""Added to the straight distance where there is no route."""


def _covers(board: Board, size: int) -> LazyDict[Cell, int]:
    return LazyDict(lambda cell: board.cover(Footprint(*cell, size)))


def _flood(grid: Grid, key: tuple[Cells, Cells, int]) -> Cells:
    area, passable, steps = key
    for _ in range(steps):
        area |= grid.spread(area) & passable
    return area


def _nearest(grid: Grid, key: tuple[Cells, Cells]) -> list[Cell]:
    area, near = key
    while not near & area:
        near = grid.spread(near)
    return list(grid.each(near & area))


class Geometry:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.grid = grid = board.grid
        self.cover: LazyDict[int, LazyDict[Cell, int]] = LazyDict(partial(_covers, board))
        """By size, then by place."""
        self.lines: LazyDict[tuple[Footprint, Footprint], bool] = LazyDict(
            lambda ends: line_of_sight(board, *ends)
        )
        self.around: LazyDict[tuple[Footprint, int], Cells] = LazyDict(
            lambda key: grid.within(grid.under(key[0]), key[1])
        )
        """The cells within a distance of a footprint."""
        self.places: LazyDict[tuple[Cells, int], list[Cell]] = LazyDict(
            lambda key: list(grid.each(grid.touching(*key)))
        )
        """Where a footprint of a given size touches a set of cells."""
        self.floods: LazyDict[tuple[Cells, Cells, int], Cells] = LazyDict(partial(_flood, grid))
        """From some cells, through others, in so many steps."""
        self.nearest: LazyDict[tuple[Cells, Cells], list[Cell]] = LazyDict(partial(_nearest, grid))
        """Of some cells, those that are nearest to others."""
        self.objective_cells = [grid.of(objective.cells) for objective in board.objectives]
        self.spots = [Footprint(*it.cells[len(it.cells) // 2]) for it in board.objectives]
        """The middle of each objective."""
        self._walks: dict[object, LazyDict[Cell, int]] = {}

    @lazy
    def blockers(self) -> Blockers:
        return blockers_by_row(self.board)

    @lazy
    def breakable(self) -> Cells:
        """All that some demolition can level."""
        board = self.board
        return sum(cells for id, cells in board.painted.items() if board.terrains[id].strength)

    @lazy
    def in_the_way(self) -> Cells:
        """All that bars some type of frame, or slows it badly."""
        found = 0
        for id, cells in self.board.painted.items():
            terrain = self.board.terrains[id]
            costs = terrain.cost, *terrain.cost_by_type.values()
            found |= cells if any(cost is None or cost >= SLOW for cost in costs) else 0
        return found

    def on(self, board: Board) -> Geometry:
        """Of another board. What was found of the ground or of sight stays, if it holds."""
        found = Geometry(board)
        if board.rows is self.board.rows and board.terrains is self.board.terrains:
            found._walks, found.cover = self._walks, self.cover
        if (
            board.grid is self.grid
            and board.blockers == self.board.blockers
            and len(self.lines) < MOST_LINES
        ):
            found.lines.update(self.lines)
        return found

    def walk(self, unit: Unit, end: Cells) -> LazyDict[Cell, int]:
        """From each place, what it costs such a unit to get onto the end, or as near as it can."""
        kind, size = unit.design.frame.type, unit.place.size
        if (found := self._walks.get((kind, size, end))) is None:
            if len(self._walks) > MOST_WALKS:
                self._walks.clear()
            found = self._walk(self.board.ground(kind, size), self.grid.touching(end, size))
            self._walks[kind, size, end] = found
        return found

    def approach(self, unit: Unit, end: Cells) -> LazyDict[Cell, int]:
        """As `walk`, but a unit with no route to the end makes for the nearest place with one."""
        if (found := self.walk(unit, end))[unit.place.cell] < NO_WAY:
            return found
        grid, size = self.grid, unit.place.size
        passable = self.board.ground(unit.design.frame.type, size).passable
        region = grid.covered(grid.flood(grid.bit(unit.place.cell), passable), size)
        while region and not end & region:
            end = grid.spread(end)
        return self.walk(unit, end)

    def _walk(self, ground: Ground, end: Cells) -> LazyDict[Cell, int]:
        grid = self.grid
        first: Cell = CellList(grid, end)[0]
        x, y = first
        while not end & ground.passable and end != grid.all:
            end = grid.spread(end)
        # `reached[n]` is all that costs at most n.
        reached = [end & ground.passable]
        dearest = max((cost for cost, _ in ground.by_cost), default=1)

        def grow() -> bool:
            """By one more of cost, unless there is no more to reach."""
            if len(reached) > dearest and reached[-1] == reached[-1 - dearest]:
                return False
            entered = 0
            for cost, places in ground.by_cost:
                if cost <= len(reached):
                    entered |= reached[-cost] & places
            reached.append(reached[-1] | grid.spread(entered) & ground.passable)
            return True

        cost = 0

        def cost_from(cell: Cell) -> int:
            """Sought from the last answer, which was mostly a neighbour's."""
            nonlocal cost
            bit = grid.bit(cell)
            while not reached[-1] & bit:
                if not grow():
                    return NO_WAY + abs(cell[0] - x) + abs(cell[1] - y)
            while not reached[cost] & bit:
                cost += 1
            while cost and reached[cost - 1] & bit:
                cost -= 1
            return cost

        return LazyDict(cost_from)


_latest: list[Geometry] = []


def geometry_of(board: Board) -> Geometry:
    """Only the latest is kept: a board seldom changes once the obstacles are down."""
    if not _latest:
        _latest.append(Geometry(board))
    elif _latest[0].board is not board and _latest[0].board != board:
        _latest[0] = _latest[0].on(board)
    return _latest[0]
