"""The columns' numbers above the board, and the rows' letters to its left."""

import pygame
from pygame import Surface

from game.battle.grid import Grid
from game.text.narration import row_name
from game.ui.board.camera import Camera
from game.ui.kit import typeset
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import Region
from game.ui.kit.picture_cache import cached

_APART, _BAND = 24, 20
"""The least from one label to the next, and the thickness of a band of them."""


def draw_coordinates(c: Canvas, camera: Camera, grid: Grid) -> None:
    shown, every = camera.shown, int(_APART // camera.cell) + 1
    step = every * camera.cell
    bands = shown.move(0, -_BAND).head(_BAND), shown.move(-_BAND - 2, 0).left_end(_BAND)
    for axis, (band, count) in enumerate(zip(bands, (grid.width, grid.height), strict=True)):
        first, corner = camera.point(0.5, 0.5)[axis], list(band.topleft)
        corner[axis] = first - step / 2
        # A label is shown whole if its middle is beside the port, and else not at all.
        start = (shown.topleft[axis] - first) // step + 1
        end = (shown.bottomright[axis] - first) // step + 1
        whole = Region(band)
        whole[axis], whole[axis + 2] = corner[axis] + start * step, (end - start) * step
        with c.within(whole):
            c.blit(_labels(axis, count, every, camera.px, c.scale), c.at(*corner))


@cached
def _labels(axis: int, count: int, every: int, px: int, scale: float) -> Surface:
    """One picture for all, so that a drag has only to move it."""
    step, band = every * px, round(_BAND * scale)
    length = count * px + step
    picture = Surface((band, length) if axis else (length, band), pygame.SRCALPHA)
    for index in range(0, count, every):
        text, room = (row_name(index), band) if axis else (str(index + 1), round(30 * scale))
        line, along = typeset.fitted(text, typeset.BOLD, 12, scale, room), index * px + step // 2
        x, y = (band // 2, along) if axis else (along, band // 2)
        picture.blit(typeset.rendered(line, SOFT), (x - line.width // 2, y - line.middle))
    return picture
