"""What is marked on the board: areas, paths, arrows and brackets."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.battle.grid import Cells, Footprint, Grid
from game.ui.board.camera import Camera, cells_of
from game.ui.kit import emblems, shapes
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, GOLD, INK, clear

_BRACKETS = "M-44 -18V-44H-18M18 -44H44V-18M44 18V44H18M-18 44H-44V18"


def area(
    c: Canvas, camera: Camera, grid: Grid, cells: Cells, colour: str, opacity: float = 0.3
) -> None:
    """Tinted, with a line round it."""
    if cells & cells_of(grid, camera.cells):
        shows = camera.framing, cells, colour, opacity
        c.reuse(_area, camera, grid, cells, colour, opacity, shows=shows, keep=12)


def _area(c: Canvas, camera: Camera, grid: Grid, cells: Cells, colour: str, opacity: float) -> None:
    px, (left, top) = camera.px, c.at(*camera.origin)
    line, stride, in_view = min(c.px(2), px), grid.stride, cells_of(grid, camera.cells)
    strips = (
        (cells if opacity else 0, px, clear(colour, opacity), 0),
        (cells & ~(cells << stride), line, colour, 0),
        (cells & ~(cells >> stride), line, colour, px - line),
    )
    for where, height, tint, dy in strips:
        strip, where = shapes.flat((c.px(camera.port.w) + 2 * px, height), tint), where & in_view
        starts, ends = grid.each(where & ~(where << 1)), grid.each(where & ~(where >> 1))
        for (x, y), (last, _) in zip(starts, ends, strict=True):
            c.blit(strip, (left + x * px, top + y * px + dy), (last + 1 - x) * px)
    side = shapes.flat((line, px), colour)
    for where, dx in ((cells & ~(cells << 1), 0), (cells & ~(cells >> 1), px - line)):
        for x, y in grid.each(where & in_view):
            c.blit(side, (left + x * px + dx, top + y * px))


def brackets(c: Canvas, camera: Camera, place: Footprint, colour: str = GOLD) -> None:
    """On the edge of the footprint, to keep off its neighbours."""
    thin = 1 / place.size
    body = emblems.shape(_BRACKETS, None, INK, 10 * thin)
    body += emblems.shape(_BRACKETS, None, colour, 6 * thin)
    c.emblem(body, camera.centre(place), camera.cell * place.size / 0.88)


def path(c: Canvas, camera: Camera, places: Sequence[Footprint], colour: str) -> None:
    points = [camera.centre(place) for place in places]
    for ink, width in ((INK, 0.2), (colour, 0.11)):
        for start, end in pairwise(points):
            c.stroke(start, end, ink, camera.cell * width)
    for point in points[1:]:
        c.emblem(emblems.shape(emblems.disc(40), colour, INK, 14), point, camera.cell * 0.34)


def arrow(c: Canvas, start: Point, end: Point, colour: str, gap: float) -> None:
    """Thin at its tail, and `gap` short of each end."""
    along = pygame.Vector2(end) - start
    if along.length() < 2.4 * gap:
        return
    unit = along.normalize()
    tail, tip, across = unit * gap + start, end - unit * gap, unit.rotate(90)
    neck = tip - unit * min(18, (tip - tail).length() * 0.7)
    half = [(tail, 1.5), (neck, 4.5), (neck, 11.0)]
    corners = [p + across * w for p, w in half] + [tip] + [p - across * w for p, w in half[::-1]]
    pixels = [c.at(*corner) for corner in corners]
    left, top = (min(each) - 2 for each in zip(*pixels, strict=True))
    c.blit(shapes.polygon(tuple((x - left, y - top) for x, y in pixels), colour, CARD), (left, top))
