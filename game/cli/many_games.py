"""What the commands that play many games share: counts, progress, Ctrl-C and the report."""

from __future__ import annotations

import argparse
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase
from game.text.catalogue import Catalogue

if TYPE_CHECKING:
    from rich.console import RenderableType

MOST_GAMES, MOST_JOBS = 10_000_000, 1024


def count(most: int, say: Catalogue) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(say("simulate.bad_count", most=most))
        return int(text)

    return parse


def jobs(options: argparse.Namespace) -> int:
    from game.sim.pool import MAX_JOBS, cores

    return min(options.jobs or cores(), MAX_JOBS)


@contextmanager
def progress(games: int, say: Catalogue) -> Iterator[Callable[[int], bool]]:
    """Gives a function that shows how many have been played, and is false after Ctrl-C.

    That is noted and not raised, so that no game is left half counted.
    """
    from rich import progress
    from rich.console import Console

    console, pressed = Console(stderr=True), Event()
    bar = progress.Progress(
        say("simulate.playing"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    task = bar.add_task("", total=games)

    def carry_on(played: int) -> bool:
        bar.update(task, completed=played)
        return not pressed.is_set()

    before = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        with bar:
            yield carry_on
    finally:
        signal.signal(signal.SIGINT, before)


def show(parts: Iterable[RenderableType]) -> None:
    from rich.console import Console
    from rich.text import Text

    console = Console()
    for part in parts:
        # A line with arguments to copy must not be broken.
        console.print(part, soft_wrap=isinstance(part, Text))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        detail = error.strerror if isinstance(error, OSError) else str(error)
        cause = Phrase("simulate.cannot_write", detail=detail)
        raise BadInput([Problem(cause, str(path))]) from None
