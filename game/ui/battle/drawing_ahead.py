"""Pictures that a battle will soon need, drawn early so that no frame has to draw many."""

from collections.abc import Iterator, Mapping

from game.battle.views import View
from game.referee.words import Name
from game.ui.battle import dice_tray, sheet
from game.ui.kit import art
from game.ui.kit.canvas import Canvas
from game.ui.table.tray import tray_boxes


def draw_ahead(c: Canvas, view: View, types: Mapping[str, Name]) -> Iterator[None]:
    """Into the picture cache, a step at a time. Each step fits into a frame."""
    for unit in view.units.values():
        art.figure_of(unit.design.frame, unit.id.side, c.px(sheet.FIGURE))
        yield
        sheet.draw_sheet(c, view, unit, types)
        yield
        sheet.draw_body(c, unit, sheet.BODY)
        yield
    for place, style in tray_boxes(dice_tray.ON_BOARD):
        c.box(place, style)
        yield
    for colour in ("white", "red"):
        art.tumble_strip(colour)
        yield
