"""Smooth shapes, by way of SVG: paper and card with thickness, and small emblems."""

import io
import math
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game import paths
from game.ui.kit.colours import INK, mixed
from game.ui.kit.picture_cache import cached, cached_briefly


class BoxStyle(NamedTuple):
    """What a box is cut from. Lengths are in the units of the layout."""

    fill: str | None
    ink: str | None = INK
    line: float = 1.5
    radius: float = 6
    depth: float = 0
    """Of the edge that shows below it."""
    shadow: float = 0
    rough: bool = False
    """With grain, and edges that waver."""
    dashed: bool = False

    @property
    def margin(self) -> float:
        return self.line + self.depth + 2 * self.shadow + 2


@lru_cache(maxsize=512)
def paint(role: str, colour: str | None) -> str:
    """The SVG attributes for a `fill` or a `stroke`."""
    if colour is None:
        return f'{role}="none"'
    return f'{role}="{colour[:7]}" {role}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


def rendered(body: str, size: tuple[int, int], view: tuple[float, float, float, float]) -> Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{max(size[0], 1)}" '
        f'height="{max(size[1], 1)}" viewBox="{" ".join(map(str, view))}" '
        f'preserveAspectRatio="none"><g stroke-linejoin="round" stroke-linecap="round">{body}</g>'
        "</svg>"
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()


@cached
def emblem(body: str, px: int) -> Surface:
    """A drawing whose middle is at 0,0 and whose edges are 50 away."""
    return rendered(body, (px, px), (-50, -50, 100, 100))


@cache
def star_path(points: int, outer: float, inner: float) -> str:
    corners = ((math.pi * n / points, inner if n % 2 else outer) for n in range(2 * points))
    return "M" + "L".join(f"{r * math.sin(a):.1f} {-r * math.cos(a):.1f}" for a, r in corners) + "Z"


def _outline(width: float, height: float, radius: float, waver: float) -> str:
    random = Random(round(width * 7 + height))
    corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)]
    path = f"M{radius} 0"
    for side, (dx, dy) in enumerate(((1, 0), (0, 1), (-1, 0), (0, -1))):
        (x, y), (ex, ey) = corners[side], corners[side + 1]
        length = abs(ex - x) + abs(ey - y) - 2 * radius
        steps = int(length / (70 * waver)) if waver else 0
        for step in range(1, steps):
            along, off = radius + length * step / steps, random.uniform(-waver, waver) * 0.8
            path += f"L{x + dx * along + dy * off:.1f} {y + dy * along + dx * off:.1f}"
        path += f"L{ex - dx * radius} {ey - dy * radius}"
        path += f"A{radius} {radius} 0 0 1 {ex - dy * radius} {ey + dx * radius}"
    return path + "Z"


@cache
def _grain() -> Surface:
    return pygame.image.load(paths.ASSETS / "baked" / "grain.png").convert_alpha()


def _shadow(size: tuple[int, int], margin: int, blur: float) -> Surface:
    """Drawn small and scaled up, which softens it for nothing."""
    shrink = max(blur / 1.5, 1)
    small = Surface([math.ceil(each / shrink) for each in size], pygame.SRCALPHA)
    small.fill((20, 10, 5, 0))
    inner = (size[0] - 2 * margin, size[1] - 2 * margin)
    place = [each / shrink for each in (margin + blur * 0.3, margin + blur * 0.9, *inner)]
    small.fill((20, 10, 5, 110), [round(each) for each in place])
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), size)


def _widened(picture: Surface, width: int) -> Surface:
    """By repeating its middle column, which is many times quicker than rendering it anew."""
    half, height = picture.width // 2, picture.height
    wider = pygame.transform.scale(picture.subsurface(half, 0, 1, height), (width, height))
    for x, source in ((0, 0), (width - half, picture.width - half)):
        wider.fill(0, (x, 0, half, height))
        wider.blit(picture, (x, 0), (source, 0, half, height))
    return wider


@cached
def box(width: int, height: int, style: BoxStyle, scale: float) -> Surface:
    """A box of this many pixels, with the style's margin all round it."""
    margin = math.ceil(style.margin * scale)
    size = (width + 2 * margin, height + 2 * margin)
    radius = min(style.radius * scale, width / 2, height / 2)
    narrow = 2 * math.ceil(radius + style.line * scale) + 3
    if width > narrow and not (style.rough or style.dashed or style.shadow):
        return _widened(box(narrow, height, style, scale), size[0])
    path = _outline(width, height, radius, scale if style.rough else 0)
    stroke = f'{paint("stroke", style.ink)} stroke-width="{style.line * scale}"'
    if style.dashed:
        # Stretched to end in a gap: the SVG loader makes a streak of a dash that is cut short.
        length = 2 * (width + height) - (8 - math.tau) * radius
        unit = length / (9 * max(round(length / scale / 9), 1) - 2.5)
        stroke += f' stroke-dasharray="{4 * unit} {5 * unit}"'
    body = ""
    if style.depth and style.fill:
        edge = paint("fill", mixed(style.fill, "#4a2e1c", 0.5))
        body = f'<path d="{path}" transform="translate(0 {style.depth * scale})" {edge} {stroke}/>'
    body += f'<path d="{path}" {paint("fill", style.fill)} {stroke}/>'
    picture = rendered(body, size, (-margin, -margin, *size))
    if style.rough:
        grain = _grain()
        for y in range(0, size[1], grain.height):
            for x in range(0, size[0], grain.width):
                picture.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    if not style.shadow:
        return picture
    below = _shadow(size, margin, (style.shadow + style.depth / 2) * scale)
    below.blit(picture)
    return below


@cached_briefly
def line(dx: int, dy: int, colour: str, width: int) -> Surface:
    """With a margin of its width and one pixel all round."""
    margin = width + 1
    picture = Surface((abs(dx) + 2 * margin + 1, abs(dy) + 2 * margin + 1), pygame.SRCALPHA)
    x, y = margin - min(dx, 0), margin - min(dy, 0)
    pygame.draw.aaline(picture, colour, (x, y), (x + dx, y + dy), width)
    return picture


@cached_briefly
def polygon(corners: tuple[tuple[int, int], ...], fill: str, ink: str) -> Surface:
    picture = Surface([max(each) + 3 for each in zip(*corners, strict=True)], pygame.SRCALPHA)
    pygame.draw.polygon(picture, fill, corners)
    pygame.draw.aalines(picture, ink, True, corners)
    return picture


def ring(radius: int, colour: str, width: int) -> Surface:
    picture = Surface((2 * radius + 4,) * 2, pygame.SRCALPHA)
    pygame.draw.aacircle(picture, colour, (radius + 2,) * 2, radius, width)
    return picture


def opaque(size: tuple[int, int]) -> Surface:
    """Its rows are of odd length: SDL copies aligned rows past the processor's cache, slowly."""
    return Surface((size[0] | 1, size[1])).subsurface((0, 0), size)


@cached
def wood(size: tuple[int, int]) -> Surface:
    boards = pygame.image.load(paths.ASSETS / "baked" / "wood.jpg").convert()
    return pygame.transform.smoothscale(boards, size, opaque(size))


@cached_briefly
def faded(picture: Surface, alpha: int) -> Surface:
    fainter = Surface(picture.size, pygame.SRCALPHA)
    fainter.fill((255, 255, 255, alpha))
    fainter.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return fainter


@cached
def flat(size: tuple[int, int], colour: str) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    return picture
