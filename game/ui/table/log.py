"""The referee's corner: what is being said, and the last lines of the log."""

from collections.abc import Sequence

from game.text.narration import Line
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, FELT, INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.typeset import PLAIN
from game.ui.table.places import LOG

ROW, SIZE = 21, 14
COUNT, BADGE = 20, 25
_SPEECH, _BELOW = LOG.trim(10, 8, 10, 4).rows(46, REST, gap=4)
_REFEREE, LINES = _BELOW.columns(76, REST, gap=6)
SHOWN = int(LINES.h // ROW)


def draw_lines(c: Canvas, rect: Region, lines: Sequence[Line]) -> None:
    """As many of the last as fit, on ruled paper."""
    rows = rect.rows(*[ROW] * int(rect.h // ROW))
    shown = [
        (line if index == 0 else None, text)
        for line in lines[-len(rows) :]
        for index, text in enumerate(c.lines(line.text, rect.w - COUNT - BADGE - 1, SIZE))
    ]
    for row in rows:
        c.fill(row.foot(1), "#b9c4c4")
    for row, (line, text) in zip(rows, shown[-len(rows) :], strict=False):
        count, badge, words = row.trim(bottom=1).columns(COUNT, BADGE, REST)
        if line and line.on_count:
            c.number(line.on_count, count, 12, SOFT, "right")
        if line and line.unit:
            widgets.badge(c, *line.unit, badge.center, 16)
        c.text(text, words, SIZE, INK, PLAIN)


def draw_log(c: Canvas, lines: Sequence[Line], call: str, words: str) -> None:
    widgets.referee(c, _REFEREE.trim(bottom=6).center, 100)
    widgets.tag(c, c.say("log.referee"), _REFEREE.foot(28).center, FELT, CARD)
    widgets.bubble(c, _SPEECH, call, words, (_REFEREE.right, _SPEECH.bottom))
    draw_lines(c, LINES, lines)
