"""Finding every mistake in YAML files, whichever kind they are."""

from pathlib import Path

from game import paths
from game.files.document import Document
from game.files.entries import CardFile, HouseRulesFile, SquadFile
from game.files.library import Library, read_house_rules, survey_library
from game.files.names import nearest
from game.files.schema import Entry
from game.files.squads import read_squad, squad_paths
from game.referee.problems import BadInput, Problem


def check_yaml(path: Path) -> list[Problem]:
    """Its keys tell whether a file holds cards, a squad or house rules."""
    try:
        data = Document(path).data
        keys = list(data)[:50] if isinstance(data, dict) else []
        kinds: tuple[type[Entry], ...] = (CardFile, SquadFile, HouseRulesFile)
        kind = max(kinds, key=lambda each: _likeness(keys, list(each.model_fields)))
        if kind is SquadFile:
            return _check_squad(path, survey_library())
        if kind is HouseRulesFile:
            read_house_rules(path, survey_library().rules)
            return []
    except BadInput as bad:
        return list(bad.problems)
    # A replaced card can break a shipped one that uses it.
    return [
        each
        for each in survey_library([path]).problems
        if each.file == str(path) or Path(each.file).is_relative_to(paths.DATA)
    ]


def _likeness(keys: list[str], fields: list[str]) -> tuple[int, int]:
    """Misspelt keys count too, so that they are blamed in the right kind of file."""
    return sum(key in fields for key in keys), sum(bool(nearest(key, fields)) for key in keys)


def check_all_yaml() -> list[Problem]:
    library = survey_library()
    of_squads = (each for path in squad_paths() for each in _check_squad(path, library))
    return [*library.problems, *of_squads]


def _check_squad(path: Path, library: Library) -> list[Problem]:
    try:
        read_squad(path, library, library.rules)
    except BadInput as bad:
        return list(bad.problems)
    return []
