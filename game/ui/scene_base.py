"""What the window's loop asks of a scene. Drawing one changes nothing in a game."""

from pathlib import Path
from typing import TYPE_CHECKING

from pygame.event import Event

from game.ui.kit.canvas import Canvas, Point

if TYPE_CHECKING:  # The title screen would otherwise wait for it to load.
    from game.host.session import SaveStatus


class SceneBase:
    floats = False
    """Whether the scene below shows through, dimmed."""
    types = False
    """Whether it takes typed text, and so the input method."""

    def draw(self, c: Canvas) -> None:
        """All that stands still. It is drawn again only after input or `App.redraw`."""
        raise NotImplementedError

    def use_spare_frame(self) -> None:
        """Called in a frame that will not `draw`, which has time for a little other work."""

    def animate(self, c: Canvas) -> None:
        """What moves, over the still drawing, on every tick while `moving`."""

    @property
    def moving(self) -> bool:
        return False

    @property
    def idle_seconds(self) -> float:
        """How many seconds may pass without `update` while nothing moves."""
        return 1.0

    @property
    def saving(self) -> "SaveStatus | None":
        """Of the game that is played on it."""
        return None

    def update(self, seconds: float) -> None:
        """Called on every tick of the topmost scene."""

    def update_behind(self) -> None:
        """Called on every tick of a scene that another lies over."""

    def handle(self, event: Event) -> bool:
        """Sees each event first, and says whether it used it up."""
        return False

    def press(self, key: str) -> bool:
        """A key that no hotspot has. Unless it is used, it may move the focus."""
        return False

    def point(self, at: Point) -> None:
        """The pointer has moved."""

    def click(self, at: Point) -> None:
        """On no hotspot with an action."""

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

    def repeated(self) -> None:
        """A key or click has been dropped, because `Controls` bars it."""

    def resume(self) -> None:
        """It is on top again."""

    def close(self) -> None:
        """It is leaving the stack, perhaps because the window is closing."""
