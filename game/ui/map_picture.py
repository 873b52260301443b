"""Drawing any part of a map's picture, at any scale.

Each tile is scaled alone and set on whole pixels counted from the map's corner, so a part comes
out the same whichever call draws it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import product
from math import ceil, floor

import pygame
from pygame import Rect, Surface

from game.files.tiled.model import Flips, Size, Sprite
from game.files.tiled.picture import Backdrop, ObjectStamps, Picture, Stamp, TileStamps
from game.ui.kit.picture_cache import PictureCache
from game.ui.tile_images import blank, load_sheets, with_plain_alpha
from game.ui.tile_stamps import Zoom, draw_block, draw_whole, flipped_size, pixel

CACHE_PIXELS = 6_000_000
BUCKET = 8
"""Cells along each side of the squares that objects are filed under."""
WHOLE, BLOCK = 640, 256
"""A stamp longer than the first, in pixels, is scaled in blocks of the second, as needed."""

Blit = tuple[Surface, tuple[int, int]]


class MapPainter:
    """Needs no display. Raises `BadInput` for every image that cannot be used."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self._sheets = load_sheets(picture.images())
        self._sources: dict[Sprite, Surface] = {}
        self._scaled = PictureCache(CACHE_PIXELS)
        self._corners: dict[Hashable, tuple[int, int]] = {}
        """Of each scaled tile, counted from its cell's."""
        self._reach: dict[int, tuple[float, ...]] = {}
        self._filed: dict[int, dict[tuple[int, int], list[tuple[int, Stamp]]]] = {}
        for index, layer in enumerate(picture.layers):
            if isinstance(layer, TileStamps):
                edges = [stamp.edges for stamp in layer.stamps.values()] or [(0, 0, 0, 0)]
                lefts, tops, rights, bottoms = zip(*edges, strict=True)
                self._reach[index] = min(lefts), min(tops), max(rights), max(bottoms)
            elif isinstance(layer, ObjectStamps):
                self._filed[index] = defaultdict(list)
                for entry in enumerate(layer.stamps):
                    for bucket in self._buckets(*entry[1].edges):
                        self._filed[index][bucket].append(entry)

    def paint(self, cell_px: int, cells: Rect, background: str | None = None) -> Surface:
        """A rectangle of cells, each a square of `cell_px`, on a colour or else on nothing."""
        return self._paint((cell_px, cell_px), cells, True, background)

    def paint_unscaled(self, cells: Rect) -> Surface:
        """The same in the map's own pixels, with nothing smoothed."""
        return self._paint(self.picture.tile_size, cells, False, None)

    def _paint(self, cell: Size, cells: Rect, smooth: bool, background: str | None) -> Surface:
        width, height = self.picture.tile_size
        zoom = Zoom(cell, (cell[0] / width, cell[1] / height), smooth)
        view = Rect(cells.x * cell[0], cells.y * cell[1], cells.w * cell[0], cells.h * cell[1])
        painted = blank(view.size)
        painted.fill(background or 0)
        for index, layer in enumerate(self.picture.layers):
            if isinstance(layer, TileStamps):
                blits = self._tiles(layer, index, zoom, cells, view)
            elif isinstance(layer, ObjectStamps):
                blits = self._objects(self._filed[index], zoom, cells, view)
            else:
                blits = self._backdrop(layer, zoom, view)
            painted.fblits(blits, pygame.BLEND_PREMULTIPLIED)
        return painted if background else with_plain_alpha(painted)

    def _tiles(
        self, layer: TileStamps, index: int, zoom: Zoom, cells: Rect, view: Rect
    ) -> Iterator[Blit]:
        picture, (width, height), reach = self.picture, self.picture.tile_size, self._reach[index]
        first = cells.left + 1 - ceil(reach[2] / width), cells.top + 1 - ceil(reach[3] / height)
        end = cells.right - floor(reach[0] / width), cells.bottom - floor(reach[1] / height)
        columns, rows = (range(max(first[i], 0), min(end[i], picture.size[i])) for i in (0, 1))
        for y in reversed(rows) if picture.upwards else rows:
            for x in reversed(columns) if picture.leftwards else columns:
                if (number := layer.rows[y][x]) not in layer.stamps:
                    continue
                tile, seen = (zoom, index, number), view.move(-x * zoom.cell[0], -y * zoom.cell[1])
                if drawn := self._scaled.get(tile):
                    left, top = self._corners[tile]
                    yield drawn, (left - seen.x, top - seen.y)
                else:
                    yield from self._blits(layer.stamps[number], zoom, seen, tile)

    def _buckets(
        self, left: float, top: float, right: float, bottom: float
    ) -> Iterator[tuple[int, int]]:
        """What lies off the map is filed with its edge."""
        (width, height), (across, down) = self.picture.tile_size, self.picture.size
        x0, x1 = (int(min(max(x / width, 0), across)) // BUCKET for x in (left, right))
        y0, y1 = (int(min(max(y / height, 0), down)) // BUCKET for y in (top, bottom))
        return product(range(x0, x1 + 1), range(y0, y1 + 1))

    def _objects(
        self, filed: dict[Size, list[tuple[int, Stamp]]], zoom: Zoom, cells: Rect, view: Rect
    ) -> Iterator[Blit]:
        width, height = self.picture.tile_size
        around = cells.inflate(2, 2)
        near = self._buckets(
            around.left * width, around.top * height, around.right * width, around.bottom * height
        )
        stamps = dict(entry for bucket in near for entry in filed.get(bucket, ()))
        for order in sorted(stamps):
            yield from self._blits(stamps[order], zoom, view)

    def _backdrop(self, layer: Backdrop, zoom: Zoom, view: Rect) -> Iterator[Blit]:
        sheet = self._sheets[layer.image]
        # A small pattern is repeated in advance, so that it takes few blits.
        step = [
            length * ceil(BLOCK / length) if repeats else length
            for length, repeats in zip(sheet.size, layer.repeats, strict=True)
        ]
        size = step[0], step[1]
        sprite = Sprite(layer.image._replace(size=size))
        if sprite not in self._sources:
            self._sources[sprite] = sheet if size == sheet.size else blank(size)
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

    def _blits(self, stamp: Stamp, zoom: Zoom, view: Rect, tile: Hashable = None) -> Iterator[Blit]:
        source = self._source(stamp.sprite)
        stretched = stamp.size != flipped_size(source, stamp.flips)
        # Others are set on whole pixels, which is quicker and leaves no gaps.
        free = bool(stamp.angle) or (stretched and not zoom.smooth)
        (sx, sy), edges, rim = zoom.scale, stamp.edges, 2 if free else 0
        left, top = pixel(edges[0] * sx) - rim, pixel(edges[1] * sy) - rim
        right, bottom = pixel(edges[2] * sx) + rim, pixel(edges[3] * sy) + rim
        x0, x1 = max(left, view.left) - left, min(right, view.right) - left
        y0, y1 = max(top, view.top) - top, min(bottom, view.bottom) - top
        if x0 >= x1 or y0 >= y1:
            return
        width, height = right - left, bottom - top
        if not free and max(width, height) <= WHOLE:
            key = tile or (stamp.sprite, stamp.flips, stamp.tint, width, height, zoom.smooth)
            if (drawn := self._scaled.get(key)) is None:
                drawn = self._scaled.add(
                    key, draw_whole(source, stamp, (width, height), zoom.smooth)
                )
                self._corners[tile] = left, top
            yield drawn, (left - view.x, top - view.y)
            return
        if free:
            stamp = stamp._replace(centre=(stamp.centre[0] * sx - left, stamp.centre[1] * sy - top))
        else:
            stamp = stamp._replace(centre=(width / 2, height / 2), size=(width / sx, height / sy))
        side = WHOLE if max(width, height) <= WHOLE else BLOCK
        for x, y in product(range(x0 - x0 % side, x1, side), range(y0 - y0 % side, y1, side)):
            if (drawn := self._scaled.get((stamp, zoom, x, y))) is None:
                # Seen from the block's corner, since a `Rect` cannot hold just any number.
                moved = stamp._replace(centre=(stamp.centre[0] - x, stamp.centre[1] - y))
                block = Rect(0, 0, min(side, width - x), min(side, height - y))
                drawn = self._scaled.add(
                    (stamp, zoom, x, y), draw_block(source, moved, zoom, block)
                )
            yield drawn, (left + x - view.x, top + y - view.y)

    def _source(self, sprite: Sprite) -> Surface:
        if sprite not in self._sources:
            sheet = self._sheets[sprite.image]
            area = sheet.get_rect().clip(sprite.area or sheet.get_rect())
            self._sources[sprite] = sheet.subsurface(area) if area else blank((1, 1))
        return self._sources[sprite]
