"""`gearfront simulate`: many games without a window, and what they add up to."""

from __future__ import annotations

import argparse
import io
import json
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

from game.cli.setup_arguments import add_setup_arguments, chosen_duel, chosen_scenario, chosen_setup
from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES
from game.referee.words import Phrase
from game.text.catalogue import Catalogue

if TYPE_CHECKING:
    from game.files.maps import GameMap
    from game.sim.games import Matchup, Schedule
    from game.sim.report import Report

RULES = ("battle", "duel")
MOST_GAMES, MOST_JOBS = 10_000_000, 1024
PICTURES = (".png", ".jpg", ".jpeg", ".bmp")


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    def count(most: int) -> Callable[[str], int]:
        def parse(text: str) -> int:
            if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= most):
                raise argparse.ArgumentTypeError(say("simulate.bad_count", most=most))
            return int(text)

        return parse

    def add(name: str, **how: Any) -> None:
        parser.add_argument(f"--{name}", help=say(f"cli.simulate.{name}"), **how)

    add("rules", choices=RULES, default=RULES[0])
    add_setup_arguments(parser, say)
    add("challenger", metavar="PLAYER")
    add("defender", metavar="PLAYER")
    add("games", metavar="N", type=count(MOST_GAMES), default=100)
    add("seed", metavar="S", type=int, default=1)
    add("swap", action="store_true")
    add("swap-squads", action="store_true")
    add("jobs", metavar="J", type=count(MOST_JOBS))
    add("record", metavar="DIR", type=Path)
    add("heat-map", metavar="FILE", type=Path)
    add("json", action="store_true")


def run(options: argparse.Namespace, say: Catalogue) -> int:
    from game.ai.players import DEFAULT_PLAYER, HUMAN
    from game.sim.battles import BattleMatchup
    from game.sim.duels import DuelMatchup
    from game.sim.games import Schedule

    if options.scenario is not None and options.rules == "duel":
        raise BadInput([Problem(Phrase("scenario.no_duel"))])
    scenario = chosen_scenario(options)
    usual = {side: it for side, it in (scenario.players if scenario else {}).items() if it != HUMAN}
    challenger, defender = (
        usual.get(side, DEFAULT_PLAYER) if name is None else name
        for side, name in zip(SIDES, (options.challenger, options.defender), strict=True)
    )
    schedule = Schedule(
        challenger, defender, options.games, options.seed, options.swap, options.swap_squads
    )
    table: BattleMatchup | DuelMatchup
    if options.rules == "duel":
        table, game_map = DuelMatchup(chosen_duel(options)), None
    else:
        setup, game_map = chosen_setup(options, scenario=scenario)
        table = BattleMatchup(setup, game_map.path.stem)
    table.check(schedule)
    if options.heat_map and game_map:
        _check_picture(options.heat_map, game_map)
    if options.record:
        with _writing(options.record):
            options.record.mkdir(parents=True, exist_ok=True)
    report = _play(table, schedule, options, say)
    _print(report, options.rules, options.json, say)
    if options.heat_map and game_map:
        _draw(options.heat_map, game_map, report, say)
    if report.unrecorded:
        cause = Phrase("simulate.cannot_write", detail=report.unrecorded[0])
        raise BadInput([Problem(cause, str(options.record))])
    return 0


def _play(
    table: Matchup, schedule: Schedule, options: argparse.Namespace, say: Catalogue
) -> Report:
    from rich import progress
    from rich.console import Console

    from game.sim.background import Simulation
    from game.sim.pool import MAX_JOBS, cores

    console = Console(stderr=True)
    bar = progress.Progress(
        say("simulate.playing"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    with _ctrl_c() as pressed, bar:
        task = bar.add_task("", total=schedule.games)
        jobs = min(options.jobs or cores(), MAX_JOBS)
        simulation = Simulation(table, schedule, jobs, options.record)
        try:
            while not (simulation.poll(0.1) or pressed.is_set()):
                bar.update(task, completed=simulation.report.games)
        finally:
            simulation.cancel()
    return simulation.report


@contextmanager
def _ctrl_c() -> Iterator[Event]:
    """Noted and not raised, so that no game is left half counted."""
    pressed = Event()
    before = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)


def _print(report: Report, rules: str, as_json: bool, say: Catalogue) -> None:
    if as_json:
        print(json.dumps(report.as_json(say)))
        return
    from rich.console import Console
    from rich.text import Text

    from game.sim.report_text import report_text

    console = Console()
    for part in report_text(report, rules, say):
        # A line with arguments to copy must not be broken.
        console.print(part, soft_wrap=isinstance(part, Text))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        detail = error.strerror if isinstance(error, OSError) else str(error)
        cause = Phrase("simulate.cannot_write", detail=detail)
        raise BadInput([Problem(cause, str(path))]) from None


def _check_picture(file: Path, game_map: GameMap) -> None:
    """Before the games, so that a slip here does not waste them."""
    with _writing(file):
        if file.suffix.lower() not in PICTURES:
            cause = Phrase("simulate.bad_picture", suffixes=PICTURES)
        elif not file.parent.is_dir():
            cause = Phrase("simulate.no_folder")
        elif file.resolve() in {source.resolve() for source in game_map.sources}:
            cause = Phrase("simulate.is_source")
        else:
            return
    raise BadInput([Problem(cause, str(file))])


def _draw(file: Path, game_map: GameMap, report: Report, say: Catalogue) -> None:
    import pygame

    from game.ui.heat_map import heat_picture

    encoded = io.BytesIO()
    pygame.image.save(heat_picture(game_map, report, say), encoded, file.suffix[1:].lower())
    with _writing(file):
        file.write_bytes(encoded.getvalue())
    print(say("simulate.heat.done", file=file), file=sys.stderr)
