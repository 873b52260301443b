"""Finding maps, and reading one into a board and a picture."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

from game.battle.board import Board
from game.battle.house_rules import HouseRules
from game.files import playability
from game.files.content import content_folders, find_among
from game.files.file_finder import FileFinder, closest
from game.files.names import fold, nearest, suggestion
from game.files.reading import files_under
from game.files.tiled import attributes
from game.files.tiled.findings import Findings, shown
from game.files.tiled.model import Properties, TiledMap
from game.files.tiled.picture import Picture, picture_of
from game.files.tiled.reader import read_properties, read_tiled
from game.files.tiled.roles import ROLES, read_roles
from game.files.tiled.terrain import terrain_rows
from game.files.tiled.vocabulary import Vocabulary
from game.referee.problems import BadInput, Problem, errors_in
from game.referee.words import Name, Phrase, printable

if TYPE_CHECKING:
    from game.files.library import Library

SUFFIXES = (".tmx", ".tmj")
FIRST_MAP = "砂漠A"
NAME_LENGTH, DESCRIPTION_LENGTH = 80, 1000
NUMBERS = {"turns": (1, 99), "obstacle_budget": (0, 999), "head_start": (0, 999)}
_PROPERTIES = ("name", "name_en", "description", "description_en", *NUMBERS)
_OTHER_NAMES = {
    "turns": ("turn_limit", "max_turns", "ターン数"),
    "obstacle_budget": ("障害物の予算",),
    "fog": ("fog_of_war", "霧"),
    "max_units": ("部隊の機数",),
    "cost_limit": ("コストの上限",),
}
"""What a map's maker may call a house rule."""


@dataclass(frozen=True)
class GameMap:
    path: Path
    board: Board
    description: Name
    picture: Picture
    warnings: tuple[Problem, ...]
    sources: tuple[Path, ...]
    """Every file that it was read from."""


@dataclass(frozen=True)
class MapReport:
    """As much as can be made of a map, playable or not."""

    problems: tuple[Problem, ...]
    sources: tuple[Path, ...]
    """With those that are missing."""
    picture: Picture | None = None
    """None where a part of it could not be read."""
    board: Board | None = None
    description: Name = Name("", "")  # noqa: RUF009 (frozen)

    @property
    def playable(self) -> bool:
        return not errors_in(self.problems)


def _name(properties: Properties, path: Path) -> Name:
    name = shown(properties.get("name", printable(path.stem)), NAME_LENGTH)
    return Name(name, shown(properties.get("name_en", name), NAME_LENGTH))


def _description(properties: Properties) -> Name:
    ja, en = (
        "\n".join(
            shown(line, DESCRIPTION_LENGTH) for line in text[:DESCRIPTION_LENGTH].splitlines()
        )
        for text in (properties.get("description", ""), properties.get("description_en", ""))
    )
    return Name(ja or en, en or ja)


def _numbers(properties: Properties, findings: Findings) -> dict[str, int]:
    found = {}
    for name, (low, high) in NUMBERS.items():
        if name in properties:
            with findings.about(Phrase("map.own_property", name=name)):
                found[name] = attributes.whole(properties[name], low, high)
    return found


def _warn_of_ignored(properties: Properties, findings: Findings) -> None:
    """Any property is the maker's to use, but one named like a rule was meant to do something."""
    rules = Vocabulary({it.name: _OTHER_NAMES.get(it.name, ()) for it in fields(HouseRules)})
    for name in (each for each in properties if each not in _PROPERTIES):
        rule = rules.id_of(name) or rules.id_of(rules.meant_by(name) or "")
        if rule in NUMBERS and rule not in properties:
            findings.warn("", "map.near_property", name=shown(name), meant=rule)
        elif rule and rule not in NUMBERS:
            findings.warn("", "map.house_rule", name=shown(name), rule=rule)


