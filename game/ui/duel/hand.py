"""A person's part in one decision: what is shown for it, and what clicks and keys do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.duel.decisions import Call, TenSided
from game.duel.fighters import Fighter
from game.duel.state import View
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.text.duel import named
from game.ui.app import App
from game.ui.duel.ladder import Ladder
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, GOLD, INK, PAPER, RULE, SOFT, mixed
from game.ui.kit.shapes import Stock
from game.ui.kit.widgets import Button


@dataclass(frozen=True)
class Desk:
    """All that a hand may reach. It has a view, and never the match."""

    app: App
    view: View
    answer: Callable[[Command], None]
    """A command that the referee refuses is explained."""
    shared: bool
    """Whether the other side's player is looking at this screen too."""


class Hand:
    def __init__(self, desk: Desk, decision: Call | TenSided) -> None:
        self.desk, self.state = desk, desk.view.state
        self.me = self.state.fighters[decision.relic]

    @property
    def on_sheet(self) -> tuple[Fighter, int | None]:
        """The relic whose sheet lies out, and its weapon in hand."""
        return self.me, None

    def name(self, fighter: Fighter) -> str:
        return named(fighter, self.desk.app.say)

    def call(self) -> tuple[Phrase | None, Phrase]:
        """What the referee calls out, and then says."""
        raise NotImplementedError

    def buttons(self, c: Canvas) -> list[Button]:
        raise NotImplementedError

    def draw_panel(self, c: Canvas) -> None:
        raise NotImplementedError

    def draw_over(self, c: Canvas, ladder: Ladder) -> None:
        """On the ladder, above the standees."""

    def on_standee(self, fighter: Fighter) -> Action | None:
        """What a click on it does, where that is more than to show its sheet."""
        return None

    def suggest(self, command: Command) -> None:
        """Shows a hint, ready to be confirmed."""


class Choosing(Hand):
    """One option is always chosen. Enter gives it, and so does choosing it again."""

    def __init__(self, desk: Desk, decision: Call) -> None:
        super().__init__(desk, decision)
        self.options: Sequence[Command] = decision.candidates(desk.view)
        self.chosen = self.options[0]

    def suggest(self, command: Command) -> None:
        self.chosen = command

    def tap(self, option: Command) -> None:
        if option == self.chosen:
            self.confirm()
        self.chosen = option

    def confirm(self) -> None:
        self.desk.answer(self.chosen)

    def label(self, option: Command) -> Phrase:
        raise NotImplementedError

    def buttons(self, c: Canvas) -> list[Button]:
        return [Button(c.say.word(self.label(self.chosen)), self.confirm, "return", main=True)]

    def draw_option(
        self, c: Canvas, rect: FRect, option: Command, number: int, tip: str = ""
    ) -> None:
        """An empty slip, with its key at the left end."""
        label = c.say.word(self.label(option))
        lit = c.hot(rect, partial(self.tap, option), str(number), tip, label)
        if option == self.chosen:
            c.box(rect, Stock(mixed(GOLD, CARD, 0.35), INK, 1.8, 6))
        else:
            c.box(rect, Stock(CARD if lit else PAPER, SOFT if lit else RULE, 1.2, 6))
        widgets.keycap(c, str(number), rect.x + 6, rect.centery)
