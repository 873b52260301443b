"""Real dice: the faces are typed in, or clicked."""

from game.duel.decisions import TenSided
from game.referee.words import Phrase
from game.ui.duel import dice
from game.ui.duel.prompt import DuelPrompt, PromptContext
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import GOLD
from game.ui.kit.layout import REST
from game.ui.kit.widgets import Button
from game.ui.table.places import PANEL
from game.ui.table.prompt import Speech
from game.ui.table.real_dice import RealDice
from game.ui.table.tray import draw_tray

_TITLE, _ENTERED, _FACES = PANEL.inset(26, 22).rows(28, REST, 60)
_DIE, _PAIR = 110, 214


class RollPrompt(DuelPrompt):
    def __init__(self, context: PromptContext, decision: TenSided) -> None:
        super().__init__(context, decision)
        self._roll, self._dice = decision, RealDice(decision, context.answer)

    def call(self) -> Speech:
        key = "duel.call.roll" if self._roll.dice > 1 else "duel.call.roll_one"
        return None, Phrase(key, name=self.name(self.me))

    def buttons(self) -> list[Button]:
        return [
            Button(
                self.say("do.faces"), self._dice.answering(), "return", main=True, role="confirm"
            ),
            Button(self.say("do.clear"), self._dice.clearing(), "delete", role="decline"),
        ]

    def draw_panel(self, c: Canvas) -> None:
        draw_tray(c)
        roll, entered = self._roll, self._dice.faces
        c.text(f"{self.name(self.me)}　{c.say(f'duel.roll.{roll.purpose}')}", _TITLE, 18, GOLD)
        if roll.dice > 1:
            dice.pair(c, entered, _ENTERED.centred(_PAIR).midleft, _DIE)
        else:
            dice.die(c, next(iter(entered), None), _ENTERED.center, _DIE, "gold")
        for place, face in _FACES.inset(0, 6).columns_for(roll.faces, gap=5):
            enter = self._dice.entering(face)
            widgets.button(c, place, Button(str(face), enter), 21)
            if enter:
                c.shortcut(str(face), enter)
