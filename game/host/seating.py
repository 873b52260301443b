"""Whose view the screen shows, and handing the screen over when two people share it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.battle.decisions import ActionCall, MoveCall
from game.battle.events import Struck
from game.battle.hot_seat import Sitting, hides_whether_idle, is_asked_in_private
from game.battle.open_table import OpenTable
from game.battle.views import View
from game.host.controllers import Order
from game.host.hidden_moves import HiddenMoves, Move
from game.host.recap import first_for_both, unwatched
from game.host.session import Session
from game.referee.decisions import Command, Decision, Event, Roll
from game.referee.seat import Seat
from game.referee.sides import SIDES, Onlooker, Side

LINGER = 0.7
"""Seconds to see what one's last choice did, before the table turns public."""
LOOK_BACK = 1.2
"""Seconds for the other player to look again, before the public table plays what they missed."""


class Question(NamedTuple):
    """What the screen asks now, and the view to ask it on."""

    decision: Decision[View]
    view: View
    table: OpenTable | None = None
    """If it is a choice on the public table, and a side has secrets to keep there."""
    ahead: bool = False
    """Whether it is a hidden unit's move on a count to come."""


class Seating:
    def __init__(self, session: Session[View]) -> None:
        self._session, self._public = session, session.seats[Onlooker.PUBLIC]
        rules, self._two = self._public.opening.rules, len(session.people) == 2
        self.has_secrets = self._two and rules.fog
        self._aloud = self._two and rules.contacts_aloud
        self.sitting, self.hidden_moves = Sitting(), HiddenMoves(session.seats)
        self.offered: Sequence[Side] = ()
        """Who may take the seat though nobody need, because someone has asked to."""
        self.peeking = False
        self.shown_from: int | None = None
        """Of `seat`'s events, where the screen takes them up on turning to it. None is the end."""
        self.recap: Sequence[Event] = ()
        """What was new to the player who last took the seat."""
        self.watched: Sequence[Event] = ()
        """And what was not."""
        self._without_fog: Side | None = None
        self._stays_at: int | None = None
        """How many events a side had seen when it took a decision in private."""
        self._orders_on: int | None = None
        """The turn on which this sitting takes the hidden units' moves."""
        # A defence is chosen on the public table.
        self._seen_to = {side: session.last_choice(side, but=Struck) for side in session.people}
        if self._aloud:  # Both watched nearly all that came before the game was saved.
            self._seen_to = {side: len(session.seats[side].events_since(0)) for side in SIDES}
        self._public_to = len(self._public.events_since(0))
        self._watched: dict[Side, list[Event]] = {side: [] for side in session.people}
        """The public events shown since each side left the seat, as far as `_public_to`."""
        self._lingered = self._pause = 0.0
        if self._aloud:
            session.amend_orders(self._amend)

    def _amend(self, decision: Decision[View], order: Order) -> Order:
        if isinstance(decision, MoveCall):
            return self.hidden_moves.due(decision) or order
        own, public = self._session.seats[decision.side].view, self._public.view
        hides = isinstance(decision, ActionCall) and hides_whether_idle(decision, own, public)
        return None if hides else order

    # Who has the screen

    @property
    def seated(self) -> Side | None:
        """Of two people, who has the screen alone."""
        return self.sitting.side

    @property
    def seat(self) -> Seat[View]:
        seats = self._session.seats
        if not self._two:
            return next(iter(seats.values()))
        return seats[self.seated or self._without_fog or Onlooker.PUBLIC]

    @property
    def overheard(self) -> bool:
        """Whether a private view is open with the other player in the room."""
        return bool(self.seated and self._session.plays(self.seated.enemy))

    @property
    def _needed_by(self) -> Side | None:
        if not (self.has_secrets and (decision := self._session.asked)):
            return None
        side = decision.side
        own, public = self._session.seats[side].view, self._public.view
        return side if is_asked_in_private(decision, own, public, side is self.seated) else None

    @property
    def awaited(self) -> Side | None:
        """Who must take the seat before play can go on."""
        return None if self.seated else self._needed_by

    @property
    def must_leave(self) -> bool:
        """The other player is about to look at the screen."""
        if self.peeking or self._stays or not self.overheard:
            return False
        if self._session.over or self._public.view.attack:
            return True
        done = self._session.asked and self._needed_by is not self.seated
        return bool(done) and not self._ahead()

    @property
    def _stays(self) -> bool:
        """The decision for which the seat was taken is still to be made."""
        return not self.peeking and self._stays_at == len(self.seat.events_since(0))

    @property
    def pausing(self) -> bool:
        return self._pause > 0

    @property
    def changing(self) -> bool:
        return self.pausing or self.must_leave

    @property
    def holds_play(self) -> bool:
        """No die may fall, and no stand-in move, while somebody is not looking."""
        return self.peeking or bool(self.offered) or self.changing

    def update(self, seconds: float, still: bool) -> None:
        """`still` is whether the table has shown all that has happened."""
        self._pause -= seconds
        session, asked = self._session, self._session.asked
        self.offered = [side for side in self.offered if session.plays(side)]
        if not self.has_secrets and still and asked and session.plays(asked.side):
            self._without_fog = asked.side
        if not self.seated:
            return
        if not self.overheard:
            self._public_to = len(self._public.events_since(0))
        if self._aloud and isinstance(asked, MoveCall) and asked.side is self.seated:
            self._offer_orders(self._needed_by is self.seated)
        if not session.plays(self.seated):
            self.leave()
        elif self.must_leave:
            self._lingered += seconds if still else 0
            if self._lingered >= LINGER or self._public.view.attack:
                self.leave()

    def _offer_orders(self, when: bool) -> None:
        if when and self._aloud:
            self._orders_on = self._public.view.turn

    def hurry(self) -> None:
        self._lingered = LINGER if self.must_leave else 0

    def offer(self, *sides: Side) -> None:
        """To these, in place of any before."""
        self.offered = [side for side in sides if self._session.plays(side)]

    def take(self, side: Side) -> None:
        """Only by one who is awaited, or has been offered the seat."""
        if self.seated or not (side in self.offered if self.offered else side is self.awaited):
            return
        asked, seat, at = self._session.asked, self._session.seats[side], self._seen_to[side]
        self._offer_orders(side is not self.awaited)
        self.peeking = not asked or asked.side is not side or isinstance(asked, Roll)
        self._stays_at, self.offered = len(seat.events_since(0)), ()
        self._pause = 0
        for watched in self._watched.values():
            watched += self._public.events_since(self._public_to)
        self._public_to = len(self._public.events_since(0))
        own = seat.events_since(at) if seat.view.turn else ()
        self.recap = unwatched(own, self._watched[side], self._aloud)
        new = set(map(id, self.recap))
        self.watched = [event for event in own if id(event) not in new]
        self.shown_from = at if self.recap else None
        self.sitting.turn_to(side)

    def leave(self) -> None:
        """At once. The public table goes on from what the other player has missed."""
        if (side := self.seated) is None:
            return
        self._seen_to[side], self._watched[side] = len(self.seat.events_since(0)), []
        missed = self._public.events_since(self._public_to)
        first = first_for_both(missed)
        self._public_to += len(missed) if first is None else first
        self.shown_from, self._pause = self._public_to, 0 if first is None else LOOK_BACK
        self.peeking, self.recap, self._lingered = False, (), 0
        self._stays_at = self._orders_on = None
        self.sitting.turn_to(None)

    def taken_back(self) -> None:
        self.hidden_moves.drop()
        self._public_to = min(self._public_to, len(self._public.events_since(0)))
        for side, at in self._seen_to.items():
            self._seen_to[side] = min(at, len(self._session.seats[side].events_since(0)))

    # What is asked

    def _ahead(self) -> Question | None:
        if not self.seated or self._orders_on != self._public.view.turn:
            return None
        wanted = self.hidden_moves.wanted(self.seated)
        return Question(*wanted, ahead=True) if wanted else None

    def stop_ordering(self) -> None:
        """The hidden units that have no move yet will be asked on their counts."""
        self._orders_on = None

    @property
    def question(self) -> Question | None:
        """None while the wrong person is looking."""
        asked, seat = self._session.asked, self.seat
        if asked is None or self.changing or self.offered or self.awaited:
            return None
        if self.overheard or self.peeking:
            if not self._stays and (self.peeking or self._needed_by is not self.seated):
                return self._ahead()
        elif self.has_secrets and not self.seated and not isinstance(asked, Roll):
            table = OpenTable(seat.view, self._session.seats[asked.side].view)
            return Question(asked, table.view, table)
        return Question(asked, seat.view)

    def answer(self, question: Question, *commands: Command) -> None:
        """Raises `IllegalCommand`."""
        if not question.ahead:
            table = question.table
            self._session.answer(*(map(table.command, commands) if table else commands))
            return
        for move in commands:
            assert isinstance(move, Move)
            self.hidden_moves.give(question.decision.side, move)
