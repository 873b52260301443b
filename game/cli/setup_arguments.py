"""The arguments that lay a table, which `play`, `host` and `simulate` share."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.text.catalogue import Catalogue

if TYPE_CHECKING:
    from game.battle.setup import Setup
    from game.duel import setup as duel
    from game.files.maps import GameMap
    from game.files.scenarios.reader import LoadedScenario


def add_setup_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    ground = parser.add_mutually_exclusive_group()
    ground.add_argument("--map", help=say("cli.table.map"))
    ground.add_argument("--scenario", help=say("cli.table.scenario"))
    for side in SIDES:
        about = say("cli.table.squad", side=Phrase(f"side.{side}"))
        parser.add_argument(f"--{side}-squad", metavar="SQUAD", help=about)
    parser.add_argument("--house-rules", metavar="FILE", type=Path, help=say("cli.table.rules"))


def chosen_scenario(options: argparse.Namespace) -> LoadedScenario | None:
    """Raises `BadInput`."""
    if (name := getattr(options, "scenario", None)) is None:
        return None
    from game.files.scenarios.finding import find_scenario
    from game.files.scenarios.reader import read_scenario

    return read_scenario(find_scenario(name))


def chosen_players(options: argparse.Namespace, scenario: LoadedScenario | None) -> dict[Side, str]:
    """Those that are named, or else that the scenario names."""
    named = {side: name for side in SIDES if (name := getattr(options, side)) is not None}
    return (scenario.players if scenario else {}) | named


def chosen_setup(
    options: argparse.Namespace, hot_seat: bool = False, scenario: LoadedScenario | None = None
) -> tuple[Setup, GameMap]:
    """Raises `BadInput` with the mistakes of the map, the squads and the house rules together."""
    from game.files.library import load_library, read_house_rules
    from game.files.maps import FIRST_MAP, find_map, read_map
    from game.files.squads import DEFAULT_SQUADS, find_squad, read_squad

    scenario = scenario or chosen_scenario(options)
    library = scenario.library if scenario else load_library()
    problems: list[Problem] = []
    rules, squads = None, {}
    try:
        own, usual = options.house_rules, library.hot_seat_rules if hot_seat else library.rules
        rules = read_house_rules(own, usual) if own else usual
        rules = scenario.rules(rules) if scenario else rules
    except BadInput as bad:
        problems += bad.problems
    for side in SIDES:
        name = getattr(options, f"{side}_squad")
        try:
            if not (scenario and side in scenario.squads):
                path = find_squad(name or DEFAULT_SQUADS[side], library)
                squads[side] = read_squad(path, library, rules)
            elif name:
                problems.append(Problem(Phrase("scenario.has_own", option=f"--{side}-squad")))
        except BadInput as bad:
            problems += bad.problems
    try:
        name = options.map or FIRST_MAP
        game_map = scenario.game_map if scenario else read_map(find_map(name), library)
    except BadInput as bad:
        problems += bad.problems
    if problems:
        raise BadInput(problems)
    if scenario:
        return scenario.setup(squads, rules), game_map
    library = library.for_file(game_map.path)
    setup = library.setup(game_map.board, squads[Side.CHALLENGER], squads[Side.DEFENDER], rules)
    if faults := [Problem(fault, str(game_map.path)) for fault in setup.faults()]:
        raise BadInput(faults)
    return setup, game_map


def chosen_duel(options: argparse.Namespace) -> duel.Setup:
    """Raises `BadInput` with the mistakes of the teams and the house rules together."""
    from game.duel import setup as duel
    from game.files.duel.library import load_duel_library, read_duel_rules
    from game.files.duel.teams import DEFAULT_TEAMS, find_team

    library, teams = load_duel_library(), []
    wants_map = options.map or getattr(options, "heat_map", None)
    problems = [Problem(Phrase("duel.problem.no_map"))] if wants_map else []
    try:
        own = options.house_rules
        rules = read_duel_rules(own, library.rules) if own else library.rules
    except BadInput as bad:
        problems += bad.problems
    for side, default in DEFAULT_TEAMS.items():
        try:
            teams.append(find_team(getattr(options, f"{side}_squad") or default, library))
        except BadInput as bad:
            problems += bad.problems
    if problems:
        raise BadInput(problems)
    return duel.Setup(teams[0], teams[1], rules)
