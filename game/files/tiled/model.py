"""A Tiled map with its groups flattened and its tilesets and templates filled in."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from game.battle.grid import Cell
from game.referee.words import Phrase

Point = tuple[float, float]
Size = tuple[int, int]
Properties = dict[str, str]
"""By folded name. Those that are empty or hold other properties are left out."""
Tint = tuple[float, float, float, float]
"""Factors for red, green, blue and opacity."""
UNTINTED: Tint = (1.0, 1.0, 1.0, 1.0)
Shape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"]


class Image(NamedTuple):
    path: Path
    size: Size
    colour_key: tuple[int, int, int] | None = None
    embedded: bytes | None = None
    """The image itself, where the file at `path` is a tileset that holds it."""


class Sprite(NamedTuple):
    image: Image
    area: tuple[int, int, int, int] | None = None
    """Left, top, width and height; None is all of the image."""


class Flips(NamedTuple):
    """Tiled swaps the axes first, then mirrors."""

    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


@dataclass(frozen=True)
class Placing:
    """How a tileset wants its tiles laid."""

    offset: Point = (0, 0)
    anchor: Point = (0, 1)
    """Where a tile object's position is, as fractions of its width and height."""
    fits_cell: bool = False
    keeps_aspect: bool = False


@dataclass(frozen=True)
class Tile:
    label: Phrase
    size: Size
    sprite: Sprite | None = None
    placing: Placing = Placing()
    kind: str = ""
    """What Tiled calls the class, and used to call the type."""
    properties: Properties = field(default_factory=dict)
    defaults: Properties = field(default_factory=dict)
    """Of its class."""
    brushes: Sequence[Sequence[str]] = ()
    """For each terrain set that it is in, the names on its corners, or else on its edges."""
    flips: Flips = Flips()  # noqa: RUF009 (a tuple)


@dataclass(frozen=True)
class MapObject:
    label: Phrase
    name: str
    kind: str
    properties: Properties
    shape: Shape
    position: Point
    size: Point
    rotation: float = 0
    points: tuple[Point, ...] = ()
    tile: Tile | None = None
    visible: bool = True
    opacity: float = 1
    defaults: Properties = field(default_factory=dict)
    """Of its class. Its tile's own properties come before these, as in Tiled."""


@dataclass(frozen=True)
class LayerInfo:
    """What a layer is like once its groups have had their say."""

    name: str = ""
    visible: bool = True
    offset: Point = (0, 0)
    tint: Tint = UNTINTED
    terrain: str = ""
    terrain_from: str = ""
    """The name of the layer or group that has the property."""

    @property
    def label(self) -> Phrase:
        return Phrase("map.layer", name=self.name)

    @property
    def counts(self) -> bool:
        """A hidden layer is a draft, unless it names its terrain."""
        return self.visible or bool(self.terrain)


@dataclass(frozen=True)
class TileLayer:
    info: LayerInfo
    rows: Sequence[Sequence[int]]
    """Keys of `tiles`; 0 where nothing is painted."""
    tiles: dict[int, Tile]

    def cells_of(self, gid: int) -> Iterator[Cell]:
        return ((row.index(gid), y) for y, row in enumerate(self.rows) if gid in row)


@dataclass(frozen=True)
class ObjectLayer:
    info: LayerInfo
    objects: tuple[MapObject, ...]
    """In the order that they are drawn."""


@dataclass(frozen=True)
class ImageLayer:
    info: LayerInfo
    image: Image
    repeats: tuple[bool, bool]


Layer = TileLayer | ObjectLayer | ImageLayer


@dataclass(frozen=True)
class TiledMap:
    size: Size
    tile_size: Size
    origin: Cell
    """Tiled's coordinates of the top left cell; other than (0, 0) only on an infinite map."""
    render_order: str
    properties: Properties
    layers: tuple[Layer, ...]
    """From the bottom up."""
    tiles_complete: bool = True
    objects_complete: bool = True
    """False where some were lost, so that what follows from that is not reported as well."""

    def shift(self, info: LayerInfo) -> Point:
        """From a layer's own pixels to pixels counted from the top left cell."""
        (x, y), (width, height) = info.offset, self.tile_size
        return x - self.origin[0] * width, y - self.origin[1] * height

    def cell_label(self, cell: Cell) -> Phrase:
        """A cell as Tiled's status bar shows it."""
        return Phrase("map.cell", x=cell[0] + self.origin[0], y=cell[1] + self.origin[1])
