"""Any point of a game, as one seat saw it."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from game.referee.decisions import Event, Unspoken
from game.referee.seat import Seat

V = TypeVar("V")
RECENT = 24


class Timeline(Generic[V]):
    """Folds a seat's events over its opening view, and needs nothing else."""

    def __init__(self, seat: Seat[V], follow: Callable[[V, Event], V]) -> None:
        self.seat, self._follow = seat, follow
        self._start()

    def _start(self) -> None:
        self.at, self.view = 0, self.seat.opening
        self.recent: deque[V] = deque(maxlen=RECENT)
        """The views after the last few events that were spoken."""
        self._taken: list[Event] = []

    @property
    def is_behind(self) -> bool:
        return bool(self.seat.events_since(self.at))

    def step(self) -> Event:
        self._take(event := self.seat.events_since(self.at)[0])
        return event

    def seek(self, at: int | None) -> None:
        """To the view after so many events; None is all of them."""
        events = self.seat.events_since(0)[:at]
        if list(events[: self.at]) != self._taken:  # It has gone back, or a choice was taken back.
            self._start()
        for event in events[self.at :]:
            self._take(event)

    def _take(self, event: Event) -> None:
        self.at, self.view = self.at + 1, self._follow(self.view, event)
        self._taken.append(event)
        if not isinstance(event, Unspoken):
            self.recent.append(self.view)
