"""Finding every mistake in YAML files, whichever kind they are."""

from pathlib import Path

from game.files.document import Document
from game.files.entries import HouseRulesFile
from game.files.library import Library, read_house_rules, survey_library
from game.files.squads import read_squad, squad_paths
from game.referee.problems import BadInput, Problem


def check_yaml(path: Path) -> list[Problem]:
    """A file with `units` is a squad, one with a house rule is house rules, any other is cards."""
    try:
        data = Document(path).data
        keys = set(data) - {"version"} if isinstance(data, dict) else set()
        if "units" in keys or "name" in keys:
            return _check_squad(path, survey_library())
        if keys & set(HouseRulesFile.model_fields):
            read_house_rules(path, survey_library().rules)
            return []
    except BadInput as bad:
        return list(bad.problems)
    return [each for each in survey_library([path]).problems if each.file == str(path)]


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
