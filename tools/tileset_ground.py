"""The ground sheet: sand, and a see-through set of tiles for each terrain brush.

A cell takes a terrain from three or more corners. So a terrain's edge is drawn close to its
painted corners, not halfway: such cells are mostly covered, and the rest get only a fringe.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

import numpy as np
import pygame

from tools.tileset_paint import (
    INSIDE,
    TILE,
    Field,
    X,
    Y,
    below,
    blank,
    contour,
    scatter,
    speckle,
    wash,
    waves,
)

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

Painter = Callable[[pygame.Surface, Field, Random], None]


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


def patch(tile: pygame.Surface, field: Field, reach: float, fill: str, ink: str) -> Field:
    """Lay an inked patch of colour, and return where marks may go on it."""
    wash(tile, fill, below(field, reach))
    wash(tile, ink, contour(field, reach, 1.7))
    return below(field, reach - 0.04)


def strokes(rng: Random, count: int, length: float, swing: float) -> Field:
    """Short wavy lines, one in each of `count` bands so that they never cross."""
    lines = np.zeros_like(X)
    for band in range(count):
        x = rng.uniform(length / 2 + 0.02, 0.98 - length / 2)
        y = (band + rng.uniform(0.25, 0.75)) / count
        line = contour(Y + swing * np.sin((X - x) * 20 + rng.uniform(0, 6)), y, 1.6)
        lines += line * below(np.abs(X - x), length / 2 * rng.uniform(0.6, 1))
    return lines


def paint_road(tile: pygame.Surface, field: Field, rng: Random) -> None:
    wash(tile, "#e9d09c", below(field, 0.31))
    within = patch(tile, field, 0.22, "#d8bd93", "#977a56")
    wash(tile, "#d0b48c", below(field, 0.12))
    speckle(tile, rng, "#8d7354", 26, within)
    if rng.random() < 0.2:
        scatter(tile, rng, "stones", within, 0.8)


def paint_dune(tile: pygame.Surface, field: Field, rng: Random) -> None:
    wash(tile, "#ecce8e", below(field, 0.31))
    within = below(field, 0.18)
    wash(tile, "#e7c07a", within)
    wash(tile, "#cf9f58", strokes(rng, 2, 0.42, 0.018) * within * 0.75)
    speckle(tile, rng, "#b98850", 20, within)


def paint_quicksand(tile: pygame.Surface, field: Field, rng: Random) -> None:
    wash(tile, "#e9cc94", below(field, 0.46))
    within = patch(tile, field, 0.36, "#dab377", "#96693c")
    wash(tile, "#c99a5c", below(field, 0.22))
    for level in (0.22, 0.1):
        broken = np.clip(waves(rng, 1.5) * 3 + 1.5, 0, 1)
        wash(tile, "#a87646", contour(field, level, 1.5) * broken)
    wash(tile, "#a87646", strokes(rng, 3, 0.36, 0.022) * below(field, 0.03))
    speckle(tile, rng, "#7c5238", 30, within)


def paint_ruins(tile: pygame.Surface, field: Field, rng: Random) -> None:
    within = patch(tile, field, 0.19, "#d9c3a0", "#ad9470")
    for row in range(4):
        for column in range(3):
            x, y = (column + rng.uniform(0.42, 0.58)) / 3, (row + 0.5) / 4
            slab = np.maximum(np.abs(X - x) - 0.04, np.abs(Y - y))
            if rng.random() < 0.45 and within[slab < 0.09].min() > 0.9:
                wash(tile, rng.choice(("#e4d2b2", "#cdb590")), below(slab, 0.088))
                wash(tile, "#ad9470", contour(slab, 0.088, 1.1) * 0.7)
    speckle(tile, rng, "#8d7354", 20, within)
    if rng.random() < 0.4:
        scatter(tile, rng, "brick", within, 0.8)


def paint_grass(tile: pygame.Surface, field: Field, rng: Random) -> None:
    within = patch(tile, field, 0.3, "#9dbb6a", "#62853f")
    speckle(tile, rng, "#4f8043", 26, within)
    if rng.random() < 0.7:
        scatter(tile, rng, "grass", within)


def paint_water(tile: pygame.Surface, field: Field, rng: Random) -> None:
    # The bank has the grass's colour and no ink, so that it vanishes into painted grass.
    wash(tile, "#9dbb6a", below(field, 0.38))
    patch(tile, field, 0.31, "#f7f3dc", "#2f5f58")
    wash(tile, "#86cdbb", below(field, 0.245))
    wash(tile, "#5ab6ac", below(field, 0.06))
    if rng.random() < 0.7:
        wash(tile, "#d9f2e4", strokes(rng, 1, 0.36, 0.018) * below(field, 0.05))


def paint_rock(tile: pygame.Surface, field: Field, rng: Random) -> None:
    wash(tile, "#e6cfa2", below(field, 0.3))
    within = patch(tile, field, 0.2, "#cdb496", "#ab9078")
    speckle(tile, rng, "#4a2c38", 30, within)
    # Boulders of its own, so that rock looks impassable before any stamp is added.
    for scale in (0.85, 0.7, 0.4, 0.3):
        scatter(tile, rng, "pebble", within, scale)


def paint_trench(tile: pygame.Surface, field: Field, rng: Random) -> None:
    within = patch(tile, field, 0.4, "#cfae7a", "#96682f")
    speckle(tile, rng, "#7c5238", 40, within)
    floor = below(field, 0.22)
    wash(tile, "#a9865a", floor)
    planks = contour((X + Y) * 6 % 1 / 6, 1 / 12, 1.6)
    wash(tile, "#7c5238", planks * floor * 0.6)
    wash(tile, "#5f4434", floor * (1 - below(field, 0.13)))
    wash(tile, "#2b1f1c", contour(field, 0.22, 2))


# Maps refer to tiles by their place on the sheet: add brushes at the end, and never reorder.
BRUSHES = (
    Brush("road", "road", "#d0b48c", paint_road, 0.035, roundness=2),
    Brush("dune", "dune", "#e7c07a", paint_dune, 0.13),
    Brush("quicksand", "quicksand", "#c99a5c", paint_quicksand, 0.06, roundness=2, lobes=0.07),
    Brush("ruins", "ruins", "#c9ad86", paint_ruins, 0.08),
    Brush("oasis (grass)", "oasis", "#9dbb6a", paint_grass, 0.08, roundness=2, lobes=0.05),
    Brush("oasis", "oasis", "#6cbfb0", paint_water, 0.06, roundness=2, lobes=0.04),
    Brush("rock", "rock", "#7d6258", paint_rock, 0.05),
    Brush("trench", "trench", "#a9865a", paint_trench, 0.025, by_edges=True),
)


def brush_tiles(brush: Brush) -> Iterator[tuple[int, int]]:
    """Each tile's id and mask. A row is one variant and the column is the mask."""
    first = (SAND_ROWS + BRUSHES.index(brush) * VARIANTS) * COLUMNS
    for offset in range(VARIANTS * COLUMNS):
        mask = offset % COLUMNS
        # No corners would be an empty tile; the full one repeats most, so it gets the place.
        yield first + offset, mask if mask or brush.by_edges else FULL


