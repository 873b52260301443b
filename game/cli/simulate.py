"""`gearfront simulate`: many games without a window, and what they add up to."""

from __future__ import annotations

import argparse
import io
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli.many_games import MOST_GAMES, MOST_JOBS, count, jobs, progress, show, writing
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
PICTURES = (".png", ".jpg", ".jpeg", ".bmp")


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    def add(name: str, **how: Any) -> None:
        parser.add_argument(f"--{name}", help=say(f"cli.simulate.{name}"), **how)

    add("rules", choices=RULES, default=RULES[0])
    add_setup_arguments(parser, say)
    add("challenger", metavar="PLAYER")
    add("defender", metavar="PLAYER")
    add("games", metavar="N", type=count(MOST_GAMES, say), default=100)
    add("seed", metavar="S", type=int, default=1)
    add("swap", action="store_true")
    add("swap-squads", action="store_true")
    add("jobs", metavar="J", type=count(MOST_JOBS, say))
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
        with writing(options.record):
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
    from game.sim.background import Simulation

    with progress(schedule.games, say) as carry_on:
        simulation = Simulation(table, schedule, jobs(options), options.record)
        try:
            while not simulation.poll(0.1) and carry_on(simulation.report.games):
                pass
        finally:
            simulation.cancel()
    return simulation.report


def _print(report: Report, rules: str, as_json: bool, say: Catalogue) -> None:
    if as_json:
        print(json.dumps(report.as_json(say)))
        return
    from game.sim.report_text import report_text

    show(report_text(report, rules, say))


def _check_picture(file: Path, game_map: GameMap) -> None:
    """Before the games, so that a slip here does not waste them."""
    with writing(file):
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
    with writing(file):
        file.write_bytes(encoded.getvalue())
    print(say("simulate.heat.done", file=file), file=sys.stderr)
