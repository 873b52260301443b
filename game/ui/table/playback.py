"""Showing a seat's events one after another, behind the referee."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.files.settings import Speed
from game.referee.decisions import Event
from game.referee.seat import Seat
from game.referee.sides import Viewer
from game.referee.timeline import Timeline

V = TypeVar("V")
PACE = {"slow": 0.6, "normal": 1.0, "fast": 2.4}
QUICKEST = 6.0


@dataclass
class Beat(Generic[V]):
    """One animation."""

    event: Event
    view: V
    """The table while it plays."""
    leads: bool
    """Whether it comes before the table shows what the event did."""
    seconds: float
    elapsed: float = 0

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.seconds)


class Playback(Generic[V]):
    def __init__(
        self,
        seat: Seat[V],
        follow: Callable[[V, Event], V],
        beats_of: Callable[[Event, V, V], Iterable[Beat[V]]],
        begun: Callable[[Beat[V]], None],
    ) -> None:
        """`beats_of` takes an event, and the views before and after it."""
        self._follow, self._beats_of, self._begun = follow, beats_of, begun
        self._beats: deque[Beat[V]] = deque()
        self.timeline = Timeline(seat, follow)
        self._timelines: dict[Viewer, Timeline[V]] = {seat.viewer: self.timeline}
        self.until: int | None = None
        """How many events to show; None is all of them."""
        self.in_attack: Callable[[V], bool] = lambda _: False
        self._skipping_attack = False
        self._passed_over: set[int] = set()

    @property
    def seat(self) -> Seat[V]:
        return self.timeline.seat

    @property
    def at(self) -> int:
        return self.timeline.at

    @property
    def beat(self) -> Beat[V] | None:
        return self._beats[0] if self._beats else None

    @property
    def view(self) -> V:
        return self._beats[0].view if self._beats else self.timeline.view

    @property
    def playing(self) -> bool:
        return bool(self._beats) or (self.at != self.until and self.timeline.is_behind)

    def coming(self) -> tuple[V, Beat[V] | None]:
        """The view and the beat that will follow this beat, as far as the events have come."""
        if len(self._beats) > 1:
            return self._beats[1].view, self._beats[1]
        view = self.timeline.view
        for event in self.seat.events_since(self.at):
            before, view = view, self._follow(view, event)
            for beat in self._beats_of(event, before, view):
                return beat.view, beat
        return view, None

    def look_from(self, seat: Seat[V], at: int | None = None) -> None:
        """After so many of that seat's events; None is all of them."""
        if seat.viewer not in self._timelines:
            self._timelines[seat.viewer] = Timeline(seat, self._follow)
        self.timeline = self._timelines[seat.viewer]
        self.pass_over(())
        self.seek(at)

    def pass_over(self, events: Iterable[Event]) -> None:
        """These very events of the seat will take no time, whatever others are equal to them."""
        self._passed_over = set(map(id, events))

    def seek(self, at: int | None) -> None:
        self._beats.clear()
        self.timeline.seek(at)

    def skip(self) -> None:
        self.seek(self.until)

    def skip_attack(self) -> None:
        """Skips, and so too the rest of an attack that was playing, whose dice are yet to fall."""
        was_playing = self.playing
        self.skip()
        self._skipping_attack = was_playing and self.in_attack(self.view)

    def run(self, seconds: float, speed: Speed, never_instant: bool = False) -> bool:
        """Says whether the table looks any different."""
        pace = PACE.get(speed, QUICKEST if never_instant else None)
        if self._skipping_attack and self.playing:
            self.skip_attack()
            return True
        if pace is None and self.playing:
            self.skip()
            return True
        before, at = self.beat, self.at
        self._pass(seconds * (pace or 1))
        if self.beat and self.beat is not before:
            self._begun(self.beat)
        return self.beat is not before or self.at != at

    def _pass(self, seconds: float) -> None:
        while self.playing:
            if not self._beats:
                before, event = self.timeline.view, self.timeline.step()
                if id(event) not in self._passed_over:
                    self._beats += self._beats_of(event, before, self.timeline.view)
                continue
            beat = self._beats[0]
            beat.elapsed += seconds
            if (seconds := beat.elapsed - beat.seconds) < 0:
                break
            self._beats.popleft()
