"""Choosing the cell at which to fire smoke or demolition: a part of an action's prompt."""

from game.battle.cell_shots import CellShot
from game.battle.commands import FireAtCell
from game.battle.grid import Cell, Footprint
from game.referee.words import Name, Phrase
from game.text.cards import trait_meanings
from game.text.narration import cell_name
from game.ui.battle import ranges
from game.ui.battle.prompt import BattlePrompt, PromptContext
from game.ui.board import marks, pieces
from game.ui.board.crowd import occupied
from game.ui.board.tags import draw_note
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GOLD
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel
from game.ui.table.prompt import Speech


class CellShotPrompt(BattlePrompt):
    def __init__(
        self, context: PromptContext, shot: CellShot, seat: int, chosen: Cell | None = None
    ) -> None:
        super().__init__(context)
        self.shot, self._seat, self._chosen = shot, seat, chosen

    @property
    def _name(self) -> Name:
        return self.shot.unit.design.mounts[self.shot.mount_index].card.name

    @property
    def _cell(self) -> Cell | None:
        """The one chosen stays while the pointer is off the board, or on a cell out of reach."""
        pointed = self.board.cursor
        possible = pointed and not self.shot.impossible(pointed)
        return pointed if possible else self._chosen or pointed

    def _command(self, cell: Cell) -> FireAtCell:
        return FireAtCell(self.shot.unit.id.number, self._seat, self.shot.mount_index, cell)

    def call(self) -> Speech:
        return Phrase("call.count", n=self.view.count), Phrase("call.cell", card=self._name)

    def click(self, cell: Cell) -> None:
        if cell == self._chosen or self.shot.impossible(cell):
            self.context.answer(self._command(cell))
        else:
            self._chosen = cell

    def buttons(self) -> list[Button]:
        cell = self._cell
        go = (
            self.answering(self._command(cell)) if cell and not self.shot.impossible(cell) else None
        )
        return [self.button("fire", go, "return", True)._replace(role="confirm")]

    def draw_under(self, c: Canvas) -> None:
        marks.area(c, self.camera, self.view.board.grid, self.shot.targets, ranges.IN_RANGE, 0.24)

    def draw_over(self, c: Canvas) -> None:
        if (cell := self._cell) is None:
            return
        grid, place = self.view.board.grid, Footprint(*cell)
        if why := self.shot.impossible(cell):
            draw_note(c, self.camera, occupied(self.view), place, c.say.word(why))
            return
        for each in grid.each(self.shot.smoke(cell)):
            pieces.smoke(c, self.camera, each, 0.55)
        marks.area(c, self.camera, grid, self.shot.demolished(cell), DAMAGE, 0.45)
        marks.brackets(c, self.camera, place, DAMAGE if cell == self._chosen else GOLD)

    def draw_panel(self, c: Canvas) -> None:
        subject = c.say.word(self._name) + (f" → {cell_name(self._cell)}" if self._cell else "")
        room = open_panel(c, c.say("panel.cell"), subject)
        lines = [*trait_meanings(self.shot.traits, c.say), c.say("panel.cell_help")]
        c.paragraph("\n".join(lines), room.inset(10, 0), 18, middle=True)
