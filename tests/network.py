"""Hosts on the loopback address, and clients for them: real ones, and bare sockets."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace

from websockets.sync.client import connect

from game.ai.players import player_seed
from game.files import codec
from game.files.rule_sets import begin, rules_of
from game.net import protocol
from game.net.computer_guest import play_seat
from game.net.hosted_game import HostedGame
from game.net.links import LOOPBACK
from game.net.remote_seat import RemoteSeat
from game.net.rule_sets import AUTOMATION
from game.net.server import Server
from game.referee.sides import SIDES
from tests import duels
from tests.games import table

PEOPLE = dict.fromkeys(SIDES, "human")
PATIENCE = 60
"""Only keeps a broken test from hanging."""


def skirmish(turns=2, squads=None, **rules):
    """Three a side."""
    setup = replace(table(turns, **rules), **squads or {})
    designs = {it: sorted(setup.squad(it).designs, key=lambda it: not it.leader) for it in SIDES}
    squads = {it: replace(setup.squad(it), designs=tuple(designs[it][:3])) for it in SIDES}
    return replace(setup, rules=replace(setup.rules, mean_judgement=10), **squads)


def short_duel():
    return duels.mixed(rounds=2).state.setup


def played_locally(setup, seed, name="rookie"):
    match, make = begin(setup, seed), AUTOMATION[rules_of(setup).id].players[name]
    players = {side: make(player_seed(seed, side)) for side in SIDES}
    while match.pending:
        match.step(players)
    return match


def until(done, *seats):
    give_up = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < give_up
        if not any([seat.poll() for seat in seats]):  # noqa: C419
            time.sleep(0.001)


class BareClient:
    """Knows only what the protocol's page says."""

    def __init__(self, socket):
        self.socket, self.texts, self.turn = socket, [], None

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def next(self, *types):
        while True:
            self.texts.append(self.socket.recv(PATIENCE))
            message = json.loads(self.texts[-1])
            if message["type"] == "turn":
                self.turn = message
            if message["type"] in types:
                return message

    def catch_up(self):
        """The answer to this request comes after all that the host had to say before it."""
        self.send("picture_wanted", name=f"scenario-{0:032}")
        self.next("picture")
        self.texts.pop()

    def answer(self, command):
        self.send("answer", number=self.turn["number"], command=codec.encode(command))
        return self.next("turn", "refusal", "end")


class Network(ExitStack):
    """Closes all that it has opened."""

    def __init__(self):
        super().__init__()
        self.reports = []

    def serve(self, game, port=0, paint_map=lambda *_: None):
        server = self.enter_context(closing(Server(game, paint_map, self.reports.append)))
        server.listen(LOOPBACK, port)
        self.game, self.server, self.links = game, server, server.links()
        return server

    def host(self, setup=None, seed=1, players=PEOPLE, **more):
        return self.serve(HostedGame.begin(setup or skirmish(), players, seed, **more))

    def restart(self):
        self.server.close()
        return self.serve(HostedGame.resume(self.server.path), self.server.port)

    def socket(self, link, **how):
        return self.enter_context(connect(link, proxy=None, close_timeout=0.05, **how))

    def bare(self, viewer, **hello):
        client = BareClient(self.socket(self.links[viewer], max_size=None, max_queue=None))
        client.send("hello", **{"version": protocol.VERSION} | hello)
        client.next("company", "refusal")
        return client

    def bare_pair(self):
        """Of a game that has begun."""
        clients = [self.bare(side) for side in SIDES]
        for client in clients:
            client.send("ready")
            client.catch_up()
        clients[0].catch_up()
        return clients

    def seat(self, viewer, **how):
        return self.enter_context(closing(RemoteSeat(self.links[viewer], **how)))

    def seated_pair(self, **how):
        seats = [self.seat(side, **how) for side in SIDES]
        for seat in seats:
            seat.request(protocol.Ready())
        until(lambda: all(seat.has_begun for seat in seats), *seats)
        return seats

    def play_out(self, seats, name="rookie"):
        with ThreadPoolExecutor() as threads:
            try:
                playing = [threads.submit(play_seat, seat, name) for seat in seats]
                return [each.result(PATIENCE) for each in playing]
            finally:
                for seat in seats:
                    seat.failure = seat.failure or "The test is over."
