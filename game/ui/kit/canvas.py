"""What scenes draw on. The layout is 1600 by 900 units, whatever the window's size."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.text.catalogue import Catalogue
from game.ui.kit import shapes, typeset
from game.ui.kit.colours import INK
from game.ui.kit.layout import Point as Point
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, PLAIN

WIDTH, HEIGHT = 1600, 900
SMALLEST_TYPE = 12
LEADING = 1.45

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class Hotspot:
    """A place that answers the pointer or a key. With no action it only explains itself."""

    rect: Region
    action: Action | None = None
    key: str = ""
    """As `pygame.key.name` gives it."""
    tip: str = ""
    label: str = ""


class Canvas:
    """One drawing of a scene: its pixels, its hot places, and any text that did not fit."""

    def __init__(self, surface: Surface, say: Catalogue) -> None:
        self.surface, self.say = surface, say
        self.scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        self._left = (surface.width - WIDTH * self.scale) / 2
        self._top = (surface.height - HEIGHT * self.scale) / 2
        self.hotspots: list[Hotspot] = []
        self.clipped: list[str] = []
        self.lit: Region | None = None
        """The hot place under the pointer, or with the keyboard's focus."""

    def offscreen(self, width: float, height: float) -> "Canvas":
        """A clear piece at the same scale, with 0,0 at its top left."""
        piece = Canvas(Surface((self.px(width), self.px(height)), pygame.SRCALPHA), self.say)
        piece.scale, piece._left, piece._top = self.scale, 0, 0
        return piece

    def at(self, x: float, y: float) -> tuple[int, int]:
        return round(self._left + x * self.scale), round(self._top + y * self.scale)

    def px(self, length: float) -> int:
        return px if (px := round(length * self.scale)) > 0 else 1

    def pixels(self, rect: Region) -> Rect:
        return Rect(self.at(rect.x, rect.y), (self.px(rect.w), self.px(rect.h)))

    def units(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def hotspot(
        self, rect: Region, action: Action | None, key: str = "", tip: str = "", label: str = ""
    ) -> bool:
        """Says whether to draw the place lit."""
        self.hotspots.append(Hotspot(rect, action, key, tip, label))
        return rect == self.lit

    def tip(self, rect: Region, text: str) -> None:
        self.hotspot(rect, None, tip=text)

    def shortcut(self, key: str, action: Action) -> None:
        self.hotspot(Region(), action, key)

    @contextmanager
    def within(self, rect: Region) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def wood(self) -> None:
        self.surface.blit(shapes.wood(self.surface.size))

    def dim(self) -> None:
        """Dims all that is drawn so far, and puts it out of reach."""
        self.surface.blit(shapes.flat(self.surface.size, "#1c0f0ab0"))
        self.hotspots.clear()

    def box(self, rect: Region, style: BoxStyle) -> None:
        place, margin = self.pixels(rect), math.ceil(style.margin * self.scale)
        picture = shapes.box(place.w, place.h, style, self.scale)
        self.surface.blit(picture, (place.x - margin, place.y - margin))

    def fill(self, rect: Region, colour: str) -> None:
        place = self.pixels(rect)
        if len(colour) > len("#rrggbb"):
            self.surface.blit(shapes.flat(place.size, colour), place)
        else:
            self.surface.fill(colour, place)

    def rule(self, x: float, y: float, width: float, colour: str, thickness: float = 1) -> None:
        self.fill(Region(x, y, width, thickness), colour)

    def stroke(self, start: Point, end: Point, colour: str, width: float) -> None:
        pygame.draw.aaline(self.surface, colour, self.at(*start), self.at(*end), self.px(width))

    def picture(self, picture: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = self.at(*centre)
        if opacity < 1:
            picture = shapes.faded(picture, 16 * round(15 * max(opacity, 0)))
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def emblem(self, body: str, centre: Point, size: float, opacity: float = 1) -> None:
        self.picture(shapes.emblem(body, self.px(size)), centre, opacity)

    def width(self, text: str, size: float, face: str = BOLD) -> float:
        return typeset.measure(text, typeset.face_for(text, face), self.px(size)) / self.scale

    def fits(self, text: str, width: float, size: float) -> bool:
        """Whether it needs no more than a slight narrowing."""
        return self.width(text, size) * 0.85 <= width

    def shortened(self, name: str, width: float, size: float) -> str:
        """With its first word as an initial, if it needs that to fit: "R. shoulder"."""
        first, _, rest = name.partition(" ")
        return f"{first[:1]}. {rest}" if rest and not self.fits(name, width, size) else name

    def text(
        self,
        text: str,
        rect: Region,
        size: float = 15,
        colour: str = INK,
        face: str = BOLD,
        align: Align = "left",
    ) -> float:
        """One line, halfway down the rectangle, shrunk if need be. Gives its width."""
        place, face = self.pixels(rect), typeset.face_for(text, face)
        least = self.px(min(size, max(SMALLEST_TYPE, size * 0.6)))
        shown, px, cut = typeset.fitted(text, face, self.px(size), least, place.w)
        if cut:
            self.clipped.append(text)
        width = min(place.w, typeset.measure(shown, face, px))
        line = typeset.rendered(shown, face, px, colour, width)
        spare = {"left": 0, "centre": (place.w - width) // 2, "right": place.w - width}[align]
        self.surface.blit(line, (place.x + spare, place.centery - typeset.middle(face, px)))
        return width / self.scale

    def lines(self, text: str, width: float, size: float, face: str = PLAIN) -> tuple[str, ...]:
        return typeset.wrapped(text, face, self.px(size), self.px(width))

    def paragraph(
        self,
        text: str,
        rect: Region,
        size: float = 15,
        colour: str = INK,
        face: str = PLAIN,
        align: Align = "left",
        middle: bool = False,
    ) -> float:
        """Wrapped, and shrunk until it fits. Gives its height."""
        while True:
            lines, room = self.lines(text, rect.w, size, face), int(rect.h / size / LEADING + 0.2)
            if len(lines) <= room or size <= SMALLEST_TYPE:
                break
            size -= 1
        if len(lines) > (room := max(room, 1)):
            self.clipped.append(text)
            lines = (*lines[: room - 1], f"{lines[room - 1]}…")
        step = size * LEADING
        top = rect.centery - len(lines) * step / 2 if middle else rect.y
        for index, line in enumerate(lines):
            self.text(
                line, Region(rect.x, top + index * step, rect.w, step), size, colour, face, align
            )
        return len(lines) * step
