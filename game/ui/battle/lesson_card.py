"""The referee's card in a lesson. The map and the dice tray make room for it."""

from typing import NamedTuple

from game.referee.words import Name, Phrase
from game.ui.battle.defence_screen import TRAY
from game.ui.board.widget import PORT
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GOLD, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.table.places import BOARD

MAP, CARD = PORT.trim(bottom=6).rows(REST, 150, gap=8)
RAISED_TRAY = TRAY.move(0, BOARD.y - TRAY.y)
CARD_IN_DEFENCE = Region(BOARD.x, BOARD.y, TRAY.right + 8 - BOARD.x, BOARD.h).trim(top=TRAY.h + 14)
_STYLE = widgets.PANEL._replace(ink=GOLD, line=4)
_REFEREE, _TITLE, _TASK, _PROGRESS = 124, 30, 26, 64


class Words(NamedTuple):
    title: Name | Phrase
    body: Name | Phrase
    task: Phrase | None = None
    progress: str = ""


def draw(c: Canvas, words: Words) -> None:
    c.box(CARD, _STYLE)
    referee, room = CARD.inset(0, 8).trim(right=18).columns(_REFEREE, REST, gap=2)
    widgets.referee(c, referee.center, 108)
    _draw_words(c, room, words, 17)


def draw_in_defence(c: Canvas, words: Words) -> None:
    c.box(CARD_IN_DEFENCE, _STYLE)
    _draw_words(c, CARD_IN_DEFENCE.inset(16, 9), words, 16)


def _draw_words(c: Canvas, room: Region, words: Words, size: float) -> None:
    heading, body, task = room.rows(_TITLE, REST, _TASK)
    title, progress = heading.columns(REST, _PROGRESS)
    c.text(c.say.word(words.title), title, size + 4)
    c.text(words.progress, progress, 15, SOFT, align="right")
    c.paragraph(c.say.word(words.body), body.trim(top=1), size)
    if words.task:
        c.text(c.say.word(words.task), task, size + 1, DAMAGE)
