"""Small things that are drawn on both tables."""

from game.referee.sides import UnitId
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import GOLD, INK
from game.ui.kit.layout import REST, Region
from game.ui.kit.typeset import HEAVY

POINTER = emblems.shape("M-36 -30H36L0 34Z", GOLD, INK, 11)
"""Above the standee whose go it is."""


def draw_heading(c: Canvas, rect: Region, id: UnitId, name: str, size: float, ink: str) -> float:
    """A unit's badge and name, as at the top of its sheet. Gives their width."""
    badge, words = rect.columns(28, REST, gap=6)
    widgets.badge(c, *id, badge.center, 25)
    return words.x - rect.x + c.text(name, words, size, ink, HEAVY)
