"""Showing a game's events one after another, behind the referee."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.files.settings import Speed
from game.referee.decisions import Event

V = TypeVar("V")

PACE = {"slow": 0.6, "normal": 1.0, "fast": 2.4}
QUICKEST = 6.0


@dataclass
class Beat(Generic[V]):
    event: Event
    view: V
    """The table while it plays."""
    leads: bool
    seconds: float
    elapsed: float = 0

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.seconds)


class Playback(ABC, Generic[V]):
    def __init__(
        self, events: Callable[[], Sequence[Event]], begun: Callable[[Beat[V]], None]
    ) -> None:
        self._events, self._begun = events, begun
        self._beats: deque[Beat[V]] = deque()
        self.until: int | None = None
        """How many events to show; None is all of them."""

    @property
    @abstractmethod
    def at(self) -> int:
        """How many events have been taken."""

    @abstractmethod
    def seek(self, length: int) -> None: ...

    @abstractmethod
    def _take_next(self) -> None:
        """Takes one more event, and lines up its beats."""

    @property
    def _end(self) -> int:
        return len(self._events()) if self.until is None else self.until

    @property
    def beat(self) -> Beat[V] | None:
        return self._beats[0] if self._beats else None

    @property
    def playing(self) -> bool:
        return bool(self._beats) or self.at < self._end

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

    def run(self, seconds: float, speed: Speed, never_instant: bool = False) -> bool:
        """`update`, at the speed that the player has set."""
        pace = PACE.get(speed, QUICKEST if never_instant else None)
        if pace is None and self.playing:
            self.skip()
            return True
        return self.update(seconds * (pace or 1))
