"""Reading the arguments, and running the command that they name."""

import argparse
import importlib
import locale
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from game.cli import COMMANDS
from game.files.settings import read_settings
from game.referee.problems import BadInput
from game.referee.words import printable
from game.text.catalogue import LANGUAGES, Catalogue, Language


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """It quotes arguments, and a wildcard can make one of any file's name."""
        super().error(printable(message))


def _language(chosen: Language | None) -> Language:
    with suppress(BadInput):
        chosen = chosen or read_settings().language
    system = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return chosen or ("ja" if system.lower().startswith("ja") else "en")


def _open_title(options: argparse.Namespace, say: Catalogue) -> int:
    from game.ui.launch import launch

    launch(options.lang, file=options.file)
    return 0


def _parser(say: Catalogue) -> argparse.ArgumentParser:
    parser = _Parser(prog="gearfront", description=say("cli.about"), epilog=say("cli.file"))
    parser.add_argument("--lang", choices=LANGUAGES, help=say("cli.lang"))
    parser.set_defaults(run=_open_title, file=None)
    commands = parser.add_subparsers(metavar="COMMAND")
    for name in COMMANDS:
        module = importlib.import_module(f"game.cli.{name.replace('-', '_')}")
        about = say(f"cli.{name}")
        command = commands.add_parser(name, help=about, description=about)
        command.add_argument(
            "--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help=say("cli.lang")
        )
        command.set_defaults(run=module.run)
        module.add_arguments(command, say)
    return parser


def _are_files(arguments: Sequence[str]) -> bool:
    """As when they are dropped on the program."""
    is_file = os.path.isfile  # Unlike `Path.is_file`, it takes any text.
    return bool(arguments) and all(it not in COMMANDS and is_file(it) for it in arguments)


def run(arguments: Sequence[str]) -> int:
    # The language is found before the parser is built, since its help is in that language too.
    early = argparse.ArgumentParser(prog="gearfront", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=LANGUAGES)
    options, rest = early.parse_known_args(arguments)
    say = Catalogue(_language(options.lang))
    if _are_files(rest):
        options.run, options.file = _open_title, Path(rest[0])
    else:
        options = _parser(say).parse_args(arguments)
    try:
        return int(options.run(options, say))
    except BadInput as refusal:
        for problem in refusal.problems:
            print(say.problem(problem), file=sys.stderr)
        return 1
