"""Whose view the screen shows, and handing the screen over when two people share it."""

from game.battle.decisions import DefenceCall
from game.battle.events import Struck
from game.battle.views import View
from game.host.session import Session
from game.referee.decisions import Roll
from game.referee.seat import Seat
from game.referee.sides import Onlooker, Side

LINGER = 0.7
"""Seconds to see what one's last choice did, before the table turns public."""
GUARD = 0.35
"""Seconds in which a second click or key cannot open the next player's view by accident."""


class Seating:
    def __init__(self, session: Session[View]) -> None:
        self._session = session
        self._fog = session.seats[Onlooker.PUBLIC].opening.rules.fog
        self.seated: Side | None = None
        """Of two people, who has the screen."""
        # A defence is chosen on the public table.
        self._seen_to = {side: session.last_choice(side, but=Struck) for side in session.people}
        self._lingered = self._guard = 0.0

    @property
    def seat(self) -> Seat[View]:
        session = self._session
        if len(session.people) < 2:
            return next(iter(session.seats.values()))
        return session.seats[self.seated or Onlooker.PUBLIC]

    @property
    def awaited(self) -> Side | None:
        """Who must take the seat before play can go on."""
        decision = self._session.asked
        if decision is None or isinstance(decision, Roll | DefenceCall):
            return None
        return None if self.seat.viewer is decision.side else decision.side

    @property
    def must_leave(self) -> bool:
        """The other player is about to look at the screen."""
        decision = self._session.asked
        if not (self._fog and self.seated and decision):
            return False
        return decision.side is not self.seated and self._session.plays(decision.side)

    @property
    def changing(self) -> bool:
        return self.must_leave or self._guard > 0

    def update(self, seconds: float, still: bool) -> None:
        """`still` is whether the table has shown all that has happened."""
        self._guard -= seconds
        session = self._session
        if self.seated and not session.plays(self.seated):
            self.seated = None
        if still and session.asked and not self._fog and session.plays(session.asked.side):
            self.seated = session.asked.side
        if still and self.seated and self.must_leave:
            self._lingered += seconds
            if self._lingered >= LINGER:
                self._seen_to[self.seated] = len(self.seat.events_since(0))
                self.seated, self._lingered, self._guard = None, 0, GUARD

    def hurry(self) -> None:
        self._lingered = LINGER if self.must_leave else 0

    def take(self) -> int | None:
        """Seats whoever is awaited, if anyone may sit. Gives how many events they have seen."""
        if (side := self.awaited) is None or self._guard > 0:
            return None
        self.seated = side
        return self._seen_to[side]

    def taken_back(self) -> None:
        for side, at in self._seen_to.items():
            self._seen_to[side] = min(at, len(self._session.seats[side].events_since(0)))
