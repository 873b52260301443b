"""Who answers for a side, and who throws the dice."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol, TypeVar

from game.host.ai_process import AiProcess, choice
from game.referee.decisions import Command, Decision, Player
from game.referee.match import Match
from game.referee.seat import Seat
from game.referee.sides import Side
from game.referee.words import Phrase

V = TypeVar("V")
Answer = Command | Future[Command] | None
"""Given now, given later, or left to whoever holds the seat."""
Order = Command | Literal["ai"] | None
"""How a person's decision is answered without asking them, if it is."""


class Controller(Protocol[V]):
    def answer(self, decision: Decision[V], seat: Seat[V]) -> Answer: ...

    def refusal(self, command: Command) -> Phrase | None:
        """Why a legal answer from the seat will not do."""
        return None


class OpenSeat(Controller[V]):
    """Waits for whoever holds the seat, wherever they are."""

    def answer(self, decision: Decision[V], seat: Seat[V]) -> None:
        return None


@dataclass
class Computer(Controller[V]):
    process: AiProcess[V]
    player: Callable[[int], Player[V]]
    seed: int

    def answer(
        self, decision: Decision[V], seat: Seat[V], view: V | None = None
    ) -> Future[Command]:
        return self.process.ask(seat, decision, choice, self.player, self.seed, view=view)


@dataclass
class Person(Controller[V]):
    """Is asked for all that they have not settled in advance."""

    stand_in: Computer[V]
    standing_order: Callable[[Decision[V], V], Order]
    planned: deque[Command] = field(default_factory=deque)
    lent_while: Callable[[Decision[V]], bool] | None = None
    """The stand-in answers for as long as this holds."""
    lent_view: V | None = None
    """All that the stand-in may go by meanwhile, if that is less than the seat's view."""
    amend: Callable[[Decision[V], Order], Order] = lambda _, order: order
    """Has the last word on each standing order."""

    def order(self, decision: Decision[V], view: V) -> Order:
        return self.amend(decision, self.standing_order(decision, view))

    def answer(self, decision: Decision[V], seat: Seat[V]) -> Answer:
        if self.planned and decision.refusal(self.planned[0], seat.view) is None:
            return self.planned.popleft()
        self.planned.clear()  # The referee passes over a unit that has no choice left.
        if self.lent_while and self.lent_while(decision):
            return self.stand_in.answer(decision, seat, self.lent_view)
        self.lent_while = None
        order = self.order(decision, seat.view)
        return self.stand_in.answer(decision, seat) if order == "ai" else order

    def drop_plans(self) -> None:
        self.planned.clear()
        self.lent_while = None


@dataclass
class Dice(Controller[V]):
    """The referee's, but for the sides whose dice are thrown on a real table."""

    match: Match[V]
    is_real: Callable[[Side], bool] = lambda side: False

    def answer(self, decision: Decision[V], seat: Seat[V]) -> Command | None:
        return None if self.is_real(decision.side) else self.match.roll()


class ScriptLine(NamedTuple):
    command: Command
    asked: bool = False
    """Whether it must come from the seat."""


@dataclass
class Script(Controller[V]):
    """Every command of a game, for both sides and the dice."""

    match: Match[V]
    lines: Sequence[ScriptLine]

    @property
    def at(self) -> int:
        return len(self.match.choices) + self.match.rolls

    def answer(self, decision: Decision[V], seat: Seat[V]) -> Command | None:
        line = self.lines[self.at]
        return None if line.asked else line.command

    def refusal(self, command: Command) -> Phrase | None:
        return None if command == self.lines[self.at].command else Phrase("lesson.not_that")
