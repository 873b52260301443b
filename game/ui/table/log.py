"""The referee's corner: what is being said, and the last lines of the log."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import dropwhile
from typing import NamedTuple

from game.text.lines import Harm, Line, Words
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, FELT, GOLD, INK, SIDE, SOFT, clear
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, PLAIN, printable
from game.ui.table.places import LOG

ROW, SIZE = 21, 14
COUNT, BADGE = 20, 25
_SPEECH, _BELOW = LOG.trim(10, 8, 10, 4).rows(46, REST, gap=4)
_REFEREE, LINES = _BELOW.columns(76, REST, gap=6)
SHOWN = int(LINES.h // ROW)
RULED, LIT = "#b9c4c4", clear(GOLD, 0.35)
UNFOLD_KEY = "u"
STAMP, _ARROW = 78, 22
HARM: dict[Harm, tuple[str, str]] = {
    "none": (FADED, SOFT),
    "some": (GOLD, INK),
    "grave": (INK, GOLD),
}
"""An outcome's fill and ink. Red would read as the defender's."""


class Row(NamedTuple):
    """As much of a line, or of one of its sums, as fits across the paper."""

    line: Line
    words: Words
    start: int
    end: int

    @property
    def is_first(self) -> bool:
        return self.words is self.line.words and not self.start


def rows_of(c: Canvas, line: Line, width: float, size: float, unfolded: bool = False) -> list[Row]:
    rows = [Row(line, line.words, 0, len(line.text))] if line.attack else []
    for words in (line.attack.sums if unfolded else ()) if line.attack else (line.words,):
        text, end = printable(words.text), 0
        # Measured in the wider face, which the names have.
        for part in c.lines(text, width - COUNT - BADGE - 4, size, BOLD):
            start = text.index(part, end)
            rows.append(Row(line, words, start, end := start + len(part)))
    return rows


def draw_words(
    c: Canvas, rect: Region, words: Words, size: float, start: int = 0, end: int | None = None
) -> float:
    """On one line, with the names in their sides' colours. Gives the width."""
    pieces = list(words.pieces(start, len(words.text) if end is None else end))
    widths = [c.width(text, size, BOLD if side else PLAIN) + 1 for text, side in pieces]
    squeeze, used = min(1, rect.w / max(sum(widths), 1)), 0.0
    for (text, side), width in zip(pieces, widths, strict=True):
        place = rect.trim(left=used).left_end(width * squeeze)
        used += c.text(text, place, size, SIDE[side] if side else INK, BOLD if side else PLAIN)
    return used


def draw_row(c: Canvas, rect: Region, row: Row, size: float = SIZE) -> None:
    line, (count, badge, words) = row.line, rect.trim(bottom=1).columns(COUNT, BADGE, REST)
    if row.is_first and line.on_count:
        c.number(line.on_count, count, 12, SOFT, "right")
    if row.is_first and line.unit:
        widgets.badge(c, *line.unit, badge.center, 16)
    if not (row.is_first and line.attack):
        draw_words(c, words, row.words, size, row.start, row.end)
        return
    stamp, words = rect.trim(COUNT + 5, 0, _ARROW, 1).columns(STAMP * size / SIZE, REST, gap=6)
    fill, ink = HARM[line.attack.harm]
    c.box(stamp.inset(0, 1), BoxStyle(fill, INK if fill == GOLD else None, 1, 4))
    c.text(line.attack.outcome, stamp.inset(3, 0), size - 1, ink, align="centre")
    if line.attack.sacrificed:
        _draw_sacrifice(c, words, line.words, f"×{line.attack.sacrificed}", size)
        return
    rest = words.trim(left=draw_words(c, words, line.words, size) + 8)
    if c.width(line.attack.weapon, size - 1, PLAIN) <= rest.w:
        c.text(line.attack.weapon, rest, size - 1, SOFT, PLAIN)


def _draw_sacrifice(c: Canvas, rect: Region, pair: Words, card: str, size: float) -> None:
    """Where there is no room for all, the attacker is only its mark."""
    start = 0
    if c.width(f"{pair.text} {card}", size) > rect.w:
        rect = rect.trim(left=draw_words(c, rect, pair, size, 0, pair.text.index(" ")))
        start = pair.names[0][1]
    rect = rect.trim(left=draw_words(c, rect, pair, size, start) + 6)
    if c.fits(card, rect.w, size - 1):
        c.text(card, rect, size - 1, DAMAGE)


def draw_fold(c: Canvas, rect: Region, unfolded: bool = False) -> None:
    """The arrow at the end of an attack's row."""
    arrow = f'<g transform="rotate({90 * unfolded})">{emblems.RIGHT}</g>'
    c.emblem(arrow, rect.right_end(_ARROW).center, 13, 0.7)


def _places(paper: Region) -> list[Region]:
    return paper.rows(*[ROW] * int(paper.h // ROW))


def _draw_rules(c: Canvas, paper: Region) -> None:
    for place in _places(paper):
        c.fill(place.foot(1), RULED)


def draw_lines(
    c: Canvas, rect: Region, lines: Sequence[Line], unfold: Callable[[int], object] | None = None
) -> None:
    """As many of the last as fit, on ruled paper. `unfold` is given the `at` of an attack."""
    places = _places(rect)
    rows = [row for line in lines[-len(places) :] for row in rows_of(c, line, rect.w, SIZE)]
    last_attack = next((line for line in reversed(lines) if line.attack), None)
    c.reuse(_draw_rules, rect)
    shown = rows[-len(places) :]
    whole = list(dropwhile(lambda row: not row.is_first, shown))
    for place, row in zip(places, whole or shown, strict=False):
        if unfold and (attack := row.line.attack):
            sums = "\n".join(each.text for each in attack.sums)
            if c.hotspot(place, partial(unfold, row.line.at), tip=sums):
                c.fill(place.trim(bottom=1), LIT)
            if row.line is last_attack:
                widgets.keycap(c, UNFOLD_KEY, place.right - widgets.KEYCAP, place.centery)
            else:
                draw_fold(c, place)
        with c.moved_down(place.y - rect.y):
            c.reuse(draw_row, places[0], row, keep=len(places) + 1)


def draw_referee(c: Canvas) -> None:
    widgets.referee(c, _REFEREE.trim(bottom=6).center, 100)
    widgets.tag(c, c.say("log.referee"), _REFEREE.foot(28).center, FELT, CARD)


def draw_speech(c: Canvas, call: str, words: str) -> None:
    widgets.bubble(c, _SPEECH, call, words, (_REFEREE.right, _SPEECH.bottom))
