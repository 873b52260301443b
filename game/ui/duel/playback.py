"""Showing a duel's events one after another."""

from collections.abc import Callable, Sequence

from game.duel import events as e
from game.duel.applying import applied
from game.duel.events import Purpose, Stance
from game.duel.public_state import Exchange, PublicState
from game.referee.decisions import Event
from game.ui.table import playback

# Seconds at normal speed: before the table shows what an event did, and after.
LEAD = {e.DiceRolled: 0.5, e.RelicDieRolled: 0.5, e.PositionsShown: 0.7, e.Fired: 0.2}
HOLD = {
    e.RelicDieRolled: 0.4, e.RoundBegan: 1.0, e.PhaseBegan: 0.3, e.FormTaken: 0.7,
    e.PositionPicked: 0.3, e.PickedFaceDown: 0.3, e.PositionsShown: 1.1, e.Vanished: 1.5,
    e.Arranged: 0.4, e.Declared: 0.6, e.Approached: 0.8, e.Refused: 0.8, e.Withdrew: 0.8,
    e.Blocked: 0.8, e.Caught: 0.8, e.Left: 1.2, e.Stayed: 0.4, e.Fired: 0.7, e.HitChecked: 0.8,
    e.PowerChecked: 0.6, e.OffsetDeclined: 0.3, e.Pierced: 1.3, e.ArmourChecked: 0.6,
    e.Damaged: 1.0, e.Destroyed: 1.1, e.DuelEnded: 1.6,
}  # fmt: skip
BRISK = 0.55
"""For what is done by every relic in turn, or changes nothing."""

Beat = playback.Beat[PublicState]


def _pace(event: Event) -> float:
    match event:
        case e.DiceRolled(purpose=Purpose.POSITION) | e.Declared(stance=Stance.HOLD):
            return BRISK
        case e.FormTaken(changed=False):
            return BRISK
    return 1


class Playback(playback.Playback[PublicState]):
    def __init__(
        self,
        start: PublicState,
        events: Callable[[], Sequence[Event]],
        begun: Callable[[Beat], None],
    ) -> None:
        super().__init__(events, begun)
        self._taken: list[Event] = []
        self._states = [start]

    @property
    def at(self) -> int:
        return len(self._taken)

    @property
    def shown(self) -> int:
        """How many events the table shows."""
        return self.at - bool(self.beat and self.beat.leads)

    @property
    def view(self) -> PublicState:
        return self._states[self.shown]

    @property
    def latest(self) -> PublicState:
        """With the event that is playing, whether the table shows it yet or not."""
        return self._states[-1]

    def recent(self, count: int) -> list[tuple[int, Event, PublicState]]:
        """The last events shown, each with its index and the state after it."""
        last = range(max(0, self.shown - count), self.shown)
        return [(at, self._taken[at], self._states[at + 1]) for at in last]

    def last_exchange(self) -> Exchange | None:
        """Under way, or the last of this round."""
        for state in reversed(self._states[: self.shown + 1]):
            if state.exchange or state.phase is not e.Phase.ATTACK:
                return state.exchange
        return None

    def seek(self, length: int) -> None:
        self._beats.clear()
        del self._taken[length:], self._states[length + 1 :]
        for event in self._events()[self.at : length]:
            self._take(event)

    def _take(self, event: Event) -> None:
        self._taken.append(event)
        self._states.append(applied(self.latest, event))

    def _take_next(self) -> None:
        before, event = self.latest, self._events()[self.at]
        self._take(event)
        for seconds, state, leads in ((LEAD, before, True), (HOLD, self.latest, False)):
            if type(event) in seconds:
                self._beats.append(Beat(event, state, leads, seconds[type(event)] * _pace(event)))
