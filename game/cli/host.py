"""`gearfront host`: referees a game between machines, without a window."""

from __future__ import annotations

import argparse
import json
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import play
from game.cli.setup_arguments import chosen_duel, chosen_players, chosen_scenario, chosen_setup
from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES
from game.referee.words import Phrase
from game.text.catalogue import Catalogue

if TYPE_CHECKING:
    from game.net.hosted_game import HostedGame
    from game.net.server import Server

LINGER = 20
_OF_A_NEW_GAME = (
    "rules", "map", "scenario", "challenger", "defender", "challenger_squad", "defender_squad",
    "house_rules", "seed",
)  # fmt: skip
_NAP = 0.2
"""Seconds. On Windows, Ctrl-C does not end a longer wait."""


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    def port(text: str) -> int:
        if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
            raise argparse.ArgumentTypeError(say("net.bad_port"))
        return int(text)

    play.add_arguments(parser, say)
    parser.add_argument("--rules", choices=("battle", "duel"), help=say("cli.simulate.rules"))
    parser.add_argument("--resume", metavar="FILE", type=Path, help=say("cli.host.resume"))
    parser.add_argument("--bind", metavar="ADDRESS", help=say("cli.host.bind"))
    parser.add_argument("--port", metavar="N", type=port, help=say("cli.host.port"))
    linger = say("cli.host.linger", n=LINGER)
    parser.add_argument("--linger", metavar="SECONDS", type=int, default=LINGER, help=linger)
    parser.add_argument("--json", action="store_true", help=say("cli.host.json"))


def _game(options: argparse.Namespace) -> HostedGame:
    from game.ai.players import HUMAN
    from game.net.hosted_game import HostedGame
    from game.net.rule_sets import AUTOMATION
    from game.sim.own_players import find_player

    if options.resume:
        given = [it for it in _OF_A_NEW_GAME if getattr(options, it) is not None]
        if causes := [Phrase("net.in_the_save", option=it.replace("_", "-")) for it in given]:
            raise BadInput(map(Problem, causes))
        return HostedGame.resume(options.resume)
    # A scenario's own choice of players is for one person at one screen.
    players = dict.fromkeys(SIDES, HUMAN) | chosen_players(options, None)
    if options.rules == "duel":
        if options.scenario is not None:
            raise BadInput([Problem(Phrase("scenario.no_duel"))])
        for name in {*players.values()} - {HUMAN}:
            find_player(name, AUTOMATION["duel"].players)
        return HostedGame.begin(chosen_duel(options), players, options.seed)
    if scenario := chosen_scenario(options):
        scenario.pictures.keep()
    setup, game_map = chosen_setup(options, scenario=scenario)
    path = scenario.path if scenario else None
    return HostedGame.begin(setup, players, options.seed, game_map.path, path)


def _paint_map(map_path: str, scenario_path: str) -> bytes | None:
    from game.ui.net.map_pictures import paint_map  # Only a window asks, and pygame loads slowly.

    return paint_map(map_path, scenario_path)


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.net.links import LOOPBACK, USUAL_PORT
    from game.net.server import Server

    def report(words: Phrase) -> None:
        print(say.word(words), file=sys.stderr, flush=True)

    game = _game(options)
    port = (game.state.port or USUAL_PORT) if options.port is None else options.port
    with closing(Server(game, _paint_map, report)) as server:
        server.listen(options.bind or LOOPBACK, port)
        _refuse_unsaved(server)
        _announce(server, options.json, say)
        while not server.ended.wait(_NAP):
            pass
        ended = time.monotonic()
        while not server.delivered.wait(_NAP) and time.monotonic() - ended < options.linger:
            pass
    if server.error:
        raise server.error
    _refuse_unsaved(server)
    for side in server.owed_the_record:
        report(Phrase("net.owed", side=Phrase(f"side.{side}"), file=server.path))
    if not options.json:
        winner = server.outcome.winner
        print(say("net.won", side=Phrase(f"side.{winner}")) if winner else say("net.drawn"))
    return 0


def _refuse_unsaved(server: Server) -> None:
    if failure := server.failure:
        cause = Phrase("save.failed", detail=failure.strerror)
        raise BadInput([Problem(cause, str(server.path))])


def _announce(server: Server, as_json: bool, say: Catalogue) -> None:
    links = server.links()
    if as_json:
        lines = [json.dumps({"links": links, "save": str(server.path)})]
    else:
        lines = [f"{say(f'net.link.{viewer}')}: {link}" for viewer, link in links.items()]
        lines.append(say("net.saved_in", file=server.path))
    print(*lines, sep="\n", flush=True)
