"""Serving one hosted game to its seats, on a thread of its own."""

import asyncio
import base64
import hmac
import os
import socket
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cache, partial
from http import HTTPStatus
from threading import Event, Thread
from typing import Any

from websockets.asyncio import server as sockets
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.protocol import State

from game.files import art
from game.net import links
from game.net import protocol as p
from game.net.hosted_game import HostedGame
from game.net.visitor import Visitor
from game.referee.decisions import IllegalCommand
from game.referee.problems import BadInput, Problem
from game.referee.sides import Onlooker, Side, Viewer
from game.referee.words import Phrase

MOST_ONLOOKERS, MOST_FOR_A_SEAT = 32, 8
"""Connections at once. A seat has more than one only until the newest has said hello."""
MOST_STRANGERS = 64
"""Connections that have shown no token yet. With no limit they could use up every file handle."""
MOST_CAUSES = 5
MapPainter = Callable[[str, str], bytes | None]
"""From the paths of a map and of its scenario, to the map as one picture."""


def _limiting_strangers() -> type[sockets.ServerConnection]:
    newest = deque[sockets.ServerConnection]()

    class Counted(sockets.ServerConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            newest.append(self)
            oldest = newest.popleft() if len(newest) > MOST_STRANGERS else None
            if oldest and oldest.state is State.CONNECTING:
                oldest.transport.abort()

    return Counted


class Server:
    """`report` is given what the person who runs it should know, on the server's thread."""

    def __init__(
        self, game: HostedGame, paint_map: MapPainter, report: Callable[[Phrase], object]
    ) -> None:
        self._game, self._report = game, report
        self.path, self.address, self.port = game.path, game.state.address, game.state.port
        self._map_picture = cache(partial(paint_map, game.state.map_path, game.state.scenario_path))
        self._painting = asyncio.Lock()
        self._visitors: list[Visitor] = []
        """The oldest first."""
        self._listeners: list[sockets.Server] = []
        self._thinking: object = None
        self.ended, self.delivered = Event(), Event()
        """The game is over; and every seat has its record."""
        self.error: BaseException | None = None
        """One that nobody foresaw. It ends the serving, and the save stands as it was."""
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    # For other threads

    def _call(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def listen(self, address: str, port: int) -> None:
        """In place of wherever it listened. Port 0 picks one. Raises `BadInput`."""
        try:
            self._call(self._listen(address, port))
        except (OSError, UnicodeError) as error:
            detail = getattr(error, "strerror", None) or type(error).__name__
            cause = Phrase("net.cannot_listen", address=address, port=str(port), detail=detail)
            raise BadInput([Problem(cause)]) from None

    def links(self, address: str | None = None) -> dict[Viewer, str]:
        """For those who know this machine by `address`."""
        if address is None:
            is_any = self.address in (links.EVERY_ADDRESS, "::", "")
            address = links.own_addresses()[0] if is_any else self.address
        return {it: links.link_to(address, self.port, to) for it, to in self._game.tokens.items()}

    @property
    def failure(self) -> OSError | None:
        return self._game.failure

    @property
    def owed_the_record(self) -> list[Side]:
        return self._game.owed_the_record

    @property
    def outcome(self) -> p.End:
        """Once it has ended."""
        return self._game.end(Onlooker.PUBLIC)

    def close(self) -> None:
        if self._thread.is_alive():
            self._call(self._close())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    # Listening

    async def _listen(self, address: str, port: int) -> None:
        await self._stop_listening()
        self._drop_all()  # Those who may still come will connect again.
        family, _, _, _, place = socket.getaddrinfo(
            address or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )[0]
        try:
            listening = socket.create_server(place, family=family)
        except OSError as error:
            raise OSError(error.errno, os.strerror(error.errno or 0)) from None
        self.address, self.port = address, listening.getsockname()[1]
        self._game.state.address, self._game.state.port = self.address, self.port
        self._go_on()
        self._listeners.append(
            await sockets.serve(
                self._serve,
                sock=listening,
                create_connection=_limiting_strangers(),
                process_request=self._admit,
                origins=[None],  # No web page may reach a seat through its reader's browser.
                compression=None,
                server_header=None,
                max_size=p.CLIENT_BYTES,
                open_timeout=p.HELLO_SECONDS,
                ping_interval=p.PING_SECONDS,
                ping_timeout=p.PONG_SECONDS,
                close_timeout=1,
                logger=p.SILENT,
            )
        )

    async def _stop_listening(self) -> None:
        for listener in self._listeners:
            listener.close(close_connections=False)
        await asyncio.sleep(0)  # It closes its socket in a task.

    def _drop_all(self) -> None:
        for each in self._visitors:
            each.socket.transport.abort()

    async def _close(self) -> None:
        await self._stop_listening()
        for each in self._visitors:
            each.close(CloseCode.GOING_AWAY)
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await asyncio.gather(*(each.socket.wait_closed() for each in self._visitors))
        self._thinking = None
        self._drop_all()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        if self._game.failure:
            self._game.save()
        self._game.close()

    def _viewer(self, request: Request) -> Viewer | None:
        given = request.path.rpartition("/")[2].encode(errors="replace")
        tokens = self._game.tokens.items()
        return next((it for it, to in tokens if hmac.compare_digest(to.encode(), given)), None)

    def _admit(self, connection: sockets.ServerConnection, request: Request) -> Response | None:
        if (viewer := self._viewer(request)) is None:
            return connection.respond(HTTPStatus.FORBIDDEN, "No seat has this link.\n")
        most = MOST_FOR_A_SEAT if isinstance(viewer, Side) else MOST_ONLOOKERS
        if sum(each.viewer is viewer for each in self._visitors) >= most:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections.\n")
        return None

    # One connection

    async def _serve(self, connection: sockets.ServerConnection) -> None:
        viewer = self._viewer(connection.request) if connection.request else None
        assert viewer is not None
        self._visitors.append(visitor := Visitor(connection, viewer))
        writing = asyncio.create_task(visitor.write())
        visitor.send(p.Greeting(version=p.VERSION))
        try:
            await self._read(visitor)
            if visitor.dismissed:
                await writing
        except ConnectionClosed:
            pass
        except Exception as error:
            self._fail(error)
        finally:
            writing.cancel()
            self._visitors.remove(visitor)
            self._tell_company()

    async def _read(self, visitor: Visitor) -> None:
        try:
            async with asyncio.timeout(p.HELLO_SECONDS):
                first = await visitor.socket.recv()
        except TimeoutError:
            visitor.dismiss(Phrase("net.no_hello"), final=False)
            return
        self._greet(visitor, first)
        while not (visitor.dismissed or self.error):
            text = await visitor.socket.recv()
            if not visitor.dismissed:
                await self._take(visitor, text)
            await asyncio.sleep(0)  # Messages that are waiting would keep every other seat out.

    def _greet(self, visitor: Visitor, text: str | bytes) -> None:
        viewer, visitors = visitor.viewer, self._visitors
        try:
            if (version := p.Greeting.model_validate_json(text).version) != p.VERSION:
                why = Phrase("net.versions", host=p.VERSION, guest=version)
                self._report(why)
                visitor.dismiss(why)
                return
            hello = p.Hello.model_validate_json(text)
        except ValueError:
            visitor.dismiss(Phrase("net.malformed"))
            return
        for other in self._seated() if isinstance(viewer, Side) else ():
            if other.viewer is viewer:
                min(other, visitor, key=visitors.index).dismiss(Phrase("net.replaced"))
        if not visitor.dismissed:
            visitor.hello = hello
            visitor.send(self._game.welcome(viewer, hello.computer))
            self._go_on(changed=False)

    async def _take(self, visitor: Visitor, text: str | bytes) -> None:
        try:
            message = p.FROM_CLIENT.validate_json(text if isinstance(text, str) else "")
        except ValueError:
            visitor.dismiss(Phrase("net.malformed"))
            return
        taken = False
        if isinstance(message, p.PictureWanted):
            visitor.send(await self._picture(visitor, message.name))
        elif not isinstance(visitor.viewer, Side):
            visitor.refuse(Phrase("net.only_watching"))
        else:
            try:
                self._game.take(visitor.viewer, message)
                taken = True
            except IllegalCommand as illegal:
                visitor.refuse(illegal.why)
            except BadInput as bad:  # Their files are the host's, and are not to be named.
                visitor.refuse(*(each.cause for each in bad.problems[:MOST_CAUSES]))
        self._go_on(changed=taken)
        if not (taken and isinstance(message, p.Answer)) and visitor.is_flooding():
            visitor.dismiss(Phrase("net.flooding"), final=False)

    async def _picture(self, visitor: Visitor, name: str) -> p.Picture:
        content = None
        with suppress(BadInput):
            if name == p.MAP_PICTURE:
                async with self._painting:
                    content = await asyncio.to_thread(self._map_picture)
            elif visitor.has_seen(name, self._game):
                path = art.pictures_in(art.kept_folder()).get(name)
                content = art.read_picture(path) if path else None
        return p.Picture(name=name, base64=base64.b64encode(content).decode() if content else None)

    # The game

    def _seated(self) -> list[Visitor]:
        return [each for each in self._visitors if each.hello and not each.dismissed]

    def _tell_company(self) -> None:
        seated = self._seated()
        company = self._game.company([it.viewer for it in seated if isinstance(it.viewer, Side)])
        for each in seated:
            each.tell_company(self._game, company)

    def _go_on(self, changed: bool = True) -> None:
        """Never yields to the loop, so nothing is sent that has not been saved."""
        game, failed = self._game, self._game.failure
        if self.error:
            return
        self._tell_company()
        before = len(game.host.match.events)
        for _ in game.steps():
            for each in self._seated():
                each.tell_game(game)
        if changed or len(game.host.match.events) != before:
            game.save()
        if game.failure and not failed:
            self._report(Phrase("save.failing", detail=game.failure.strerror))
        self._tell_company()
        for each in self._seated() if game.has_begun else ():
            each.tell_game(game)
            if game.over:
                each.tell_end(game)
        if game.over:
            self.ended.set()
            if not game.owed_the_record:
                self.delivered.set()
        if (thinking := game.host.thinking) and thinking is not self._thinking:
            self._thinking = thinking
            thinking.add_done_callback(self._thought)

    def _thought(self, thinking: object) -> None:
        def go_on() -> None:
            try:
                if thinking is self._thinking:
                    self._go_on()
            except Exception as error:
                self._fail(error)

        with suppress(RuntimeError):  # The loop has closed meanwhile.
            self._loop.call_soon_threadsafe(go_on)

    def _fail(self, error: Exception) -> None:
        self.error = error
        self._drop_all()
        self.ended.set()
        self.delivered.set()
