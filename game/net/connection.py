"""A client's connection to a host, which mends itself."""

import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from queue import Empty, Full, Queue
from threading import Event, Thread
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode
from websockets.sync.client import ClientConnection, connect
from websockets.uri import parse_uri

from game.net import protocol as p
from game.referee.words import Phrase

FIRST_PAUSE, LONGEST_PAUSE = 0.05, 2.0
MOST_WAITING = 64
"""Messages. Past this the host is not read."""


class Lost(NamedTuple):
    for_good: Phrase | None = None


class Connection:
    """Reads on a thread. Whatever is sent goes to the host whose message was last taken."""

    def __init__(self, link: str, wake: Callable[[], object] = lambda: None) -> None:
        """`wake` is called on that thread, whenever there is something to take."""
        self._link, self._wake = link, wake
        self._inbox: Queue[ClientConnection | Lost | str | bytes] = Queue(MOST_WAITING)
        self._socket: ClientConnection | None = None
        self._newest: ClientConnection | None = None
        self._closed = Event()
        Thread(target=self._keep_connected, daemon=True).start()

    def take(self, seconds: float = 0) -> Lost | str | bytes | None:
        """None if nothing comes in that time."""
        with suppress(Empty):
            while isinstance(item := self._inbox.get(timeout=seconds), ClientConnection):
                self._socket = item
            if isinstance(item, Lost):
                self._socket = None
            return item
        return None

    @property
    def has_more(self) -> bool:
        return not self._inbox.empty()

    def send(self, message: p.Message) -> None:
        """It is lost if the connection is."""
        with suppress(ConnectionClosed, OSError):
            if self._socket:
                self._socket.send(message.text())

    def close(self) -> None:
        """Waits a moment for the host to agree, by when it has all that was sent."""
        self._closed.set()
        if self._newest:
            self._newest.close()

    def _put(self, item: ClientConnection | Lost | str | bytes) -> None:
        while not self._closed.is_set():
            with suppress(Full):
                self._inbox.put(item, timeout=0.2)
                self._wake()
                return

    def _keep_connected(self) -> None:
        pause = 0.0
        while not self._closed.wait(pause):
            self._newest = None
            self._put(lost := Lost(self._read()))
            if lost.for_good:
                return
            pause = FIRST_PAUSE if self._newest else min(2 * pause + FIRST_PAUSE, LONGEST_PAUSE)

    def _read(self) -> Phrase | None:
        """Until the connection ends. Gives the reason if another would fare no better."""
        uri = parse_uri(self._link)
        try:
            # With a socket of our own, no redirect or proxy setting can lead the token elsewhere.
            with socket.create_connection((uri.host, uri.port), p.HELLO_SECONDS) as plain:
                plain.settimeout(None)
                plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                with connect(
                    self._link,
                    sock=plain,
                    compression=None,
                    user_agent_header=None,
                    max_size=p.HOST_BYTES,
                    open_timeout=p.HELLO_SECONDS,
                    ping_interval=p.PING_SECONDS,
                    ping_timeout=p.PONG_SECONDS,
                    close_timeout=1,
                    logger=p.SILENT,
                ) as self._newest:
                    self._put(self._newest)
                    while not self._closed.is_set():
                        self._put(self._newest.recv())
        except InvalidStatus as refused:
            if refused.response.status_code == HTTPStatus.FORBIDDEN:
                return Phrase("net.wrong_token")
        except ssl.SSLCertVerificationError as error:
            return Phrase("net.certificate", detail=error.verify_message)
        except ConnectionClosed as closed:
            if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG:
                return Phrase("net.bad_host")
        except (OSError, ValueError, WebSocketException):
            pass
        return None
