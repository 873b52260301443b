"""Finding a scenario, and the files that it names."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.content import content_folders, find_among, leaves_pack
from game.files.document import Document
from game.files.file_finder import FileFinder
from game.files.library import yaml_files
from game.files.names import fold, suggestion
from game.files.schema import NameEntry, validate
from game.files.tiled.documents import is_on_network
from game.referee.problems import BadInput, Problem
from game.referee.words import Name, Phrase

SUFFIX = ".scenario.yaml"


def is_scenario(path: Path) -> bool:
    return path.name.lower().endswith((SUFFIX, ".scenario.yml"))


def short_name(path: Path) -> str:
    """
    >>> short_name(Path("well.scenario.yaml"))
    'well'
    """
    return Path(path.stem).stem if is_scenario(path) else path.stem


def scenario_paths(asker: Path | None = None) -> list[Path]:
    """The shipped ones, then the user's own, then the packs'."""
    folders = content_folders("scenarios", asker)
    return [path for folder in folders for path in yaml_files(folder) if is_scenario(path)]


def name_in(path: Path) -> Name:
    """Without opening the files that it names, and whatever is wrong with it."""
    try:
        document = Document(path)
        own = document.data.get("name") if isinstance(document.data, dict) else None
        entry = validate(NameEntry, own, document)
    except BadInput:
        entry = None
    return entry.both if entry else Name(short_name(path), short_name(path))


def find_scenario(name: str, asker: Path | None = None) -> Path:
    """By its path, its file's name, or its own name in either language. Raises `BadInput`."""
    if found := FileFinder().matches(Path(name)):
        return found[0]
    return find_among(partial(_named, name), scenario_paths(asker), asker)


def _named(name: str, known: list[Path]) -> Path:
    names = {fold(it): path for path in reversed(known) for it in (path.name, short_name(path))}
    for path in () if fold(name) in names else known:
        own = name_in(path)
        names = {fold(own.ja): path, fold(own.en): path} | names
    if fold(name) in names:
        return names[fold(name)]
    if Path(name).parts[1:] or is_scenario(Path(name)):
        raise BadInput([Problem(Phrase("problem.no_file"), name)])
    choices = [each for each in names if not is_scenario(Path(each))]
    hint = suggestion(name, choices) if choices else Phrase("scenario.none_yet")
    raise BadInput([Problem(Phrase("scenario.unknown", name=name, hint=hint))])


def beside(
    scenario: Path, typed: str, suffixes: tuple[str, ...], by_name: Callable[[str], Path]
) -> Path:
    """A path from the scenario, or else a name. Never from elsewhere. Raises `BadInput`."""
    typed = typed.replace("\\", "/")
    missing = BadInput([Problem(Phrase("scenario.no_file", file=typed))])
    if is_on_network(typed, str(scenario)):
        raise missing
    for suffix in ("", *suffixes):
        if leaves_pack(scenario, path := scenario.parent / f"{typed}{suffix}"):
            raise BadInput([Problem(Phrase("pack.outside", file=typed))])
        if found := FileFinder().matches(path):
            return found[0]
    if "/" in typed or FileFinder().matches(Path(typed)):
        raise missing
    try:
        return by_name(typed)
    except BadInput:
        if typed.lower().endswith(suffixes):
            raise missing from None
        raise
