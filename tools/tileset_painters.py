"""How each kind of ground is painted. `field` is the distance from the painted corners."""

from itertools import product
from random import Random

import numpy as np

from tools.tileset_paint import INSIDE, Field, Tile, X, Y, below, contour, waves


def strokes(rng: Random, count: int, length: float, swing: float) -> Field:
    """Short wavy lines, one in each of `count` bands so that they never cross."""
    lines = np.zeros_like(X)
    for band in range(count):
        x = rng.uniform(length / 2 + 0.02, 0.98 - length / 2)
        y = (band + rng.uniform(0.25, 0.75)) / count
        line = contour(Y + swing * np.sin((X - x) * 20 + rng.uniform(0, 6)), y, 1.6)
        lines += line * below(np.abs(X - x), length / 2 * rng.uniform(0.6, 1))
    return lines


def joints(rng: Random, across: int, jitter: float) -> tuple[Field, Field]:
    """Stones laid in a bond: the distance to the nearest joint, and each stone's shade.

    Only stones that stay clear of the rim differ between tiles, so that all tiles meet.
    """
    distances, shades = [], []
    for column, row in product(range(-1, across + 1), range(-1, across + 2)):
        x, y = (column + row % 2 / 2) / across, row / across
        shared = Random(f"{x % 1:.3f} {y % 1:.3f}")
        own = rng if 0.2 < x < 0.8 and 0.2 < y < 0.8 else shared
        freedom = INSIDE * (own is rng)
        dx, dy = (jitter * (shared.uniform(-1, 1) + own.uniform(-1, 1) * freedom) for _ in "xy")
        distances.append(np.hypot(X - x - dx, Y - y - dy))
        shades.append(own.uniform(-1, 1))
    nearest, second = np.sort(distances, axis=0)[:2]
    return (second - nearest) / 2, np.array(shades)[np.argmin(distances, axis=0)]


def paint_sand(tile: Tile, field: Field) -> None:
    everywhere = below(field, 1)
    tile.wash("#f0d9a4", everywhere)
    mottle = waves(tile.rng, 0.7) * INSIDE
    tile.wash("#e7c88a", mottle * 0.16)
    tile.wash("#f8e7bb", -mottle * 0.16)
    tile.speckle("#b99a62", 22, everywhere)
    tile.speckle("#fff6dc", 16, everywhere)


def paint_salt_crust(tile: Tile, field: Field) -> None:
    paint_sand(tile, field)
    joint, _ = joints(tile.rng, 2, 0.11)
    worn = np.clip(1 - waves(tile.rng, 1.2) * INSIDE * 1.6, 0, 1)
    tile.wash("#c9a970", np.roll(contour(joint, 0, 2), 1, axis=1) * worn * 0.4)
    tile.wash("#fff6dc", contour(joint, 0, 1.7) * worn * 0.8)


def paint_worn_paving(tile: Tile, field: Field) -> None:
    paint_sand(tile, field)
    joint, shade = joints(tile.rng, 2, 0.1)
    worn = np.clip(0.7 - waves(tile.rng, 1.2) * INSIDE * 1.6, 0, 1)
    tile.wash("#f8e7bb", shade * 0.22)
    tile.wash("#e7c88a", -shade * 0.22)
    tile.wash("#b99a62", contour(joint, 0, 1.4) * worn * 0.3)


def paint_cobbles(tile: Tile, field: Field) -> None:
    tile.wash("#a4a6c0", below(field, 0.29) * 0.5)
    within = tile.patch(field, 0.22, "#b8b3be", "#5a5878")
    joint, shade = joints(tile.rng, 4, 0.03)
    tile.wash("#d6cbbc", shade * within * 0.55)
    tile.wash("#9c9cb6", -shade * within * 0.55)
    tile.wash("#77738e", contour(joint, 0, 1.4) * within * 0.5)


