"""The host owns a match, its seed and its save, and gives each viewer a seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from game.files.saves import Autosaver
from game.host.controllers import Controller, Dice
from game.host.game_in_play import GameInPlay
from game.referee.decisions import Command, Concede, Decision, Event, IllegalCommand, Roll
from game.referee.match import Match
from game.referee.seat import Waiting
from game.referee.sides import Onlooker, Side, Viewer
from game.referee.words import Phrase

V = TypeVar("V")
_NOT_YOURS = Phrase("refusal.not_yours")


class Host(GameInPlay[V]):
    """At first the referee throws the dice."""

    def __init__(self, match: Match[V], autosaver: Autosaver | None = None) -> None:
        super().__init__({it: _Seat(self, it) for it in (*Side, *Onlooker)})
        self.match, self.autosaver = match, autosaver
        self.dice: Controller[V] = Dice(match)
        self.ai_choices: list[int] = []
        """Which of the match's choices the AI has made."""
        self.at_end: Callable[[], object] = lambda: None
        """Is called before the finished game is saved, so that no kill can come between."""

    @property
    def pending(self) -> Decision[V] | None:
        return self.match.pending

    @property
    def choices_made(self) -> int:
        return len(self.match.choices)

    @property
    def _busy(self) -> bool:
        return bool(self.autosaver and self.autosaver.busy)

    def _controller(self, decision: Decision[V]) -> Controller[V]:
        return self.dice if isinstance(decision, Roll) else super()._controller(decision)

    def submit(self, speaker: Viewer, command: Command) -> None:
        """Raises `IllegalCommand`, and then nothing has changed."""
        if (decision := self.match.pending) and (why := self._refusal(speaker, command, decision)):
            raise IllegalCommand(why)
        self._play(command)

    def _refusal(self, speaker: Viewer, command: Command, decision: Decision[V]) -> Phrase | None:
        if isinstance(command, Concede):
            return None if command.side is speaker else _NOT_YOURS
        if decision.side is not speaker:
            return _NOT_YOURS
        if isinstance(decision, Roll) and not self.asked:
            return Phrase("refusal.referee_rolls")
        return self._controller(decision).refusal(command)

    def _play(self, command: Command, by_ai: bool = False) -> None:
        if self.autosaver:
            self.autosaver.wait()  # So that a kill loses no more than one decision.
        self.match.submit(command)
        if by_ai:
            self.ai_choices.append(len(self.match.choices) - 1)
        if self.match.pending is None:
            self.at_end()
        self.ask_again()
        self.save()

    def take_back(self, speaker: Viewer) -> None:
        """Raises `IllegalCommand`."""
        if not isinstance(speaker, Side):
            raise IllegalCommand(_NOT_YOURS)
        self.match.take_back(speaker)
        self.ai_choices[:] = [each for each in self.ai_choices if each < len(self.match.choices)]
        self.ask_again()
        self.save()

    def save(self) -> None:
        if self.autosaver:
            self.autosaver.save()


class _Seat(Generic[V]):
    """A `Seat` in the host's own process."""

    def __init__(self, host: Host[V], viewer: Viewer) -> None:
        self._host, self._viewer = host, viewer

    @property
    def viewer(self) -> Viewer:
        return self._viewer

    @cached_property
    def opening(self) -> V:
        return self._host.match.opening(self._viewer)

    @property
    def view(self) -> V:
        return self._host.match.view(self._viewer)

    @property
    def pending(self) -> Decision[V] | Waiting | None:
        decision = self._host.match.pending
        if decision is None or decision.side is self._viewer:
            return decision
        return Waiting(decision.side)

    def events_since(self, index: int) -> Sequence[Event]:
        return self._host.match.seen(self._viewer).events[index:]

    def submit(self, command: Command) -> None:
        self._host.submit(self._viewer, command)

    @property
    def can_take_back(self) -> bool:
        return isinstance(self._viewer, Side) and self._host.match.can_take_back(self._viewer)

    def take_back(self) -> None:
        self._host.take_back(self._viewer)
