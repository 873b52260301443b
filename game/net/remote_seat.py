"""A seat at a game on another machine, made of what its host has sent."""

import re
import time
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game.files import art, codec, record_headers
from game.files.records import Record
from game.files.rule_sets import RULE_SETS, RuleSet
from game.files.strongholds import MOST_ART
from game.net import protocol as p
from game.net import received
from game.net.connection import Connection, Lost
from game.net.references import awaited_sheets
from game.net.rule_sets import FOLLOW
from game.referee.decisions import NOT_NOW, Command, Concede, Decision, Event, IllegalCommand, Roll
from game.referee.seat import Waiting
from game.referee.sides import Side, UnitId, Viewer
from game.referee.words import Phrase

POLL_SECONDS = 0.02
"""Of work in one poll, so that a long catching-up holds no frame back."""
_NONSENSE = ValueError, LookupError, TypeError, AttributeError, AssertionError, ArithmeticError


class RemoteSeat:
    """Changes only in `poll`. It is a `Seat` once it `has_begun`.

    Whatever it has asked of the host and not seen done, it asks again on each new connection.
    """

    def __init__(
        self, link: str, computer: bool = False, wake: Callable[[], object] = lambda: None
    ) -> None:
        self.link, self._computer, self._connection = link, computer, Connection(link, wake)
        self.connected = self._greeted = self.has_begun = False
        self.failure: Phrase | None = None
        """Why it has given up."""
        self.refusals: deque[Phrase] = deque(maxlen=5)
        """For the holder to take away."""
        self.welcome: p.Welcome | None = None
        self.company = p.Company()
        self.chat: deque[p.Chat] = deque(maxlen=p.CHAT_KEPT)
        self.end: p.End | None = None
        self.record: Record | None = None
        self.record_path: Path | None = None
        self.number = self.rewinds = self.pictures_kept = 0
        self.on_turn: Callable[[], object] = lambda: None
        """Is called when `pending` changes."""
        self.opening: Any = None
        self.view: Any = None
        self.pending: Decision[Any] | Waiting | None = None
        self.can_take_back = False
        self._events: list[Event] = []
        self._latest_view: Any = None
        self._awaited: set[UnitId] = set()
        self._shown = 0
        """So many events are given out. The rest name a unit whose sheet is still on its way."""
        self._messages: list[str] = []
        self._size = 0
        self._unconfirmed: dict[type, p.Message] = {}
        self._resend: p.Message | None = None
        self._pictures_seen: set[str] = set()
        self.pictures_wanted: list[str] = []
        self._asked_for: str | None = None

    @property
    def viewer(self) -> Viewer:
        assert self.welcome is not None
        return self.welcome.viewer

    @property
    def _rules(self) -> RuleSet:
        assert self.welcome is not None
        return RULE_SETS[self.welcome.rules]

    @property
    def has_more(self) -> bool:
        return self._connection.has_more and not self.failure

    def events_since(self, index: int) -> Sequence[Event]:
        return self._events[index : self._shown]

    # Asking the host

    def submit(self, command: Command) -> None:
        """Raises `IllegalCommand`, as the host would: a refusal needs only the view."""
        decision = self.pending
        if command == Concede(self._side):
            self.request(p.Concession())
            return
        if not isinstance(decision, Decision):
            raise IllegalCommand(Phrase("refusal.not_yours"))
        if why := decision.refusal(command, self.view):
            raise IllegalCommand(why)
        self._answer(p.Answer(number=self.number, command=codec.encode(command)))

    def take_back(self) -> None:
        if not self.can_take_back:
            raise IllegalCommand(Phrase("refusal.take_back"))
        self._answer(p.TakeBack(number=self.number))

    @property
    def _side(self) -> Side:
        if not isinstance(self.viewer, Side):
            raise IllegalCommand(NOT_NOW)
        return self.viewer

    def _answer(self, message: p.Answer | p.TakeBack) -> None:
        self._unconfirmed[p.Answer] = message
        self._send(message)
        self._set_pending(Waiting(self._side))

    def request(self, message: p.Ready | p.StandingOrders | p.StandIn | p.Concession) -> None:
        """Now if there is a connection, or else as soon as there is."""
        if self._unconfirmed.get(type(message)) != message:
            self._unconfirmed[type(message)] = message
            self._send(message)

    @property
    def is_ready(self) -> bool:
        """Or has said so, and has not been refused."""
        return p.Ready in self._unconfirmed or self.viewer in self.company.ready

    @property
    def stand_in_plays(self) -> bool:
        """Or has been asked to."""
        asked = self._unconfirmed.get(p.StandIn)
        return asked.on if isinstance(asked, p.StandIn) else self.viewer in self.company.stand_ins

    def say(self, words: str) -> None:
        self._send(p.Say(words=words))

    def want_picture(self, name: str) -> None:
        """One at a time, so that none holds up the game for long."""
        if name not in self._pictures_seen and len(self._pictures_seen) <= MOST_ART:
            self._pictures_seen.add(name)
            self.pictures_wanted.append(name)
            self._ask_next()

    def _ask_next(self) -> None:
        """A host that hears that the record is safe may leave, so the pictures come first."""
        name = next(iter(self.pictures_wanted), None)
        if name and name != self._asked_for:
            self._asked_for = name
            self._send(p.PictureWanted(name=name))
        elif self.record_path and not name:
            self._send(p.Received())

    def _send(self, message: p.Message) -> None:
        if self.connected:
            self._connection.send(message)

    def close(self) -> None:
        if self.record_path and self.pictures_wanted:
            self._send(p.Received())
        self.connected = False
        self._connection.close()

    # Hearing from it

    def poll(self, seconds: float = 0) -> bool:
        """Waits this long for news. Says whether there was any."""
        if self.failure or (item := self._connection.take(seconds)) is None:
            return False
        until = time.perf_counter() + POLL_SECONDS
        while item is not None:
            self._take(item)
            go_on = not self.failure and time.perf_counter() < until
            item = self._connection.take() if go_on else None
        return True

    def _take(self, item: Lost | str | bytes) -> None:
        if isinstance(item, Lost):
            self.connected = self._greeted = False
            if item.for_good and not self.end:
                self._give_up(item.for_good)
            return
        try:
            if not isinstance(item, str):
                raise ValueError("not text")
            if self._greeted:
                self._hear(p.FROM_HOST.validate_json(item), item)
            else:
                self._greet(p.Greeting.model_validate_json(item).version)
        except (*_NONSENSE, RuntimeError, StopIteration):
            self._give_up(Phrase("net.bad_host"))
        except OSError as error:
            self._give_up(Phrase("save.failed", detail=error.strerror))

    def _give_up(self, why: Phrase) -> None:
        self.failure = why
        self.close()
        if isinstance(self.pending, Decision):
            self._set_pending(Waiting(self.pending.side))

    def _greet(self, version: int) -> None:
        self._greeted, have, digest = True, len(self._events), p.digest(self._messages)
        hello = p.Hello(version=p.VERSION, have=have, digest=digest, computer=self._computer)
        self._connection.send(hello)  # Whatever its version, so that it can name ours too.
        if version != p.VERSION:
            self._give_up(Phrase("net.versions", host=version, guest=p.VERSION))

    def _hear(self, message: p.FromHost, text: str) -> None:
        match message:
            case p.Refusal(final=True):
                self._give_up(message.phrase)
            case p.Refusal(code="net.flooding" | "net.no_hello"):
                pass  # The next connection mends it.
            case p.Refusal():
                self.refusals.append(message.phrase)
                for kind in (p.Answer, p.Ready):
                    self._unconfirmed.pop(kind, None)
            case p.Welcome() if not self.connected:
                self._welcomed(message)
            case _ if not self.connected:
                raise ValueError("out of order")
            case p.Company():
                self._take_company(message)
            case p.Opening():
                self._take_opening(message, text)
            case p.Rewind(keep=keep):
                self._rewind(keep)
            case p.Happened():
                self._take_event(message, text)
            case p.Turn() if not self.end:
                self._take_turn(message)
            case p.Chat() if not self.chat or message.index > self.chat[-1].index:
                self.chat.append(message)
            case p.Picture() if self.pictures_wanted[:1] == [message.name]:
                self._take_picture(message)
            case p.End():
                if not self.end:
                    self._take_end(message)
                self._ask_next()

    def _welcomed(self, welcome: p.Welcome) -> None:
        before = self.welcome or welcome
        if (before.viewer, before.rules) != (welcome.viewer, welcome.rules):
            raise ValueError("another game")
        if not (welcome.rules == "battle") == bool(welcome.board) == bool(welcome.house_rules):
            raise ValueError("not this game's table")
        received.check((welcome.board, welcome.house_rules, welcome.briefing))
        self.welcome, self.connected = welcome, True
        # An answer waits until the host has said which decision is open.
        self._resend = self._unconfirmed.get(p.Answer)
        for message in self._unconfirmed.values():
            if message is not self._resend:
                self._send(message)
        self._asked_for = None
        self._ask_next()

    def _take_company(self, company: p.Company) -> None:
        self.company = company
        if self._unconfirmed.get(p.StandIn) == p.StandIn(on=self.viewer in company.stand_ins):
            del self._unconfirmed[p.StandIn]
        if self.viewer in company.ready:
            self._unconfirmed.pop(p.Ready, None)

    def _take_opening(self, message: p.Opening, text: str) -> None:
        if self.opening is None:
            view: Any = codec.decode(self._rules, message.view)
            if not isinstance(view, self._rules.view) or message.view["viewer"] != self.viewer:
                raise ValueError("not this seat's view")
            received.check(view)
            self.opening = self.view = self._latest_view = view
            self._want_art_in(text)

    def _rewind(self, keep: int) -> None:
        if keep < len(self._events):
            kept = self._events[:keep]
            del self._messages[keep:]
            self._events, self._awaited, self._shown = [], set(), 0
            self.view = self._latest_view = self.opening
            for event in kept:
                self._follow(event)
            self._size, self.rewinds = sum(map(len, self._messages)), self.rewinds + 1

    def _take_event(self, message: p.Happened, text: str) -> None:
        self._size += len(text)
        if message.index != len(self._events) or self._size > record_headers.LIMIT:
            raise ValueError("out of order, or more than a record may hold")
        received.check(event := codec.decode_event(self._rules, message.event))
        self._follow(event)
        self._messages.append(text)
        self._want_art_in(text)
        if isinstance(self.pending, Decision):  # A standing order has answered it.
            self._set_pending(Waiting(self.pending.side))

    def _follow(self, event: Event) -> None:
        self._latest_view = FOLLOW[self._rules.id](self._latest_view, event)
        self._awaited = awaited_sheets(event, self._latest_view, self._awaited)
        self._events.append(event)
        if not self._awaited:
            self.view, self._shown = self._latest_view, len(self._events)

    def _take_turn(self, turn: p.Turn) -> None:
        pending = codec.decode(self._rules, turn.pending)
        if self.opening is None or isinstance(pending, Roll):
            raise ValueError("not a choice")
        if not isinstance(pending, Decision | Waiting):
            raise ValueError("not a decision")
        received.check(pending)
        answer, is_new = self._unconfirmed.get(p.Answer), turn.number != self.number
        self.number, self.has_begun = turn.number, True
        if isinstance(pending, Decision):
            if pending.side is not self.viewer or not pending.candidates(self.view):
                raise ValueError("not this seat's")
            if answer and not is_new:
                if answer is self._resend:
                    self._resend = None
                    self._send(answer)
                return
        self._unconfirmed.pop(p.Answer, None)
        if is_new or pending != self.pending:
            self._set_pending(pending, turn.can_take_back)

    def _set_pending(self, to: Decision[Any] | Waiting | None, can_take_back: bool = False) -> None:
        self.pending, self.can_take_back = to, can_take_back
        self.on_turn()

    def _want_art_in(self, text: str) -> None:
        for name in () if self._computer else dict.fromkeys(re.findall(p.ART_NAME, text)):
            if name not in art.pictures_in(art.kept_folder()):
                self.want_picture(name)

    def _take_picture(self, picture: p.Picture) -> None:
        assert self.welcome is not None
        if picture.base64 and picture.name != p.MAP_PICTURE:
            received.keep_art(picture.name, picture.base64)
        elif picture.base64 and self.welcome.board:
            received.keep_map_picture(self.welcome.board, picture.base64)
        self.pictures_kept += 1
        del self.pictures_wanted[0]
        self._ask_next()

    def _take_end(self, end: p.End) -> None:
        if self.opening is None:
            raise ValueError("no game")
        if isinstance(self.viewer, Side):
            self.record = received.read_finished(end.record or "")
            if not isinstance(self.record.setup, self._rules.setup):
                raise ValueError("another game")
            self.record_path = received.file_record(self.record, end.record or "")
            self._want_art_in(end.record or "")
        self.end, self.has_begun = end, True
        self._set_pending(None)
