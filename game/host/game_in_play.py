"""Asking each side's controller in turn, whether the referee is here or on another machine."""

from abc import ABC, abstractmethod
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.host.controllers import Answer, Controller, OpenSeat
from game.referee.decisions import Command, Decision
from game.referee.seat import Seat
from game.referee.sides import SIDES, Side, Viewer

V = TypeVar("V")


class GameInPlay(ABC, Generic[V]):
    """At first both sides are open seats."""

    def __init__(self, seats: dict[Viewer, Seat[V]]) -> None:
        self.seats = seats
        self._controllers: dict[Side, Controller[V]] = {side: OpenSeat() for side in SIDES}
        self.asked: Decision[V] | None = None
        """The pending decision, once its controller has left it to the seat."""
        self._answer: Answer = None

    @property
    @abstractmethod
    def pending(self) -> Decision[V] | None:
        """If it can be answered from here."""

    @property
    @abstractmethod
    def choices_made(self) -> int:
        """As far as is known here."""

    @abstractmethod
    def _play(self, command: Command, by_ai: bool = False) -> None: ...

    @property
    def _busy(self) -> bool:
        """Whether an answer must wait."""
        return False

    @property
    def thinking(self) -> Future[Command] | None:
        """The computer's answer, while it is on its way."""
        return self._answer if isinstance(self._answer, Future) else None

    def assign(self, side: Side, controller: Controller[V]) -> None:
        """At any point of the game."""
        self._controllers[side] = controller
        self.ask_again()

    def ask_again(self) -> None:
        """Drops any answer that is on its way."""
        self.asked = self._answer = None

    def _controller(self, decision: Decision[V]) -> Controller[V]:
        return self._controllers[decision.side]

    def advance(self) -> bool:
        """Goes one step towards an answer, without waiting. Says whether anything changed."""
        decision = self.pending
        if decision is None or self.asked:
            return False
        if self._answer is None:
            self._answer = self._controller(decision).answer(decision, self.seats[decision.side])
        if self._answer is None:
            self.asked = decision
            return True
        if self._busy or (self.thinking and not self.thinking.done()):
            return False
        if isinstance(self._answer, Future):
            self._play(self._answer.result(), by_ai=True)
        else:
            self._play(self._answer)
        return True
