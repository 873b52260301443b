"""The colours and small marks that the parts of the hangar share."""

from game.battle.squads import Design
from game.ui.kit import emblems
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import BLUE, INK, RULE, mixed
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY

NAVY, ALLOWED = mixed(BLUE, INK, 0.4), "#cfe6c8"


def dashes_above(c: Canvas, rect: Region) -> None:
    for step in range(int(rect.w // 9) + 1):
        c.rule(rect.x + 9 * step, rect.y, 4, RULE)


def corner_tag(c: Canvas, words: str, style: BoxStyle, colour: str, **corner: Point) -> None:
    """The corner is given by its name in a rectangle, such as `topright`."""
    tag = Region((0, 0), (c.width(words, 12) + 8, 17)).move_to(**corner)
    c.box(tag, style)
    c.text(words, tag, 12, colour, align="centre")


def draw_name(c: Canvas, rect: Region, design: Design, size: float, colour: str) -> None:
    """A leader's star and title follow it, if need be beyond the rectangle."""
    used = c.text(c.say.word(design.name), rect, size, colour, HEAVY)
    if design.leader:
        star, title = rect.move(used + 2, 0).columns(size * 1.2, size * 2.4)
        c.emblem(emblems.STAR, star.center, size - 2)
        c.text(c.say("sheet.leader"), title, round(size * 0.56))
