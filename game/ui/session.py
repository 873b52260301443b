"""A game in play at this table: who answers each decision, who may look, and keeping it saved."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import Generic, Literal, TypeVar

from game.ai.players import HUMAN, player_seed
from game.files.records import Record
from game.files.saves import Autosaver
from game.files.settings import Settings
from game.referee.decisions import Command, Decision, Player, Roll
from game.referee.match import Match
from game.referee.sides import SIDES, Onlooker, Side, Viewer
from game.sim.thinker import Thinker, choice

V = TypeVar("V")
T = TypeVar("T")


class Session(Generic[V]):
    """A rule set names its players, and says what is secret and what needs no asking."""

    players: Mapping[str, Callable[[int], Player[V]]]
    stand_in: str
    may_be_copied = True
    """Whether it can be saved under a name."""

    def __init__(
        self,
        record: Record,
        settings: Settings,
        resumed_from: Path | None = None,
        kept: bool = True,
    ) -> None:
        self.record, self.settings = record, settings
        self.match: Match[V] = record.match
        self.people = [side for side in SIDES if record.players[side] == HUMAN]
        self.autosaver = Autosaver(record, resumed_from) if kept else None
        self.seat: Side | None = None
        """In hot-seat, who has the screen."""
        self.asked: Decision[V] | None = None
        """What a person must answer now."""
        self._planned: deque[Command] = deque()
        self._thought: Future[Command] | None = None
        self._lent_for: Callable[[Decision[V]], bool] | None = None

    def is_private(self, decision: Decision[V]) -> bool:
        """Whether it takes the side's own view to answer."""
        return False

    @property
    def has_secrets(self) -> bool:
        return False

    def standing_order(self, decision: Decision[V]) -> Command | Literal["ai"] | None:
        """How a person's decision is answered without asking, if it is."""
        return None

    @cached_property
    def _thinker(self) -> Thinker:
        return Thinker(self.record.setup, self.match)

    @property
    def hot_seat(self) -> bool:
        return len(self.people) > 1 and self.has_secrets

    @property
    def viewer(self) -> Viewer:
        """A stand-in changes nothing here: it is no way to see the other side."""
        if not self.people:
            return Onlooker.REFEREE
        return self.people[0] if len(self.people) == 1 else self.seat or Onlooker.PUBLIC

    @property
    def awaited(self) -> Side | None:
        """Who must take the seat before play can go on."""
        decision = self.asked
        if decision and self.is_private(decision) and self.viewer is not decision.side:
            return decision.side
        return None

    @property
    def must_leave_seat(self) -> bool:
        """The other player is about to look at the screen."""
        if not (self.hot_seat and self.seat and self.asked):
            return False
        return self.asked.side is not self.seat and self.in_hand(self.asked.side)

    @property
    def working(self) -> bool:
        return self.asked is None and self.match.pending is not None

    def in_hand(self, side: Side) -> bool:
        return side in self.people and side not in self.record.stand_ins

    def hand_over(self, side: Side, to_ai: bool) -> None:
        """To the stand-in, or back."""
        if side in self.people:
            others = self.record.stand_ins - {side}
            self.record.stand_ins = others | {side} if to_ai else others
            self.seat = None if to_ai and self.seat is side else self.seat
            self._interrupt()
            self._save()

    def answer(self, *commands: Command) -> None:
        """Each is given once the one before it is on the disk."""
        self._interrupt()
        self._planned += commands

    def lend(self, while_: Callable[[Decision[V]], bool] | None = None) -> None:
        """Has the stand-in answer this decision, and each next one for which `while_` holds."""
        if self.asked:
            self._think(self.asked.side, self.stand_in)
            self.asked, self._lent_for = None, while_

    def consult(self, advise: Callable[..., T]) -> Future[T]:
        """`advise` takes the decision, the view and a seed."""
        assert self.asked is not None
        return self._thinker.ask(advise, player_seed(self.match.seed, self.asked.side))

    def take_back(self, side: Side) -> None:
        """Goes past the choices that a standing order would only make again."""
        self._interrupt()
        while self.match.can_take_back(side):
            self.match.take_back(side)
            if (decision := self.match.pending) and self.standing_order(decision) is None:
                break
        if "_thinker" in vars(self):
            self._thinker.start_again()
        self._save()

    def advance(self) -> bool:
        """Answers the pending decision unless a person must. Says whether anything changed."""
        decision = self.match.pending
        if decision is None or self.asked:
            return False
        if not self._planned and self._thought is None:
            self._plan(decision)
        if self._thought and self._thought.done():
            self._planned.append(self._thought.result())
            self._thought = None
        if self._planned and not (self.autosaver and self.autosaver.busy):
            self._submit(self._planned.popleft())
            return True
        return self.asked is not None

    def _plan(self, decision: Decision[V]) -> None:
        side = decision.side
        if self._lent_for and not self._lent_for(decision):
            self._lent_for = None
        if isinstance(decision, Roll):
            if self.people and self.settings.orders(side).real_dice:
                self.asked = decision
            else:
                self._planned.append(self.match.roll())
        elif not self.in_hand(side) or self._lent_for:
            name = self.record.players[side]
            self._think(side, name if name in self.players else self.stand_in)
        elif (order := self.standing_order(decision)) == "ai":
            self._think(side, self.stand_in)
        elif isinstance(order, Command):
            self._planned.append(order)
        else:
            self.asked = decision
            if not self.has_secrets:
                self.seat = side

    def _think(self, side: Side, name: str) -> None:
        seed = player_seed(self.match.seed, side)
        self._thought = self._thinker.ask(choice, self.players[name], seed)

    def _submit(self, command: Command) -> None:
        self.match.submit(command)
        if "_thinker" in vars(self):
            self._thinker.follow(command)
        self._save()

    def reconsider(self) -> None:
        """The settings may have changed."""
        self.asked = None

    def _interrupt(self) -> None:
        self.asked = self._thought = self._lent_for = None
        self._planned.clear()

    def _save(self) -> None:
        if self.autosaver:
            self.autosaver.save()

    def close(self) -> None:
        try:
            while self._planned and self.match.pending:
                self._submit(self._planned.popleft())
        finally:
            if self.autosaver:
                self.autosaver.close()
            if "_thinker" in vars(self):
                self._thinker.close()
