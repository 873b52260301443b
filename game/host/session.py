"""All that a window gets of a game in play: seats for the people at it, and the host's services."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from game.ai.players import DEFAULT_PLAYER, HUMAN, player_seed
from game.files.records import Record
from game.files.settings import Settings
from game.host.ai_process import AiProcess
from game.host.controllers import Computer, Dice, Order, Person
from game.host.host import Host
from game.host.replay import GameInfo, Replay
from game.host.results import count_result
from game.referee.decisions import Command, Concede, Decision, Event, Player, Roll
from game.referee.seat import Seat
from game.referee.sides import SIDES, Onlooker, Side, Viewer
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


class Session(Generic[V]):
    """Gives each side to the player that the record names."""

    def __init__(
        self,
        host: Host[V],
        record: Record,
        settings: Settings,
        follow: Callable[[V, Event], V],
        automation: Mapping[Side, Automation[V]],
        at_close: Callable[[], Phrase | None] | None = None,
    ) -> None:
        self._host, self._record, self._automation = host, record, automation
        self._process, self._at_close, self._closed = AiProcess(follow), at_close, False
        self.info = GameInfo.of(record)
        self._notice: Phrase | None = None
        host.at_end = self._count_result
        if record.ai_choices is not None:
            host.ai_choices = record.ai_choices
        self.people = [side for side in SIDES if record.players[side] == HUMAN]
        viewers: list[Viewer] = [*self.people] or [Onlooker.REFEREE]
        self.seats: dict[Viewer, Seat[V]] = {
            it: host.seats[it] for it in (*viewers, Onlooker.PUBLIC)
        }
        """A stand-in changes nothing here: it is no way to see the other side."""
        self._people = {
            side: Person(self._computer(side), partial(automation[side].standing_order, settings))
            for side in self.people
        }
        host.dice = Dice(host.match, lambda it: bool(self.people) and settings.orders(it).real_dice)
        for side in SIDES:
            self._assign(side)

    def _computer(self, side: Side) -> Computer[V]:
        players = self._automation[side].players
        player = players.get(self._record.players[side], players[DEFAULT_PLAYER])
        return Computer(self._process, player, player_seed(self._host.match.seed, side))

    def _assign(self, side: Side) -> None:
        self._host.assign(side, self._people[side] if self.plays(side) else self._computer(side))

    # Playing

    @property
    def asked(self) -> Decision[V] | None:
        """What a person here must answer now."""
        decision = self._host.asked
        here = decision and (isinstance(decision, Roll) or self.plays(decision.side))
        return decision if here else None

    @property
    def has_begun(self) -> bool:
        """Whether either side has made a choice."""
        return bool(self._host.match.choices)

    @property
    def over(self) -> bool:
        return self.seats[Onlooker.PUBLIC].pending is None

    @property
    def working(self) -> bool:
        return not (self._host.asked or self.over)

    def advance(self) -> bool:
        """Answers the pending decision unless a person must. Says whether anything changed."""
        return self._host.advance()

    def answer(self, first: Command, *later: Command) -> None:
        """Gives the first now, and the rest as they are called for. Raises `IllegalCommand`."""
        assert self.asked is not None
        if isinstance(self.asked, Roll):  # Real dice are thrown for the computer's side too.
            self._host.submit(self.asked.side, first)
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
            self._host.ask_again()

    def last_choice(self, side: Side, but: type[Event]) -> int:
        """Where a side's last choice begins among its events, passing over those of one kind."""
        match, lengths = self._host.match, self._host.match.seen(self.seats[side].viewer).lengths
        own = (at for at, by in reversed(match.choices) if by is side)
        return next(
            (lengths[at] for at in own if not isinstance(match.events[at], but)), lengths[-1]
        )

    # The computer's help

    def plays(self, side: Side) -> bool:
        """Whether a person here has this side, and has not handed it to the stand-in."""
        return side in self.people and side not in self._record.stand_ins

    def hand_over(self, side: Side, to_ai: bool) -> None:
        """To the stand-in, or back."""
        self._people[side].drop_plans()
        others = self._record.stand_ins - {side}
        self._record.stand_ins = others | {side} if to_ai else others
        self._assign(side)
        self.save()

    def lend(
        self, while_: Callable[[Decision[V]], bool] | None = None, view: V | None = None
    ) -> None:
        """Has the stand-in answer this decision, or each for as long as `while_` holds.

        Here and for a hint, the computer goes by `view` if one is given.
        """
        if asked := self.asked:
            choices = self._host.match.choices
            made = len(choices)
            self._people[asked.side].lent_while = while_ or (lambda _: len(choices) == made)
            self._people[asked.side].lent_view = view
            self._host.ask_again()

    def hint(self, decision: Decision[V], view: V | None = None) -> Future[Hint]:
        """For what is asked now, or is to be answered ahead."""
        side = decision.side
        seed, advise = self._people[side].stand_in.seed, self._automation[side].advise
        return self._process.ask(self.seats[side], decision, advise, seed, view=view)

    # Saving

    @property
    def saving(self) -> SaveStatus | None:
        """None for a game that is not saved."""
        return self._host.autosaver

    def save(self) -> None:
        self._host.save()

    def _count_result(self) -> None:
        self._notice = count_result(self._record)

    def replay(self) -> Replay[V]:
        return Replay(self._record, self._host.match)

    def close(self) -> Phrase | None:
        """Gives what the player should be told. Raises `BadInput` if the end cannot be filed."""
        if self._closed:
            return None
        self._closed = True
        self._process.close()
        if self._host.autosaver:
            self._host.autosaver.close()
        return (self._at_close() if self._at_close else None) or self._notice
