"""One screen. Drawing it changes nothing in a game."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from pygame.event import Event

from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    floats = False
    """Whether the scene below shows through, dimmed."""
    types = False
    """Whether it takes typed text, and so the input method."""

    def __init__(self, app: App) -> None:
        self.app = app

    def draw(self, c: Canvas) -> None:
        """All that stands still. It is drawn again only after input or `App.redraw`."""
        raise NotImplementedError

    def animate(self, c: Canvas) -> None:
        """What moves, over the still drawing, on every frame while `moving`."""

    @property
    def moving(self) -> bool:
        return False

    @property
    def patience(self) -> float:
        """How many seconds may pass without `update` while nothing moves."""
        return 1.0

    def update(self, seconds: float) -> None:
        """Called on every frame of the topmost scene."""

    def handle(self, event: Event) -> bool:
        """Sees each event first, and says whether it used it up."""
        return False

    def press(self, key: str) -> bool:
        """A key that no hot place has. Unless it is used, it may move the focus."""
        return False

    def point(self, at: Point) -> None:
        """The pointer has moved."""

    def click(self, at: Point) -> None:
        """On no hot place with an action."""

    def drag(self, start: Point, by: Point) -> bool:
        """Says whether anything was dragged; if so, letting go is no click."""
        return False

    def scroll(self, at: Point, by: int) -> None:
        """The wheel; up is positive."""

    def drop(self, path: Path) -> bool:
        """Says whether it took the file."""
        return False

    def back(self) -> None:
        """Esc, or the right button."""
        self.app.pop()

    def resume(self) -> None:
        """It is on top again."""

    def close(self) -> None:
        """It is leaving the stack, perhaps because the window is closing."""

    def back_button(self) -> Button:
        return Button(self.app.say("ui.back"), self.back, "escape")
