"""A card fired at a cell, to lay smoke or to demolish. It needs no roll."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.battle.board import Board
from game.battle.cards import Traits, Weapon
from game.battle.grid import Cell, Cells, Footprint
from game.battle.shots import out_of_reach
from game.battle.sight import field_of_fire
from game.battle.traits import cell_traits
from game.battle.units import Unit
from game.referee.caching import lazy
from game.referee.words import Phrase

DEMOLITION_RADIUS = 1


@dataclass(frozen=True)
class CellShot:
    board: Board
    unit: Unit
    mount_index: int

    @property
    def weapon(self) -> Weapon:
        fires = self.unit.design.mounts[self.mount_index].card.fires
        assert fires is not None
        return fires

    @lazy
    def traits(self) -> Traits:
        return cell_traits(self.unit, self.mount_index)

    @lazy
    def _weak_enough(self) -> Cells:
        board, most = self.board, self.traits.get("demolition", 0)
        return sum(
            cells for id, cells in board.painted.items() if 0 < board.terrains[id].strength <= most
        )

    @lazy
    def _useful(self) -> Cells:
        return self.board.cells if "smoke" in self.traits else self._weak_enough

    @lazy
    def targets(self) -> Cells:
        """The cells that it may be fired at."""
        return self._useful and self._useful & field_of_fire(
            self.board, self.unit.place, self.weapon
        )

    def impossible(self, cell: Cell) -> Phrase | None:
        grid = self.board.grid
        if not grid.bit(cell) & self.board.cells:
            return Phrase("refusal.off_board")
        if not grid.bit(cell) & self._useful:
            return Phrase("refusal.nothing_to_demolish", n=self.traits.get("demolition", 0))
        return out_of_reach(self.board, self.weapon, self.unit.place, Footprint(*cell))

    def smoke(self, cell: Cell) -> Cells:
        grid, radius = self.board.grid, self.traits.get("smoke")
        return grid.within(grid.bit(cell), radius) & self.board.cells if radius else 0

    def demolished(self, cell: Cell) -> Cells:
        grid = self.board.grid
        return grid.within(grid.bit(cell), DEMOLITION_RADIUS) & self._weak_enough


def cell_shots(board: Board, unit: Unit) -> Iterator[CellShot]:
    """One for each card that the unit could fire at a cell now, if any were in reach."""
    for index, mount in unit.mounted if unit.design.has_traits else ():
        if mount.card.fires and index not in unit.fired and cell_traits(unit, index):
            yield CellShot(board, unit, index)
