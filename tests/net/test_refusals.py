"""Whatever a client gets wrong, it is told or dropped, and the game goes on."""

import json
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.battle import commands as c
from game.files import codec
from game.net import hosted_game, server, visitor
from game.net import protocol as p
from game.net.hosted_game import HostedGame
from game.net.links import LOOPBACK
from game.referee.decisions import Concede, Faces
from game.referee.sides import SIDES, Onlooker
from tests.games import table
from tests.network import PEOPLE, BareClient, until

CHALLENGER, DEFENDER = SIDES


@pytest.fixture
def pair(net):
    """The defender is asked. Afterwards nothing has happened, and it can still answer."""
    net.host()
    clients = net.bare_pair()
    before = list(net.game.host.match.events)
    yield clients
    assert net.game.host.match.events == before
    defender = net.bare(DEFENDER)
    defender.next("turn")
    assert defender.answer(c.Ready())["pending"]["decision"] == "DeploymentCall"


def closing_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        client.next()
    return closed.value.rcvd and closed.value.rcvd.code


def test_a_wrong_token_or_a_web_page_is_turned_away(net, pair):
    link = net.links[DEFENDER]
    for wrong, how in ((link[:-1], {}), (link + "0", {}), (link, {"origin": "http://page.test"})):
        with pytest.raises(InvalidStatus, match="403"):
            net.socket(wrong, **how)
    net.links[CHALLENGER] = link[:-1]
    seat = net.seat(CHALLENGER)
    until(lambda: seat.failure, seat)
    assert seat.failure.key == "net.wrong_token"


def test_answers_that_are_not_this_seats_to_give_now_are_refused(net, pair):
    (challenger, defender), onlooker = pair, net.bare(Onlooker.PUBLIC)
    ready, far = codec.encode(c.Ready()), c.PlaceObstacle("wire", (10**9, 10**9))
    for client, number, command, code in (
        (challenger, 0, ready, "refusal.not_yours"),
        (onlooker, 0, ready, "net.only_watching"),
        (defender, 1, ready, "net.old_decision"),
        (defender, 0, codec.encode(Concede(CHALLENGER)), "refusal.not_yours"),
        (defender, 0, codec.encode(Faces((6, 6))), "refusal.not_now"),
        (defender, 0, codec.encode(far), "net.no_command"),
        (defender, 0, {"event": "TurnStarted", "turn": 9}, "net.no_command"),
        (defender, 0, {"command": ["Ready"]}, "net.no_command"),
    ):
        client.send("answer", number=number, command=command)
        assert client.next("refusal")["code"] == code
    for client, code in ((challenger, "refusal.not_yours"), (defender, "refusal.take_back")):
        client.send("take_back", number=0)
        assert client.next("refusal")["code"] == code


def test_an_answer_that_comes_twice_counts_once(net):
    net.host()
    _, defender = net.bare_pair()
    for _ in range(2):
        defender.send("answer", number=0, command=codec.encode(c.Ready()))
    assert defender.next("refusal")["code"] == "net.old_decision"
    assert net.game.host.choices_made == 1


def test_a_malformed_or_oversized_message_closes_the_connection(net, pair):
    say = '{"type": "say", "words": "%s"}'
    picture = json.dumps({"type": "picture_wanted", "name": "../settings.json"})
    for text in ("", "[]", "[" * 60_000, b"{}", '{"type": "answer"}', picture, say % r"\u001b[2J",
                 say % r"\ud800", say % ("a" * 201)):  # fmt: skip
        client = net.bare(DEFENDER)
        client.socket.send(text)
        assert (client.next("refusal")["code"], closing_code(client)) == ("net.malformed", 1008)
    client = net.bare(DEFENDER)
    client.socket.send(" " * (p.CLIENT_BYTES + 1))
    assert closing_code(client) in (1009, None)


def test_a_flood_closes_the_connection(net, pair):
    # The host may close before the last is sent.
    with suppress(ConnectionClosed):
        for _ in range(visitor.BURST * 2):
            pair[0].socket.send('{"type": "take_back", "number": 0}')
    while (code := pair[0].next("refusal")["code"]) == "refusal.not_yours":
        pass
    assert (code, closing_code(pair[0])) == ("net.flooding", 1008)


def test_a_side_cannot_swell_the_record_by_deploying_for_ever(net, monkeypatch):
    monkeypatch.setattr(hosted_game, "MOST_IN_A_ROW", 5)
    net.host()
    _, defender = net.bare_pair()
    defender.answer(c.Ready())

    def first_option():
        return net.game.host.pending.options(net.game.host.seats[DEFENDER].view)[0]

    again = first_option()
    replies = [defender.answer(again).get("code") for _ in range(5)]
    assert replies == [None] * 4 + ["net.too_many_choices"]
    defender.next("turn")
    assert defender.answer(first_option())["type"] == "turn"


@pytest.mark.parametrize(("limit", "value"), [("SEND_SECONDS", 0.1), ("UNREAD_BYTES", 3_000_000)])
def test_a_client_that_never_reads_is_dropped(net, monkeypatch, limit, value):
    monkeypatch.setattr(visitor, limit, value)
    net.serve(HostedGame.begin(table(), PEOPLE), paint_map=lambda *_: bytes(1_000_000))
    other = net.bare(CHALLENGER)
    plain = socket.create_connection((LOOPBACK, net.server.port))
    deaf = BareClient(net.socket(net.links[DEFENDER], sock=plain, max_queue=1, max_size=None))
    deaf.send("hello", version=p.VERSION)
    assert other.next("company")["present"] == [*SIDES]
    with suppress(ConnectionClosed):
        for _ in range(30):
            deaf.send("picture_wanted", name="map")
    assert other.next("company")["present"] == [CHALLENGER]


def test_one_who_says_nothing_is_dropped_and_takes_no_seat(net, pair, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(p, "HELLO_SECONDS", 0.05)
        silent = BareClient(net.socket(net.links[DEFENDER]))
        assert silent.next("refusal")["code"] == "net.no_hello"
    pair[1].catch_up()


def test_another_version_is_named_to_both(net, pair):
    refusal = json.loads(net.bare(DEFENDER, version=7, have="later").texts[-1])
    assert "the host has 1, and the guest 7" in refusal["why"]["en"] and refusal["final"]
    assert [it.values for it in net.reports] == [{"host": 1, "guest": 7}]
    pair[1].catch_up()


def test_whoever_brings_the_token_has_the_seat_and_the_older_is_told(net, pair):
    older = net.seat(DEFENDER)
    until(lambda: older.has_begun, older)
    assert pair[1].next("refusal")["code"] == "net.replaced"
    net.bare(DEFENDER)
    until(lambda: older.failure, older)
    assert "Another screen" in older.failure.values["words"].en


def test_onlookers_cannot_crowd_out_a_seat(net, pair, monkeypatch):
    monkeypatch.setattr(server, "MOST_ONLOOKERS", 2)
    for _ in range(2):
        net.bare(Onlooker.PUBLIC)
    with pytest.raises(InvalidStatus, match="503"):
        net.bare(Onlooker.PUBLIC)


def test_connections_that_show_no_token_do_not_pile_up(net, pair, monkeypatch):
    monkeypatch.setattr(server, "MOST_STRANGERS", 2)
    place = LOOPBACK, net.server.port
    oldest, *_ = (net.enter_context(socket.create_connection(place, 5)) for _ in range(3))
    with suppress(ConnectionResetError):
        assert oldest.recv(1) == b""
    pair[0].catch_up()
