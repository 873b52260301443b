"""The dice tray, which takes the panel's place while dice are rolled."""

import math

from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import FELT, FELT_LINE, INK, SOFT, TIMBER
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle
from game.ui.table.places import PANEL

RIM = 10
INSIDE = PANEL.inset(RIM)
PALE = "#bfe0d4"


def tray_boxes(tray: Region) -> list[tuple[Region, BoxStyle]]:
    return [
        (tray, BoxStyle(TIMBER, INK, 1.8, 14, depth=4, shadow=5, rough=True)),
        (tray.inset(RIM), BoxStyle(FELT, INK, 1.6, 9, rough=True)),
        (tray.inset(RIM + 6), BoxStyle(None, FELT_LINE, 1, 6, dashed=True)),
    ]


def draw_tray(c: Canvas, tray: Region = PANEL) -> None:
    for place, style in tray_boxes(tray):
        c.box(place, style)


def rule_row(c: Canvas, row: Region) -> None:
    c.fill(row.head(1), FELT_LINE)


def draw_miss(c: Canvas, chit: Region, size: float) -> None:
    c.box(chit, widgets.CHIT)
    c.text(c.say("felt.missed"), chit, size, SOFT, align="centre")


def draw_damage(c: Canvas, chit: Region, amount: str, size: float, ink: str) -> Region:
    """Gives the room that is left for the sum behind it."""
    c.box(chit, widgets.CHIT)
    room = chit.inset(12, 0)
    return room.trim(right=c.number(amount, room.right_end(118), size, ink, "right") + 8)


def tumbling(place: Point, index: int, to_go: float, throw: float) -> Point:
    """Where a die is on its way to `place`. Later dice of a roll come from further away."""
    bounce = abs(math.sin(to_go * (7 + 2 * index))) * throw * 0.175
    return place[0] + to_go * (throw + 50 * index), place[1] - to_go * bounce
