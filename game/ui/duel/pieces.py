"""A relic's standee, and the chits and gauges that go with it."""

from game.duel.cards import DURABILITY
from game.duel.fighters import Fighter
from game.ui.kit import art
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, SIDE, mixed
from game.ui.kit.emblems import disc, shape
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle

VIOLET, EMBER = "#6b4f96", "#b3541e"
MELEE_COLOURS = (EMBER, VIOLET, "#5c7030", "#44586c")
SWORDS = shape("M-26 -26L24 24M26 -26L-24 24M-24 8L-8 24M24 8L8 24", None, CARD, 8)
CLOUD = "M-34 18Q-50 16 -45 2Q-41 -6 -31 -5Q-30 -24 -10 -22Q2 -34 16 -22Q32 -22 32 -6Q48 -6 46 8Q45 18 32 18Z"  # noqa: E501
CROSSHAIRS = "".join(
    shape(f"{disc(33)}M0 -46V-24M0 46V24M-46 0H-24M46 0H24", None, colour, width)
    for colour, width in ((INK, 5.5), (GOLD, 2.8))
)


def figure(c: Canvas, fighter: Fighter, centre: Point, size: float, opacity: float = 1) -> None:
    c.picture(art.standee(fighter.sheet.art, 1, fighter.id.side, c.px(size)), centre, opacity)


def melee_colour(group: int) -> str:
    return MELEE_COLOURS[(group - 1) % len(MELEE_COLOURS)]


def gauge(c: Canvas, rect: Region, fighter: Fighter) -> None:
    """Durability. What is lost of it is also the range of values that fumble."""
    c.box(rect, BoxStyle(mixed(DAMAGE, FADED, 0.72), INK, 1.2, 3))
    inner = rect.inset(1)
    if fighter.durability:
        c.fill(inner.left_end(inner.w * fighter.durability / DURABILITY), SIDE[fighter.id.side])
    tick = inner.left_end(1)
    for tenth in range(1, 10):
        c.fill(tick.move(inner.w * tenth / 10, 0), "#fffaec90")
