"""The match loop: always waiting for one decision."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from game.referee.decisions import (
    NOT_NOW,
    Command,
    Concede,
    Decision,
    Event,
    Faces,
    IllegalCommand,
    Player,
    Roll,
)
from game.referee.dice import nth_roll
from game.referee.sides import SIDES, Side, Viewer
from game.referee.words import Phrase

V = TypeVar("V")


class Choice(NamedTuple):
    """Where in the events a side's choice begins. Rolls are not choices."""

    at: int
    side: Side


@dataclass
class Seen:
    """The events of one viewer."""

    events: list[Event] = field(default_factory=list)
    lengths: list[int] = field(default_factory=lambda: [0])
    """How many there were after each number of true events. This would tell of hidden ones."""


class Match(ABC, Generic[V]):
    """The referee. It holds the truth, so players are handed its views and never itself."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.choices: list[Choice] = []

    @property
    @abstractmethod
    def events(self) -> list[Event]:
        """All that has happened, secrets included."""

    @property
    @abstractmethod
    def pending(self) -> Decision[V] | None:
        """None once the game is over."""

    @abstractmethod
    def view(self, viewer: Viewer) -> V: ...

    @abstractmethod
    def opening(self, viewer: Viewer) -> V:
        """The view before any event."""

    @abstractmethod
    def seen(self, viewer: Viewer) -> Seen: ...

    @abstractmethod
    def can_take_back(self, side: Side) -> bool: ...

    @property
    @abstractmethod
    def rolls(self) -> int:
        """How many rolls have been made."""

    @abstractmethod
    def _resolve(self, side: Side, command: Command) -> None:
        """Writes the events of a legal command, up to the next decision."""

    @abstractmethod
    def _rewind(self, length: int) -> None:
        """Keeps only this many events."""

    def submit(self, command: Command) -> list[Event]:
        """Answers the pending decision, or raises `IllegalCommand` and changes nothing."""
        decision = self.pending
        if decision is None:
            raise IllegalCommand(Phrase("refusal.over"))
        if isinstance(command, Concede):
            if command.side not in SIDES:
                raise IllegalCommand(NOT_NOW)
            side = Side(command.side)
        else:
            side = decision.side
            if isinstance(decision, Roll):
                why = decision.refusal(command, None)
            else:
                why = decision.refusal(command, self.view(side))
            if why:
                raise IllegalCommand(why)
        start = len(self.events)
        if not isinstance(command, Faces):
            self.choices.append(Choice(start, side))
        self._resolve(side, command)
        return self.events[start:]

    def roll(self) -> Faces:
        """The referee's own dice for the pending roll."""
        decision = self.pending
        if not isinstance(decision, Roll):
            raise IllegalCommand(NOT_NOW)
        rolled = nth_roll(self.seed, self.rolls, decision.dice, decision.sides)
        return Faces(tuple(decision.faces[each - 1] for each in rolled))

    def take_back(self, side: Side) -> None:
        """Undoes a side's last choice, and all that came after it."""
        if not self.can_take_back(side):
            raise IllegalCommand(Phrase("refusal.take_back"))
        while (choice := self.choices.pop()).side != side:
            pass
        self._rewind(choice.at)

    def step(self, players: Mapping[Side, Player[V]]) -> list[Event]:
        """Has the pending decision answered: by the referee's dice, or by that side's player."""
        decision = self.pending
        if decision is None or isinstance(decision, Roll):
            return self.submit(self.roll())
        return self.submit(players[decision.side].choose(decision, self.view(decision.side)))