def sand_tile(index: int, rng: Random) -> pygame.Surface:
    tile = blank()
    tile.fill("#f0d9a4")
    everywhere = np.ones_like(X)
    mottle = waves(rng, 0.7) * INSIDE
    wash(tile, "#e7c88a", mottle * 0.16)
    wash(tile, "#f8e7bb", -mottle * 0.16)
    speckle(tile, rng, "#b99a62", 22, everywhere)
    speckle(tile, rng, "#fff6dc", 16, everywhere)
    if index >= PLAIN_SAND:
        scatter(tile, rng, SAND_MARKS[index % len(SAND_MARKS)], everywhere)
    return tile


def brush_tile(brush: Brush, mask: int, rng: Random) -> pygame.Surface:
    field = edge_field(mask) if brush.by_edges else corner_field(mask, brush.roundness)
    if brush.lobes and mask in STRAIGHT:
        # Level at both ends, so that it runs into the next tile without a kink.
        bulge = np.sin(np.pi * STRAIGHT[mask]) ** 2 * np.minimum(1, field * 7) * (1 - field)
        field = field - brush.lobes * rng.uniform(0.5, 2.5) * bulge
    # Wavering fades out deep in the terrain, where it would open holes.
    waver = (waves(rng, 1.1) + 0.25 * waves(rng, 3)) * INSIDE * np.minimum(1, field * 7)
    tile = blank()
    brush.paint(tile, field + brush.waver * waver, rng)
    return tile


def ground_sheet(seed: int) -> pygame.Surface:
    """Every tile has a generator of its own, so changing one painter leaves the rest alone."""
    tiles = {i: sand_tile(i, Random(f"{seed} {i}")) for i in range(SAND_ROWS * COLUMNS)}
    for brush in BRUSHES:
        for i, mask in brush_tiles(brush):
            tiles[i] = brush_tile(brush, mask, Random(f"{seed} {i}"))
    sheet = blank(COLUMNS * TILE, len(tiles) // COLUMNS * TILE)
    for i, tile in tiles.items():
        sheet.blit(tile, (i % COLUMNS * TILE, i // COLUMNS * TILE))
    return sheet
