"""The ground sheet: sand, and a see-through set of tiles for each terrain brush.

A cell takes a terrain from three or more corners. So a terrain's edge is drawn close to its
painted corners, not halfway: such cells are mostly covered, and the rest get only a fringe.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random

import numpy as np
import pygame

from tools import tileset_painters as painters
from tools.tileset_paint import INSIDE, TILE, Field, Style, Tile, X, Y, blank, waves

COLUMNS = 16
FULL = 15
VARIANTS = 4
SAND_ROWS = 2
PLAIN_SAND = 20
SAND_MARKS = ("ripple", "tuft", "ripple", "stones", "ripple", "tuft")
# Mask bits run clockwise, as Tiled lists them: corners from the top right, edges from the top.
CORNERS = ((1, 0), (1, 1), (0, 1), (0, 0))
EDGES = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))
# The masks that paint one side, and the axis that their edge runs along.
STRAIGHT = {0b0011: Y, 0b0110: X, 0b1100: Y, 0b1001: X}

Painter = Callable[[Tile, Field], None]


@dataclass(frozen=True)
class Brush:
    name: str
    terrain: str
    colour: str
    paint: Painter
    waver: float
    by_edges: bool = False
    roundness: float = 1.3
    """Of the bite that a bare corner takes. At 2, paint must reach 0.3 to cover the centre."""
    lobes: float = 0
    """How far the edge bulges between two painted corners, in cells."""


def from_corner(corner: tuple[int, int], roundness: float = 2) -> Field:
    """Distance whose contours are circles at a roundness of 2, and diamonds at 1."""
    dx, dy = np.abs(X - corner[0]), np.abs(Y - corner[1])
    distance: Field = (dx**roundness + dy**roundness) ** (1 / roundness)
    return distance


def corner_field(mask: int, roundness: float) -> Field:
    """Distance in cells from the painted corners; equal along any side that two tiles share."""
    painted = [corner for bit, corner in enumerate(CORNERS) if mask >> bit & 1]
    if len(painted) == 4:
        return np.zeros_like(X)
    if len(painted) == 3:
        (bare,) = set(CORNERS) - set(painted)
        return np.maximum(0, 1 - from_corner(bare, roundness) - 0.1 * (2 - roundness) * INSIDE**2)
    (ax, ay), (bx, by) = painted[0], painted[-1]
    if (ax == bx) != (ay == by):
        return np.abs(X - ax) if ax == bx else np.abs(Y - ay)
    return np.minimum(from_corner(painted[0]), from_corner(painted[-1]))


def edge_field(mask: int) -> Field:
    """Distance in cells from the arms that join the centre to the painted edges."""
    field = np.hypot(X - 0.5, Y - 0.5)
    for bit, (x, y) in enumerate(EDGES):
        if mask >> bit & 1:
            along_x = np.clip(X, min(x, 0.5), max(x, 0.5))
            along_y = np.clip(Y, min(y, 0.5), max(y, 0.5))
            field = np.minimum(field, np.hypot(X - along_x, Y - along_y))
    return field


# Maps refer to tiles by their place on the sheet: add brushes at the end, and never reorder.
BRUSHES = (
    Brush("road", "road", "#d0b48c", painters.paint_road, 0.035, roundness=2),
    Brush("dune", "dune", "#e7c07a", painters.paint_dune, 0.13),
    Brush(
        "quicksand", "quicksand", "#c99a5c", painters.paint_quicksand, 0.06, roundness=2, lobes=0.07
    ),
    Brush("ruins", "ruins", "#c9ad86", painters.paint_ruins, 0.08),
    Brush("oasis (grass)", "oasis", "#9dbb6a", painters.paint_grass, 0.08, roundness=2, lobes=0.05),
    Brush("oasis", "oasis", "#6cbfb0", painters.paint_water, 0.06, roundness=2, lobes=0.04),
    Brush("rock", "rock", "#7d6258", painters.paint_rock, 0.05),
    Brush("trench", "trench", "#a9865a", painters.paint_trench, 0.025, by_edges=True),
)


def brush_tiles(brush: Brush) -> Iterator[tuple[int, int]]:
    """Each tile's id and mask. A row is one variant and the column is the mask."""
    first = (SAND_ROWS + BRUSHES.index(brush) * VARIANTS) * COLUMNS
    for offset in range(VARIANTS * COLUMNS):
        mask = offset % COLUMNS
        # No corners would be an empty tile; the full one repeats most, so it gets the place.
        yield first + offset, mask if mask or brush.by_edges else FULL


def sand_tile(tile: Tile, paint: Painter, index: int) -> None:
    paint(tile, np.zeros_like(X))
    if index >= PLAIN_SAND:
        tile.scatter(SAND_MARKS[index % len(SAND_MARKS)], np.ones_like(X))


def brush_field(brush: Brush, mask: int, rng: Random) -> Field:
    field = edge_field(mask) if brush.by_edges else corner_field(mask, brush.roundness)
    if brush.lobes and mask in STRAIGHT:
        # Level at both ends, so that it runs into the next tile without a kink.
        bulge = np.sin(np.pi * STRAIGHT[mask]) ** 2 * np.minimum(1, field * 7) * (1 - field)
        field = field - brush.lobes * rng.uniform(0.5, 2.5) * bulge
    # Wavering fades out deep in the terrain, where it would open holes.
    waver = (waves(rng, 1.1) + 0.25 * waves(rng, 3)) * INSIDE * np.minimum(1, field * 7)
    return field + brush.waver * waver


def ground_sheet(style: Style, own_painters: Mapping[str, Painter], seed: int) -> pygame.Surface:
    """Every tile has a generator of its own, so changing one painter leaves the rest alone."""
    rows = SAND_ROWS + len(BRUSHES) * VARIANTS
    tiles = [Tile(style, Random(f"{seed} {i}")) for i in range(rows * COLUMNS)]
    for i in range(SAND_ROWS * COLUMNS):
        sand_tile(tiles[i], own_painters.get("sand", painters.paint_sand), i)
    for brush in BRUSHES:
        paint = own_painters.get(brush.name, brush.paint)
        for i, mask in brush_tiles(brush):
            paint(tiles[i], brush_field(brush, mask, tiles[i].rng))
    sheet = blank(COLUMNS * TILE, rows * TILE)
    for i, tile in enumerate(tiles):
        sheet.blit(tile.picture, (i % COLUMNS * TILE, i // COLUMNS * TILE))
    return sheet
