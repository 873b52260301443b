"""What lies on a battle's table only because two people share it."""

from collections.abc import Mapping, Sequence

from game.referee.sides import Side
from game.text.lines import Line
from game.ui.board.widget import PORT
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, GOLD, INK, SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button
from game.ui.table import log
from game.ui.table.places import SHEET

CARD_PLACE = Region.around((PORT.centerx, PORT.bottom - 110), 620, 170)
_BADGE, _TITLE, _NOTE, _BUTTON, _CANCEL = 62, 42, 26, 44, 170
_RECAP_HEADING, _RECAP_ROWS = 30, 12


def draw_card(
    c: Canvas, title: str, note: str, opening: Mapping[Side, Button], cancel: Button | None
) -> None:
    """Between the public table and a private view."""
    side = next(iter(opening)) if len(opening) == 1 else None
    ink = SIDE[side] if side else INK
    c.box(CARD_PLACE, widgets.PANEL._replace(ink=ink, line=4))
    c.hotspot(CARD_PLACE, None)
    words, buttons = CARD_PLACE.inset(24, 16).trim(bottom=6).rows(REST, _BUTTON, gap=12)
    if side:
        words = widgets.side_badge(c, words, side, _BADGE, gap=18)
    else:
        face, words = words.columns(_BADGE, REST, gap=18)
        widgets.referee(c, face.center, _BADGE + 14)
    heading, below = words.rows(_TITLE, _NOTE, gap=2)
    c.text(title, heading, 29, ink)
    c.text(note, below, 16, SOFT)
    if cancel:
        buttons, last = buttons.columns(REST, _CANCEL, gap=10)
        widgets.button(c, last, cancel)
    for place, item in zip(
        buttons.equal_columns(len(opening), gap=10), opening.values(), strict=True
    ):
        widgets.button(c, place, item, 19)


def draw_look_back(c: Canvas) -> None:
    place = PORT.centred(620, 100)
    c.box(place, widgets.PANEL._replace(fill=GOLD, line=2.4))
    face, words = place.inset(16, 0).columns(90, REST, gap=10)
    widgets.referee(c, face.center, 86)
    c.text(c.say("hand_over.look"), words, 29, align="centre")


def draw_recap(c: Canvas, lines: Sequence[Line]) -> None:
    """A slip of paper on the sheet, which leaves the board and the forecast clear."""
    width = SHEET.w - 48
    rows = min(sum(len(log.rows_of(c, line, width, log.SIZE)) for line in lines), _RECAP_ROWS)
    slip = SHEET.inset(12, 8).foot(_RECAP_HEADING + rows * log.ROW + 19)
    c.box(slip, widgets.PANEL)
    banner, paper = slip.inset(4).rows(_RECAP_HEADING, REST, gap=4)
    c.box(banner, widgets.BANNER)
    used = c.text(c.say("panel.recap"), banner.inset(10, 0), 17, GOLD)
    c.text(c.say("panel.recap_note"), banner.trim(used + 26, right=10), 14, CARD, align="right")
    log.draw_lines(c, paper.centred(width), lines)
