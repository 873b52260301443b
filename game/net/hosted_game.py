"""A game that is hosted for other machines: all that the server does but the sockets."""

import json
import secrets
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.ai.players import DEFAULT_PLAYER, HUMAN, player_seed
from game.battle.setup import Setup
from game.files import codec
from game.files.records import Record
from game.files.rule_sets import AnySetup, begin, rules_of
from game.files.settings import Orders, Settings
from game.host.ai_process import AiProcess
from game.host.controllers import Computer, Order, Person
from game.host.duels import with_computer
from game.host.host import Host
from game.net import fielding
from game.net import protocol as p
from game.net.hosting_state import HostedSave, HostingState, SeatState, new_path, read_hosted
from game.net.rule_sets import AUTOMATION, FOLLOW
from game.referee.decisions import NOT_NOW, Command, Concede, Decision, IllegalCommand, Roll
from game.referee.seat import Waiting
from game.referee.sides import SIDES, Onlooker, Side, Viewer
from game.referee.words import Phrase

SEED_BITS = 128
"""A guest sees the rolls, and has days in which to search for the seed that gives them."""
MOST_IN_A_ROW = 500
"""Of one side's choices. Past this it may not move a unit that it has deployed."""


class HostedGame:
    """Until every seat is ready the record holds a game that has not begun, and nobody sees it."""

    def __init__(self, path: Path, record: Record, state: HostingState) -> None:
        self.path, self.state = path, state
        self.rules = rules_of(record.setup)
        self._process = AiProcess(FOLLOW[self.rules.id])
        self.failure: OSError | None = None
        """Why the last save did not succeed."""
        self._take_up(record)

    @staticmethod
    def begin(
        setup: AnySetup,
        players: dict[Side, str],
        seed: int | None = None,
        map_path: Path | None = None,
        scenario_path: Path | None = None,
    ) -> "HostedGame":
        """Each `HUMAN` side is an open seat. Raises `BadInput`."""
        if isinstance(setup, Setup):
            setup = replace(setup, practice=False)
        else:
            setup = with_computer(setup, players)
        setup = fielding.with_own_art(setup)
        match = begin(setup, secrets.randbits(SEED_BITS) if seed is None else seed)
        record = Record(setup, match, players, map_path.stem if map_path else "", ai_choices=None)
        state = HostingState(
            seats={side: SeatState() for side in SIDES if players[side] == HUMAN},
            map_path=str(map_path.absolute()) if map_path else "",
            scenario_path=str(scenario_path.absolute()) if scenario_path else "",
        )
        return HostedGame(new_path(), record, state)

    @staticmethod
    def resume(path: Path) -> "HostedGame":
        """Raises `BadInput`."""
        return HostedGame(path.absolute(), *read_hosted(path))

    def _take_up(self, record: Record) -> None:
        self._record, self._save = record, HostedSave(self.path, record, self.state)
        self.host = Host[Any](record.match)
        self._event_messages: dict[Viewer, list[str]] = {}
        for side in SIDES:
            self._assign(side)

    def _assign(self, side: Side) -> None:
        players, record = AUTOMATION[self.rules.id].players, self._record
        player = players.get(record.players[side], players[DEFAULT_PLAYER])
        computer = Computer(self._process, player, player_seed(record.match.seed, side))
        if side in self.state.seats and side not in record.stand_ins:
            self.host.assign(side, Person(computer, partial(self._order, side)))
        else:
            self.host.assign(side, computer)

    def _order(self, side: Side, decision: Decision[Any], view: object) -> Order:
        left = self.state.seats[side].standing_orders
        orders = Orders(defence=left.defence, duel=left.duel)
        settings = Settings(auto_evade=left.auto_evade, challenger=orders, defender=orders)
        return AUTOMATION[self.rules.id].standing_order(settings, decision, view)

    @property
    def tokens(self) -> dict[Viewer, str]:
        sides: dict[Viewer, str] = {side: it.token for side, it in self.state.seats.items()}
        return sides | {Onlooker.PUBLIC: self.state.public_token}

    @property
    def has_begun(self) -> bool:
        return all(seat.ready for seat in self.state.seats.values())

    @property
    def over(self) -> bool:
        return self.host.pending is None

    @property
    def owed_the_record(self) -> list[Side]:
        return [side for side, seat in self.state.seats.items() if not seat.has_record]

    # What a seat asks for

    def take(self, side: Side, message: p.FromClient) -> None:
        """Raises `IllegalCommand` or `BadInput`, and then nothing has changed."""
        seat = self.state.seats[side]
        match message:
            case p.Ready() if not (seat.ready or self.over):
                self._field(side, message)
                seat.ready = True
            case p.StandingOrders():
                seat.orders = message.model_dump(exclude={"type"})
                if self.host.asked and self.host.asked.side is side:
                    self.host.ask_again()
            case p.StandIn(on=on):
                others = self._record.stand_ins - {side}
                self._record.stand_ins = others | {side} if on else others
                self._assign(side)
            case p.Say(words=words):
                chat = self.state.chat
                chat.append((chat[-1][0] + 1 if chat else 0, side, words))
                del chat[: -p.CHAT_KEPT]
            case p.Received():
                seat.has_record = self.over
            case p.Concession() if self.has_begun:
                self.host.submit(side, Concede(side))
            case p.Answer() | p.TakeBack():
                self._play(side, message)
                seat.number += 1
            case p.Concession():
                raise IllegalCommand(NOT_NOW)

    def _field(self, side: Side, ready: p.Ready) -> None:
        record = self._record.with_names(self._record.names | {side: ready.name.strip()})
        if ready.squad is not None:
            try:
                path = self.state.scenario_path
                record.setup = fielding.with_squad(record.setup, side, ready.squad, path)
            except OSError as error:
                raise IllegalCommand(Phrase("save.failed", detail=error.strerror)) from None
            record.match = begin(record.setup, record.match.seed)
        self._take_up(record)

    def _play(self, side: Side, message: p.Answer | p.TakeBack) -> None:
        decision = self.host.asked
        if message.number != self.state.seats[side].number:
            raise IllegalCommand(Phrase("net.old_decision"))
        if not (self.has_begun and decision and decision.side is side):
            raise IllegalCommand(Phrase("refusal.not_yours"))
        if isinstance(message, p.TakeBack):
            self.host.take_back(side)
            self._process.start_again()
            self._event_messages.clear()
            return
        command = self._command(message.command)
        recent = self._record.match.choices[-MOST_IN_A_ROW:]
        circling = len(recent) == MOST_IN_A_ROW and all(it.side is side for it in recent)
        if circling and command not in decision.candidates(self.host.seats[side].view):
            raise IllegalCommand(Phrase("net.too_many_choices", n=MOST_IN_A_ROW))
        self.host.submit(side, command)

    def _command(self, data: p.Json) -> Command:
        try:
            command = codec.decode(self.rules, data)
        except ValueError:
            command = None
        if not isinstance(command, Command) or not _is_small(codec.encode(command)):
            raise IllegalCommand(Phrase("net.no_command"))
        return command

    def steps(self) -> Iterator[None]:
        """Goes on until a seat or the computer must answer, and pauses at each choice."""
        while self.has_begun:
            decision, made = self.host.pending, self.host.choices_made
            if not isinstance(decision, Roll):
                yield
            if not self.host.advance():
                return
            if decision and self.host.choices_made > made and decision.side in self.state.seats:
                self.state.seats[decision.side].number += 1

    def save(self) -> None:
        try:
            self._save.write()
            self.failure = None
        except OSError as error:
            self.failure = error

    def close(self) -> None:
        self._process.close()

    # What a seat is told

    def welcome(self, viewer: Viewer, computer: bool) -> p.Welcome:
        record, setup = self._record, self._record.setup
        battle = setup if isinstance(setup, Setup) else None
        side = viewer if isinstance(viewer, Side) else None
        return p.Welcome(
            viewer=side or Onlooker.PUBLIC,
            rules=self.rules.id,
            players=record.players,
            may_bring=bool(side and fielding.may_bring(setup, side)),
            map_file=record.map_file,
            board=battle.board if battle else None,
            house_rules=battle.rules if battle else None,
            briefing=battle.scenario.briefing if battle and battle.scenario else None,
            player_seed=player_seed(record.match.seed, side) if side and computer else None,
        )

    def company(self, present: list[Side]) -> p.Company:
        seats = self.state.seats
        return p.Company(
            present=[side for side in SIDES if side in present or side not in seats],
            ready=[side for side in SIDES if side not in seats or seats[side].ready],
            stand_ins=sorted(self._record.stand_ins),
            names=self._record.names,
            saved=self.failure is None,
        )

    def opening(self, viewer: Viewer) -> p.Opening:
        return p.Opening(view=codec.encode(self.host.seats[viewer].opening))

    def event_messages(self, viewer: Viewer) -> list[str]:
        """One each, since the size of a batch would tell of hidden choices between them."""
        known = self._event_messages.setdefault(viewer, [])
        for event in self.host.seats[viewer].events_since(len(known)):
            known.append(p.Happened(index=len(known), event=codec.encode(event)).text())
        return known

    def turn(self, viewer: Viewer) -> p.Turn | None:
        """None at the end, and while it is not yet known who answers for this viewer."""
        host, seat = self.host, self.host.seats[viewer]
        if (pending := seat.pending) is None:
            return None
        if isinstance(pending, Decision) and not host.asked:
            if not host.thinking:
                return None
            pending = Waiting(pending.side)
        return p.Turn(
            number=self.state.seats[viewer].number if isinstance(viewer, Side) else 0,
            pending=codec.encode(pending),
            can_take_back=isinstance(pending, Decision) and seat.can_take_back,
        )

    def end(self, viewer: Viewer) -> p.End:
        """Once the finished game has been saved, or that has been tried."""
        outcome, record = self._record.match.state.outcome, self._save.final_record
        assert outcome is not None and record is not None
        text = record.decode() if isinstance(viewer, Side) else None
        return p.End(winner=outcome.winner, ended_by=outcome.ended_by, record=text)


def _is_small(command: p.Json) -> bool:
    """Whether no number in it is so large that the rules would take long to refuse it."""
    numbers: list[int] = []
    json.loads(json.dumps(command), parse_int=lambda it: numbers.append(int(it)))
    return all(abs(each) < 1000 for each in numbers)
