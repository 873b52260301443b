"""Turning a battle's table from one viewer to another, so that nothing of the last one stays."""

from collections.abc import Callable
from functools import partial

from game.battle.views import View
from game.host.seating import Question, Seating
from game.host.session import Session
from game.referee.sides import Side
from game.referee.words import Phrase
from game.text.lines import Line
from game.ui.battle import hand_over
from game.ui.battle.table import BattleTable
from game.ui.controls import MY_TURN
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.widgets import Button
from game.ui.table.places import BOARD, SHEET
from game.ui.table.whose_turn import WhoseTurn

PRIVATE, PEEK = "v", "b"
POINTER_REST = (BOARD.right + SHEET.x) / 2, BOARD.centery
"""Bare wood, where a stray click does nothing."""


class SharedScreen:
    def __init__(
        self,
        session: Session[View],
        seating: Seating,
        table: BattleTable,
        turn: WhoseTurn,
        close_prompt: Callable[[], None],
    ) -> None:
        self._app, self._session, self._seating = table.app, session, seating
        self._table, self._turn, self._close_prompt = table, turn, close_prompt
        self.card_for: list[Side] = []
        """Who may open their view from the card that lies on the table."""
        self.recapping = self._pausing = False

    def update(self, seconds: float) -> None:
        seating, playback = self._seating, self._table.playback
        seating.update(seconds, still=not playback.playing)
        self._app.sounds.hushed = seating.overheard
        if playback.seat is not seating.seat:
            self._turn_table()
        awaited = None if playback.playing else seating.awaited
        sides = [*seating.offered] or ([awaited] if awaited else [])
        if (sides, seating.pausing) != (self.card_for, self._pausing):
            self.card_for, self._pausing = sides, seating.pausing
            self._app.redraw()
            if len(sides) == 1:
                self._turn.turn_to(sides[0])

    def _turn_table(self) -> None:
        app, seating, table = self._app, self._seating, self._table
        self._close_prompt()
        if not seating.has_secrets:
            table.playback.look_from(seating.seat)
            return
        table.turn_to(seating.seat, seating.shown_from)
        self.recapping = bool(seating.recap)
        app.controls.over_dialogs = {PRIVATE: self.hide} if seating.seated else {}
        if seating.seated:
            table.playback.pass_over(seating.watched)
        else:
            app.controls.park(app.canvas, POINTER_REST)
            if seating.pausing:
                app.sounds.play("turn")

    def close(self) -> None:
        self._app.sounds.hushed, self._app.controls.over_dialogs = False, {}
        if self._seating.seated:
            self._app.controls.park(self._app.canvas, POINTER_REST)

    def offer(self, *sides: Side) -> None:
        """Lays down the card for these, or takes it away."""
        self._seating.offer(*sides)
        self._close_prompt()
        self.update(0)

    def take_seat(self, side: Side) -> None:
        self._seating.take(side)
        self._turn.turn_to(side)
        self._app.controls.bar_last()  # What opens a view must not go on to play in it.
        self.update(0)

    def hide(self) -> None:
        self._seating.leave()
        self.update(0)
        while self._app.scenes[-1:] and getattr(self._app.scene, "table", None) is not self._table:
            self._app.pop()  # The log, for one, is as secret as the view.

    @property
    def recap(self) -> list[Line]:
        """From taking the seat to the first click or key."""
        if not self.recapping:
            return []
        new, events = set(map(id, self._seating.recap)), self._table.view.events
        return [line for line in self._table.log() if id(events[line.at]) in new]

    def stop_ordering(self) -> None:
        self._seating.stop_ordering()
        self._close_prompt()

    def words(self) -> Phrase | None:
        """What the referee says of the seats, if that comes before the game."""
        if self._seating.pausing:
            return Phrase("call.look")
        if len(self.card_for) == 1:
            return Phrase("call.hand_over", side=self._turn.name(self.card_for[0]))
        return Phrase("call.peeking", key=PRIVATE.upper()) if self._seating.peeking else None

    def _buttons(self, asked: Side | None) -> list[Button]:
        say, seating = self._app.say, self._seating
        if seating.seated:
            return [Button(say("seat.hide"), self.hide, PRIVATE, say("seat.hide.tip"), True)]
        private = partial(self.offer, asked) if asked else None
        peek = (
            None
            if self._session.over or seating.pausing
            else partial(self.offer, *self._session.people)
        )
        return [
            Button(say("seat.private"), private, PRIVATE, say("seat.private.tip")),
            Button(say("seat.peek"), peek, PEEK, say("seat.peek.tip")),
        ]

    def draw(self, c: Canvas, bar: Region, question: Question | None) -> None:
        seating, asked = self._seating, question.decision.side if question else None
        if seating.pausing:
            hand_over.draw_look_back(c)
        elif self.card_for:
            self._draw_card(c)
        if seating.has_secrets:
            items = self._buttons(asked if question and question.table else None)
            needs = [c.width(it.label, 14) + 48 for it in items]
            bar, room = bar.columns(REST, sum(needs), gap=6)
            for place, item in zip(room.columns(*shares(needs), gap=6), items, strict=True):
                widgets.button(c, place, item, 14)
        if seating.seated:
            self._turn.draw(c, bar, "seat.alone")
        elif asked or len(self.card_for) == 1:
            self._turn.draw(c, bar)

    def _draw_card(self, c: Canvas) -> None:
        name, sides = self._turn.name, self.card_for
        cancel = Button(c.say("hand_over.cancel"), self.offer, "escape")
        if sides[1:]:
            title, note = c.say("hand_over.peek"), c.say("hand_over.peek_note")
            keys, labels = ["1", "2"], [c.say.word(name(side)) for side in sides]
        else:
            title = c.say("hand_over.title", side=name(sides[0]))
            note = c.say("hand_over.note", other=name(sides[0].enemy))
            keys, labels = [MY_TURN], [c.say("hand_over.open", side=name(sides[0]))]
        opening = {
            side: Button(label, partial(self.take_seat, side), key, main=True)
            for side, label, key in zip(sides, labels, keys, strict=True)
        }
        hand_over.draw_card(c, title, note, opening, cancel if self._seating.offered else None)
