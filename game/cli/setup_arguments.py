"""The arguments that lay a table, which `play` and `simulate` share."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES
from game.referee.words import Phrase
from game.text.catalogue import Catalogue

if TYPE_CHECKING:
    from game.battle.setup import Setup
    from game.files.maps import GameMap


def add_setup_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    parser.add_argument("--map", help=say("cli.table.map"))
    for side in SIDES:
        about = say("cli.table.squad", side=Phrase(f"side.{side}"))
        parser.add_argument(f"--{side}-squad", metavar="SQUAD", help=about)
    parser.add_argument("--house-rules", metavar="FILE", type=Path, help=say("cli.table.rules"))


def chosen_setup(options: argparse.Namespace, hot_seat: bool = False) -> tuple[Setup, GameMap]:
    """Raises `BadInput` with the mistakes of the map, the squads and the house rules together."""
    from game.files.library import load_library, read_house_rules
    from game.files.maps import FIRST_MAP, find_map, read_map
    from game.files.squads import DEFAULT_SQUADS, find_squad, read_squad

    library = load_library()
    problems: list[Problem] = []
    rules, squads = None, []
    try:
        own, usual = options.house_rules, library.hot_seat_rules if hot_seat else library.rules
        rules = read_house_rules(own, usual) if own else usual
    except BadInput as bad:
        problems += bad.problems
    for side in SIDES:
        try:
            name = getattr(options, f"{side}_squad") or DEFAULT_SQUADS[side]
            squads.append(read_squad(find_squad(name, library), library, rules))
        except BadInput as bad:
            problems += bad.problems
    try:
        game_map = read_map(find_map(options.map or FIRST_MAP), library)
    except BadInput as bad:
        problems += bad.problems
    if problems:
        raise BadInput(problems)
    setup = library.setup(game_map.board, squads[0], squads[1], rules)
    if faults := [Problem(fault, str(game_map.path)) for fault in setup.faults()]:
        raise BadInput(faults)
    return setup, game_map
