"""One connection as the host sees it: what it has been told, and the limits that it is held to."""

import asyncio
import time
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from game.net import protocol as p
from game.net.hosted_game import HostedGame
from game.referee.sides import Side, Viewer
from game.referee.words import Phrase

BURST, PER_SECOND = 100, 10
"""Messages, not counting the answers that are taken."""
UNREAD_BYTES, SEND_SECONDS = 32_000_000, 30.0


class Visitor:
    def __init__(self, socket: ServerConnection, viewer: Viewer) -> None:
        self.socket, self.viewer = socket, viewer
        self.hello: p.Hello | None = None
        self.dismissed = False
        self._outbox: asyncio.Queue[str | CloseCode] = asyncio.Queue()
        self._unread = 0
        self._allowance, self._allowed_at = float(BURST), time.monotonic()
        self._events: list[str] | None = None
        """None until it has the opening view."""
        self._turn: p.Turn | None = None
        self._company: p.Company | None = None
        self._chat, self._ended = -1, False

    def send(self, message: p.Message | str) -> None:
        """Nothing leaves until the caller has yielded to the loop, and so has saved."""
        if self.dismissed:
            return
        text = message if isinstance(message, str) else message.text()
        self._unread += len(text)
        self._outbox.put_nowait(text)
        if self._unread > UNREAD_BYTES:
            self._abort()

    def _abort(self) -> None:
        self.dismissed = True
        self.socket.transport.abort()

    def dismiss(self, why: Phrase, final: bool = True) -> None:
        self.send(p.Refusal.of(why, final=final))
        self.close(CloseCode.POLICY_VIOLATION)

    def close(self, code: CloseCode) -> None:
        """Once all that it is owed has been sent."""
        self.dismissed = True
        self._outbox.put_nowait(code)

    def refuse(self, *causes: Phrase) -> None:
        self.send(p.Refusal.of(*causes))
        self._turn = None  # It is told again where the game stands.

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            try:
                while isinstance(item := await self._outbox.get(), str):
                    async with asyncio.timeout(SEND_SECONDS):
                        await self.socket.send(item)
                    self._unread -= len(item)
                async with asyncio.timeout(SEND_SECONDS):
                    await self.socket.close(item)
            except TimeoutError:
                self._abort()

    def is_flooding(self) -> bool:
        """Counts one more message."""
        now = time.monotonic()
        earned, self._allowed_at = (now - self._allowed_at) * PER_SECOND, now
        self._allowance = min(BURST, self._allowance + earned) - 1
        return self._allowance < 0

    def has_seen(self, picture: str, game: HostedGame) -> bool:
        if self._events is None:
            return False
        record = game.end(self.viewer).record if self._ended else None
        told = game.opening(self.viewer).text(), *self._events, record or ""
        return any(picture in each for each in told)

    def tell_company(self, game: HostedGame, company: p.Company) -> None:
        if company != self._company:
            self._company = company
            self.send(company)
        chat = game.state.chat
        if isinstance(self.viewer, Side) and chat and chat[-1][0] > self._chat:
            for line in game.state.chat_messages():
                if line.index > self._chat:
                    self._chat = line.index
                    self.send(line)

    def tell_game(self, game: HostedGame) -> None:
        """Only what has changed for this viewer, so that a hidden choice sends nothing."""
        assert self.hello is not None
        events = game.event_messages(self.viewer)
        if self._events is None:
            held = events[: self.hello.have]
            agrees = len(held) == self.hello.have and self.hello.digest in (None, p.digest(held))
            self._events = held if agrees else []
            self.send(game.opening(self.viewer))
            self.send(p.Rewind(keep=len(self._events)))
        elif self._events != events[: len(self._events)]:
            while self._events != events[: len(self._events)]:
                self._events.pop()
            self.send(p.Rewind(keep=len(self._events)))
        for text in events[len(self._events) :]:
            self._events.append(text)
            self.send(text)
        if (turn := game.turn(self.viewer)) and turn != self._turn:
            self._turn = turn
            self.send(turn)

    def tell_end(self, game: HostedGame) -> None:
        if not self._ended:
            self._ended = True
            self.send(game.end(self.viewer))
