"""The row of buttons below the board, in which each role has a place of its own."""

from collections.abc import Iterable, Mapping

import pygame
from pygame.event import Event

from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Region, Size
from game.ui.kit.widgets import Button
from game.ui.table.places import BUTTONS

GAP, SIZE = 6, 16


def columns(**widths: Size) -> dict[str, Region]:
    """By role, from the left."""
    return dict(zip(widths, BUTTONS.columns(*widths.values(), gap=GAP), strict=True))


def draw_buttons(c: Canvas, places: Mapping[str, Region], items: Iterable[Button]) -> None:
    """Those with no role of their own share the place for `other`."""
    others = []
    for item in items:
        if item.role in places:
            widgets.button(c, places[item.role], item, SIZE)
        else:
            others.append(item)
    for place, item in places["other"].columns_for(others, gap=GAP):
        widgets.button(c, place, item, SIZE)


class DoubleClicks:
    """One role may be another action in the next prompt: Stay, and then Pass."""

    def __init__(self) -> None:
        self._last: str | None = ""

    def dialog_closed(self) -> None:
        """Whatever lay under its button is another action."""
        self._last = None

    def strays(self, event: Event, c: Canvas) -> bool:
        """Whether this is a double click on a button, and that button has gone meanwhile."""
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        at = c.units(event.pos)
        under = (it.label for it in reversed(c.hotspots) if it.action and it.rect.collidepoint(at))
        first, self._last = self._last, next(under, "") if BUTTONS.collidepoint(at) else ""
        return getattr(event, "clicks", 1) > 1 and first not in ("", self._last)
