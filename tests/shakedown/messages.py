"""Seeded damage to the messages of a game between machines, in both directions."""

import json
from collections import Counter, deque
from contextlib import nullcontext, suppress
from functools import partial
from random import Random
from unittest.mock import patch

from websockets.exceptions import ConnectionClosed

from game import paths
from game.files import codec
from game.files.scenarios.reader import read_scenario
from game.files.squad_writing import squad_text
from game.net import protocol as p
from game.net.remote_seat import RemoteSeat
from game.net.rule_sets import AUTOMATION
from game.referee.sides import SIDES
from game.ui import routes
from tests.network import BareClient, Network, short_duel, skirmish
from tests.shakedown.mutations import altered, slipped

UNUSED_LINK = "ws://127.0.0.1:1/unused"
ASIDES = (
    p.Say(words="よろしく"), p.StandingOrders(), p.StandIn(on=False), p.Received(), p.Concession(),
    p.PictureWanted(name=p.MAP_PICTURE), p.TakeBack(number=0),
)  # fmt: skip


def _scenario():
    return read_scenario(paths.DATA / "scenarios/fuel-depot/fuel-depot.scenario.yaml").setup({})


def _damaged(text, random):
    return altered(text.encode(), random).decode(errors="replace")


def _answer(game):
    """The side that is asked, and what `rookie` would send for it."""
    decision, player = game.host.asked, AUTOMATION[game.rules.id].players["rookie"](1)
    command = player.choose(decision, game.host.seats[decision.side].view)
    number = game.state.seats[decision.side].number
    return decision.side, p.Answer(number=number, command=codec.encode(command))


def _ready(game, side, random):
    if game.rules.id == "battle":
        squad = squad_text(game._record.setup.squad(side)).encode()
    else:
        squad = (paths.DATA / "duel/teams/dawn-pair.yaml").read_bytes()
    if random.random() < 0.7:
        return p.Ready(squad=slipped(squad, random).decode()).text()
    return _damaged(p.Ready(name="あおい", squad=squad.decode()).text(), random)


def _is_taken(client, text):
    """Raises `ConnectionClosed` if the host has dismissed the client."""
    client.texts.clear()
    client.socket.send(text)
    client.send("picture_wanted", name=(last := f"scenario-{1:032}"))
    while client.next("picture")["name"] != last:
        pass
    return not any(json.loads(each)["type"] == "refusal" for each in client.texts)


class _Guests:
    """Of one hosted game. They come back whenever they are dismissed."""

    def __init__(self, net):
        self._net, self._clients = net, {}

    def send(self, side, text, as_hello=False):
        if as_hello:
            self._clients[side] = BareClient(self._net.socket(self._net.links[side], max_size=None))
        elif side not in self._clients:
            self._clients[side] = self._net.bare(side)
        with suppress(ConnectionClosed):
            return _is_taken(self._clients[side], text)
        del self._clients[side]
        if self._net.server.error:
            raise self._net.server.error
        return False


def _send_one(game, guests, random):
    """Says whether it was taken. One that is not changes nothing."""
    before, roll, side = len(game.host.match.events), random.random(), random.choice(SIDES)
    if roll < 0.1:
        hello = p.Hello(version=p.VERSION, have=3, digest="0")
        taken = guests.send(side, _damaged(hello.text(), random), as_hello=True)
    elif roll < 0.3:
        taken = guests.send(side, _damaged(random.choice(ASIDES).text(), random))
    elif game.has_begun:
        side, answer = _answer(game)
        taken = guests.send(side, _damaged(answer.text(), random))
    else:
        side = next(it for it in SIDES if not game.state.seats[it].ready)
        taken = guests.send(side, _ready(game, side, random))
    assert taken or len(game.host.match.events) == before
    return taken


def to_host(setup, random, cases, window, guard):
    """Each damaged message to a real server, with sound ones between so that the game goes on."""
    outcomes, left = Counter(), cases
    while left:
        with Network() as net:
            net.host(setup, random.randrange(1000))
            game, guests = net.game, _Guests(net)
            while left and not (game.over or net.server.error):
                left -= 1
                with guard(cases - left):
                    outcomes["read" if _send_one(game, guests, random) else "refused"] += 1
                if game._record.stand_ins or game.host.thinking or net.server.error:
                    break
                if game.has_begun and game.host.asked:
                    side, answer = _answer(game)
                    guests.send(side, answer.text())
                elif random.random() < 0.2:
                    guests.send(random.choice(SIDES), p.Ready().text())
    return outcomes


def conversation(setup, answers=70):
    """All that a real host tells the defender, to the end."""
    with Network() as net:
        net.host(setup)
        clients = dict(zip(SIDES, net.bare_pair(), strict=True))
        clients[SIDES[0]].send("say", words="よろしく")
        clients[SIDES[1]].send("take_back", number=9)
        for _ in range(answers):
            if net.game.host.asked:
                side, answer = _answer(net.game)
                clients[side].socket.send(answer.text())
                clients[side].catch_up()
        clients[SIDES[1]].send("concede")
        while '"type":"end"' not in "".join(it[:14] for it in clients[SIDES[1]].texts):
            clients[SIDES[1]].next("end")
        return clients[SIDES[1]].texts


class Repeating:
    """In place of a `Connection`."""

    def __init__(self, texts, *_):
        self.texts = deque(texts)

    @property
    def has_more(self):
        return bool(self.texts)

    def take(self, seconds=0):
        return self.texts.popleft() if self.texts else None

    def send(self, message):
        message.text()

    def close(self):
        pass


def _kind(text):
    message = json.loads(text)
    inner = message.get("event") or message.get("pending") or {}
    return f"{message['type']} {next(iter(inner.values()), '')}"


def _hear(texts, window):
    """Says whether the seat took them all. If so, they must do for the window too."""
    with patch("game.net.remote_seat.Connection", partial(Repeating, texts)):
        seat = RemoteSeat(UNUSED_LINK)
        while seat.poll():
            pass
        if window and not seat.failure:
            try:
                window.app.go(routes.Join(UNUSED_LINK))
                seat = window.scene.network.seat
                window.until(lambda: not seat.has_more)
                window.key("return", "return", "tab")
            finally:
                window.go_home()
                for ticket in paths.home().glob("saves/auto-ticket-*"):
                    ticket.unlink()
    return not seat.failure


def to_guest(setup, random, cases, window, guard):
    """A real host's messages up to a damaged one, and a few more."""
    outcomes, texts = Counter(), conversation(setup)
    kinds = [*map(_kind, texts)]
    assert _hear(texts, None)
    for case in range(cases):
        # By kind first, so that steps do not draw all the damage.
        kind = random.choice(sorted({*kinds}))
        at = random.choice([index for index, each in enumerate(kinds) if each == kind])
        told = [*texts[:at], _damaged(texts[at], random), *texts[at + 1 : at + 8]]
        with guard(f"{case}: {told[at][:300]}"):
            outcomes["read" if _hear(told, window) else "refused"] += 1
    return outcomes


KINDS = {
    "battle, to the host": (to_host, skirmish),
    "duel, to the host": (to_host, short_duel),
    "battle, to a guest": (to_guest, skirmish),
    "scenario, to a guest": (to_guest, _scenario),
    "duel, to a guest": (to_guest, short_duel),
}


def shake(kind, seed, cases, window=None, guard=nullcontext):
    """Gives how many messages were read and refused."""
    send, setup = KINDS[kind]
    return send(setup(), Random(f"{seed} {kind}"), cases, window, guard)
