"""`gearfront new-map`: starts a map to open in Tiled."""

import argparse

from game.text.catalogue import Catalogue


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    parser.add_argument("name", metavar="NAME", help=say("cli.new-map.name"))


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.files.new_map import PROJECT, new_map

    file = new_map(options.name)
    print(say("new_map.done", file=file))
    print(say("new_map.next", project=file.with_name(PROJECT)))
    print(say("new_map.try", name=file.stem))
    return 0
