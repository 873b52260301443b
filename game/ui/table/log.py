"""The referee's corner: what is being said, and the last lines of the log."""

from collections.abc import Sequence

from game.text.narration import Line
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, FELT, INK, SOFT
from game.ui.kit.layout import Region, part
from game.ui.kit.typeset import HEAVY, PLAIN
from game.ui.table.places import LOG

LINES = part(LOG, 92, 58, -10, -4)
ROW, SIZE = 21, 14
SHOWN = int(LINES.h // ROW)


def draw_lines(c: Canvas, rect: Region, lines: Sequence[Line]) -> None:
    """As many of the last as fit, on ruled paper."""
    room = int(rect.h // ROW)
    shown = [
        (line if index == 0 else None, text)
        for line in lines[-room:]
        for index, text in enumerate(c.lines(line.text, rect.w - 46, SIZE))
    ][-room:]
    for index in range(room):
        c.rule(rect.x, rect.y + (index + 1) * ROW - 1, rect.w, "#b9c4c4")
    for index, (line, text) in enumerate(shown):
        row = part(rect, 0, index * ROW, 0, ROW)
        if line and line.on_count:
            c.text(str(line.on_count), part(row, 0, 0, 20, 0), 12, SOFT, HEAVY, "right")
        if line and line.unit:
            widgets.badge(c, *line.unit, (row.x + 33, row.centery - 1), 16)
        c.text(text, part(row, 45, 0, 0, -1), SIZE, INK, PLAIN)


def draw_log(c: Canvas, lines: Sequence[Line], call: str, words: str) -> None:
    widgets.referee(c, (LOG.x + 48, LOG.y + 118), 100)
    widgets.tag(c, c.say("log.referee"), (LOG.x + 48, LOG.bottom - 18), FELT, CARD)
    speech = part(LOG, 10, 8, -10, 46)
    widgets.bubble(c, speech, call, words, (LOG.x + 84, speech.bottom))
    draw_lines(c, LINES, lines)
