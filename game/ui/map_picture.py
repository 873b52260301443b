"""Drawing any part of a map's picture, at any scale.

Each tile is scaled alone and set on whole pixels counted from the map's corner, so a part comes
out the same whichever call draws it. Colours are kept multiplied by their alpha until the end:
otherwise scaling darkens the edges of a cut-out, and translucent layers add up wrongly.
"""

import io
import re
from collections import OrderedDict, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, transform

from game.files.reading import read_bytes
from game.files.tiled import limits
from game.files.tiled.model import UNTINTED, Flips, Image, Point, Size, Sprite, Tint
from game.files.tiled.picture import Backdrop, Picture, Scatter, Stamp, Tiling, turned
from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase

CACHE_PIXELS = 24_000_000
BUCKET = 8
"""Cells along each side of the squares that objects are filed under."""
WHOLE, BLOCK = 640, 256
"""A stamp longer than the first, in pixels, is scaled in blocks of the second, as needed."""
LARGEST_STRETCH = 2048

Blit = tuple[Surface, tuple[int, int]]


class _Zoom(NamedTuple):
    cell: Size
    scale: Point
    smooth: bool


def _blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def _pixel(place: float) -> int:
    """Unlike `round`, treats every half alike, and so leaves no gap between neighbours."""
    return floor(place + 0.5 + 1e-6)


