"""The referee of a duel."""

from __future__ import annotations

from collections.abc import Iterable

from game.duel import events as e
from game.duel import rounds
from game.duel.applying import applied
from game.duel.decisions import Call, TenSided
from game.duel.public_state import PublicState
from game.duel.secrecy import ViewerFilter, may_see
from game.duel.setup import Setup
from game.duel.views import View
from game.referee.decisions import Command, Concede, Event, Faces
from game.referee.match import Choice, Match, Seen
from game.referee.problems import BadInput, Problem
from game.referee.sides import Side, Viewer


class Duel(Match[View]):
    def __init__(
        self, setup: Setup, seed: int, events: Iterable[Event] = (), choices: Iterable[Choice] = ()
    ) -> None:
        """Takes up a duel where its events leave it, and decides none of them again."""
        super().__init__(seed)
        self.choices += choices
        self._take_up(setup, events)

    @staticmethod
    def begin(setup: Setup, seed: int) -> Duel:
        """Raises `BadInput` if a team breaks the limits."""
        if faults := [Problem(fault) for fault in setup.faults()]:
            raise BadInput(faults)
        return Duel(setup, seed)

    @property
    def events(self) -> list[Event]:
        return self._events

    @property
    def pending(self) -> Call | TenSided | None:
        return self._pending

    def view(self, viewer: Viewer) -> View:
        events = list(self._events)
        for at, pick in self._face_down.items():
            if not may_see(viewer, pick):
                events[at] = e.PickedFaceDown(pick.relic)
        return View(viewer, self.state, tuple(events))

    def opening(self, viewer: Viewer) -> View:
        return View(viewer, PublicState.start(self.state.setup), ())

    def seen(self, viewer: Viewer) -> Seen:
        if viewer not in self._filters:
            self._filters[viewer] = ViewerFilter(viewer)
        return self._filters[viewer].caught_up(self._events)

    def can_take_back(self, side: Side) -> bool:
        """Never: nearly every choice is followed by dice."""
        return False

    @property
    def rolls(self) -> int:
        return self.state.rolls

    def _rewind(self, length: int) -> None:
        self._take_up(self.state.setup, self._events[:length])

    def _resolve(self, side: Side, command: Command) -> None:
        decision = self._pending
        if isinstance(command, Concede):
            self._write(rounds.conceded(self.state, side))
        elif isinstance(decision, Call):
            self._write(decision.outcome(command, self.state))
        elif decision and isinstance(command, Faces):
            self._write(decision.outcome(tuple(command.faces)))
        self._go_on()

    def _take_up(self, setup: Setup, events: Iterable[Event]) -> None:
        self.state = PublicState.start(setup)
        self._events: list[Event] = []
        self._filters: dict[Viewer, ViewerFilter] = {}
        self._face_down: dict[int, e.PositionPicked] = {}
        """By their places among the events."""
        for event in events:
            self._write(event)
        self._go_on()

    def _write(self, event: Event) -> None:
        self.state = applied(self.state, event)
        if isinstance(event, e.PositionPicked):
            self._face_down[len(self._events)] = event
        elif isinstance(event, e.PositionsShown):
            self._face_down.clear()
        self._events.append(event)

    def _go_on(self) -> None:
        """Up to the next decision."""
        while True:
            picks = {each.relic: each.reading for each in self._face_down.values()}
            if not isinstance(step := rounds.due(self.state, picks), Event):
                self._pending: Call | TenSided | None = step
                return
            self._write(step)
