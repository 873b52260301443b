"""A part of the screen that is drawn again only when what it shows has changed."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.ui.kit.canvas import Canvas, Hot


class Patch:
    def __init__(self, rect: FRect) -> None:
        """What lies under the rectangle must always be the same, and nothing in it may be lit."""
        self._rect = rect
        self._shows: object = None
        self._pixels = Surface((0, 0))
        self._hots: list[Hot] = []

    def draw(self, c: Canvas, shows: object, draw: Callable[[], None]) -> None:
        place = c.pixels(self._rect).clip(c.surface.get_rect())
        if (shows := (shows, c.say.language, c.surface.size)) == self._shows:
            c.surface.blit(self._pixels, place)
            c.hots += self._hots
            return
        first = len(c.hots)
        draw()
        self._shows, self._hots = shows, c.hots[first:]
        self._pixels = c.surface.subsurface(place).copy()
