"""Showing a battle's events one after another, behind the referee, as one viewer saw them."""

from collections.abc import Callable

from game.battle import events as e
from game.battle.history import History
from game.battle.state import State
from game.battle.views import ContactSeen, StepSeen, View
from game.referee.decisions import Event
from game.referee.sides import Viewer
from game.ui.table import playback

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


Beat = playback.Beat[View]


class Playback(playback.Playback[View]):
    """An event that the viewer does not see takes no time, makes no sound and moves no camera."""

    def __init__(
        self,
        start: State,
        events: Callable[[], list[Event]],
        viewer: Viewer,
        begun: Callable[[Beat], None],
    ) -> None:
        super().__init__(events, begun)
        self.viewer, self._history = viewer, History(start)

    @property
    def at(self) -> int:
        return len(self._history.events)

    @property
    def view(self) -> View:
        return self._beats[0].view if self._beats else self._history.view(self.viewer)

    def look_as(self, viewer: Viewer) -> None:
        if viewer is not self.viewer:
            self.viewer = viewer
            self._beats.clear()

    def seek(self, length: int) -> None:
        self._beats.clear()
        events, shown = self._events(), self._history.events
        if length < self.at or (shown and shown[-1] is not events[self.at - 1]):
            self._history = History(self._history.start)
        for event in events[self.at : length]:
            self._history.write(event)

    def _take_next(self) -> None:
        before = self._history.view(self.viewer)
        self._history.write(self._events()[self.at])
        seen = self._history.seen(self.viewer)[len(before.events) :]
        self._beats += (Beat(it, before, True, LEAD[type(it)]) for it in seen if type(it) in LEAD)
        # Contacts that change together are shown together.
        for kind, event in {type(it): it for it in seen if type(it) in HOLD}.items():
            self._beats.append(Beat(event, self._history.view(self.viewer), False, HOLD[kind]))
