"""A guest's squad: it travels as its file's text, and is built from the host's cards."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar, cast

from game import paths
from game.battle.setup import Setup
from game.files.document import MAX_BYTES
from game.files.duel.library import inspect_duel_library
from game.files.duel.teams import read_team, team_paths
from game.files.library import inspect_library
from game.files.local_art import Pictures
from game.files.reading import read_text
from game.files.record_headers import RulesId
from game.files.rule_sets import AnySetup
from game.files.scenarios.reader import read_scenario
from game.files.squads import find_named, find_squad, read_squad
from game.net.protocol import Ready
from game.referee.problems import BadInput, Problem, refusal
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase

T = TypeVar("T")
SQUAD_BYTES = 60_000
"""Leaves room in its message for a name."""


def may_bring(setup: AnySetup, side: Side) -> bool:
    return not (isinstance(setup, Setup) and setup.scenario and side in setup.scenario.provided)


def own_squad_text(name: str, rules: RulesId) -> str:
    """Unread, since it may name cards that only the host has. Raises `BadInput`."""
    if rules == "battle":
        path = find_squad(name, inspect_library())
    else:
        library = inspect_duel_library()
        path = find_named(
            name, team_paths(), lambda it: read_team(it, library).name, "duel.problem.no_team"
        )
    if len(Ready(squad=(text := read_text(path, MAX_BYTES))).text().encode()) > SQUAD_BYTES:
        raise refusal(path, "net.squad_too_large", kb=SQUAD_BYTES // 1000)
    return text


def with_squad(setup: AnySetup, side: Side, text: str, scenario_path: str) -> AnySetup:
    """`text` is that of a squad's or a team's file. Raises `BadInput`, and `OSError`."""
    if not may_bring(setup, side):
        raise BadInput([Problem(Phrase("net.squad_is_given"))])
    with TemporaryDirectory() as folder:
        (file := Path(folder, f"{side}.yaml")).write_bytes(text.encode())
        brought: dict[str, Any]
        if not isinstance(setup, Setup):
            team, most = read_team(file, inspect_duel_library()), len(setup.team(side).members)
            if len(team.members) > most:  # A duel has no other limit.
                size = Phrase("duel.problem.size", n=len(team.members), limit=most)
                raise BadInput([Problem(size)])
            brought = {side: team}
        elif scenario_path:
            scenario = read_scenario(Path(scenario_path))
            squad = read_squad(file, scenario.library, setup.rules)
            squads = {it: squad if it is side else setup.squad(it) for it in SIDES}
            return with_own_art(scenario.setup(squads, setup.rules))
        else:
            brought = {side: read_squad(file, inspect_library(), setup.rules)}
    return with_own_art(replace(setup, **brought))


def with_own_art(setup: AnySetup) -> AnySetup:
    """The user's pictures go by names made from their content, as a scenario's do.

    Such a name can be asked for, and on another machine it replaces nothing.
    """
    (pictures := Pictures([paths.home()])).keep()
    return _renamed(setup, pictures.names) if pictures.names else setup


def _renamed(value: T, names: Mapping[str, str]) -> T:
    if type(value) is tuple:
        return cast(T, tuple(_renamed(each, names) for each in cast(tuple[Any, ...], value)))
    if not is_dataclass(value) or isinstance(value, type):
        return value
    old = {each.name: getattr(value, each.name) for each in fields(value)}
    new = {name: _renamed(each, names) for name, each in old.items()}
    if "art" in old:
        new["art"] = names.get(old["art"] or old.get("id", ""), old["art"])
    return value if new == old else replace(value, **new)
