"""One stamp of a map's picture as pixels: flipped, tinted, stretched and turned."""

from itertools import product
from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, transform

from game.files.tiled.model import UNTINTED, Flips, Point, Size, Tint
from game.files.tiled.picture import Stamp, turned
from game.ui.tile_images import blank

LARGEST_STRETCH = 2048


class Zoom(NamedTuple):
    cell: Size
    scale: Point
    smooth: bool


def pixel(place: float) -> int:
    """Unlike `round`, treats every half alike, and so leaves no gap between neighbours."""
    return floor(place + 0.5 + 1e-6)


def flipped_size(source: Surface, flips: Flips) -> Size:
    return source.size[::-1] if flips.diagonal else source.size


def _cut(source: Surface, flips: Flips, area: Rect) -> Surface:
    """An area of what the source would be if it were flipped, without flipping all of it."""
    width, height = flipped_size(source, flips)
    x = width - area.right if flips.horizontal else area.x
    y = height - area.bottom if flips.vertical else area.y
    if flips.diagonal:
        part = transform.rotate(source.subsurface(y, x, area.height, area.width), 90)
        return transform.flip(part, flips.horizontal, not flips.vertical)
    return transform.flip(source.subsurface((x, y), area.size), flips.horizontal, flips.vertical)


def _stretch(part: Surface, size: Size, smooth: bool) -> Surface:
    if size == part.size:
        return part
    return transform.smoothscale(part, size) if smooth else transform.scale(part, size)


def _tinted(part: Surface, tint: Tint) -> Surface:
    if tint == UNTINTED:
        return part
    wash = blank(part.size)
    if tint[:3] != UNTINTED[:3]:
        # Tiled tints a pixel as it looks on white paper, then gives it its alpha back.
        wash.fill("white")
        paper = wash.copy()
        paper.blit(part, special_flags=pygame.BLEND_PREMULTIPLIED)
        part.blit(wash, special_flags=pygame.BLEND_RGB_MAX)
        part.premul_alpha_ip().blit(paper, special_flags=pygame.BLEND_RGBA_MULT)
    wash.fill([round(255 * tint[3] * factor) for factor in (*tint[:3], 1)])
    part.blit(wash, special_flags=pygame.BLEND_RGBA_MULT)
    return part


def draw_whole(source: Surface, stamp: Stamp, size: Size, smooth: bool) -> Surface:
    """All of a stamp that is upright."""
    whole = _cut(source, stamp.flips, Rect((0, 0), flipped_size(source, stamp.flips)))
    return _stretch(_tinted(whole, stamp.tint), size, smooth)


def draw_block(source: Surface, stamp: Stamp, zoom: Zoom, block: Rect) -> Surface:
    """One block of a stamp that is turned or large. Its centre is in drawn pixels here."""
    (width, height), (sx, sy) = flipped_size(source, stamp.flips), zoom.scale
    kx, ky = stamp.size[0] / width, stamp.size[1] / height

    def in_source(x: float, y: float) -> Point:
        u, v = turned(((x - stamp.centre[0]) / sx, (y - stamp.centre[1]) / sy), -stamp.angle)
        return u / kx + width / 2, v / ky + height / 2

    corners = product((block.left, block.right), (block.top, block.bottom))
    us, vs = zip(*(in_source(*corner) for corner in corners), strict=True)
    left, top = max(floor(min(us)) - 1, 0), max(floor(min(vs)) - 1, 0)
    right, bottom = min(ceil(max(us)) + 1, width), min(ceil(max(vs)) + 1, height)
    drawn = blank(block.size)
    if left >= right or top >= bottom:
        return drawn
    part = _cut(source, stamp.flips, Rect(left, top, right - left, bottom - top))
    part = _tinted(part, stamp.tint)
    # Something is turned at one scale for both axes, and squashed afterwards.
    ux, uy = (max(sx, sy),) * 2 if stamp.angle else (sx, sy)
    x0, x1 = _span(left, right, width, kx * ux, zoom.smooth)
    y0, y1 = _span(top, bottom, height, ky * uy, zoom.smooth)
    as_tiled_does = not zoom.smooth and (stamp.angle or (kx, ky) != (1, 1))
    if as_tiled_does or max(x1 - x0, y1 - y0) > LARGEST_STRETCH:
        origin = in_source(block.x + 0.5, block.y + 0.5)
        across, down = (
            in_source(block.x + 1.5, block.y + 0.5),
            in_source(block.x + 0.5, block.y + 1.5),
        )
        steps = [(u - origin[0], v - origin[1]) for u, v in (across, down)]
        start = origin[0] - left - 1e-6, origin[1] - top - 1e-6
        drawn.blit(_sampled(part, start, steps, block.size))
        return drawn
    part = _stretch(part, (max(x1 - x0, 1), max(y1 - y0, 1)), zoom.smooth)
    dx, dy = (x0 + x1 - stamp.size[0] * ux) / 2, (y0 + y1 - stamp.size[1] * uy) / 2
    if stamp.angle:
        framed = blank((part.width + 4, part.height + 4))  # A clear rim makes the edges soft.
        framed.blit(part, (2, 2))
        part = transform.rotozoom(framed, -stamp.angle, 1)
        part = _stretch(part, (ceil(part.width * sx / ux), ceil(part.height * sy / uy)), True)
        dx, dy = turned((dx, dy), stamp.angle)
    x = pixel(stamp.centre[0] + dx * sx / ux - part.width / 2)
    y = pixel(stamp.centre[1] + dy * sy / uy - part.height / 2)
    drawn.blit(part, (x - block.x, y - block.y), special_flags=pygame.BLEND_PREMULTIPLIED)
    return drawn


def _span(first: int, end: int, length: int, scale: float, smooth: bool) -> tuple[int, int]:
    """The pixels that a run of a sprite's pixels is stretched over."""
    # Enlarging smoothly goes from the middle of the first pixel to the middle of the last.
    inset = 0.5 if smooth and scale > 1 else 0
    low, high = first + inset if first else 0, end - inset if end < length else length
    return pixel(low * scale), pixel(high * scale)


def _sampled(part: Surface, origin: Point, steps: list[Point], size: Size) -> Surface:
    """Takes the nearest pixel for each, as Tiled does. Slow, but exact at any angle and scale."""
    pixels = memoryview(pygame.image.tobytes(part, "RGBA")).cast("I")
    (width, height), ((ux, vx), (uy, vy)) = part.size, steps
    result = memoryview(bytearray(4 * size[0] * size[1])).cast("I")
    for y in range(size[1]):
        u, v = origin[0] + y * uy, origin[1] + y * vy
        for index in range(y * size[0], (y + 1) * size[0]):
            if 0 <= u < width and 0 <= v < height:
                result[index] = pixels[int(v) * width + int(u)]
            u, v = u + ux, v + vx
    return pygame.image.frombytes(result.tobytes(), size, "RGBA")
