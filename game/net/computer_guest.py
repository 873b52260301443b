"""Playing a remote seat with a computer player."""

import secrets
import time
from typing import Any, NoReturn

from game.net import protocol as p
from game.net.links import place_of
from game.net.remote_seat import RemoteSeat
from game.net.rule_sets import AUTOMATION
from game.referee.decisions import Decision, IllegalCommand, Player
from game.referee.problems import BadInput, Problem
from game.referee.sides import Side
from game.referee.words import Phrase
from game.sim.games import crash
from game.sim.own_players import find_player

PATIENCE = 20.0
"""Seconds to wait for a host that has never answered. One that has is waited for without end."""


def _refuse(why: Phrase) -> NoReturn:
    raise BadInput([Problem(why)])


def _poll(seat: RemoteSeat) -> None:
    seat.poll(0.2)
    if seat.failure:
        _refuse(seat.failure)


def wait_for_welcome(seat: RemoteSeat) -> p.Welcome:
    """Raises `BadInput`."""
    give_up = time.monotonic() + PATIENCE
    while seat.welcome is None:
        if time.monotonic() > give_up:
            _refuse(Phrase("net.no_answer", place=place_of(seat.link)))
        _poll(seat)
    return seat.welcome


def play_seat(seat: RemoteSeat, name: str, squad: str | None = None) -> p.End:
    """To the end. `squad` is the text of its file. Raises `BadInput`."""
    welcome = wait_for_welcome(seat)
    if not isinstance(seat.viewer, Side):
        _refuse(Phrase("net.only_watching"))
    seed = secrets.randbits(64) if welcome.player_seed is None else welcome.player_seed
    player = find_player(name, AUTOMATION[welcome.rules].players)(seed)
    # Whatever its last holder left, every choice is now this player's.
    seat.request(p.StandingOrders())
    seat.request(p.StandIn(on=False))
    seat.request(p.Ready(squad=squad))
    while seat.end is None:
        _poll(seat)
        if seat.refusals and not seat.end:
            _refuse(seat.refusals[-1])
        if isinstance(decision := seat.pending, Decision):
            _answer(seat, player, decision)
    return seat.end


def _answer(seat: RemoteSeat, player: Player[Any], decision: Decision[Any]) -> None:
    try:
        seat.submit(player.choose(decision, seat.view))
    except IllegalCommand as illegal:
        _refuse(Phrase("simulate.illegal", why=illegal.why))
    except (Exception, SystemExit) as error:
        _refuse(crash(error))
