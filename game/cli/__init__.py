"""The command line: one module a command, each with `add_arguments` and `run`."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from game.referee.problems import BadInput
from game.text.catalogue import LANGUAGES, Catalogue

COMMANDS = ("check", "render")


def main(arguments: Sequence[str] | None = None) -> int:
    """Exits 0 on success, 1 on a refusal and 2 on wrong usage."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    parser = argparse.ArgumentParser(prog="gearfront")
    commands = parser.add_subparsers()
    for name in COMMANDS:
        module = importlib.import_module(f"game.cli.{name.replace('-', '_')}")
        command = commands.add_parser(name)
        command.add_argument("--lang", choices=LANGUAGES, default="en")
        command.set_defaults(run=module.run)
        module.add_arguments(command, Catalogue("en"))
    options = parser.parse_args(arguments)
    say = Catalogue(options.lang)
    try:
        return int(options.run(options, say))
    except BadInput as refusal:
        for problem in refusal.problems:
            print(say.problem(problem), file=sys.stderr)
        return 1
