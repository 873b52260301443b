"""Brushes that the sheets of the tileset share."""

from functools import cache
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.pixels import DRAWINGS

TILE = 72
# Drawings are made for the board's 36 px cell.
DRAWING_SCALE = TILE / 36

Field = NDArray[np.float64]

# Where each pixel's centre lies in its tile, from 0 to 1, indexed [x, y] like a surface.
X: Field = (np.indices((TILE, TILE))[0] + 0.5) / TILE
Y: Field = X.T
# Nothing at the rim: whatever differs between variants is multiplied by it, so that they all meet.
INSIDE: Field = np.sqrt(np.sin(np.pi * X) * np.sin(np.pi * Y)) * np.minimum(
    1, 6 * np.minimum(np.minimum(X, 1 - X), np.minimum(Y, 1 - Y))
)


def blank(width: int = TILE, height: int = TILE) -> pygame.Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA)


@cache
def drawing(name: str, scale: float = 1.0) -> pygame.Surface:
    path = DRAWINGS / "terrain" / f"{name}.svg"
    size = pygame.Vector2(pygame.image.load(path).get_size()) * DRAWING_SCALE * scale
    return pygame.image.load_sized_svg(path, (round(size.x), round(size.y)))


def waves(rng: Random, count: float) -> Field:
    """Smooth noise, roughly within ±1, with about `count` crests across a tile."""
    total = np.zeros_like(X)
    for _ in range(5):
        heading = pygame.Vector2(count * rng.uniform(0.6, 1.4), 0).rotate(rng.uniform(0, 360))
        total += np.sin(2 * np.pi * (heading.x * X + heading.y * Y + rng.random()))
    return total / 3


def below(field: Field, level: float) -> Field:
    """Coverage of the part of a distance field under `level`, with a one-pixel soft edge."""
    return np.clip((level - field) * TILE + 0.5, 0, 1)


def contour(field: Field, level: float, pixels: float) -> Field:
    return below(np.abs(field - level), pixels / 2 / TILE)


def wash(tile: pygame.Surface, colour: str, coverage: Field) -> None:
    layer = blank()
    layer.fill(colour)
    pygame.surfarray.pixels_alpha(layer)[:] = np.rint(np.clip(coverage, 0, 1) * 255)
    tile.blit(layer)


def speckle(tile: pygame.Surface, rng: Random, colour: str, count: int, within: Field) -> None:
    """Print grain. Sparse dots pack far smaller than noise on every pixel."""
    dots = np.zeros_like(X)
    for _ in range(count):
        away = np.hypot(X - rng.uniform(0.02, 0.98), Y - rng.uniform(0.02, 0.98))
        dots += below(away, rng.uniform(0.4, 1.1) / TILE) * rng.uniform(0.2, 0.6)
    wash(tile, colour, dots * within)


def scatter(
    tile: pygame.Surface, rng: Random, name: str, within: Field, scale: float = 1.0
) -> None:
    """Put a small drawing wholly on `within`, if a few tries find room, and use that room up."""
    picture = drawing(name, scale)
    picture = picture.subsurface(picture.get_bounding_rect())
    width, height = picture.get_size()
    for _ in range(20):
        x, y = rng.randint(0, TILE - width), rng.randint(0, TILE - height)
        if within[x : x + width, y : y + height].mean() > 0.97:
            taken = tile.blit(picture, (x, y)).inflate(-8, -8)
            within[taken.left : taken.right, taken.top : taken.bottom] = 0
            return
