"""The command line: one module a command, each with `add_arguments` and `run`."""

import argparse
import importlib
import io
import locale
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from game.files.settings import read_settings
from game.referee.problems import BadInput
from game.text.catalogue import LANGUAGES, Catalogue, Language

COMMANDS = ("play", "simulate", "replay", "challenge", "check", "render", "new-map")


def _language(arguments: Sequence[str] | None) -> Language:
    """Found before the parser is built, since its help is in that language too."""
    early = argparse.ArgumentParser(prog="gearfront", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=LANGUAGES)
    chosen: Language | None = early.parse_known_args(arguments)[0].lang
    with suppress(BadInput):
        chosen = chosen or read_settings().language
    system = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return chosen or ("ja" if system.lower().startswith("ja") else "en")


def _open_title(options: argparse.Namespace, say: Catalogue) -> int:
    from game.ui.launch import launch

    launch(options.lang)
    return 0


def _parser(say: Catalogue) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gearfront", description=say("cli.about"))
    parser.add_argument("--lang", choices=LANGUAGES, help=say("cli.lang"))
    parser.set_defaults(run=_open_title)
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


def main(arguments: Sequence[str] | None = None) -> int:
    """Exits 0 on success, 1 on a refusal and 2 on wrong usage."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A console may lack some of our characters.
    say = Catalogue(_language(arguments))
    options = _parser(say).parse_args(arguments)
    try:
        return int(options.run(options, say))
    except BadInput as refusal:
        for problem in refusal.problems:
            print(say.problem(problem), file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
