"""A viewer's place at a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from game.referee.decisions import Command, Decision, Event
from game.referee.sides import Side, Viewer

V = TypeVar("V")


@dataclass(frozen=True)
class Waiting:
    """The decision is another's."""

    side: Side


class Seat(Protocol[V]):
    """All that one viewer may know of a game, and their only way to act in it."""

    @property
    def viewer(self) -> Viewer: ...

    @property
    def opening(self) -> V:
        """The view before any event."""

    @property
    def view(self) -> V:
        """The opening view, folded with this seat's events."""

    @property
    def pending(self) -> Decision[V] | Waiting | None:
        """None once the game is over."""

    def events_since(self, index: int) -> Sequence[Event]: ...

    def submit(self, command: Command) -> None:
        """Answers this seat's decision, or concedes its side. Raises `IllegalCommand`."""

    @property
    def can_take_back(self) -> bool: ...

    def take_back(self) -> None:
        """Undoes this seat's last choice, and all since. Raises `IllegalCommand`."""
