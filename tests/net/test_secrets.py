"""Two games that differ in a hidden fact send a seat the same bytes."""

import math
from dataclasses import replace
from random import Random

import pytest

from game.ai.rookie import Rookie
from game.battle import commands as c
from game.battle.decisions import ActionCall, DeploymentCall, MoveCall
from game.duel.decisions import PickCall
from game.net import visitor
from game.referee.sides import SIDES, Onlooker
from game.referee.words import Name
from tests import duels
from tests.network import Network, skirmish

SEED = 987654321987654321


@pytest.fixture(autouse=True)
def no_flood_limit(monkeypatch):
    monkeypatch.setattr(visitor, "BURST", 10**6)  # Catching up is a message each time.


def bytes_sent(setup, seed, choose, stop, orders=None):
    with Network() as net:
        net.host(setup, seed)
        clients = dict(zip(SIDES, net.bare_pair(), strict=True))
        clients[Onlooker.PUBLIC] = net.bare(Onlooker.PUBLIC)
        if orders:
            clients[orders].send("orders", auto_evade=True)
            clients[orders].catch_up()
        host = net.game.host
        while not stop(host.match):
            decision = host.pending
            client = clients[decision.side]
            client.catch_up()
            reply = client.answer(choose(decision, host.match.view(decision.side)))
            assert reply["type"] != "refusal"
            client.catch_up()
        for client in clients.values():
            client.catch_up()
        sent = {viewer: "\n".join(client.texts) for viewer, client in clients.items()}
        for secret in (str(seed), *net.game.tokens.values()):
            assert not any(secret in each for each in sent.values())
        return sent


@pytest.mark.parametrize("hider", SIDES)
def test_nothing_tells_of_a_hidden_squad_its_places_its_choices_or_the_seed(hider):
    def world(n):
        chance, setup = Random(n), skirmish(obstacle_budget=0)
        squad = setup.squad(hider)
        designs = chance.sample(squad.designs, len(squad.designs))
        designs = tuple(replace(it, nickname=Name(f"機{n}", f"Unit {n}")) for it in designs)
        setup = replace(setup, **{hider: replace(squad, name=Name("隊", str(n)), designs=designs)})

        def choose(decision, view):
            if isinstance(decision, MoveCall):
                return c.Stay(decision.units(view)[0].id.number)
            if isinstance(decision, ActionCall):
                unit, seat = decision.pilots(view)[0]
                return (c.Pass if unit.evading else c.Evade)(unit.id.number, seat)
            if not isinstance(decision, DeploymentCall):
                return c.Ready()
            if decision.side is not hider:
                return Rookie(1).choose(decision, view)
            if view.friends and chance.random() < 0.3:  # One more hidden choice.
                return c.Deploy(view.friends[0].id.number, view.friends[0].place.cell)
            x, y = next(view.board.grid.each(view.board.zones[hider.enemy]))
            some = chance.sample([*decision.candidates(view)] * 20, 20)
            # The furthest from the enemy, who would otherwise have a blip to be told of.
            return max(some, key=lambda it: math.dist(getattr(it, "to", (x, y)), (x, y)))

        def stop(match):
            return match.state.turn == 2 and match.pending.side is hider.enemy

        return bytes_sent(setup, SEED + n, choose, stop, orders=hider if n % 2 else None)

    one, other = world(1), world(2)
    assert one[hider] != other[hider]
    for viewer in (hider.enemy, Onlooker.PUBLIC):
        assert one[viewer] == other[viewer] and "TurnEnded" in one[viewer]


def test_nothing_tells_of_a_pick_that_lies_face_down():
    picked = []

    def world(at):
        picked.clear()

        def choose(decision, view):
            if isinstance(decision, PickCall):
                picked.append(decision.side)
                return decision.options(view)[at]
            return decision.options(view)[0]

        return bytes_sent(duels.mixed().state.setup, SEED, choose, lambda _: picked)

    one, other = world(0), world(-1)
    assert one[picked[0]] != other[picked[0]]
    for viewer in (picked[0].enemy, Onlooker.PUBLIC):
        assert one[viewer] == other[viewer] and "PickedFaceDown" in one[viewer]
