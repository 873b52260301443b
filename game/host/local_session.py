"""A session whose host is in the window's own process."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.ai.players import DEFAULT_PLAYER, HUMAN, player_seed
from game.files.records import Record
from game.files.settings import Settings
from game.host.ai_process import AiProcess
from game.host.controllers import Computer, Dice, Person
from game.host.host import Host
from game.host.replay import GameInfo, Replay
from game.host.results import count_result
from game.host.session import Automation, SaveStatus, Session
from game.referee.decisions import Event
from game.referee.sides import SIDES, Onlooker, Side, Viewer
from game.referee.words import Phrase

V = TypeVar("V")


class LocalSession(Session[V]):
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
        self._host, self._record, self._at_close, self._closed = host, record, at_close, False
        self._notice: Phrase | None = None
        process, self._computers = AiProcess(follow), dict[Side, Computer[V]]()
        for side in SIDES:
            players = automation[side].players
            player = players.get(record.players[side], players[DEFAULT_PLAYER])
            self._computers[side] = Computer(process, player, player_seed(host.match.seed, side))
        people = {
            side: Person(self._computers[side], partial(automation[side].standing_order, settings))
            for side in SIDES
            if record.players[side] == HUMAN
        }
        viewers: list[Viewer] = [*people] or [Onlooker.REFEREE]
        seats = {it: host.seats[it] for it in (*viewers, Onlooker.PUBLIC)}
        super().__init__(host, GameInfo.of(record), seats, people, automation, process)
        host.at_end = self._count_result
        if record.ai_choices is not None:
            host.ai_choices = record.ai_choices
        host.dice = Dice(host.match, lambda it: bool(people) and settings.orders(it).real_dice)
        for side in SIDES:
            self._assign(side)

    def _assign(self, side: Side) -> None:
        self._host.assign(side, (self._people if self.plays(side) else self._computers)[side])

    def last_choice(self, side: Side, but: type[Event]) -> int:
        match, lengths = self._host.match, self._host.match.seen(self.seats[side].viewer).lengths
        own = (at for at, by in reversed(match.choices) if by is side)
        return next(
            (lengths[at] for at in own if not isinstance(match.events[at], but)), lengths[-1]
        )

    def plays(self, side: Side) -> bool:
        return side in self.people and side not in self._record.stand_ins

    def set_stand_in(self, side: Side, to_ai: bool) -> None:
        self._people[side].drop_plans()
        others = self._record.stand_ins - {side}
        self._record.stand_ins = others | {side} if to_ai else others
        self._assign(side)
        self.save()

    @property
    def saving(self) -> SaveStatus | None:
        return self._host.autosaver

    def save(self) -> None:
        self._host.save()

    def _count_result(self) -> None:
        self._notice = count_result(self._record)

    def replay(self) -> Replay[V]:
        return Replay(self._record, self._host.match)

    def close(self) -> Phrase | None:
        if self._closed:
            return None
        self._closed = True
        self._process.close()
        if self._host.autosaver:
            self._host.autosaver.close()
        return (self._at_close() if self._at_close else None) or self._notice
