"""A person's part in one decision: what is shown for it, and what clicks and keys do."""

from abc import ABC, abstractmethod

from game.referee.decisions import Command
from game.referee.words import Phrase
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button

Speech = tuple[Phrase | None, Phrase]
"""What the referee calls out, and then says."""


class Prompt(ABC):
    @abstractmethod
    def call(self) -> Speech: ...

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    @abstractmethod
    def draw_panel(self, c: Canvas) -> None: ...

    def suggest(self, command: Command) -> None:  # noqa: B027
        """Shows a hint, ready to be confirmed."""

    def cancel(self) -> bool:
        """Says whether there was anything to take back."""
        return False
