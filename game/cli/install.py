"""`gearfront install`: adds a pack to the user's folder."""

import argparse
from pathlib import Path

from game.text.catalogue import Catalogue
from game.text.packs import summary


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say("cli.install.file"))


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.files.packs.installing import install

    pack, replaced = install(options.file)
    done = "pack.replaced" if replaced else "pack.installed"
    print(say(done, name=pack.name, contents=summary(pack.contents)))
    return 0
