"""Watching a game again."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.referee.decisions import Event, Unspoken
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.layout import shares
from game.ui.kit.widgets import Button
from game.ui.table.places import BUTTONS
from game.ui.table.table import TableScene

V = TypeVar("V")


class ReplayScene(TableScene[V], ABC):
    turn_word: str
    """What the rule set calls a turn."""
    button_widths: Sequence[float]
    """Fixed, so that no button moves from under the pointer as its words change."""

    @abstractmethod
    def find_stops(self, events: Sequence[Event]) -> tuple[list[int], list[int]]:
        """After how many events each turn begins, and each step halts."""

    def read_seat(self) -> None:
        events = self.table.playback.seat.events_since(0)
        turns, steps = self.find_stops(events)
        self._turns, self._steps = [0, *turns, len(events)], [0, *steps]

    def play_part(self, part: range) -> None:
        """Of the events that were spoken. It halts after the last."""
        playback = self.table.playback
        events = enumerate(playback.seat.events_since(0))
        spoken = [at for at, event in events if not isinstance(event, Unspoken)]
        playback.seek(spoken[part[0]])
        playback.until = spoken[part[-1]] + 1

    def update(self, seconds: float) -> None:
        self.table.update(seconds, never_instant=True)

    @property
    def _running(self) -> bool:
        return self.table.playback.until is None and self.moving

    def _play_or_pause(self) -> None:
        playback = self.table.playback
        if self._running:
            playback.until = playback.at
            return
        if not playback.timeline.is_behind:
            playback.seek(0)
        playback.until = None

    def _jump(self, to: int) -> None:
        self.table.playback.until = to
        self.table.playback.skip()

    def _step_on(self) -> None:
        playback = self.table.playback
        if playback.until is not None:
            playback.skip()
        playback.until = next((at for at in self._steps if at > playback.at), None)

    def _to_next(self, stops: list[int]) -> Action | None:
        ahead = (it for it in stops if it > self.table.playback.at)
        return next((partial(self._jump, it) for it in ahead), None)

    def _to_last(self, stops: list[int]) -> Action | None:
        behind = (it for it in reversed(stops) if it < self.table.playback.at)
        return next((partial(self._jump, it) for it in behind), None)

    def draw_buttons(self, c: Canvas, last: Button) -> None:
        say, play = c.say, "replay.pause" if self._running else "replay.play"
        items = [
            self.back_button(),
            Button(say(f"replay.{self.turn_word}_back"), self._to_last(self._turns), "page up"),
            Button(say("replay.step_back"), self._to_last(self._steps), "b"),
            Button(say(play), self._play_or_pause, "space", main=True),
            Button(say("replay.step_on"), self._to_next(self._steps) and self._step_on, "n"),
            Button(say(f"replay.{self.turn_word}_on"), self._to_next(self._turns), "page down"),
            last,
        ]
        places = BUTTONS.columns(*shares(self.button_widths), gap=8)
        for place, item in zip(places, items, strict=True):
            widgets.button(c, place, item, 16)
