"""`gearfront new-map`: starts a map to open in Tiled."""

import argparse

from game.text.catalogue import Catalogue


def add_tileset(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    from game.files.new_map import TILESETS

    parser.add_argument("--tileset", choices=TILESETS, default="desert", help=say("cli.tileset"))


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    parser.add_argument("name", metavar="NAME", help=say("cli.new-map.name"))
    add_tileset(parser, say)


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.files.new_map import PROJECT, new_map

    file = new_map(options.name, options.tileset)
    print(say("new_map.done", file=file))
    print(say("new_map.next", project=file.with_name(PROJECT)))
    print(say("new_map.try", name=file.stem))
    return 0
