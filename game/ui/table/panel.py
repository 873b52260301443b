"""What lies below the sheet: a panel with a banner, or the dice tray."""

from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, FELT, FELT_LINE, GOLD, INK, TIMBER
from game.ui.kit.layout import Region, part
from game.ui.kit.shapes import BoxStyle
from game.ui.table.places import PANEL


def open_panel(c: Canvas, title: str, subject: str = "", note: str = "") -> Region:
    """Gives the room below its banner."""
    c.box(PANEL, widgets.PANEL)
    c.box(banner := part(PANEL, 4, 4, -4, 38), widgets.BANNER)
    left = c.text(title, part(banner, 12, 0, 200, 0), 19, GOLD) + 28
    right = c.text(note, part(banner, -170, 0, -12, 0), 14, CARD, align="right") + 22
    c.text(subject, part(banner, left, 0, -right, 0), 16, CARD)
    return part(PANEL, 16, 48, -16, -8)


def draw_tray(c: Canvas, tray: Region = PANEL) -> None:
    c.box(tray, BoxStyle(TIMBER, INK, 1.8, 14, depth=4, shadow=5, rough=True))
    c.box(tray.inflate(-20, -20), BoxStyle(FELT, INK, 1.6, 9, rough=True))
    c.box(tray.inflate(-32, -32), BoxStyle(None, FELT_LINE, 1, 6, dashed=True))
