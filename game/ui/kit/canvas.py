"""What scenes draw on. The layout is 1600 by 900 units, whatever the window's size."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeVar, TypeVarTuple, cast

import pygame
from pygame import Rect, Surface

from game.text.catalogue import Catalogue
from game.ui.kit import shapes, typeset
from game.ui.kit.colours import INK
from game.ui.kit.drawing import Blit, Drawing, Pixels, opened
from game.ui.kit.layout import Point as Point
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, HEAVY, PLAIN, SMALLEST_TYPE

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

WIDTH, HEIGHT = 1600, 900
LEADING = 1.45

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]


class Hotspot(NamedTuple):
    """A place that answers the pointer or a key. With no action it only explains itself."""

    rect: Region
    action: Action | None = None
    key: str = ""
    """As `pygame.key.name` gives it."""
    tip: str = ""
    label: str = ""
    chosen: bool = False
    """It is the one of several that is picked already."""


class Part(NamedTuple):
    """What one call of `Canvas.reuse` drew."""

    key: object
    lit: Region | None
    blit: Blit
    hotspots: list[Hotspot]
    clipped: list[str]
    result: object


Parts = dict[str, list[Part]]
"""By the name of the function that drew them, latest first. For one size of window."""


class Canvas:
    """One drawing of a scene: its blits, its hotspots, and any text that did not fit."""

    def __init__(self, size: tuple[int, int], say: Catalogue, parts: Parts | None = None) -> None:
        """`parts` is shared by the drawings that may reuse each other's."""
        self.size, self.say, self._parts = size, say, {} if parts is None else parts
        self.scale = min(size[0] / WIDTH, size[1] / HEIGHT)
        self._left = (size[0] - WIDTH * self.scale) / 2
        self._top = (size[1] - HEIGHT * self.scale) / 2
        self._clip: Rect | None = None
        self.blits: list[Blit] = []
        self.hotspots: list[Hotspot] = []
        self.clipped: list[str] = []
        self.lit: Region | None = None
        """The hotspot under the pointer, or with the keyboard's focus."""

    def blank(self) -> Canvas:
        """Another like it, whose parts later drawings may reuse."""
        return Canvas(self.size, self.say, self._parts)

    def offscreen(self, width: float, height: float) -> Canvas:
        """Another at the same scale, with 0,0 at its top left."""
        other = Canvas((self.px(width), self.px(height)), self.say)
        other.scale, other._left, other._top = self.scale, 0, 0
        return other

    def painted(self, background: str | None = None) -> Surface:
        """As a new picture, which is clear unless it has a background."""
        picture = shapes.opaque(self.size) if background else Surface(self.size, pygame.SRCALPHA)
        picture.fill(background or 0)
        Drawing(self.blits).paint(picture)
        return picture

    def reuse(
        self, draw: Callable[[Canvas, *Ts], T], *arguments: *Ts, shows: object = None, keep: int = 1
    ) -> T:
        """Calls `draw`, or repeats one of its last `keep` drawings that had equal arguments.

        Nothing else may bear on what it draws, and no argument may change afterwards. If that is
        not so, `shows` is compared instead: it must hold all that does bear on it.
        """
        key = arguments if shows is None else shows, draw, self.say, self._clip
        parts = self._parts.setdefault(draw.__qualname__, [])
        for part in parts:
            if part.key == key and part.lit == self._lit_among(part.hotspots):
                break
        else:
            outer = self.blits, self.hotspots, self.clipped
            self.blits, self.hotspots, self.clipped = [], [], []
            result, lit = draw(self, *arguments), self._lit_among(self.hotspots)
            blit = Drawing(self.blits).as_blit()
            part = Part(key, lit, blit, self.hotspots, self.clipped, result)
            parts[:] = [part, *parts[: keep - 1]]
            self.blits, self.hotspots, self.clipped = outer
        self.blits.append(part.blit)
        self.hotspots += part.hotspots
        self.clipped += part.clipped
        return cast(T, part.result)

    def _lit_among(self, hotspots: list[Hotspot]) -> Region | None:
        return self.lit if self.lit and self.lit in [it.rect for it in hotspots] else None

    def at(self, x: float, y: float) -> tuple[int, int]:
        return round(self._left + x * self.scale), round(self._top + y * self.scale)

    def px(self, length: float) -> int:
        return px if (px := round(length * self.scale)) > 0 else 1

    def pixels(self, rect: Region) -> Rect:
        return Rect(self._place(rect))

    def _place(self, rect: Region) -> Pixels:
        """Spelt out, since nearly all that is drawn comes through here."""
        scale = self.scale
        x, y = round(self._left + rect.x * scale), round(self._top + rect.y * scale)
        w, h = round(rect.w * scale), round(rect.h * scale)
        return x, y, w if w > 0 else 1, h if h > 0 else 1

    def units(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def hotspot(
        self,
        rect: Region,
        action: Action | None,
        key: str = "",
        tip: str = "",
        label: str = "",
        chosen: bool = False,
    ) -> bool:
        """Says whether to draw the place lit."""
        self.hotspots.append(Hotspot(rect, action, key, tip, label, chosen))
        return self.lit is not None and rect == self.lit

    def tip(self, rect: Region, text: str) -> None:
        self.hotspots.append(Hotspot(rect, None, "", text))

    def shortcut(self, key: str, action: Action) -> None:
        self.hotspot(Region(), action, key)

    @contextmanager
    def within(self, rect: Region) -> Iterator[None]:
        before, place = self._clip, self.pixels(rect)
        self._clip = place if before is None else place.clip(before)
        try:
            yield
        finally:
            self._clip = before

    @contextmanager
    def moved_down(self, by: float) -> Iterator[None]:
        """So that a part which was drawn in one place is reused in another. Hotspots stay."""
        start, down = len(self.blits), round(by * self.scale)
        yield
        self.blits[start:] = [
            (picture, (x, y + down, w, h), (left, top + down))
            for picture, (x, y, w, h), (left, top) in opened(self.blits[start:])
        ]

    def blit(self, picture: Surface, at: tuple[int, int], width: int = 0) -> None:
        """With its corner at a pixel, and cut to any `width`. Nobody may draw on it afterwards."""
        place = (*at, width, picture.height) if width else at + picture.size
        if self._clip is None or self._clip.contains(place):
            self.blits.append((picture, place, at))
        elif shown := self._clip.clip(place):
            x, y, w, h = shown
            self.blits.append((picture, (x, y, w, h), at))

    def blit_around(self, picture: Surface, hole: Region) -> None:
        """A picture of the canvas's size, but for a place that will be covered anyway."""
        (width, height), (x, y, w, h) = self.size, self._place(hole)
        above, below = (0, 0, width, y), (0, y + h, width, height - y - h)
        for place in (above, (0, y, x, h), (x + w, y, width - x - w, h), below):
            self.blits.append((picture, place, (0, 0)))

    def wood(self) -> None:
        self.blit(shapes.wood(self.size), (0, 0))

    def dim(self) -> None:
        """Dims all that is drawn so far, and puts it out of reach."""
        self.blit(shapes.flat(self.size, "#1c0f0ab0"), (0, 0))
        self.hotspots.clear()

    def box(self, rect: Region, style: BoxStyle) -> None:
        x, y, w, h = self._place(rect)
        picture = shapes.box(w, h, style, self.scale)
        margin = (picture.width - w) // 2
        self.blit(picture, (x - margin, y - margin))

    def fill(self, rect: Region, colour: str) -> None:
        x, y, w, h = self._place(rect)
        self.blit(shapes.flat((w, h), colour), (x, y))

    def rule(self, x: float, y: float, width: float, colour: str, thickness: float = 1) -> None:
        self.fill(Region(x, y, width, thickness), colour)

    def stroke(self, start: Point, end: Point, colour: str, width: float) -> None:
        (x0, y0), (x1, y1), px = self.at(*start), self.at(*end), self.px(width)
        picture = shapes.line(x1 - x0, y1 - y0, colour, px)
        self.blit(picture, (min(x0, x1) - px - 1, min(y0, y1) - px - 1))

    def ring(self, centre: Point, radius: float, colour: str, width: float) -> None:
        self.picture(shapes.ring(self.px(radius), colour, self.px(width)), centre)

    def picture(self, picture: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = self.at(*centre)
        if opacity < 1:
            picture = shapes.faded(picture, 16 * round(15 * max(opacity, 0)))
        self.blit(picture, (x - picture.width // 2, y - picture.height // 2))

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
        x, y, w, h = self._place(rect)
        line = typeset.fitted(text, face, size, self.scale, w)
        if line.cut:
            self.clipped.append(text)
        spare = w - line.width
        indent = 0 if align == "left" else spare if align == "right" else spare // 2
        self.blit(typeset.rendered(line, colour), (x + indent, y + h // 2 - line.middle))
        return line.width / self.scale

    def number(
        self, value: object, rect: Region, size: float, colour: str = INK, align: Align = "centre"
    ) -> float:
        """In the heavy face. Gives its width."""
        return self.text(str(value), rect, size, colour, HEAVY, align)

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
