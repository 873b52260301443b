"""`gearfront join`: takes a seat at a game on another machine."""

import argparse
import json
import sys
from contextlib import closing, redirect_stdout

from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase
from game.text.catalogue import Catalogue


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    parser.add_argument("link", metavar="LINK", help=say("cli.join.link"))
    parser.add_argument("--squad", metavar="SQUAD", help=say("cli.join.squad"))
    parser.add_argument("--player", metavar="PLAYER", help=say("cli.join.player"))
    parser.add_argument("--json", action="store_true", help=say("cli.join.json"))


def _open_window(link: str, options: argparse.Namespace) -> int:
    from game.net.fielding import own_squad_text
    from game.ui import routes
    from game.ui.launch import launch

    if options.json:
        raise BadInput([Problem(Phrase("net.json_needs_player"))])
    squad = None
    if options.squad is not None:
        try:
            squad = own_squad_text(options.squad, "battle")
        except BadInput as no_squad:  # Which rules the host plays is not yet known.
            try:
                squad = own_squad_text(options.squad, "duel")
            except BadInput:
                raise no_squad from None
    launch(options.lang, routes.Join(link, squad))
    return 0


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.net.computer_guest import play_seat, wait_for_welcome
    from game.net.fielding import own_squad_text
    from game.net.links import link_in
    from game.net.remote_seat import RemoteSeat

    link = link_in(options.link)
    if options.player is None:
        return _open_window(link, options)
    # A player of one's own may print.
    with closing(RemoteSeat(link, computer=True)) as seat, redirect_stdout(sys.stderr):
        rules = wait_for_welcome(seat).rules
        squad = None if options.squad is None else own_squad_text(options.squad, rules)
        end = play_seat(seat, options.player, squad)
    if options.json:
        result = {"winner": end.winner, "ended_by": end.ended_by, "side": seat.viewer}
        print(json.dumps(result | {"record": str(seat.record_path)}))
    else:
        print(say("net.won", side=Phrase(f"side.{end.winner}")) if end.winner else say("net.drawn"))
        print(say("net.record_in", file=seat.record_path))
    return 0