def _board(tiled: TiledMap, library: Library, findings: Findings) -> Board:
    numbers = _numbers(tiled.properties, findings)
    _warn_of_ignored(tiled.properties, findings)
    rows = terrain_rows(tiled, library.terrains, library.later_terrains(), findings)
    roles = read_roles(tiled, rows, findings)
    board = Board(
        _name(tiled.properties, findings.path),
        library.terrains,
        rows,
        roles.area("challenger_zone"),
        roles.area("defender_zone"),
        tuple(objective for _, objective in roles.objectives),
        roles.area("obstacle_area") if "obstacle_area" in roles.areas else None,
        numbers.get("turns"),
        numbers.get("obstacle_budget"),
        head_start=numbers.get("head_start", 0),
    )
    if tiled.tiles_complete and not board.cells:
        findings.error("", "map.nothing_painted")
    for role in ("defender_zone", "challenger_zone"):
        if role not in roles.areas:
            if tiled.objects_complete:
                findings.error("", "map.zone_missing", role=role, ja=ROLES[role])
        elif not roles.areas[role] and tiled.tiles_complete and board.cells and not roles.too_many:
            findings.error("", "map.zone_empty", zone=Phrase(f"map.role.{role}"))
    if tiled.objects_complete and "objective" not in roles.areas:
        findings.warn("", "map.no_objective")
    if tiled.tiles_complete and tiled.objects_complete:
        labels = [label for label, _ in roles.objectives]
        largest = max((frame.size for frame in library.frames.values()), default=1)
        for problem in playability.judge(board, library.types, largest, tiled.cell_label, labels):
            findings.add(replace(problem, file=str(findings.path)))
    return board


def inspect_map(path: Path, library: Library) -> MapReport:
    """Never raises for what is in the files."""
    findings = Findings(path)
    if (tiled := read_tiled(findings)) is None:
        return MapReport(findings.problems, tuple(findings.sources))
    picture = None if findings.failed else picture_of(tiled, path)
    board = _board(tiled, library.for_file(path), findings)
    description = _description(tiled.properties)
    return MapReport(findings.problems, tuple(findings.sources), picture, board, description)


def read_map(path: Path, library: Library) -> GameMap:
    """Raises `BadInput`, with the warnings after the errors, unless the map can be played."""
    found = inspect_map(path, library)
    if not (found.playable and found.board and found.picture):
        raise BadInput(found.problems)
    return GameMap(
        path, found.board, found.description, found.picture, found.problems, found.sources
    )


def maps_under(folder: Path) -> list[Path]:
    maps = (path for path in files_under(folder) if path.suffix.lower() in SUFFIXES)
    return sorted(maps, key=lambda path: (fold(str(path)), path))


def map_paths(asker: Path | None = None) -> list[Path]:
    """The shipped maps, with those in folders last, then the user's own, then the packs'."""
    shipped, *others = map(maps_under, content_folders("maps", asker))
    shipped.sort(key=lambda it: (not _is_first(it), len(it.parts)))
    return list(dict.fromkeys(chain(shipped, *others)))


def _is_first(path: Path) -> bool:
    return fold(path.stem) == fold(FIRST_MAP) or _name_in(path).ja == FIRST_MAP


def _name_in(path: Path) -> Name:
    return _name(read_properties(Findings(path)), path)


def _only(name: str, found: list[Path]) -> Path:
    if found[1:]:
        names = tuple(shown(str(each), 300) for each in found)
        raise BadInput([Problem(Phrase("map.several_files", file=shown(name, 300), names=names))])
    return found[0]


def find_map(name_or_path: str, asker: Path | None = None) -> Path:
    """By path, then by the file's name, then by the map's own name in either language."""
    if found := FileFinder().matches(Path(name_or_path)):
        return _only(name_or_path, found)
    return find_among(partial(_named, name_or_path), map_paths(asker), asker)


def _named(name_or_path: str, known: list[Path]) -> Path:
    path, wanted = Path(name_or_path), fold(name_or_path)
    part = attrgetter("name" if path.suffix.lower() in SUFFIXES else "stem")
    if found := closest(name_or_path, known, part):
        # Of two that are spelt alike, the first is meant: the shipped one, if either is.
        return _only(name_or_path, list({part(each): each for each in reversed(found)}.values()))
    names: dict[str, str] = {}
    for each in known:
        name = _name_in(each)
        if wanted in (fold(name.ja), fold(name.en)):
            return each
        names |= {fold(text): text for text in (shown(each.stem), name.en, name.ja)}
    if len(path.parts) > 1 or not names:
        raise BadInput([Problem(Phrase("problem.no_file"), shown(name_or_path, 300))])
    close = nearest(path.stem if path.suffix.lower() in SUFFIXES else name_or_path, names)
    stems = [shown(each.stem) for each in known]
    hint = Phrase("problem.nearest", name=names[close]) if close else suggestion("", stems)
    raise BadInput([Problem(Phrase("map.unknown", name=shown(name_or_path), hint=hint))])
