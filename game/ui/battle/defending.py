"""A defence: guard, sacrifice, or take the hit. It has a screen of its own, over the table."""

from game.battle.commands import Defend
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.ui.battle import defence_screen, dice_tray
from game.ui.battle.defence_choice import DefenceChoice
from game.ui.battle.prompt import BattlePrompt, PromptContext
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.table.prompt import Speech


class DefencePrompt(BattlePrompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context)
        self._hit = self.view.hit
        self._choice = DefenceChoice(self._hit, context.answer, self.view.victory)
        self.unit = self._hit.target
        self.looking = False
        """At the board, with the choice put aside."""
        self.tray = defence_screen.TRAY

    def call(self) -> Speech:
        side = Phrase(f"side.{self._hit.target.id.side}")
        return Phrase("call.hit"), Phrase("call.defend", side=side, n=self._hit.damage)

    def _toggle_looking(self) -> None:
        self.looking = not self.looking

    def suggest(self, command: Command) -> None:
        assert isinstance(command, Defend)
        self._choice.suggest(command)

    def cancel(self) -> bool:
        was, self.looking = self.looking, False
        return was

    def buttons(self) -> list[Button]:
        if self.looking:
            return [self.button("stop_looking", self._toggle_looking, "tab", True)]
        command = self._choice.chosen.choice
        card = command.guard if command.sacrifice is None else command.sacrifice
        name = "take" if card is None else "guard" if command.sacrifice is None else "sacrifice"
        say = self.context.app.say
        label, tip = say(f"defence.go.{name}"), say(f"do.{name}.tip")
        go = Button(label, self._choice.confirm, "return", tip, main=True, role="confirm")
        return [self.button("look", self._toggle_looking, "tab"), go]

    def draw_panel(self, c: Canvas) -> None:
        if attack := dice_tray.attack_under_way(self.view):
            dice_tray.draw_attack(c, self.view, attack)

    def draw(self, c: Canvas, call: str, words: str) -> None:
        """Over the whole table."""
        if attack := dice_tray.attack_under_way(self.view):
            dice_tray.draw_attack(c, self.view, attack, self.tray)
        choice = self._choice
        shows = choice, choice.chosen, choice.guards[:1], choice.pages.page, call, words
        c.reuse(defence_screen.draw, self.view, choice, call, words, shows=shows)
