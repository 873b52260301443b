"""Pictures on their backing: faces, maps, and one card or unit on show."""

import pygame
from pygame import Surface

from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, INK, PHOTO, RULE, mixed
from game.ui.kit.layout import Region
from game.ui.kit.picture_cache import cached
from game.ui.kit.shapes import BoxStyle

SKY, _BACKDROP = "#bfdce6", "#dde4d6"
_BORDER = 8


def photo(c: Canvas, rect: Region, face: str, opacity: float = 1) -> None:
    """A pilot's face in a small square."""
    c.box(rect, BoxStyle(PHOTO, INK, 1.2, 5))
    c.picture(art.face(face, c.px(rect.w)), rect.center, opacity)


def portrait(c: Canvas, rect: Region, face: str) -> None:
    """A face before a burst."""
    c.box(rect, BoxStyle(SKY, INK, 1.8, rect.w / 14, depth=rect.w / 70))
    c.emblem(emblems.burst(mixed(SKY, CARD, 0.55)), rect.center, rect.w * 0.98)
    c.picture(art.face(face, c.px(rect.w - 4)), rect.foot(rect.w).center)


def backdrop(c: Canvas, rect: Region, burst: float, colour: str | None = None) -> None:
    """For a large picture of a unit or a card."""
    c.box(rect, BoxStyle(_BACKDROP, RULE, 1.2, 6))
    c.emblem(emblems.burst(colour or mixed(_BACKDROP, CARD, 0.6)), rect.center, burst)


@cached
def shrunk(picture: Surface, size: tuple[int, int]) -> Surface:
    fitted = picture.get_rect().fit((0, 0), size)
    return pygame.transform.smoothscale(picture, (max(fitted.w, 1), max(fitted.h, 1)))


def map_print(c: Canvas, rect: Region, picture: Surface, caption: str = "") -> None:
    """As large as fits, on card."""
    small = shrunk(picture, c.pixels(rect.inset(_BORDER)).size)
    inner = rect.centred(small.width / c.scale, small.height / c.scale)
    c.box(card := inner.inset(-_BORDER), widgets.PANEL._replace(radius=3, shadow=3))
    c.fill(inner.inflate(3, 3), INK)
    c.picture(small, rect.center)
    if caption:
        widgets.tag(c, caption, card.midbottom, size=16)
