"""The fog: a violet wash with an inked edge, hatched where no sensor reaches.

It is laid as tiles that sit on the corners between cells, so a diagonal edge comes out smooth.
"""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.battle.grid import Cells, Footprint, Grid
from game.battle.sight import cells_in_sight
from game.battle.views import View
from game.referee.sides import Onlooker
from game.ui.kit.picture_cache import cached
from game.ui.kit.shapes import paint, rendered


class Fog(NamedTuple):
    out_of_sight: Cells = 0
    beyond_sensors: Cells = 0


@lru_cache(maxsize=64)
def _within(grid: Grid, place: Footprint, distance: int) -> Cells:
    return grid.within(grid.under(place), distance)


def fog_of(view: View) -> Fog:
    grid = view.board.grid
    if not (view.rules.fog and view.turn) or view.viewer is Onlooker.REFEREE or view.outcome:
        return Fog()
    if view.viewer is Onlooker.PUBLIC:
        return Fog() if view.rules.contacts_aloud else Fog(grid.all)
    seen = sensed = 0
    for unit in view.friends:
        numbers = view.numbers(unit)
        seen |= cells_in_sight(view.board, unit.place, numbers.sight.total)
        sensed |= _within(grid, unit.place, numbers.sensor.total)
    return Fog(grid.all & ~seen, grid.all & ~seen & ~sensed)


_CORNERS = ((0, 0), (100, 0), (100, 100), (0, 100))
_SIDES = ((50, 0), (100, 50), (50, 100), (0, 50))


def _wash(corners: tuple[int, ...], fill: str, ink: str) -> str:
    """`corners` says which are in the fog, clockwise from the top left."""
    if all(corners):
        return f'<path d="M0 0H100V100H0Z" {paint("fill", fill)}/>'
    body = ""
    for first in (n for n in range(4) if corners[n] and not corners[n - 1]):
        run = next(n for n in range(1, 4) if not corners[(first + n) % 4])
        start, end = _SIDES[first - 1], _SIDES[(first + run - 1) % 4]
        # Bowed only slightly, so that a run of diagonal edges ripples instead of stepping.
        bow = [(start[n] + end[n]) / 2 * 0.72 + 50 * 0.28 for n in (0, 1)]
        edge = f"M{end[0]} {end[1]}Q{bow[0]} {bow[1]} {start[0]} {start[1]}"
        rest = "".join("L{} {}".format(*_CORNERS[(first + n) % 4]) for n in range(run))
        body += f'<path d="{edge}{rest}Z" {paint("fill", fill)}/>'
        body += f'<path d="{edge}" fill="none" {paint("stroke", ink)} stroke-width="4.5"/>'
    return body


@cached
def _tile(light: tuple[int, ...], dark: tuple[int, ...], px: int) -> Surface:
    size, view = (px, px), (0, 0, 100, 100)
    body = _wash(light, "#543c6c48", "#54406890") + _wash(dark, "#34284284", "#2c2038b0")
    tile = rendered(body, size, view)
    if any(dark):
        lines = "".join(f"M{x} 110L{x + 120} -10" for x in range(-110, 111, 20))
        ink = paint("stroke", "#241a3026")
        hatch = rendered(f'<path d="{lines}" {ink} stroke-width="3"/>', size, view)
        mask = rendered(_wash(dark, "#ffffff", "#ffffff00"), size, view)
        hatch.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        tile.blit(hatch)
    return tile


def _flags(grid: Grid, cells: Cells, y: int, xs: list[int]) -> list[int]:
    row = cells >> (min(max(y, 0), grid.height - 1) * grid.stride) & ((1 << grid.width) - 1)
    return [row >> x & 1 for x in xs]


def draw_fog(picture: Surface, cells: Rect, grid: Grid, fog: Fog) -> None:
    """Over a picture of these cells."""
    px = picture.width // cells.w
    xs = [min(max(x, 0), grid.width - 1) for x in range(cells.x - 1, cells.right + 1)]
    ys = range(cells.y - 1, cells.bottom + 1)
    light, dark = ([_flags(grid, tier, y, xs) for y in ys] for tier in fog)
    for row in range(len(ys) - 1):
        a, b, c, d = light[row], light[row + 1], dark[row], dark[row + 1]
        for column, key in enumerate(zip(a, a[1:], b[1:], b, c, c[1:], d[1:], d, strict=False)):
            if 1 in key:
                corner = column * px - px // 2, row * px - px // 2
                picture.blit(_tile(key[:4], key[4:], px), corner)
