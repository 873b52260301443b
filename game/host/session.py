"""All that a window gets of a game in play: seats for the people at it, and the host's services."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from game.files.settings import Settings
from game.host.ai_process import AiProcess
from game.host.controllers import Order, Person
from game.host.game_in_play import GameInPlay
from game.host.replay import GameInfo, Replay
from game.referee.decisions import Command, Concede, Decision, Event, Player, Roll
from game.referee.seat import Seat
from game.referee.sides import Onlooker, Side, Viewer
from game.referee.words import Phrase

V = TypeVar("V")
Hint = tuple[Command, Phrase]


@dataclass(frozen=True)
class Automation(Generic[V]):
    """What the computer can do for a side, under one rule set."""

    players: Mapping[str, Callable[[int], Player[V]]]
    advise: Callable[[Decision[V], V, int], Hint]
    standing_order: Callable[[Settings, Decision[V], V], Order] = lambda *_: None


class SaveStatus(Protocol):
    """What a window may ask of an `Autosaver`."""

    failure: OSError | None
    may_be_copied: bool
    taken_over: bool

    @property
    def busy(self) -> bool: ...

    @property
    def saved(self) -> bool: ...

    def flush(self) -> bool: ...

    def save_as(self, name: str) -> None: ...

    def save_in(self, folder: Path) -> Path: ...


class Session(ABC, Generic[V]):
    """The same whether the host is in this process or on another machine."""

    def __init__(
        self,
        game: GameInPlay[V],
        info: GameInfo,
        seats: dict[Viewer, Seat[V]],
        people: dict[Side, Person[V]],
        automation: Mapping[Side, Automation[V]],
        process: AiProcess[V],
    ) -> None:
        self._game, self._people, self._automation, self._process = (
            game,
            people,
            automation,
            process,
        )
        self.info, self.people = info, [*people]
        self.seats = seats
        """A stand-in changes nothing here: it is no way to see the other side."""

    # Playing

    @property
    def asked(self) -> Decision[V] | None:
        """What a person here must answer now."""
        decision = self._game.asked
        here = decision and (isinstance(decision, Roll) or self.plays(decision.side))
        return decision if here else None

    @property
    def has_begun(self) -> bool:
        """Whether either side has made a choice."""
        return bool(self._game.choices_made)

    @property
    def over(self) -> bool:
        return self.seats[Onlooker.PUBLIC].pending is None

    @property
    def working(self) -> bool:
        return not (self._game.asked or self.over)

    @property
    def busy(self) -> bool:
        """Whether `advance` should soon be called again."""
        return self.working

    def advance(self) -> bool:
        """Answers the pending decision unless a person must. Says whether anything changed."""
        return self._game.advance()

    def answer(self, first: Command, *later: Command) -> None:
        """Gives the first now, and the rest as they are called for. Raises `IllegalCommand`."""
        assert self.asked is not None
        if isinstance(self.asked, Roll):  # Real dice are thrown for the computer's side too.
            self._game.seats[self.asked.side].submit(first)
        else:
            side = self.asked.side
            self.seats[side].submit(first)
            self._people[side].planned += later

    def concede(self, side: Side) -> None:
        self.seats[side].submit(Concede(side))

    def take_back(self, side: Side) -> None:
        """Goes past the choices that a standing order would only make again."""
        seat, person = self.seats[side], self._people[side]
        person.drop_plans()
        self._process.start_again()
        while seat.can_take_back:
            seat.take_back()
            if isinstance(decision := seat.pending, Decision) and not self._is_ordered(decision):
                break

    def _is_ordered(self, decision: Decision[V]) -> bool:
        view = self.seats[decision.side].view
        return self._people[decision.side].order(decision, view) is not None

    def amend_orders(self, amend: Callable[[Decision[V], Order], Order]) -> None:
        """Gives `amend` the last word on every person's standing orders."""
        for person in self._people.values():
            person.amend = amend

    def reconsider(self) -> None:
        """A change of settings may mean that nobody need be asked."""
        if (decision := self.asked) and (isinstance(decision, Roll) or self._is_ordered(decision)):
            self._game.ask_again()

    @abstractmethod
    def last_choice(self, side: Side, but: type[Event]) -> int:
        """Where a side's last choice begins among its events, passing over those of one kind."""

    # The computer's help

    @abstractmethod
    def plays(self, side: Side) -> bool:
        """Whether a person here has this side, and has not handed it to the stand-in."""

    @abstractmethod
    def set_stand_in(self, side: Side, to_ai: bool) -> None:
        """To the stand-in, or back."""

    def lend(
        self, while_: Callable[[Decision[V]], bool] | None = None, view: V | None = None
    ) -> None:
        """Has the stand-in answer this decision, or each for as long as `while_` holds.

        Here and for a hint, the computer goes by `view` if one is given.
        """
        if asked := self.asked:
            game, made = self._game, self._game.choices_made
            self._people[asked.side].lent_while = while_ or (lambda _: game.choices_made == made)
            self._people[asked.side].lent_view = view
            self._game.ask_again()

    def hint(self, decision: Decision[V], view: V | None = None) -> Future[Hint]:
        """For what is asked now, or is to be answered ahead."""
        side = decision.side
        seed, advise = self._people[side].stand_in.seed, self._automation[side].advise
        return self._process.ask(self.seats[side], decision, advise, seed, view=view)

    # Saving

    @property
    def saving(self) -> SaveStatus | None:
        """None for a game that is not saved here."""
        return None

    @abstractmethod
    def save(self) -> None: ...

    @abstractmethod
    def replay(self) -> Replay[V]: ...

    @abstractmethod
    def close(self) -> Phrase | None:
        """Gives what the player should be told. Raises `BadInput` if the end cannot be filed."""
