"""A session whose host is at the other end of a connection."""

import secrets
from typing import Any

from game.ai.players import DEFAULT_PLAYER
from game.files.settings import Settings
from game.host.ai_process import AiProcess
from game.host.controllers import Computer, Person
from game.host.game_in_play import GameInPlay
from game.host.replay import GameInfo, Replay
from game.host.session import Session
from game.net import protocol as p
from game.net.network_game import NetworkGame
from game.net.remote_seat import RemoteSeat
from game.net.rule_sets import AUTOMATION, FOLLOW
from game.referee.decisions import Command, Decision, Event
from game.referee.sides import SIDES, Onlooker, Side
from game.referee.words import Phrase


class _OneSeat(GameInPlay[Any]):
    """Its table stands for the public one too: nobody else looks at this screen."""

    def __init__(self, seat: RemoteSeat) -> None:
        super().__init__({seat.viewer: seat, Onlooker.PUBLIC: seat})
        self._seat, seat.on_turn = seat, self.ask_again

    @property
    def pending(self) -> Decision[Any] | None:
        return decision if isinstance(decision := self._seat.pending, Decision) else None

    @property
    def choices_made(self) -> int:
        return self._seat.number

    def _play(self, command: Command, by_ai: bool = False) -> None:
        self._seat.submit(command)


class RemoteSession(Session[Any]):
    """The host carries out the standing orders, and has the stand-in, so both go on without us."""

    def __init__(self, network: NetworkGame, settings: Settings) -> None:
        """Once the seat has begun."""
        self.network, self._settings = network, settings
        self._seat = seat = network.seat
        welcome = seat.welcome
        assert welcome is not None
        automation, process = AUTOMATION[welcome.rules], AiProcess(FOLLOW[welcome.rules])
        helper = Computer(process, automation.players[DEFAULT_PLAYER], secrets.randbits(64))
        people = {it: Person[Any](helper, lambda *_: None) for it in SIDES if it is seat.viewer}
        names = {side: name for side, name in seat.company.names.items() if name}
        info = GameInfo(welcome.rules, welcome.players, welcome.map_file, None, False, names)
        game = _OneSeat(seat)
        super().__init__(game, info, game.seats, people, dict.fromkeys(SIDES, automation), process)
        for side, person in people.items():
            game.assign(side, person)
        self._rewinds, self._away = seat.rewinds, False
        self.reconsider()

    def poll(self) -> bool:
        """Says whether there was any news."""
        news = self.network.poll()
        if self._rewinds != self._seat.rewinds:
            self._rewinds = self._seat.rewinds
            self._process.start_again()
        return news

    @property
    def has_begun(self) -> bool:
        return bool(self._seat.number or self.network.seen or not self.people)

    @property
    def busy(self) -> bool:
        return self._seat.has_more or bool(self._game.pending and not self._game.asked)

    def reconsider(self) -> None:
        for side in () if self._away or self.over else self.people:
            own, evade = self._settings.orders(side), self._settings.auto_evade
            orders = p.StandingOrders(auto_evade=evade, defence=own.defence, duel=own.duel)
            self._seat.request(orders)

    def leave_orders(self) -> None:
        """Until the player is back, the computer answers all that a standing order can."""
        self._away = True
        self._seat.request(p.StandingOrders(auto_evade=True, defence="ai", duel="ai"))

    def last_choice(self, side: Side, but: type[Event]) -> int:
        return len(self._seat.events_since(0))

    def plays(self, side: Side) -> bool:
        return side in self.people and not self._seat.stand_in_plays

    def set_stand_in(self, side: Side, to_ai: bool) -> None:
        self._people[side].drop_plans()
        self._seat.request(p.StandIn(on=to_ai))

    def save(self) -> None:
        """The host has saved all that it has told."""

    def replay(self) -> Replay[Any]:
        """At the end, and not for an onlooker."""
        record = self._seat.record
        assert record is not None
        replay = Replay[Any](record, record.match)
        replay.rematch_setup = None  # It would be played at this one screen.
        return replay

    def close(self) -> Phrase | None:
        self._process.close()
        self.network.close()
        return self.network.notices.pop() if self.network.notices else None
