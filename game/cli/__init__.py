"""The command line: one module a command, each with `add_arguments` and `run`."""

import os
import sys
from collections.abc import Sequence

COMMANDS = (
    "play",
    "host",
    "join",
    "simulate",
    "balance",
    "replay",
    "challenge",
    "check",
    "render",
    "new-map",
    "new-scenario",
    "pack",
    "install",
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Exits 0 on success, 1 on a refusal, 2 on wrong usage and 130 after Ctrl-C."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # All else is imported in here, since Ctrl-C may come while it loads.
    try:
        from game.cli import console

        if getattr(sys, "frozen", False):
            import multiprocessing

            # In a built program, a worker starts here too, and this is where it turns off.
            multiprocessing.freeze_support()

        def run() -> int:
            from game.cli import commands

            return commands.run(console.arguments() if arguments is None else arguments)

        return console.exit_code(run)
    except KeyboardInterrupt:
        return 130