def _decode(image: Image, room: int) -> Surface:
    def refusal(key: str, /, **values: object) -> BadInput:
        return BadInput([Problem(Phrase(key, **values), str(image.path))])

    too_large = refusal("map.images_too_large", millions=limits.IMAGE_PIXELS // 1_000_000)
    if image.size and image.size[0] * image.size[1] > room:
        raise too_large
    content = image.embedded or read_bytes(image.path, limits.IMAGE_BYTES)
    try:
        loaded = pygame.image.load(io.BytesIO(content), image.path.suffix[1:])
    except (pygame.error, ValueError):
        raise refusal("map.bad_image") from None
    if loaded.width * loaded.height > room:
        raise too_large
    sheet = _blank(loaded.size)
    sheet.blit(loaded)
    if image.colour_key:
        keyed = pygame.mask.from_threshold(sheet, image.colour_key, (1, 1, 1, 255))
        keyed.to_surface(sheet, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return sheet.premul_alpha_ip()


def _flipped_size(source: Surface, flips: Flips) -> Size:
    return source.size[::-1] if flips.diagonal else source.size


def _cut(source: Surface, flips: Flips, area: Rect) -> Surface:
    """An area of what the source would be if it were flipped, without flipping all of it."""
    width, height = _flipped_size(source, flips)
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
    wash = _blank(part.size)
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


def _part(source: Surface, stamp: Stamp, zoom: _Zoom, block: Rect) -> Surface:
    """One block of a stamp that is turned or large. Its centre is in drawn pixels here."""
    (width, height), (sx, sy) = _flipped_size(source, stamp.flips), zoom.scale
    kx, ky = stamp.size[0] / width, stamp.size[1] / height

    def in_source(x: float, y: float) -> Point:
        u, v = turned(((x - stamp.centre[0]) / sx, (y - stamp.centre[1]) / sy), -stamp.angle)
        return u / kx + width / 2, v / ky + height / 2

    corners = product((block.left, block.right), (block.top, block.bottom))
    us, vs = zip(*(in_source(*corner) for corner in corners), strict=True)
    left, top = max(floor(min(us)) - 1, 0), max(floor(min(vs)) - 1, 0)
    right, bottom = min(ceil(max(us)) + 1, width), min(ceil(max(vs)) + 1, height)
    drawn = _blank(block.size)
    if left >= right or top >= bottom:
        return drawn
    part = _cut(source, stamp.flips, Rect(left, top, right - left, bottom - top))
    part = _tinted(part, stamp.tint)
    # Something is turned at one scale for both axes, and squashed afterwards.
    ux, uy = (max(sx, sy),) * 2 if stamp.angle else (sx, sy)
    x0, x1 = _span(left, right, width, kx * ux, zoom.smooth)
    y0, y1 = _span(top, bottom, height, ky * uy, zoom.smooth)
    if max(x1 - x0, y1 - y0) > LARGEST_STRETCH or (not zoom.smooth and (stamp.angle or (kx, ky) != (1, 1))):
        origin = in_source(block.x + 0.5, block.y + 0.5)
        across, down = (
            in_source(block.x + 1.5, block.y + 0.5),
            in_source(block.x + 0.5, block.y + 1.5),
        )
        steps = [(u - origin[0], v - origin[1]) for u, v in (across, down)]
        drawn.blit(_sampled(part, (origin[0] - left - 1e-6, origin[1] - top - 1e-6), steps, block.size))
        return drawn
    part = _stretch(part, (max(x1 - x0, 1), max(y1 - y0, 1)), zoom.smooth)
    dx, dy = (x0 + x1 - stamp.size[0] * ux) / 2, (y0 + y1 - stamp.size[1] * uy) / 2
    if stamp.angle:
        framed = _blank((part.width + 4, part.height + 4))  # A clear rim makes the edges soft.
        framed.blit(part, (2, 2))
        part = transform.rotozoom(framed, -stamp.angle, 1)
        part = _stretch(part, (ceil(part.width * sx / ux), ceil(part.height * sy / uy)), True)
        dx, dy = turned((dx, dy), stamp.angle)
    x = _pixel(stamp.centre[0] + dx * sx / ux - part.width / 2)
    y = _pixel(stamp.centre[1] + dy * sy / uy - part.height / 2)
    drawn.blit(part, (x - block.x, y - block.y), special_flags=pygame.BLEND_PREMULTIPLIED)
    return drawn


def _span(first: int, end: int, length: int, scale: float, smooth: bool) -> tuple[int, int]:
    """The pixels that a run of a sprite's pixels is stretched over."""
    # Enlarging smoothly goes from the middle of the first pixel to the middle of the last.
    inset = 0.5 if smooth and scale > 1 else 0
    low, high = first + inset if first else 0, end - inset if end < length else length
    return _pixel(low * scale), _pixel(high * scale)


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


@cache
def _undoing(alpha: int) -> bytes:
    return bytes(min(255, (value * 255 + alpha // 2) // alpha) for value in range(256))


def _with_plain_alpha(canvas: Surface) -> Surface:
    """pygame cannot undo `premul_alpha`, and NumPy is not to be had at run time."""
    alphas = canvas.get_view("1").raw[3::4]
    if not alphas.translate(None, b"\0\xff"):
        return canvas
    pixels = bytearray(canvas.get_view("1").raw)
    for run in re.finditer(rb"([\x01-\xfe])\1*", alphas):
        area = slice(4 * run.start(), 4 * run.end())
        pixels[area] = pixels[area].translate(_undoing(run[1][0]))
    pixels[3::4] = alphas
    canvas.get_buffer().write(bytes(pixels))
    return canvas


class MapPainter:
    """Needs no display. Raises `BadInput` for every image that cannot be used."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self._sheets = self._load_sheets()
        self._sources: dict[Sprite, Surface] = {}
        self._scaled: OrderedDict[object, Surface] = OrderedDict()
        self._scaled_pixels = 0
        self._reach: dict[int, tuple[float, ...]] = {}
        self._filed: dict[int, dict[tuple[int, int], list[tuple[int, Stamp]]]] = {}
        for index, layer in enumerate(picture.layers):
            if isinstance(layer, Tiling):
                edges = [stamp.edges for stamp in layer.stamps.values()] or [(0, 0, 0, 0)]
                lefts, tops, rights, bottoms = zip(*edges, strict=True)
                self._reach[index] = min(lefts), min(tops), max(rights), max(bottoms)
            elif isinstance(layer, Scatter):
                self._filed[index] = defaultdict(list)
                for entry in enumerate(layer.stamps):
                    for bucket in self._buckets(*entry[1].edges):
                        self._filed[index][bucket].append(entry)

    def paint(self, cell_px: int, cells: Rect) -> Surface:
        """A rectangle of cells, each a square of `cell_px`; transparent where nothing is."""
        return self._paint((cell_px, cell_px), cells, smooth=True)

    def paint_unscaled(self, cells: Rect) -> Surface:
        """The same in the map's own pixels, with nothing smoothed."""
        return self._paint(self.picture.tile_size, cells, smooth=False)

    def _load_sheets(self) -> dict[Image, Surface]:
        images: dict[Image, None] = {}
        for layer in self.picture.layers:
            if isinstance(layer, Backdrop):
                images[layer.image] = None
            else:
                stamps = layer.stamps.values() if isinstance(layer, Tiling) else layer.stamps
                images |= {stamp.sprite.image: None for stamp in stamps}
        sheets, room = {}, limits.IMAGE_PIXELS
        problems: list[Problem] = []
        for image in images:
            try:
                sheets[image] = _decode(image, room)
                room -= sheets[image].width * sheets[image].height
            except BadInput as refusal:
                problems += refusal.problems
        if problems:
            raise BadInput(problems)
        return sheets

    def _paint(self, cell: Size, cells: Rect, smooth: bool) -> Surface:
        width, height = self.picture.tile_size
        zoom = _Zoom(cell, (cell[0] / width, cell[1] / height), smooth)
        view = Rect(cells.x * cell[0], cells.y * cell[1], cells.w * cell[0], cells.h * cell[1])
        canvas = _blank(view.size)
        for index, layer in enumerate(self.picture.layers):
            if isinstance(layer, Tiling):
                blits = self._tiles(layer, self._reach[index], zoom, cells, view)
            elif isinstance(layer, Scatter):
                blits = self._objects(self._filed[index], zoom, cells, view)
            else:
                blits = self._backdrop(layer, zoom, view)
            canvas.fblits(blits, pygame.BLEND_PREMULTIPLIED)
        return _with_plain_alpha(canvas)

    def _tiles(
        self, layer: Tiling, reach: tuple[float, ...], zoom: _Zoom, cells: Rect, view: Rect
    ) -> Iterator[Blit]:
        picture, (width, height) = self.picture, self.picture.tile_size
        first = cells.left + 1 - ceil(reach[2] / width), cells.top + 1 - ceil(reach[3] / height)
        end = cells.right - floor(reach[0] / width), cells.bottom - floor(reach[1] / height)
        columns, rows = (range(max(first[i], 0), min(end[i], picture.size[i])) for i in (0, 1))
        for y in reversed(rows) if picture.upwards else rows:
            for x in reversed(columns) if picture.leftwards else columns:
                if stamp := layer.stamps.get(layer.rows[y][x]):
                    seen = view.move(-x * zoom.cell[0], -y * zoom.cell[1])
                    yield from self._blits(stamp, zoom, seen)

    def _buckets(
        self, left: float, top: float, right: float, bottom: float
    ) -> Iterator[tuple[int, int]]:
        """What lies off the map is filed with its edge."""
        (width, height), (across, down) = self.picture.tile_size, self.picture.size
        x0, x1 = (int(min(max(x / width, 0), across)) // BUCKET for x in (left, right))
        y0, y1 = (int(min(max(y / height, 0), down)) // BUCKET for y in (top, bottom))
        return product(range(x0, x1 + 1), range(y0, y1 + 1))

    def _objects(
        self, filed: dict[Size, list[tuple[int, Stamp]]], zoom: _Zoom, cells: Rect, view: Rect
    ) -> Iterator[Blit]:
        width, height = self.picture.tile_size
        around = cells.inflate(2, 2)
        near = self._buckets(
            around.left * width, around.top * height, around.right * width, around.bottom * height
        )
        stamps = dict(entry for bucket in near for entry in filed.get(bucket, ()))
        for order in sorted(stamps):
            yield from self._blits(stamps[order], zoom, view)

    def _backdrop(self, layer: Backdrop, zoom: _Zoom, view: Rect) -> Iterator[Blit]:
        sheet = self._sheets[layer.image]
        # A small pattern is repeated in advance, so that it takes few blits.
        step = [
            length * ceil(BLOCK / length) if repeats else length
            for length, repeats in zip(sheet.size, layer.repeats, strict=True)
        ]
        size = step[0], step[1]
        sprite = Sprite(layer.image._replace(size=size))
        if sprite not in self._sources:
            self._sources[sprite] = sheet if size == sheet.size else _blank(size)
            if size != sheet.size:
                places = product(range(0, size[0], sheet.width), range(0, size[1], sheet.height))
                self._sources[sprite].fblits((sheet, place) for place in places)
        centres = []
        for i in (0, 1):
            low, high = (edge[i] / zoom.scale[i] for edge in (view.topleft, view.bottomright))
            first, last = (floor((edge - layer.corner[i]) / size[i]) for edge in (low, high))
            copies = range(first, last + 1) if layer.repeats[i] else range(1)
            centres.append([layer.corner[i] + (n + 0.5) * size[i] for n in copies])
        for x, y in product(*centres):
            yield from self._blits(Stamp(sprite, Flips(), layer.tint, (x, y), size), zoom, view)

    def _blits(self, stamp: Stamp, zoom: _Zoom, view: Rect) -> Iterator[Blit]:
        source = self._source(stamp.sprite)
        stretched = stamp.size != _flipped_size(source, stamp.flips)
        # Others are set on whole pixels, which is quicker and leaves no gaps.
        free = bool(stamp.angle) or (stretched and not zoom.smooth)
        (sx, sy), edges, rim = zoom.scale, stamp.edges, 2 if free else 0
        left, top = _pixel(edges[0] * sx) - rim, _pixel(edges[1] * sy) - rim
        right, bottom = _pixel(edges[2] * sx) + rim, _pixel(edges[3] * sy) + rim
        x0, x1 = max(left, view.left) - left, min(right, view.right) - left
        y0, y1 = max(top, view.top) - top, min(bottom, view.bottom) - top
        if x0 >= x1 or y0 >= y1:
            return
        width, height = right - left, bottom - top
        if not free and max(width, height) <= WHOLE:
            key = stamp.sprite, stamp.flips, stamp.tint, width, height, zoom.smooth
            if (drawn := self._recall(key)) is None:
                whole = _cut(source, stamp.flips, Rect((0, 0), _flipped_size(source, stamp.flips)))
                drawn = _stretch(_tinted(whole, stamp.tint), (width, height), zoom.smooth)
                self._keep(key, drawn)
            yield drawn, (left - view.x, top - view.y)
            return
        if free:
            stamp = stamp._replace(centre=(stamp.centre[0] * sx - left, stamp.centre[1] * sy - top))
        else:
            stamp = stamp._replace(centre=(width / 2, height / 2), size=(width / sx, height / sy))
        side = WHOLE if max(width, height) <= WHOLE else BLOCK
        for x, y in product(range(x0 - x0 % side, x1, side), range(y0 - y0 % side, y1, side)):
            if (drawn := self._recall((stamp, zoom, x, y))) is None:
                # Seen from the block's corner, since a `Rect` cannot hold just any number.
                moved = stamp._replace(centre=(stamp.centre[0] - x, stamp.centre[1] - y))
                block = Rect(0, 0, min(side, width - x), min(side, height - y))
                drawn = _part(source, moved, zoom, block)
                self._keep((stamp, zoom, x, y), drawn)
            yield drawn, (left + x - view.x, top + y - view.y)

    def _source(self, sprite: Sprite) -> Surface:
        if sprite not in self._sources:
            sheet = self._sheets[sprite.image]
            area = sheet.get_rect().clip(sprite.area or sheet.get_rect())
            self._sources[sprite] = sheet.subsurface(area) if area else _blank((1, 1))
        return self._sources[sprite]

    def _recall(self, key: object) -> Surface | None:
        if (found := self._scaled.get(key)) is not None:
            self._scaled.move_to_end(key)
        return found

    def _keep(self, key: object, drawn: Surface) -> None:
        self._scaled[key] = drawn
        self._scaled_pixels += drawn.width * drawn.height
        while self._scaled_pixels > CACHE_PIXELS:
            _, oldest = self._scaled.popitem(last=False)
            self._scaled_pixels -= oldest.width * oldest.height
