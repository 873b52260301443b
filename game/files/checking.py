"""Finding every mistake in YAML files, whichever kind they are."""

from collections.abc import Callable
from pathlib import Path

from game import paths
from game.files.document import Document
from game.files.duel import entries as duel
from game.files.duel.library import inspect_duel_library, read_duel_rules
from game.files.duel.teams import read_team, team_paths
from game.files.entries import CardFile, HouseRulesFile, SquadFile
from game.files.library import inspect_library, read_house_rules
from game.files.names import nearest
from game.files.schema import Entry
from game.files.squads import read_squad, squad_paths
from game.referee.problems import BadInput, Problem

_KINDS: tuple[type[Entry], ...] = (
    CardFile, SquadFile, HouseRulesFile, duel.CardFile, duel.TeamFile, duel.HouseRulesFile,
)  # fmt: skip


def check_yaml(path: Path) -> list[Problem]:
    """Its keys tell whether a file holds cards, a squad, a team or house rules."""
    try:
        data = Document(path).data
        keys = list(data)[:50] if isinstance(data, dict) else []
        kind = max(_KINDS, key=lambda each: _likeness(keys, list(each.model_fields)))
        if kind is SquadFile:
            library = inspect_library()
            read_squad(path, library, library.rules)
        elif kind is HouseRulesFile:
            read_house_rules(path, inspect_library().rules)
        elif kind is duel.TeamFile:
            read_team(path, inspect_duel_library())
        elif kind is duel.HouseRulesFile:
            read_duel_rules(path, inspect_duel_library().rules)
        else:
            found = (inspect_library if kind is CardFile else inspect_duel_library)([path]).problems
            # A replaced card can break a shipped one that uses it.
            return [
                p for p in found if p.file == str(path) or Path(p.file).is_relative_to(paths.DATA)
            ]
    except BadInput as bad:
        return list(bad.problems)
    return []


def _likeness(keys: list[str], fields: list[str]) -> tuple[int, int]:
    """Misspelt keys count too, so that they are blamed in the right kind of file."""
    return sum(key in fields for key in keys), sum(bool(nearest(key, fields)) for key in keys)


def check_all_yaml() -> list[Problem]:
    library, relics = inspect_library(), inspect_duel_library()
    return [
        *library.problems,
        *_problems_of(squad_paths(), lambda path: read_squad(path, library, library.rules)),
        *relics.problems,
        *_problems_of(team_paths(), lambda path: read_team(path, relics)),
    ]


def _problems_of(files: list[Path], read: Callable[[Path], object]) -> list[Problem]:
    found: list[Problem] = []
    for path in files:
        try:
            read(path)
        except BadInput as bad:
            found += bad.problems
    return found
