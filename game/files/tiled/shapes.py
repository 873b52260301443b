"""The cells that an object covers: those whose centres lie inside it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import ceil, floor, hypot

from game.files.tiled.model import LayerInfo, MapObject, Point, Size, TiledMap
from game.files.tiled.picture import tile_box, turned

Span = tuple[int, range]
"""A row, and some columns of it."""


def _centres(low: float, high: float, count: int) -> range:
    """A centre on the line is inside on the top and left, so that neighbours share no cell."""
    first, end = (ceil(round(edge - 0.5, 6)) for edge in (low, high))
    return range(max(first, 0), min(end, count))


def _inside_polygon(corners: Sequence[Point], size: Size) -> Iterator[Span]:
    crossings = defaultdict(list)
    for (x1, y1), (x2, y2) in zip(corners, (*corners[1:], *corners[:1]), strict=True):
        for row in _centres(min(y1, y2), max(y1, y2), size[1]):
            crossings[row].append(x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1))
    for row, found in crossings.items():
        found.sort()
        for left, right in zip(found[::2], found[1::2], strict=True):
            if columns := _centres(left, right, size[0]):
                yield row, columns


def _roundness(thing: MapObject) -> Callable[[float, float], bool]:
    """Whether a point, from the middle of an ellipse or a capsule, is inside it."""
    a, b = abs(thing.size[0]) / 2, abs(thing.size[1]) / 2
    if thing.shape == "ellipse":
        return lambda x, y: hypot(x * b, y * a) <= a * b * (1 + 1e-9)
    radius = min(a, b)
    return lambda x, y: hypot(max(abs(x) - a + radius, 0), max(abs(y) - b + radius, 0)) <= radius


def covered(tiled: TiledMap, info: LayerInfo, thing: MapObject) -> Iterator[Span]:
    dx, dy = tiled.shift(info)
    position = thing.position[0] + dx, thing.position[1] + dy
    cell_width, cell_height = tiled.tile_size

    def in_cells(point: Point) -> Point:
        x, y = turned(point, thing.rotation, position)
        return x / cell_width, y / cell_height

    if thing.shape in ("polygon", "polyline"):
        # A line has no inside, unless it ends where it began.
        if thing.shape == "polygon" or thing.points[:1] == thing.points[-1:]:
            yield from _inside_polygon([in_cells(point) for point in thing.points], tiled.size)
        return
    # A click without a drag leaves a rectangle of no size.
    if thing.shape == "point" or not any(thing.size):
        column, row = map(floor, in_cells((0, 0)))
        if 0 <= column < tiled.size[0] and 0 <= row < tiled.size[1]:
            yield row, range(column, column + 1)
        return
    (width, height), middle = thing.size, (thing.size[0] / 2, thing.size[1] / 2)
    if thing.tile:
        middle, (width, height) = tile_box(thing, thing.tile)
    corners = [
        in_cells((middle[0] + across * width / 2, middle[1] + down * height / 2))
        for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    if thing.shape not in ("ellipse", "capsule"):
        yield from _inside_polygon(corners, tiled.size)
        return
    inside, (mx, my) = _roundness(thing), turned(middle, thing.rotation, position)
    c, s = turned((1, 0), thing.rotation)
    for row, columns in _inside_polygon(corners, tiled.size):
        y = (row + 0.5) * cell_height - my
        across = ((column, (column + 0.5) * cell_width - mx) for column in columns)
        if found := [column for column, x in across if inside(x * c + y * s, y * c - x * s)]:
            yield row, range(found[0], found[-1] + 1)
