"""What is said between battles, as a page of speeches with their faces."""

from collections.abc import Iterable, Sequence

from game.league.campaign import Speech
from game.referee.words import Name, Phrase
from game.ui.app import App
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import LEADING, Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import BUTTON, GO_WIDTH, Button
from game.ui.league.profile_store import ProfileStore
from game.ui.scenes.dialogs import TITLE, Dialog

WIDTH, _TALLEST = 980, 600
_FACE, _NAME, _SIZE, _GAP = 104, 22, 19, 14


def _height(c: Canvas, speech: Speech) -> float:
    lines = c.lines(c.say.word(speech.text), WIDTH - _FACE - 130, _SIZE)
    return min(max(_NAME + len(lines) * _SIZE * LEADING + 24, _FACE), _TALLEST)


def _in_pages(c: Canvas, speeches: Sequence[Speech]) -> list[list[Speech]]:
    pages, used = list[list[Speech]](), float(_TALLEST)
    for speech in speeches:
        if used + _height(c, speech) > _TALLEST:
            pages, used = [*pages, []], 0
        pages[-1].append(speech)
        used += _height(c, speech) + _GAP
    return pages


def _draw_speech(c: Canvas, rect: Region, speech: Speech) -> None:
    face, room = rect.columns(_FACE, REST, gap=26)
    name, words = room.rows(_NAME, REST, gap=2)
    speaker = speech.speaker
    pictures.portrait(c, face.head(_FACE), speaker.face if speaker else "referee")
    c.text(c.say.word(speaker.name) if speaker else c.say("log.referee"), name, 15, SOFT)
    widgets.bubble(c, words, "", c.say.word(speech.text), (words.x, words.y + 32), _SIZE)


class TalkDialog(Dialog):
    def __init__(self, app: App, title: Name | Phrase, speeches: Sequence[Speech]) -> None:
        super().__init__(app)
        self._title, self._speeches = Phrase("league.talk", title=title), speeches

    def _go_on(self) -> None:
        if self.pages.page + 1 < self.pages.count:
            self.pages.turn(1)
        else:
            self.back()

    def draw(self, c: Canvas) -> None:
        (shown,) = self.pages.of(_in_pages(c, self._speeches))
        heights = [_height(c, speech) for speech in shown]
        tall = _TALLEST if self.pages.count > 1 else sum(heights) + _GAP * len(heights)
        room = self.draw_sheet(c, self._title, WIDTH, TITLE + tall + BUTTON + 34)
        for place, speech in zip(room.rows(*heights, gap=_GAP), shown, strict=True):
            _draw_speech(c, place, speech)
        self.pages.draw(c, room.foot(BUTTON).left_end(widgets.PAGER_WIDTH))
        go_on = Button(c.say("league.talk.on"), self._go_on, "return", main=True)
        widgets.button(c, room.foot(BUTTON).right_end(GO_WIDTH), go_on)


def talk(store: ProfileStore, title: Name | Phrase, speeches: Iterable[Speech]) -> None:
    """If anybody has anything to say."""
    if heard := store.journey.heard(speeches):
        store.app.push(TalkDialog(store.app, title, heard))
