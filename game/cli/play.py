"""`gearfront play`: goes straight to a battle."""

import argparse

from game.cli.setup_arguments import (
    add_setup_arguments,
    chosen_players,
    chosen_scenario,
    chosen_setup,
)
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.text.catalogue import Catalogue

_PLAYERS = ("human", "random", "rookie", "veteran", "ace")


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    add_setup_arguments(parser, say)
    for side in SIDES:
        about = say("cli.play.player", side=Phrase(f"side.{side}"))
        parser.add_argument(f"--{side}", choices=_PLAYERS, help=about)
    parser.add_argument("--seed", type=int, metavar="N", help=say("cli.play.seed"))


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.ai.players import DEFAULT_PLAYER, HUMAN

    scenario = chosen_scenario(options)
    players = {Side.CHALLENGER: HUMAN, Side.DEFENDER: DEFAULT_PLAYER}
    players |= chosen_players(options, scenario)
    setup, game_map = chosen_setup(options, set(players.values()) == {HUMAN}, scenario)
    if scenario:
        scenario.pictures.keep()

    from game.ui import routes
    from game.ui.launch import launch

    launch(options.lang, routes.Battle(setup, game_map, players, options.seed))
    return 0