def paint_road(tile: Tile, field: Field) -> None:
    tile.wash("#e9d09c", below(field, 0.31))
    within = tile.patch(field, 0.22, "#d8bd93", "#977a56")
    tile.wash("#d0b48c", below(field, 0.12))
    tile.speckle("#8d7354", 26, within)
    if tile.rng.random() < 0.2:
        tile.scatter("stones", within, 0.8)


def paint_dune(tile: Tile, field: Field) -> None:
    tile.wash("#ecce8e", below(field, 0.31))
    within = below(field, 0.18)
    tile.wash("#e7c07a", within)
    tile.wash("#cf9f58", strokes(tile.rng, 2, 0.42, 0.018) * within * 0.75)
    tile.speckle("#b98850", 20, within)


def paint_quicksand(tile: Tile, field: Field) -> None:
    tile.wash("#e9cc94", below(field, 0.46))
    within = tile.patch(field, 0.36, "#dab377", "#96693c")
    tile.wash("#c99a5c", below(field, 0.22))
    for level in (0.22, 0.1):
        broken = np.clip(waves(tile.rng, 1.5) * 3 + 1.5, 0, 1)
        tile.wash("#a87646", contour(field, level, 1.5) * broken)
    tile.wash("#a87646", strokes(tile.rng, 3, 0.36, 0.022) * below(field, 0.03))
    tile.speckle("#7c5238", 30, within)


def paint_ruins(tile: Tile, field: Field) -> None:
    within = tile.patch(field, 0.19, "#d9c3a0", "#ad9470")
    for row in range(4):
        for column in range(3):
            x, y = (column + tile.rng.uniform(0.42, 0.58)) / 3, (row + 0.5) / 4
            slab = np.maximum(np.abs(X - x) - 0.04, np.abs(Y - y))
            if tile.rng.random() < 0.45 and within[slab < 0.09].min() > 0.9:
                tile.wash(tile.rng.choice(("#e4d2b2", "#cdb590")), below(slab, 0.088))
                tile.wash("#ad9470", contour(slab, 0.088, 1.1) * 0.7)
    tile.speckle("#8d7354", 20, within)
    if tile.rng.random() < 0.4:
        tile.scatter("brick", within, 0.8)


def paint_grass(tile: Tile, field: Field) -> None:
    within = tile.patch(field, 0.3, "#9dbb6a", "#62853f")
    tile.speckle("#4f8043", 26, within)
    if tile.rng.random() < 0.7:
        tile.scatter("grass", within)


def paint_water(tile: Tile, field: Field) -> None:
    # The bank has the grass's colour and no ink, so that it vanishes into painted grass.
    tile.wash("#9dbb6a", below(field, 0.38))
    tile.patch(field, 0.31, "#f7f3dc", "#2f5f58")
    tile.wash("#86cdbb", below(field, 0.245))
    tile.wash("#5ab6ac", below(field, 0.06))
    if tile.rng.random() < 0.7:
        tile.wash("#d9f2e4", strokes(tile.rng, 1, 0.36, 0.018) * below(field, 0.05))


def paint_rock(tile: Tile, field: Field) -> None:
    tile.wash("#e6cfa2", below(field, 0.3))
    within = tile.patch(field, 0.2, "#cdb496", "#ab9078")
    tile.speckle("#4a2c38", 30, within)
    # Boulders of its own, so that rock looks impassable before any stamp is added.
    for scale in (0.85, 0.7, 0.4, 0.3):
        tile.scatter("pebble", within, scale)


def paint_trench(tile: Tile, field: Field) -> None:
    within = tile.patch(field, 0.4, "#cfae7a", "#96682f")
    tile.speckle("#7c5238", 40, within)
    floor = below(field, 0.22)
    tile.wash("#a9865a", floor)
    planks = contour((X + Y) * 6 % 1 / 6, 1 / 12, 1.6)
    tile.wash("#7c5238", planks * floor * 0.6)
    tile.wash("#5f4434", floor * (1 - below(field, 0.13)))
    tile.wash("#2b1f1c", contour(field, 0.22, 2))
