"""The board: terrain, zones and objectives, and what they mean for a footprint."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from game.battle.grid import Cell, Cells, Footprint, Grid
from game.battle.house_rules import HouseRules
from game.referee.caching import lazy
from game.referee.sides import Side
from game.referee.words import Name


@dataclass(frozen=True)
class Terrain:
    id: str
    name: Name
    cost: int | None = 1
    """To enter; None is impassable."""
    cost_by_type: dict[str, int | None] = field(default_factory=dict)
    blocks_sight: bool = False
    cover: int = 0
    colour: str = "#f0d9a4"
    strength: int = 0
    """The least demolition that levels it; 0 if none can."""
    leaves: str = ""
    """The terrain that is left then."""

    def cost_for(self, frame_type: str) -> int | None:
        return self.cost_by_type.get(frame_type, self.cost)

    @property
    def open_to_all(self) -> bool:
        return self.cost is not None and None not in self.cost_by_type.values()


@dataclass(frozen=True)
class Objective:
    cells: tuple[Cell, ...]
    points: int = 3


@dataclass(frozen=True)
class Smoke:
    cells: tuple[Cell, ...]
    until: int
    """The last turn that it hangs."""


@dataclass(frozen=True)
class Ground:
    """The board as one type and size of frame finds it. Sets hold footprints' top left cells."""

    by_cost: tuple[tuple[int, Cells], ...]
    passable: Cells

    def cost(self, place: Cells) -> int | None:
        """What a step to this one place costs; None where it cannot be entered."""
        for cost, places in self.by_cost:
            if places & place:
                return cost
        return None


@dataclass(frozen=True)
class Board:
    name: Name
    terrains: dict[str, Terrain]
    rows: tuple[tuple[str | None, ...], ...]
    """The id of each cell's terrain; None is off the board."""
    challenger_zone: tuple[Cell, ...]
    defender_zone: tuple[Cell, ...]
    objectives: tuple[Objective, ...] = ()
    obstacle_area: tuple[Cell, ...] | None = None
    """None leaves this, and each of the next two, to the rules."""
    turns: int | None = None
    obstacle_budget: int | None = None
    smoke: tuple[Smoke, ...] = ()
    demolished: tuple[Cell, ...] = ()
    head_start: int = 0
    """The points that the challenger starts with."""

    def last_turn(self, rules: HouseRules) -> int:
        return self.turns or rules.turns

    def head_start_of(self, side: Side) -> int:
        return self.head_start if side is Side.CHALLENGER else 0

    @lazy
    def grid(self) -> Grid:
        return Grid(len(self.rows[0]), len(self.rows))

    @lazy
    def painted(self) -> dict[str, Cells]:
        """The cells of each terrain."""
        found: dict[str, Cells] = defaultdict(int)
        for y, row in enumerate(self.rows):
            in_row: dict[str, int] = defaultdict(int)
            for x, terrain in enumerate(row):
                if terrain is not None:
                    in_row[terrain] |= 1 << x
            for terrain, bits in in_row.items():
                found[terrain] |= bits << (y * self.grid.stride)
        return dict(found)

    @lazy
    def cells(self) -> Cells:
        return sum(self.painted.values())

    @lazy
    def blockers(self) -> Cells:
        """The cells that block sight."""
        solid = sum(cells for id, cells in self.painted.items() if self.terrains[id].blocks_sight)
        return solid | self.grid.of(cell for each in self.smoke for cell in each.cells)

    @lazy
    def zones(self) -> dict[Side, Cells]:
        return {
            Side.CHALLENGER: self.grid.of(self.challenger_zone),
            Side.DEFENDER: self.grid.of(self.defender_zone),
        }

    @lazy
    def _grounds(self) -> dict[tuple[str, int], Ground]:
        return {}

    @lazy
    def sights(self) -> dict[tuple[Footprint, int], Cells]:
        """What `cells_in_sight` has worked out on this board."""
        return {}

    def terrain_at(self, cell: Cell) -> Terrain | None:
        id = self.rows[cell[1]][cell[0]] if self.grid.bit(cell) else None
        return None if id is None else self.terrains[id]

    def cover(self, place: Footprint) -> int:
        """The least cover among a footprint's cells."""
        if place.size == 1:
            return terrain.cover if (terrain := self.terrain_at(place[:2])) else 0
        return min(each.cover if each else 0 for each in map(self.terrain_at, place.cells))

    def ground(self, frame_type: str, size: int) -> Ground:
        found = self._grounds.get((frame_type, size))
        if found is None:
            found = self._grounds[frame_type, size] = self._survey(frame_type, size)
        return found

    def _survey(self, frame_type: str, size: int) -> Ground:
        """A step costs the highest cost among the cells that the footprint then covers."""
        priced: dict[int, Cells] = defaultdict(int)
        for id, cells in self.painted.items():
            if (cost := self.terrains[id].cost_for(frame_type)) is not None:
                priced[cost] |= cells
        by_cost = []
        cheaper = passable = 0
        for cost in sorted(priced):
            cheaper |= priced[cost]
            places = self.grid.inside(cheaper, size)
            by_cost.append((cost, places & ~passable))
            passable = places
        return Ground(tuple(by_cost), passable)

    def standing_room(self, side: Side, frame_type: str, size: int) -> Cells:
        """Where a whole footprint stands in a side's zone, on cells that its type can enter."""
        return self.grid.inside(self.zones[side], size) & self.ground(frame_type, size).passable

    def has_route(self, frame_type: str, size: int) -> bool:
        """Whether such a frame can get from the challenger's zone to the defender's."""
        reached, goal = (self.grid.touching(self.zones[side], size) for side in Side)
        passable = self.ground(frame_type, size).passable
        reached &= passable
        while not reached & goal:
            if (further := self.grid.spread(reached) & passable) == reached:
                return False
            reached = further
        return True

    def with_terrain(self, cells: Iterable[Cell], terrain: str) -> Board:
        rows, changed = list(self.rows), 0
        for x, y in cells:
            rows[y] = (*rows[y][:x], terrain, *rows[y][x + 1 :])
            changed |= self.grid.bit((x, y))
        painted = {id: had & ~changed for id, had in self.painted.items()}
        painted[terrain] = painted.get(terrain, 0) | changed
        board = replace(self, rows=tuple(rows))
        # Handed on, since working them out again would read every cell.
        kept = {id: left for id, left in painted.items() if left}
        vars(board).update(grid=self.grid, zones=self.zones, painted=kept)
        return board

    def with_smoke(self, smoke: Iterable[Smoke]) -> Board:
        """In place of any that it has."""
        board = replace(self, smoke=tuple(smoke))
        same = {"grid": self.grid, "zones": self.zones, "painted": self.painted}
        vars(board).update(same, _grounds=self._grounds)
        return board

    def with_demolished(self, cells: tuple[Cell, ...]) -> Board:
        board = replace(self, demolished=self.demolished + cells)
        for cell in cells:
            if terrain := self.terrain_at(cell):
                board = board.with_terrain([cell], terrain.leaves)
        return board
