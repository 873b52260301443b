"""Pictures that a battle will soon need, drawn early so that no frame has to draw many."""

from collections.abc import Iterator
from itertools import islice, product

from game.battle.views import View
from game.files.library import Library
from game.referee.sides import SIDES
from game.ui.battle import dice_tray, sheet
from game.ui.kit import art
from game.ui.kit.canvas import Canvas
from game.ui.table.tray import tray_boxes

_MOST_FIGURES = 40
"""More would push each other out of the cache."""


def draw_ahead(c: Canvas, view: View, library: Library) -> Iterator[None]:
    """Into the picture cache, a step at a time. Each step fits into a frame."""
    # Any frame may come into sight.
    for frame, side in islice(product(library.frames.values(), SIDES), _MOST_FIGURES):
        art.figure_of(frame, side, c.px(sheet.FIGURE))
        yield
    for unit in view.units.values():
        sheet.draw_sheet(c, view, unit, library.types)
        yield
        sheet.draw_body(c, unit, sheet.BODY)
        yield
    for place, style in tray_boxes(dice_tray.ON_BOARD):
        c.box(place, style)
        yield
    for colour in ("white", "red"):
        art.tumble_strip(colour)
        yield
