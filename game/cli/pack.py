"""`gearfront pack`: makes one file of a folder, a scenario or a map, with all that it needs."""

import argparse
from pathlib import Path

from game.referee.words import printable
from game.text.catalogue import Catalogue
from game.text.packs import summary


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    about = say("cli.pack.source")
    parser.add_argument("source", metavar="FOLDER|CAMPAIGN|SCENARIO|MAP", help=about)
    about = say("cli.pack.output")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, required=True, help=about)
    parser.add_argument("--name", help=say("cli.pack.name"))


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.files.packs.making import find_source, make_pack

    pack = make_pack(find_source(options.source), options.output, options.name)
    for problem in pack.warnings:
        print(say("check.warning", text=say.problem(problem)))
    contents = summary(pack.contents)
    print(printable(say("pack.made", name=pack.name, contents=contents, file=options.output)))
    return 0
