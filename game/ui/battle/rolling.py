"""Real dice: the faces are typed in, or clicked."""

from functools import partial

from game.referee.decisions import Faces, Roll
from game.referee.words import Phrase
from game.ui.battle import dice_tray
from game.ui.battle.prompt import BattlePrompt, PromptContext
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button


class RollPrompt(BattlePrompt):
    def __init__(self, context: PromptContext, decision: Roll) -> None:
        super().__init__(context)
        self._decision = decision
        self._faces: list[int] = []

    def call(self) -> tuple[Phrase | None, Phrase]:
        purpose, side = (
            Phrase(f"felt.{self._decision.purpose}"),
            Phrase(f"side.{self._decision.side}"),
        )
        return None, Phrase("call.roll", purpose=purpose, side=side)

    def cancel(self) -> bool:
        was, self._faces = bool(self._faces), []
        return was

    def buttons(self) -> list[Button]:
        full = len(self._faces) == self._decision.dice
        faces = [
            Button("", None if full else partial(self._faces.append, face), str(face))
            for face in range(1, self._decision.sides + 1)
        ]
        done = partial(self.context.answer, Faces(tuple(self._faces))) if full else None
        again = self.cancel if self._faces else None
        return [
            self.button("faces", done, "return", True),
            *faces,
            self.button("clear", again, "delete"),
        ]

    def draw_panel(self, c: Canvas) -> None:
        if attack := dice_tray.last_attack(self.view):
            dice_tray.draw_attack(c, self.view, attack, typed=self._faces)
