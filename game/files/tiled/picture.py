"""What to draw for a map and where, in the map's own pixels. Nothing here is hidden."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from pathlib import Path
from typing import NamedTuple

from game.files.tiled.model import (
    Flips,
    Image,
    ImageLayer,
    MapObject,
    ObjectLayer,
    Point,
    Size,
    Sprite,
    Tile,
    TiledMap,
    TileLayer,
    Tint,
)


class Stamp(NamedTuple):
    """A sprite flipped, then stretched to `size`, then turned clockwise about its centre."""

    sprite: Sprite
    flips: Flips
    tint: Tint
    centre: Point
    size: Point
    angle: float = 0

    @property
    def edges(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of all that it may touch."""
        (x, y), (width, height) = self.centre, self.size
        if self.angle:
            c, s = map(abs, turned((1, 0), self.angle))
            width, height = width * c + height * s, width * s + height * c
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2


@dataclass(frozen=True)
class TileStamps:
    rows: Sequence[Sequence[int]]
    stamps: dict[int, Stamp]
    """For each number in `rows` that has a picture, placed from its cell's top left corner."""


@dataclass(frozen=True)
class ObjectStamps:
    stamps: tuple[Stamp, ...]


@dataclass(frozen=True)
class Backdrop:
    image: Image
    tint: Tint
    corner: Point
    repeats: tuple[bool, bool]


@dataclass(frozen=True)
class Picture:
    path: Path
    size: Size
    """In cells."""
    tile_size: Size
    leftwards: bool
    upwards: bool
    """With `leftwards`, the order in which a layer's tiles overlap."""
    layers: tuple[TileStamps | ObjectStamps | Backdrop, ...]

    def images(self) -> Iterator[Image]:
        for layer in self.layers:
            if isinstance(layer, Backdrop):
                yield layer.image
            else:
                stamps = layer.stamps.values() if isinstance(layer, TileStamps) else layer.stamps
                yield from (stamp.sprite.image for stamp in stamps)


def turned(point: Point, angle: float, about: Point = (0, 0)) -> Point:
    """Where a point, given from `about`, lands when it is turned clockwise around there."""
    # Rounded so that quarter turns are exact.
    c, s = round(cos(radians(angle)), 12), round(sin(radians(angle)), 12)
    return about[0] + point[0] * c - point[1] * s, about[1] + point[0] * s + point[1] * c


def _fitted(tile: Tile, box: Point) -> tuple[Point, Point]:
    """The centre and size of a tile that is drawn in a box, from the box's top left corner."""
    (width, height), (dx, dy) = tile.size, tile.placing.offset
    across, down = box[0] / (width or 1), box[1] / (height or 1)
    if tile.placing.keeps_aspect:
        across = down = min(across, down)
    x, y = box[0] / 2 + dx * across, box[1] / 2 + dy * down
    if tile.flips.diagonal:  # Lying on its side, it keeps its bottom left corner.
        lean = (box[1] - box[0]) / 2
        return (x + lean, y + lean), (height * down, width * across)
    return (x, y), (width * across, height * down)


def tile_box(thing: MapObject, tile: Tile) -> tuple[Point, Point]:
    """The centre and size of a tile object's picture, from its position, before it is turned."""
    (x, y), size = _fitted(tile, thing.size) if all(tile.size) else _whole(thing.size)
    anchor = tile.placing.anchor
    return (x - anchor[0] * thing.size[0], y - anchor[1] * thing.size[1]), size


def _whole(box: Point) -> tuple[Point, Point]:
    return (box[0] / 2, box[1] / 2), box


def _tile_stamps(tiled: TiledMap, layer: TileLayer) -> TileStamps:
    stamps, (dx, dy) = {}, layer.info.offset
    for gid, tile in layer.tiles.items():
        if tile.sprite:
            box = tiled.tile_size if tile.placing.fits_cell else tile.size
            (x, y), size = _fitted(tile, box)
            # A tile stands on the bottom left corner of its cell.
            centre = x + dx, y + dy + tiled.tile_size[1] - box[1]
            stamps[gid] = Stamp(tile.sprite, tile.flips, layer.info.tint, centre, size)
    return TileStamps(layer.rows, stamps)


def _straightened(stamp: Stamp) -> Stamp:
    """Quarter turns are flips, which lose nothing."""
    while stamp.angle and not stamp.angle % 90:
        across, down, diagonal = stamp.flips
        flips = Flips(not down, across, not diagonal)
        stamp = stamp._replace(flips=flips, size=stamp.size[::-1], angle=stamp.angle - 90)
    return stamp


def _object_stamps(tiled: TiledMap, layer: ObjectLayer) -> Iterator[Stamp]:
    dx, dy = tiled.shift(layer.info)
    red, green, blue, opacity = layer.info.tint
    for thing in layer.objects:
        if thing.visible and (tile := thing.tile) and tile.sprite and min(thing.size) > 0:
            centre, size = tile_box(thing, tile)
            x, y = turned(centre, thing.rotation, thing.position)
            tint = red, green, blue, opacity * thing.opacity
            yield Stamp(tile.sprite, tile.flips, tint, (x + dx, y + dy), size, thing.rotation % 360)


def picture_of(tiled: TiledMap, path: Path) -> Picture:
    layers: list[TileStamps | ObjectStamps | Backdrop] = []
    for layer in tiled.layers:
        match layer:
            case _ if not layer.info.visible:
                pass
            case TileLayer():
                layers.append(_tile_stamps(tiled, layer))
            case ObjectLayer():
                layers.append(ObjectStamps(tuple(map(_straightened, _object_stamps(tiled, layer)))))
            case ImageLayer(info, image, repeats):
                layers.append(Backdrop(image, info.tint, tiled.shift(info), repeats))
    leftwards, upwards = tiled.render_order.startswith("left"), tiled.render_order.endswith("up")
    return Picture(path, tiled.size, tiled.tile_size, leftwards, upwards, tuple(layers))
