"""Which move each cell of the board stands for."""

from game.battle.commands import Dash, Manoeuvre
from game.battle.grid import Cell, Cells, Footprint
from game.battle.units import Unit
from game.battle.views import View
from game.ui.battle.prompt import corner_at


class MoveCells:
    def __init__(self, view: View, unit: Unit) -> None:
        self._unit, self._reach, self._grid = unit, view.reach(unit), view.board.grid
        grid, place = self._grid, unit.place
        self.green = grid.covered(self._reach.manoeuvres, place.size) | grid.under(place)
        self.arrows: dict[Cell, Dash] = {}
        """Every dash that no manoeuvre matches has one, on a cell that is not green."""
        standing = [it.place for it in view.units.values() if it.on_board]
        free = grid.all & ~self.green & ~grid.under_all([*standing, *view.blips])
        for to in self._reach.dash_ends:
            if free and not self._manoeuvres(to):
                front = self._front(to)
                cell = front if free & grid.bit(front) else self._nearest(free, to, front)
                self.arrows[cell] = Dash(unit.id.number, to)
                free &= ~grid.bit(cell)

    def _manoeuvres(self, to: Cell) -> bool:
        return bool(self._reach.manoeuvres & self._grid.bit(to))

    def _front(self, to: Cell) -> Cell:
        """The cell that leads the footprint at the end of a dash."""
        place = self._unit.place
        x, y = (
            end + (0 if end < start else place.size - 1 if end > start else (place.size - 1) // 2)
            for start, end in zip(place.cell, to, strict=True)
        )
        return x, y

    def _nearest(self, free: Cells, to: Cell, front: Cell) -> Cell:
        under = free & self._grid.under(self._unit.place.at(to))
        cells = self._grid.each(under or free)
        return min(cells, key=lambda it: Footprint(*front).distance(Footprint(*it)))

    def corner(self, cell: Cell) -> Cell:
        """Of the place that a cell points at, whether or not the unit can go there."""
        place = self._unit.place
        if self.green & self._grid.bit(cell):
            return corner_at(cell, place.size, lambda at: at == place.cell or self._manoeuvres(at))
        if cell in self.arrows:
            return self.arrows[cell].to
        return corner_at(cell, place.size, self._reach.dashes.__contains__)

    def move_to(self, to: Cell) -> Manoeuvre | Dash | None:
        """A manoeuvre wherever one gets there, since it keeps the action."""
        number = self._unit.id.number
        if self._manoeuvres(to):
            return Manoeuvre(number, to)
        return Dash(number, to) if to in self._reach.dashes else None

    def move_at(self, cell: Cell) -> Manoeuvre | Dash | None:
        return self.move_to(self.corner(cell))
