"""Showing a battle's events one after another, behind the referee, as one viewer saw them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.battle import events as e
from game.battle.ledger import Ledger
from game.battle.state import State
from game.battle.views import ContactSeen, StepSeen, View
from game.referee.decisions import Event
from game.referee.sides import Viewer

# Seconds at normal speed: before the table shows what an event did, and after.
LEAD = {
    StepSeen: 0.13,
    e.Called: 0.22,
    e.EvasionRolled: 0.6,
    e.HitRolled: 0.65,
    e.LocationRolled: 0.6,
}
HOLD = {
    e.ObstaclePlaced: 0.12, e.Deployed: 0.08, e.TurnStarted: 1.0, e.CameRound: 0.6,
    ContactSeen: 0.3, e.Blocked: 0.7, e.Evaded: 0.18, e.Scanned: 0.45, e.AttackDeclared: 0.8,
    e.EvasionRolled: 0.6, e.HitRolled: 0.8, e.LocationRolled: 0.5, e.Struck: 0.6,
    e.Sacrificed: 0.9, e.Consumed: 0.6, e.Damaged: 0.75, e.KnockedOut: 0.7, e.Destroyed: 1.0,
    e.TurnEnded: 0.5, e.BattleEnded: 1.6,
}  # fmt: skip


@dataclass
class Beat:
    event: Event
    view: View
    """The table while it plays."""
    leads: bool
    seconds: float
    elapsed: float = 0

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.seconds)


class Playback:
    """An event that the viewer does not see takes no time, makes no sound and moves no camera."""

    def __init__(
        self,
        start: State,
        events: Callable[[], list[Event]],
        viewer: Viewer,
        begun: Callable[[Beat], None],
    ) -> None:
        self._events, self.viewer, self._begun = events, viewer, begun
        self._ledger = Ledger(start)
        self._beats: deque[Beat] = deque()
        self.until: int | None = None
        """How many events to show; None is all of them."""

    @property
    def at(self) -> int:
        return len(self._ledger.events)

    @property
    def _end(self) -> int:
        return len(self._events()) if self.until is None else self.until

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def playing(self) -> bool:
        return bool(self._beats) or self.at < self._end

    @property
    def view(self) -> View:
        return self._beats[0].view if self._beats else self._ledger.view(self.viewer)

    def look_as(self, viewer: Viewer) -> None:
        if viewer is not self.viewer:
            self.viewer = viewer
            self._beats.clear()

    def seek(self, length: int) -> None:
        self._beats.clear()
        events, shown = self._events(), self._ledger.events
        if length < self.at or (shown and shown[-1] is not events[self.at - 1]):
            self._ledger = Ledger(self._ledger.start)
        for event in events[self.at : length]:
            self._ledger.write(event)

    def skip(self) -> None:
        self.seek(self._end)

    def update(self, seconds: float) -> bool:
        """Says whether the table looks any different."""
        before, at = self.beat, self.at
        while self.playing:
            if not self._beats:
                self._take_next()
                continue
            beat = self._beats[0]
            beat.elapsed += seconds
            if (seconds := beat.elapsed - beat.seconds) < 0:
                break
            self._beats.popleft()
        if self.beat and self.beat is not before:
            self._begun(self.beat)
        return self.beat is not before or self.at != at

    def _take_next(self) -> None:
        before = self._ledger.view(self.viewer)
        self._ledger.write(self._events()[self.at])
        seen = self._ledger.seen(self.viewer)[len(before.events) :]
        self._beats += (Beat(it, before, True, LEAD[type(it)]) for it in seen if type(it) in LEAD)
        # Contacts that change together are shown together.
        for kind, event in {type(it): it for it in seen if type(it) in HOLD}.items():
            self._beats.append(Beat(event, self._ledger.view(self.viewer), False, HOLD[kind]))
