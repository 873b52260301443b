"""What a duel's prompts have in common."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from game.duel.decisions import Call, TenSided
from game.duel.fighters import Fighter
from game.duel.views import View
from game.referee.decisions import Command
from game.referee.sides import UnitId
from game.referee.words import Phrase
from game.text.duel import named
from game.ui.app import App
from game.ui.duel.rank_ladder import RankLadder
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, GOLD, INK, PAPER, RULE, SOFT, mixed
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button
from game.ui.table.prompt import Prompt

_KEY = 32


class Answering(Protocol):
    def __call__(self, *commands: Command) -> None: ...


@dataclass(frozen=True)
class PromptContext:
    """All that a prompt may reach. It has a view, and never the match."""

    app: App
    view: View
    answer: Answering
    """Any after the first are for the side's next calls. One that is refused is explained."""
    shared: bool
    """Whether the other side's player is looking at this screen too."""


class DuelPrompt(Prompt):
    def __init__(self, context: PromptContext, decision: Call | TenSided) -> None:
        self.context, self.state, self.say = context, context.view.state, context.app.say
        self.me = self.state.fighters[decision.relic]

    @property
    def on_sheet(self) -> tuple[Fighter, int | None]:
        """The relic whose sheet is shown, and the weapon to mark on it."""
        return self.me, None

    def name(self, fighter: Fighter) -> str:
        return named(fighter, self.say)

    def enemy(self, number: int) -> Fighter:
        return self.state.fighters[UnitId(self.me.id.side.enemy, number)]

    def draw_over(self, c: Canvas, ladder: RankLadder) -> None:
        """On the ladder, above the standees."""

    def on_standee(self, fighter: Fighter) -> Action | None:
        """What a click on it does, where that is more than to show its sheet."""
        return None


class OptionPrompt(DuelPrompt):
    """One option is always chosen. Enter gives it, and so does choosing it twice.

    That holds for the one chosen at first too: the second click must not fall on the next call.
    """

    def __init__(self, context: PromptContext, decision: Call) -> None:
        super().__init__(context, decision)
        self.options: Sequence[Command] = decision.candidates(context.view)
        self.chosen = self.options[0]
        self._chosen_by_hand: Command | None = None

    def suggest(self, command: Command) -> None:
        self.chosen = command

    def choose(self, option: Command) -> None:
        if option == self.chosen == self._chosen_by_hand:
            self.confirm()
        self.chosen = self._chosen_by_hand = option

    def confirm(self) -> None:
        self.context.answer(self.chosen)


class ListPrompt(OptionPrompt):
    """Each option has a name, which the main button shows while it is chosen."""

    @abstractmethod
    def label(self, option: Command) -> Phrase: ...

    def buttons(self) -> list[Button]:
        label = self.say.word(self.label(self.chosen))
        return [Button(label, self.confirm, "return", main=True, role="confirm")]

    def open_option(self, c: Canvas, rect: Region, option: Command, tip: str = "") -> Region:
        """An empty row with its key. Gives the room after the key."""
        key, label = str(self.options.index(option) + 1), c.say.word(self.label(option))
        lit = c.hotspot(rect, partial(self.choose, option), key, tip, label)
        if option == self.chosen:
            c.box(rect, BoxStyle(mixed(GOLD, CARD, 0.35), INK, 1.8, 6))
        else:
            c.box(rect, BoxStyle(CARD if lit else PAPER, SOFT if lit else RULE, 1.2, 6))
        widgets.keycap(c, key, rect.x + 6, rect.centery)
        return rect.trim(left=_KEY)
