"""Real dice: the faces are typed in, or clicked."""

from game.referee.decisions import Roll
from game.referee.words import Phrase
from game.text.narration import Narrator
from game.ui.battle import dice_tray
from game.ui.battle.prompt import BattlePrompt, PromptContext
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.table import log
from game.ui.table.panel import open_panel
from game.ui.table.prompt import Speech
from game.ui.table.real_dice import RealDice


class RollPrompt(BattlePrompt):
    def __init__(self, context: PromptContext, decision: Roll) -> None:
        super().__init__(context)
        self._roll, self._dice = decision, RealDice(decision, context.answer)

    def call(self) -> Speech:
        purpose, side = Phrase(f"felt.{self._roll.purpose}"), Phrase(f"side.{self._roll.side}")
        return None, Phrase("call.roll", purpose=purpose, side=side)

    def cancel(self) -> bool:
        was, self._dice.faces = self._dice.faces, []
        return bool(was)

    def buttons(self) -> list[Button]:
        return [
            self.button("faces", self._dice.answering(), "return", True),
            *(
                Button("", self._dice.entering(face), str(face), role=f"face_{face}")
                for face in self._roll.faces
            ),
            self.button("clear", self._dice.clearing(), "delete"),
        ]

    def draw_over(self, c: Canvas) -> None:
        dice_tray.draw_on_board(c, self.board.camera, self.view, self._dice.faces)

    def draw_panel(self, c: Canvas) -> None:
        """The sums so far, for whoever checks them against the dice."""
        room, last = open_panel(c, c.say("log.title")), len(self.view.events) - 1
        line = next(Narrator(self.view, c.say).lines(last))
        rows = log.rows_of(c, line, room.w, log.SIZE, unfolded=True)
        for place, row in zip(room.rows(*[log.ROW] * int(room.h // log.ROW)), rows, strict=False):
            log.draw_row(c, place, row)
