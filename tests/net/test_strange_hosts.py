"""A host of the test's own repeats a real one's messages, with something changed."""

import base64
import hashlib
import io
import json
import os
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from threading import Thread
from unittest.mock import patch

import pygame
import pytest
from websockets.sync.server import serve

from game import paths
from game.duel.match import Duel
from game.files import art
from game.net import protocol as p
from game.net import received
from game.net.links import LOOPBACK, link_to
from game.net.remote_seat import RemoteSeat
from game.referee.sides import Side
from game.referee.words import Name
from game.ui import routes
from game.ui.battle.scene import BattleScene
from game.ui.net.map_pictures import kept_painter
from tests.games import table
from tests.network import Network, short_duel, until
from tests.shakedown.messages import UNUSED_LINK, Repeating
from tests.window import Window


@cache
def real_messages():
    with Network() as net:
        net.host()
        defender = net.bare_pair()[1]
        defender.send("concede")
        defender.next("end")
        return defender.texts


def told(messages):
    def repeat(socket):
        for each in messages:
            socket.send(json.dumps(each))
        for _ in socket:
            pass

    with serve(repeat, LOOPBACK, 0, logger=p.SILENT) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        with closing(RemoteSeat(link_to(LOOPBACK, server.socket.getsockname()[1], "x"))) as seat:
            until(lambda: seat.failure or seat.end, seat)
            return seat


def changed(type, path, value):
    messages = [*map(json.loads, real_messages())]
    part = next(each for each in messages if each["type"] == type)
    *steps, last = (int(it) if it.isdigit() else it for it in path.split("."))
    for step in steps:
        part = part[step]
    part[last] = value(part[last]) if callable(value) else value
    return messages


def test_the_messages_as_they_were_are_taken():
    assert told(changed("hello", "version", 1)).record.match.state.outcome.winner is Side.CHALLENGER


STEP = {"event": "StepSeen", "unit": None, "start": [0, 0, 1], "to": [1, 1]}
BLIP = {"event": "ContactReport", "identified": [], "blips": [[0, 0, 10**6]]}


@pytest.mark.parametrize(
    "change",
    [
        ("welcome", "board.rows", lambda rows: rows * 50),
        ("welcome", "viewer", "referee"),
        ("welcome", "board", None),
        ("opening", "view.units.defender,1.1.frame.size", 500),
        ("opening", "view.board.name.en", "\x1b[2J"),
        ("event", "index", 5),
        ("event", "event", STEP),
        ("event", "event", BLIP),
        ("event", "event", {"event": "CameRound", "unit": ["defender", 1], "seat": 12}),
        ("event", "event", {"event": "Consumed", "unit": ["defender", 1], "cards": [0, 99]}),
        ("turn", "pending.side", "challenger"),
        ("end", "record", lambda text: text[:-9]),
        ("end", "record", lambda text: text.replace('"extras": {}', '"extras": {"league": 1}')),
    ],
)
def test_what_is_past_a_limit_or_makes_no_sense_ends_the_connection(change):
    assert told(changed(*change)).failure.key == "net.bad_host"
    assert not (paths.home() / "replays").exists()


def test_a_duel_with_a_board_is_refused():
    assert told(changed("welcome", "rules", "duel")[:2]).failure.key == "net.bad_host"


def test_a_battle_opens_though_the_host_never_says_who_is_present():
    texts = [
        json.dumps(it | {"present": []} if "present" in it else it)
        for it in changed("hello", "version", 1)
    ]
    with Window() as window, patch("game.net.remote_seat.Connection", partial(Repeating, texts)):
        seat = window.go(routes.Join(UNUSED_LINK)).network.seat
        seat._connection.texts.append(p.Picture(name=p.MAP_PICTURE, base64=None).text())
        window.frame()
        assert isinstance(window.scene, BattleScene)


def test_another_version_is_named():
    assert told(changed("hello", "version", 2)).failure.values == {"host": 2, "guest": 1}


def png(width, height):
    pygame.image.save(pygame.Surface((width, height)), file := io.BytesIO(), "png")
    return file.getvalue()


def test_a_picture_is_kept_only_under_a_name_that_we_work_out_and_within_limits():
    def name(content):
        return f"scenario-{hashlib.sha256(content).hexdigest()[:32]}"

    good, wide, board = png(8, 8), png(art.LONGEST_SIDE + 1, 1), table().board
    for called, content in (("../../x", good), (name(wide), good), (name(wide), wide)):
        received.keep_art(called, base64.b64encode(content).decode())
    received.keep_map_picture(board, base64.b64encode(wide).decode())
    assert [*paths.home().iterdir()] == []
    received.keep_art(name(good), base64.b64encode(good).decode())
    assert art.own_pictures()[name(good)].read_bytes() == good


def test_the_map_pictures_that_have_lain_unused_the_longest_make_room(monkeypatch):
    monkeypatch.setattr(received, "MAP_PICTURES_KEPT", 3)
    boards = [replace(table().board, name=Name(it, it)) for it in "abcd"]
    files = [*map(received.map_picture_path, boards)]
    for age, board in enumerate(boards[:3]):
        received.write_map_picture(board, b"")
        os.utime(files[age], (age, age))
    (stranger := files[0].with_name("mine.jpg")).touch()
    os.utime(stranger, (0, 0))
    kept_painter(boards[0])
    received.write_map_picture(boards[3], b"")
    assert {*stranger.parent.iterdir()} == {stranger, files[0], *files[2:]}


def test_a_relic_in_a_form_that_it_lacks_is_refused():
    view = Duel.begin(short_duel(), 1).view(Side.DEFENDER)
    fighter = next(iter(view.state.fighters.values()))
    received.check(fighter)
    with pytest.raises(ValueError):
        received.check(fighter._replace(form=len(fighter.relic.sheets)))
