"""The referee's announcement across the top of a screen, and the heading of a side's sheet."""

from game.referee.sides import Side, UnitId
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, INK, SIDE
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY

SIDE_HEADING = 44
_REFEREE, _SPEECH, _WINNER, _CALL = 112, 1020, 36, 420
_TOP, BODY = widgets.PAGE.rows(78, REST, gap=26)
"""The page, less an announcement."""


def announcement(
    c: Canvas, call: str, words: str, colour: str = INK, size: float = 34, indent: float = 0
) -> Region:
    """A loud call, then the rest. Gives the room that `indent` keeps free before the call."""
    referee, speech = _TOP.trim(left=180).columns(_REFEREE, _SPEECH, gap=14)
    widgets.referee(c, referee.move(0, 3).center, _REFEREE)
    c.box(speech, BoxStyle(CARD, INK, 1.8, 16, shadow=4))
    before, room = speech.trim(26, 4, 18, 4).columns(indent, REST)
    used = c.text(call, room.left_end(_CALL), size, colour, HEAVY)
    c.paragraph(words, room.trim(left=used + 26), 19, middle=True)
    return before


def verdict(c: Canvas, call: str, words: str, winner: Side | None) -> None:
    before = announcement(c, call, words, SIDE[winner] if winner else INK, 36, _WINNER + 20)
    if winner:
        c.emblem(emblems.BADGE[winner], before.left_end(_WINNER).center, 46)


def side_heading(c: Canvas, rect: Region, side: Side, name: str = "", size: float = 22) -> Region:
    """Its badge and name, over a rule. Gives what is left of the line."""
    widgets.rule_below(c, rect, heavy=True)
    line = widgets.side_badge(c, rect.trim(left=-1, bottom=4), side, 30, gap=9)
    words = "　".join(filter(None, (c.say(f"side.{side}"), name)))
    return line.trim(left=c.text(words, line.trim(right=130), size, SIDE[side]) + 16)


def unit_heading(c: Canvas, rect: Region, id: UnitId, name: str, size: float, ink: str) -> float:
    """A unit's badge and name, as at the top of its sheet. Gives their width."""
    badge, words = rect.columns(28, REST, gap=6)
    widgets.badge(c, *id, badge.center, 25)
    return words.x - rect.x + c.text(name, words, size, ink, HEAVY)
