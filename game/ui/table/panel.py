"""The panel below the sheet."""

from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, GOLD
from game.ui.kit.layout import REST, Region
from game.ui.table.places import PANEL

_BANNER, _BODY = PANEL.inset(4).rows(38, REST, gap=2)
ROOM = _BODY.inset(12, 4)


def open_panel(c: Canvas, title: str, subject: str = "", note: str = "") -> Region:
    """Gives the room below its banner."""
    c.box(PANEL, widgets.PANEL)
    c.box(_BANNER, widgets.BANNER)
    words = _BANNER.inset(12, 0)
    left = c.text(title, words.left_end(200), 19, GOLD)
    right = c.text(note, words.right_end(158), 14, CARD, align="right")
    c.text(subject, words.trim(left=left + 16, right=right + 10), 16, CARD)
    return ROOM
