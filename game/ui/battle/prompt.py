"""What a battle's prompts have in common."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from game.battle.grid import Cell
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.battle.buttons import ROLES
from game.ui.board import marks
from game.ui.board.widget import BoardWidget
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button
from game.ui.table.prompt import Prompt

_ADVICE = 36


@dataclass(frozen=True)
class PromptContext:
    """All that a prompt may reach. It has a view, and never the match."""

    app: App
    board: BoardWidget
    view: View
    answer: Callable[..., None]
    """Takes one command or several. Those that the referee refuses are explained."""
    refuse: Callable[[Phrase], None]
    arrange: Action


def unit_at(view: View, cell: Cell | None) -> Unit | None:
    standing = (unit for unit in view.units.values() if unit.on_board)
    return next((unit for unit in standing if cell and unit.place.covers(cell)), None)


def corner_at(cell: Cell, size: int, allowed: Callable[[Cell], object]) -> Cell:
    """The footprint that a cell points at: centred on it, or else an allowed one that covers it."""
    half = (size - 1) // 2
    shifts = sorted(
        ((dx, dy) for dx in range(size) for dy in range(size)),
        key=lambda shift: abs(shift[0] - half) + abs(shift[1] - half),
    )
    corners = [(cell[0] - dx, cell[1] - dy) for dx, dy in shifts]
    return next(filter(allowed, corners), corners[0])


class BattlePrompt(Prompt):
    unit: Unit | None = None
    """The one that the choice is about."""

    def __init__(self, context: PromptContext) -> None:
        self.context, self.view, self.board = context, context.view, context.board
        self.camera = context.board.camera

    def answering(self, *commands: Command) -> Action:
        return partial(self.context.answer, *commands)

    def button(
        self, name: str, action: Action | None, key: str, main: bool = False, **values: object
    ) -> Button:
        say = self.context.app.say
        label, tip = say(f"do.{name}", **values), say(f"do.{name}.tip")
        return Button(label, action, key, tip, main, ROLES.get(name, ""))

    @property
    def pointing(self) -> bool:
        """Whether the cursor is on something that the panel has to show."""
        return False

    @property
    def aiming(self) -> bool:
        """Whether it needs the target's sheet, whichever is pinned or pointed at."""
        return False

    def mark_others(self, c: Canvas, called: Iterable[Unit]) -> None:
        for unit in called:
            if unit is not self.unit:
                marks.brackets(c, self.camera, unit.place, CARD)

    def draw_under(self, c: Canvas) -> None:
        """On the board, below the pieces."""

    def draw_over(self, c: Canvas) -> None:
        """On the board, above the pieces."""

    def draw_sheet(self, c: Canvas) -> bool:
        """Its unit's, or the one aimed at. Says whether it has drawn one of its own."""
        return False

    def click(self, cell: Cell) -> None:
        """On the board."""

    def press(self, key: str) -> bool:
        return False


class PlacingPrompt(BattlePrompt):
    """Obstacles and deployment: one thing is picked in the panel, and put on the board."""

    def press(self, key: str) -> bool:
        if cell := key in ("return", "space") and self.board.cursor:
            self.click(cell)
        return bool(cell)

    def draw_advice(self, c: Canvas, room: Region, words: str) -> Region:
        """At the foot of the panel. Gives the room above it."""
        above, advice = room.rows(REST, _ADVICE)
        c.paragraph(words, advice, 13, SOFT, middle=True)
        return above
