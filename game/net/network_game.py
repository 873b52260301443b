"""A game between machines as a window holds it: a seat, its ticket and perhaps the server.

A window that hosts takes its own seat over the loopback address, as any guest does.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from game import paths
from game.ai.players import HUMAN, REMOTE
from game.battle.views import View
from game.files import tickets
from game.files.record_headers import Headline
from game.files.rule_sets import AnySetup, duel_name
from game.files.unreadable import or_problem
from game.host.results import count_result
from game.net import hosting_state, links
from game.net.hosted_game import HostedGame
from game.net.remote_seat import RemoteSeat
from game.net.server import MapPainter, Server
from game.referee.problems import BadInput
from game.referee.sides import SIDES, Onlooker, Side, Viewer
from game.referee.words import Name, Phrase


class Window(NamedTuple):
    """What only a window can do. Both are called on other threads."""

    wake: Callable[[], object]
    paint_map: MapPainter


class NetworkGame:
    """Each way to make one raises `BadInput`."""

    def __init__(
        self,
        link: str,
        window: Window,
        server: Server | None = None,
        notices: deque[Phrase] | None = None,
    ) -> None:
        self.server = server
        self.notices = deque[Phrase](maxlen=5) if notices is None else notices
        """For the window to take away."""
        self._ticket_path = tickets.ticket_path(link)
        ticket = or_problem(tickets.read_ticket, self._ticket_path)
        self._ticket = ticket if isinstance(ticket, tickets.Ticket) else None
        self.is_return = self._ticket is not None
        self.seen = self._ticket.seen if self._ticket else 0
        self._stored: object = None
        self._counted = self._closed = False
        self.seat = RemoteSeat(link, wake=window.wake)

    @staticmethod
    def host(
        setup: AnySetup,
        players: dict[Side, str],
        window: Window,
        seed: int | None = None,
        map_path: Path | None = None,
        scenario_path: Path | None = None,
    ) -> "NetworkGame":
        """Each `REMOTE` side is for a guest. With no `HUMAN` one, the window only watches."""
        own = next((side for side in SIDES if players[side] == HUMAN), Onlooker.PUBLIC)
        seated = {side: HUMAN if name == REMOTE else name for side, name in players.items()}
        game = HostedGame.begin(setup, seated, seed, map_path, scenario_path)
        return NetworkGame._serve(game, own, window, links.USUAL_PORT, 0)

    @staticmethod
    def resume(path: Path, window: Window) -> "NetworkGame":
        """From its ticket."""
        ticket = tickets.read_ticket(path)
        if not ticket.hosted:
            return NetworkGame(links.link_in(ticket.link), window)
        game = HostedGame.resume(hosting_state.folder() / ticket.hosted)
        own = (viewer for viewer, token in game.tokens.items() if ticket.link.endswith(token))
        return NetworkGame._serve(game, next(own, Onlooker.PUBLIC), window, game.state.port)

    @staticmethod
    def _serve(game: HostedGame, own: Viewer, window: Window, *ports: int) -> "NetworkGame":
        """On the first of the ports that is free."""
        notices = deque[Phrase](maxlen=5)
        server = Server(game, window.paint_map, notices.append)
        try:
            for port in ports[:-1]:
                with suppress(BadInput):
                    server.listen(game.state.address, port)
                    break
            else:
                server.listen(game.state.address, ports[-1])
        except BadInput:
            server.close()
            raise
        return NetworkGame(server.links(links.LOOPBACK)[own], window, server, notices)

    @property
    def is_open_to_network(self) -> bool:
        return bool(self.server and self.server.address != links.LOOPBACK)

    def open_to_network(self, on: bool) -> None:
        """Raises `BadInput`, and then it listens on the loopback address."""
        assert self.server is not None
        try:
            self.server.listen(links.EVERY_ADDRESS if on else links.LOOPBACK, self.server.port)
        except BadInput:
            self.server.listen(links.LOOPBACK, self.server.port)
            raise

    def links_for_others(self, address: str) -> dict[Viewer, str]:
        assert self.server is not None
        own = self.server.links(links.LOOPBACK)
        return {
            viewer: link
            for viewer, link in self.server.links(address).items()
            if viewer is Onlooker.PUBLIC or own[viewer] != self.seat.link
        }

    def poll(self) -> bool:
        """Says whether there was any news."""
        seat = self.seat
        if self.server and self.server.error:
            raise self.server.error
        if not seat.poll():
            return False
        while seat.refusals and seat.has_begun:
            self.notices.append(seat.refusals.popleft())
        if seat.record and not self._counted:
            self._counted = True
            self.notices += filter(None, [count_result(seat.record)])
        if seat.welcome and self._stored != (now := (self._headline(), seat.company, seat.end)):
            self._stored = now
            self._store()
        return True

    def _headline(self) -> Headline:
        welcome, view = self.seat.welcome, self.seat.view
        if welcome and welcome.board:
            name = welcome.briefing.name if welcome.briefing else welcome.board.name
            return Headline(name, view.turn if isinstance(view, View) else 0)
        if view is None:
            return Headline(Name("R-Gear", "R-Gear"), 0)
        return Headline(duel_name(view.state.setup), view.state.round)

    @property
    def _is_done(self) -> bool:
        """Nobody needs this window any more."""
        return bool(self.seat.end) and (self.server is None or self.server.delivered.is_set())

    def _store(self) -> None:
        seat, welcome = self.seat, self.seat.welcome
        if welcome is None or not (self.server or isinstance(seat.viewer, Side)):
            return
        hosted = self.server.path.name if self.server else self._ticket and self._ticket.hosted
        try:
            if self._is_done:
                self._ticket_path.unlink(missing_ok=True)
                return
            ticket = tickets.Ticket(
                rules=welcome.rules,
                name="",
                saved=datetime.now(UTC).replace(microsecond=0),
                headline=self._headline(),
                finished=False,
                players={
                    side: REMOTE if name == HUMAN and side is not seat.viewer else name
                    for side, name in welcome.players.items()
                },
                names={side: name for side, name in seat.company.names.items() if name},
                stand_ins=seat.company.stand_ins,
                map_file=welcome.map_file,
                link=seat.link,
                seen=self.seen,
                hosted=hosted or "",
            )
            tickets.write_ticket(ticket)
        except OSError as error:
            self.notices.append(Phrase("save.failed", detail=error.strerror))

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.seat.close()
        if self.server:
            self.server.close()
            if failure := self.server.failure:
                self.notices.append(Phrase("save.failed", detail=failure.strerror))
        self._store()
        if self.server and self._is_done:
            with suppress(OSError):
                if self.seat.record is None:  # It has only watched.
                    (replays := paths.home() / "replays").mkdir(exist_ok=True)
                    self.server.path.replace(replays / self.server.path.name)
                hosting_state.discard(self.server.path)

    def call_off(self) -> None:
        """Closes it, and leaves no way back. Raises `OSError`."""
        self.close()
        discard_ticket(self._ticket_path)


def discard_ticket(path: Path) -> None:
    """With the game itself, if it was hosted here. Raises `OSError`."""
    ticket = or_problem(tickets.read_ticket, path)
    path.unlink(missing_ok=True)
    if isinstance(ticket, tickets.Ticket) and ticket.hosted:
        hosting_state.discard(hosting_state.folder() / ticket.hosted)
