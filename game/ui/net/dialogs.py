"""Pasting a link, choosing what to host, chatting, and catching up."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from pygame.event import Event

from game.net.links import LONGEST_LINK, link_in
from game.net.protocol import LONGEST_CHAT
from game.net.remote_seat import RemoteSeat
from game.referee.problems import BadInput
from game.referee.sides import Side
from game.referee.words import Phrase
from game.text.lines import Line
from game.ui import routes
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas, Point
from game.ui.kit.colours import DAMAGE, INK, SIDE, SOFT
from game.ui.kit.layout import REST
from game.ui.kit.text_field import TextField, clipboard
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import BUTTON, Button
from game.ui.scenes.dialogs import GAP, NAME_FIELD, Dialog, MenuDialog
from game.ui.table import log

_HOSTED: dict[str, tuple[str, routes.Route]] = {
    "battle": ("b", routes.BattleSetup(hosting=True)),
    "scenario": ("e", routes.Scenarios(hosting=True)),
    "duel": ("d", routes.DuelSetup(hosting=True)),
}
_CHAT_ROWS, _CHAT_ROW, _CHAT_SIZE, _SPEAKER = 14, 28, 17, 150
_RECAP_ROWS = 22


def host_menu(app: App) -> Dialog:
    def items() -> list[Button]:
        return [
            Button(app.say(f"net.host.{name}"), partial(app.go, route), key)
            for name, (key, route) in _HOSTED.items()
        ]

    return MenuDialog(app, Phrase("net.host.what"), items)


class JoinDialog(Dialog):
    types = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.field, self._why = TextField("", LONGEST_LINK), Phrase("net.join.words")
        with suppress(BadInput):
            self.field = TextField(link_in(clipboard()), LONGEST_LINK)

    def handle(self, event: Event) -> bool:
        return self.field.handle(event)

    def _paste(self) -> None:
        self.field = TextField(clipboard(), LONGEST_LINK)

    def _join(self) -> None:
        try:
            self.app.go(routes.Join(link_in(self.field.text)), replace=True)
        except BadInput as bad:
            self._why = bad.problems[0].cause
            self.app.sounds.play("refuse")

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("net.join.title"), 900, 280)
        field, words, _ = room.trim(top=4).rows(NAME_FIELD, REST, BUTTON, gap=10)
        self.field.draw(c, field)
        ink = SOFT if self._why.key == "net.join.words" else DAMAGE
        c.paragraph(c.say.word(self._why), words, 16, ink)
        join = Button(
            c.say("net.join.go"), self._join if self.field.text else None, "return", main=True
        )
        self.draw_buttons(c, room, Button(c.say("net.paste"), self._paste), join)


class ChatDialog(Dialog):
    types = True

    def __init__(self, app: App, seat: RemoteSeat, name: Callable[[Side], str]) -> None:
        super().__init__(app)
        self._seat, self._name, self.field = seat, name, TextField("", LONGEST_CHAT)
        self._back_by = 0

    def handle(self, event: Event) -> bool:
        return self.field.handle(event)

    def scroll(self, at: Point, by: int) -> None:
        self._back_by = max(0, min(self._back_by + by, len(self._seat.chat) - 1))

    def _send(self) -> None:
        self._seat.say(self.field.text.strip())
        self.field, self._back_by = TextField("", LONGEST_CHAT), 0

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("net.chat"), 860, _CHAT_ROWS * _CHAT_ROW + 216)
        paper, field, _ = room.rows(REST, NAME_FIELD, BUTTON, gap=GAP)
        said = [*self._seat.chat][: -self._back_by or None][-_CHAT_ROWS:]
        rows = [
            (None if n else each.side, text)
            for each in said
            for n, text in enumerate(
                c.lines(each.words, paper.w - _SPEAKER - 10, _CHAT_SIZE, PLAIN)
            )
        ]
        places = paper.rows(*[_CHAT_ROW] * _CHAT_ROWS)
        for place in places:
            c.fill(place.foot(1), log.RULED)
        for place, (side, text) in zip(places, rows[-_CHAT_ROWS:], strict=False):
            speaker, words = place.columns(_SPEAKER, REST)
            if side:
                c.text(self._name(side), speaker.trim(right=8), 16, SIDE[side])
            c.text(text, words, _CHAT_SIZE, INK, PLAIN)
        self.field.draw(c, field)
        send = self._send if self._seat.connected and self.field.text.strip() else None
        self.draw_buttons(
            c, room, Button(c.say("net.chat.send"), send, "return", main=True), each=200
        )


class RecapDialog(Dialog):
    """The end of the log, for a player who has come back."""

    def __init__(
        self, app: App, lines: Callable[[], Sequence[Line]], first_new: int, watch: Action
    ) -> None:
        """`first_new` counts the events of the view."""
        super().__init__(app)
        self._lines, self._first_new, self._watch = lines, first_new, watch

    def draw(self, c: Canvas) -> None:
        new = [line for line in self._lines() if line.at >= self._first_new]
        lines = new or self._lines()
        rows = min(
            sum(len(log.rows_of(c, it, 704, log.SIZE)) for it in lines[-_RECAP_ROWS:]), _RECAP_ROWS
        )
        room = self.draw_sheet(c, Phrase("net.recap"), 760, rows * log.ROW + 196)
        note, paper, _ = room.rows(26, REST, BUTTON, gap=GAP)
        c.text(
            c.say("net.recap.new", n=len(new)) if new else c.say("net.recap.none"), note, 16, SOFT
        )
        log.draw_lines(c, paper, lines)
        items = [Button(c.say("net.recap.go_on"), self.back, "return", main=True)]
        if new:
            items.append(Button(c.say("net.recap.watch"), self.then(self._watch), "r"))
        widgets.button_row(c, room.foot(BUTTON), items)
