"""`gearfront challenge`: opens a stronghold's file in the window."""

import argparse
from pathlib import Path

from game.text.catalogue import Catalogue


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=say("cli.challenge.file"))


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.files.strongholds import read_stronghold

    read_stronghold(options.file)  # A bad file is refused before any window opens.

    from game.ui import routes
    from game.ui.launch import launch

    launch(options.lang, routes.Stronghold(options.file))
    return 0
