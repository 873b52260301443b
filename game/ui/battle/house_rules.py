"""Changing the numbers of the house rules for one battle."""

from functools import partial

from game.battle.board import Board
from game.battle.rule_changes import RuleChanges
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import BUTTON, Button
from game.ui.scenes.dialogs import Dialog

NUMBERS = {
    "max_units": range(1, 13),
    "cost_limit": range(30, 1001, 10),
    "mean_judgement": range(1, 11),
    "overweight_step": range(1, 11),
    "evade_bonus": range(11),
    "turns": range(1, 41),
    "obstacle_budget": range(41),
}
_OF_MAP = ("turns", "obstacle_budget")
_NOTE, _USUALLY, _STEPPER = 30, 120, 190


class HouseRulesDialog(Dialog):
    def __init__(self, app: App, changes: RuleChanges, board: Board | None) -> None:
        super().__init__(app)
        self._changes, self._board = changes, board

    def _usual(self, name: str) -> int:
        own = getattr(self._board, name) if self._board and name in _OF_MAP else None
        return int(getattr(self._changes.usual, name) if own is None else own)

    def _set(self, name: str, value: int) -> None:
        self._changes.numbers[name] = value
        if value == self._usual(name):
            del self._changes.numbers[name]

    def draw(self, c: Canvas) -> None:
        room, numbers = self.draw_sheet(c, Phrase("house.title"), 900, 640), self._changes.numbers
        rows, note, _ = room.rows(REST, _NOTE, BUTTON, gap=9)
        for row, name in rows.rows_for(NUMBERS):
            self._draw_number(c, row, name)
        c.text(c.say("house.file"), note, 14, SOFT)
        reset = Button(c.say("house.reset"), numbers.clear if numbers else None, "r")
        self.draw_buttons(c, room, reset, each=260)

    def _draw_number(self, c: Canvas, row: Region, name: str) -> None:
        usual, changed = self._usual(name), name in self._changes.numbers
        now = self._changes.numbers.get(name, usual)
        words, usually, stepper = row.trim(bottom=2).columns(REST, _USUALLY, _STEPPER, gap=10)
        label, note = words.trim(top=4).rows(28, 22)
        c.text(c.say(f"house.{name}"), label, 18, DAMAGE if changed else INK)
        c.text(c.say(f"house.{name}.note"), note, 14, SOFT, PLAIN)
        # A file may have set a number that lies between the steps, or beyond them.
        steps = sorted({*NUMBERS[name], usual})
        below = max((each for each in steps if each < now), default=None)
        above = min((each for each in steps if each > now), default=None)
        less, more = (None if to is None else partial(self._set, name, to) for to in (below, above))
        widgets.stepper(c, stepper.centred(height=38), str(now), less, more)
        if changed:
            c.text(c.say("house.usually", n=usual), usually, 14, SOFT, align="right")
        widgets.rule_above(c, row.foot(1))
