"""A part of the screen that is drawn again only when what it shows has changed."""

from collections.abc import Callable

from pygame import Surface

from game.ui.kit.canvas import Canvas, Hotspot
from game.ui.kit.layout import Region


class RedrawQueue:
    """Lets patches that change together take a frame each, so that an animation stays smooth."""

    def __init__(self) -> None:
        self.behind = False
        """Whether a patch is waiting for another drawing."""
        self._run: object = None
        self._rationed = self._taken = False

    def begin(self, run: object) -> None:
        """Old pixels may wait only among drawings of the same `run`, and never if it is None."""
        self._rationed, self._run = run is not None and run == self._run, run
        self.behind = self._taken = False

    def take_turn(self) -> bool:
        self.behind, self._taken = self._rationed and self._taken, True
        return not self.behind


class CachedRegion:
    def __init__(self, rect: Region, queue: RedrawQueue | None = None) -> None:
        """What lies under the rectangle must always be the same, and nothing in it may be lit."""
        self.rect, self._queue = rect, queue or RedrawQueue()
        self._framing: object = None
        self._shows: object = None
        self._pixels = Surface((0, 0))
        self._hotspots: list[Hotspot] = []

    def draw(self, c: Canvas, shows: object, draw: Callable[[], None]) -> None:
        place = c.pixels(self.rect).clip(c.surface.get_rect())
        framing = place, c.say.language, c.surface.size
        if framing == self._framing and (shows == self._shows or not self._queue.take_turn()):
            c.surface.blit(self._pixels, place)
            c.hotspots += self._hotspots
            return
        first = len(c.hotspots)
        draw()
        self._framing, self._shows, self._hotspots = framing, shows, c.hotspots[first:]
        self._pixels = c.surface.subsurface(place).copy()
