"""A person's part in one decision: what is shown for it, and what clicks and keys do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.duel.decisions import Call, TenSided
from game.duel.fighters import Fighter
from game.duel.public_state import View
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.text.duel import named
from game.ui.app import App
from game.ui.duel.ladder import Ladder
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, GOLD, INK, PAPER, RULE, SOFT, mixed
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button
from game.ui.table.prompt import Prompt


@dataclass(frozen=True)
class PromptContext:
    """All that a hand may reach. It has a view, and never the match."""

    app: App
    view: View
    answer: Callable[[Command], None]
    """A command that the referee refuses is explained."""
    shared: bool
    """Whether the other side's player is looking at this screen too."""


class DuelPrompt(Prompt):
    def __init__(self, context: PromptContext, decision: Call | TenSided) -> None:
        self.context, self.state = context, context.view.state
        self.me = self.state.fighters[decision.relic]

    @property
    def on_sheet(self) -> tuple[Fighter, int | None]:
        """The relic whose sheet lies out, and its weapon in hand."""
        return self.me, None

    def name(self, fighter: Fighter) -> str:
        return named(fighter, self.context.app.say)

    def draw_over(self, c: Canvas, ladder: Ladder) -> None:
        """On the ladder, above the standees."""

    def on_standee(self, fighter: Fighter) -> Action | None:
        """What a click on it does, where that is more than to show its sheet."""
        return None


class OptionPrompt(DuelPrompt):
    """One option is always chosen. Enter gives it, and so does choosing it again."""

    def __init__(self, context: PromptContext, decision: Call) -> None:
        super().__init__(context, decision)
        self.options: Sequence[Command] = decision.candidates(context.view)
        self.chosen = self.options[0]

    def suggest(self, command: Command) -> None:
        self.chosen = command

    def tap(self, option: Command) -> None:
        if option == self.chosen:
            self.confirm()
        self.chosen = option

    def confirm(self) -> None:
        self.context.answer(self.chosen)

    def label(self, option: Command) -> Phrase:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        say = self.context.app.say
        return [Button(say.word(self.label(self.chosen)), self.confirm, "return", main=True)]

    def draw_option(
        self, c: Canvas, rect: Region, option: Command, number: int, tip: str = ""
    ) -> None:
        """An empty slip, with its key at the left end."""
        label = c.say.word(self.label(option))
        lit = c.hotspot(rect, partial(self.tap, option), str(number), tip, label)
        if option == self.chosen:
            c.box(rect, BoxStyle(mixed(GOLD, CARD, 0.35), INK, 1.8, 6))
        else:
            c.box(rect, BoxStyle(CARD if lit else PAPER, SOFT if lit else RULE, 1.2, 6))
        widgets.keycap(c, str(number), rect.x + 6, rect.centery)
