"""A sum of the league's points."""

from game.ui.kit import emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import GOLD, INK
from game.ui.kit.layout import Region
from game.ui.kit.shapes import star_path
from game.ui.kit.typeset import HEAVY

_COIN = emblems.shape(emblems.disc(43), GOLD, INK, 8)
_COIN += emblems.shape(star_path(8, 27, 19), "#d9961c", None)


def draw_points(c: Canvas, rect: Region, points: int, size: float = 24, colour: str = INK) -> None:
    """A coin and a number, in the middle of the rectangle."""
    width = min(c.width(str(points), size, HEAVY) + 2, rect.w - size - 6)
    coin, number = rect.centred(size + 5 + width).columns(size, width, gap=5)
    c.emblem(_COIN, coin.center, size)
    c.number(points, number, size, colour, "left")
