"""`gearfront new-scenario`: starts a scenario, with a map to open in Tiled."""

import argparse

from game.cli.new_map import add_tileset
from game.text.catalogue import Catalogue


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    parser.add_argument("name", metavar="NAME", help=say("cli.new-scenario.name"))
    add_tileset(parser, say)


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.files.new_map import PROJECT
    from game.files.scenarios.finding import short_name
    from game.files.scenarios.starting import new_scenario

    file = new_scenario(options.name, options.tileset)
    print(say("new_scenario.done", file=file))
    print(say("new_map.next", project=file.with_name(PROJECT)))
    print(say("new_scenario.try", name=short_name(file)))
    return 0
