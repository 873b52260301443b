"""Moves and actions under open contacts: on the public table, and ahead for hidden units."""

from collections.abc import Sequence

from game.battle.decisions import ActionCall, MoveCall
from game.battle.grid import Cell
from game.battle.open_table import is_face_down
from game.battle.units import Unit
from game.host.hidden_moves import Move
from game.referee.words import Phrase
from game.ui.battle.acting import ActionPrompt
from game.ui.battle.moving import MovePrompt
from game.ui.battle.prompt import PromptContext, unit_at
from game.ui.battle.shared_screen import PRIVATE
from game.ui.board import marks, pieces
from game.ui.board.standees import standee
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import SIDE
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel
from game.ui.table.prompt import Speech


def _draw_face_down_panel(c: Canvas, unit: Unit, key: str) -> None:
    """In place of odds, which would be those of a blank sheet."""
    room = open_panel(c, c.say("panel.face_down"), c.say(f"side.{unit.id.side}"))
    c.paragraph(c.say(key, key=PRIVATE.upper()), room.inset(10, 0), 18, middle=True)


class OpenMovePrompt(MovePrompt):
    def draw_over(self, c: Canvas) -> None:
        if not is_face_down(self.unit):
            super().draw_over(c)
            return
        place = self.unit.place
        if self._pinned:
            marks.brackets(c, self.camera, place.at(self._pinned.to))
        if move := self._shown:
            at = self.camera.centre(place.at(move.to))
            pieces.blip(c, self.camera, self.unit.id.side, place.size, at)

    def draw_panel(self, c: Canvas) -> None:
        if is_face_down(self.unit):
            _draw_face_down_panel(c, self.unit, "panel.face_down.move")
        else:
            super().draw_panel(c)


class OpenActionPrompt(ActionPrompt):
    def __init__(self, context: PromptContext, decision: ActionCall, in_private: Action) -> None:
        super().__init__(context, decision)
        self._in_private = in_private

    def click(self, cell: Cell) -> None:
        there = unit_at(self.view, cell)
        if is_face_down(self.unit) and there not in self.view.friends and self._target_at(cell):
            self.context.refuse(Phrase("call.face_down", key=PRIVATE.upper()))
        else:
            super().click(cell)

    def buttons(self) -> list[Button]:
        first, *rest = super().buttons()
        if is_face_down(self.unit):
            say = self.context.app.say
            label, tip = say("seat.private"), say("seat.private.tip")
            first = first._replace(label=label, action=self._in_private, key=PRIVATE, tip=tip)
        return [first, *rest]

    def draw_over(self, c: Canvas) -> None:
        if not is_face_down(self.unit):
            super().draw_over(c)

    def draw_panel(self, c: Canvas) -> None:
        if is_face_down(self.unit):
            _draw_face_down_panel(c, self.unit, "panel.face_down.act")
        else:
            super().draw_panel(c)


class HiddenMovePrompt(MovePrompt):
    """In private, with the moves that have been `given` ahead. `later` is for one such."""

    def __init__(
        self,
        context: PromptContext,
        decision: MoveCall,
        given: Sequence[tuple[Unit, Move]],
        lapsed: Sequence[Unit],
        later: Action | None,
    ) -> None:
        super().__init__(context, decision)
        self._given, self._lapsed, self._later = given, lapsed, later

    def call(self) -> Speech:
        count, words = super().call()
        if self._pinned or not (self._later or self.unit in self._lapsed):
            return (None if self._later else count), words
        key = "call.ahead" if self._later else "call.lapsed"
        return None, Phrase(key, name=self.unit.design.name, n=self.view.count)

    def buttons(self) -> list[Button]:
        return super().buttons() + ([self.button("later", self._later, "d")] if self._later else [])

    def draw_over(self, c: Canvas) -> None:
        camera = self.camera
        for unit, move in self._given:
            if (there := unit.place.at(getattr(move, "to", unit.place.cell))) != unit.place:
                start, end = camera.centre(unit.place), camera.centre(there)
                marks.arrow(c, start, end, SIDE[unit.id.side], camera.cell * 0.4)
                standee(c, camera, unit._replace(place=there), opacity=0.55)
        super().draw_over(c)
