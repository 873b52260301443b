"""Agreeing on the numbers of the house rules for one battle."""

from dataclasses import replace
from functools import partial

from game.battle.board import Board
from game.battle.house_rules import HouseRules
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, INK, RULE, SOFT
from game.ui.kit.layout import part, rows
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import Button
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


class Agreement:
    """What the table has changed. Unlike a file's, its turns and budget overrule the map's."""

    def __init__(self, usual: HouseRules) -> None:
        self.usual = usual
        self.numbers: dict[str, int] = {}
        self.fog, self.opposed_roll = usual.fog, usual.opposed_roll

    @property
    def rules(self) -> HouseRules:
        return replace(self.usual, fog=self.fog, opposed_roll=self.opposed_roll, **self.numbers)

    def on(self, board: Board) -> Board:
        turns = self.numbers.get("turns", board.turns)
        budget = self.numbers.get("obstacle_budget", board.obstacle_budget)
        return replace(board, turns=turns, obstacle_budget=budget)


class HouseRulesSheet(Dialog):
    def __init__(self, app: App, agreement: Agreement, board: Board | None) -> None:
        super().__init__(app)
        self._agreement, self._board = agreement, board

    def _usual(self, name: str) -> int:
        own = getattr(self._board, name) if self._board and name in _OF_MAP else None
        return int(getattr(self._agreement.usual, name) if own is None else own)

    def _set(self, name: str, value: int) -> None:
        self._agreement.numbers[name] = value
        if value == self._usual(name):
            del self._agreement.numbers[name]

    def draw(self, c: Canvas) -> None:
        room, numbers = self.draw_sheet(c, Phrase("house.title"), 900, 640), self._agreement.numbers
        for rect, name in zip(rows(part(room, 0, 0, 0, -88), len(NUMBERS)), NUMBERS, strict=True):
            usual = self._usual(name)
            now, tint = numbers.get(name, usual), DAMAGE if name in numbers else INK
            c.text(c.say(f"house.{name}"), part(rect, 0, 4, 520, 28), 18, tint)
            c.text(c.say(f"house.{name}.note"), part(rect, 0, 32, 520, 22), 14, SOFT, PLAIN)
            # A file may have set a number that lies between the steps, or beyond them.
            steps = sorted({*NUMBERS[name], usual})
            less = max((each for each in steps if each < now), default=None)
            more = min((each for each in steps if each > now), default=None)
            turns = [None if to is None else partial(self._set, name, to) for to in (less, more)]
            widgets.stepper(c, part(rect, -190, 12, 0, 38), str(now), turns[0], turns[1])
            if name in numbers:
                words = c.say("house.usually", n=usual)
                c.text(words, part(rect, -320, 12, 120, 38), 14, SOFT, align="right")
            c.rule(rect.x, rect.bottom - 1, rect.w, RULE)
        c.text(c.say("house.file"), part(room, 0, -80, 0, 30), 14, SOFT)
        reset = Button(c.say("house.reset"), numbers.clear if numbers else None, "r")
        widgets.button_row(c, part(room, 0, -40, 0, 0), [self.back_button(), reset], 260)
