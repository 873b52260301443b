"""What the tracks of both games have: a turn counter, phases, and slots that come up in order."""

from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, FADED, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.table.places import TRACK

COUNTER, _BESIDE = TRACK.trim(6, 4, 8, 4).columns(76, REST, gap=6)
ROOM = _BESIDE.inset(0, 2)
_TITLE, _NUMBERS = COUNTER.rows(18, REST, gap=2)
_TURN, _LAST_TURN = _NUMBERS.columns(43, REST, gap=1)

PAST, COMING = BoxStyle(FADED, RULE, 1.2, 5), BoxStyle(CARD, INK, 1.4, 5)
NOW = BoxStyle(GOLD, INK, 2.2, 7, depth=3, rough=True)


def draw_counter(c: Canvas, title: str, turn: int, last: int) -> Region:
    """Gives the part of the counter that its numbers reach across."""
    c.text(title, _TITLE, 13, align="centre")
    used = c.number(turn or "–", _TURN, 27, align="right")
    c.text(f"/{last}", _LAST_TURN.trim(top=4), 13, SOFT)
    return COUNTER.trim(left=_TURN.w - used)


def draw_phase(c: Canvas, rect: Region, name: str, tip: str, now: bool, size: float) -> None:
    if now:
        c.box(rect, widgets.BANNER)
    c.text(name, rect.inset(4, 0), size, GOLD if now else SOFT, align="centre")
    c.tip(rect, tip)


def draw_slot(c: Canvas, rect: Region, past: bool, now: bool, raised: bool = True) -> None:
    """With `raised`, the slot whose time it is stands out of the track."""
    style = NOW if now else PAST if past else COMING
    c.box(rect.inflate(3, 14) if now and raised else rect, style)
