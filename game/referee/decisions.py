"""What the referee asks, how it is answered, and what comes of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Generic, Protocol, TypeVar

from game.referee.sides import Side
from game.referee.words import Phrase

V = TypeVar("V")


class Event:
    """A fact with its numbers. Only events change the state."""

    __slots__ = ()


class Unspoken(Event):
    """Changes what lies before one viewer, though the referee says nothing of it.

    A seat is given these so that its view can follow; `view.events` leaves them out.
    """

    __slots__ = ()


class Command:
    """An answer to a decision."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Concede(Command):
    """Open to either side at any time, and never listed among the options."""

    side: Side


@dataclass(frozen=True, slots=True)
class Faces(Command):
    faces: tuple[int, ...]


class IllegalCommand(Exception):
    """The command was refused, and nothing has changed."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


NOT_NOW = Phrase("refusal.not_now")


@dataclass(frozen=True)
class Decision(ABC, Generic[V]):
    """Who must decide, and what. All of it is public.

    Options and refusals are worked out from the side's view, so they cannot give a secret away.
    """

    side: Side

    @abstractmethod
    def candidates(self, view: V) -> Sequence[Command]:
        """Every option, and perhaps some commands that `refusal` would turn down."""

    @abstractmethod
    def refusal(self, command: Command, view: V) -> Phrase | None:
        """Why this command cannot be given; None if it can."""

    def options(self, view: V) -> list[Command]:
        return [each for each in self.candidates(view) if self.refusal(each, view) is None]


@dataclass(frozen=True)
class Roll(Decision[Any]):
    """Answered by `Match.roll`, or by the faces of real dice. All options are equally likely."""

    purpose: str
    dice: int = 2
    sides: int = 6
    lowest: int = 1

    @property
    def faces(self) -> range:
        return range(self.lowest, self.lowest + self.sides)

    def candidates(self, view: object) -> Sequence[Command]:
        return [Faces(each) for each in product(self.faces, repeat=self.dice)]

    def refusal(self, command: Command, view: object) -> Phrase | None:
        if not isinstance(command, Faces):
            return NOT_NOW
        if len(command.faces) != self.dice or not all(
            type(face) is int and face in self.faces for face in command.faces
        ):
            return Phrase("refusal.faces", dice=self.dice, low=self.lowest, high=self.faces[-1])
        return None


class Player(Protocol[V]):
    def choose(self, decision: Decision[V], view: V) -> Command: ...
