"""What every tileset is painted with."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import dist
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.pixels import DRAWINGS

TILE = 72
# Drawings are made for the board's 36 px cell.
DRAWING_SCALE = TILE / 36
SAME_TINT = 16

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


@dataclass(frozen=True, eq=False)
class Style:
    """A tileset's own colours and drawings. Where it has none, it takes the desert's."""

    name: str
    colours: Mapping[str, str]
    """What it uses in place of each of the desert's."""

    def colour(self, code: str) -> str:
        """A tint that is all but a listed colour, such as a rock's facet, goes with it."""
        apart = {each: dist(pygame.Color(each), pygame.Color(code)) for each in self.colours}
        near = [each for each in apart if apart[each] < SAME_TINT]
        return self.colours[min(near, key=apart.__getitem__)] if near else code


@cache
def drawing(style: Style, name: str, scale: float = 1.0) -> pygame.Surface:
    own = DRAWINGS / "terrain" / style.name / f"{name}.svg"
    if own.exists():
        svg = own.read_bytes()
    else:
        shared = (DRAWINGS / "terrain" / own.name).read_text("utf-8")
        svg = re.sub("#[0-9a-f]{6}", lambda code: style.colour(code[0]), shared).encode()
    size = pygame.Vector2(pygame.image.load(io.BytesIO(svg)).get_size()) * DRAWING_SCALE * scale
    return pygame.image.load_sized_svg(io.BytesIO(svg), (round(size.x), round(size.y)))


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


class Tile:
    """One tile being painted, with its own chance."""

    def __init__(self, style: Style, rng: Random) -> None:
        self.style, self.rng, self.picture = style, rng, blank()

    def wash(self, colour: str, coverage: Field) -> None:
        layer = blank()
        layer.fill(self.style.colour(colour))
        pygame.surfarray.pixels_alpha(layer)[:] = np.rint(np.clip(coverage, 0, 1) * 255)
        self.picture.blit(layer)

    def patch(self, field: Field, reach: float, fill: str, ink: str) -> Field:
        """Lay an inked patch of colour, and return where marks may go on it."""
        self.wash(fill, below(field, reach))
        self.wash(ink, contour(field, reach, 1.7))
        return below(field, reach - 0.04)

    def speckle(self, colour: str, count: int, within: Field) -> None:
        """Print grain. Sparse dots pack far smaller than noise on every pixel."""
        dots, rng = np.zeros_like(X), self.rng
        for _ in range(count):
            away = np.hypot(X - rng.uniform(0.02, 0.98), Y - rng.uniform(0.02, 0.98))
            dots += below(away, rng.uniform(0.4, 1.1) / TILE) * rng.uniform(0.2, 0.6)
        self.wash(colour, dots * within)

    def scatter(self, name: str, within: Field, scale: float = 1.0) -> None:
        """Put a small drawing wholly on `within`, if a few tries find room, and use that up."""
        picture = drawing(self.style, name, scale)
        picture = picture.subsurface(picture.get_bounding_rect())
        width, height = picture.get_size()
        for _ in range(20):
            x, y = self.rng.randint(0, TILE - width), self.rng.randint(0, TILE - height)
            if within[x : x + width, y : y + height].mean() > 0.97:
                taken = self.picture.blit(picture, (x, y)).inflate(-8, -8)
                within[taken.left : taken.right, taken.top : taken.bottom] = 0
                return
