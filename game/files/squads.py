"""Squad files."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import paths
from game.battle.cards import NO_WORDS, Frame
from game.battle.house_rules import HouseRules
from game.battle.squads import Design, Squad, crew_faults, mount_all, squad_faults
from game.files.card_building import CardSource, Unusable
from game.files.content import content_folders, find_among, folders_in_pack
from game.files.document import Document
from game.files.entries import SquadFile, UnitEntry
from game.files.library import Library, yaml_files
from game.files.local_art import Pictures
from game.files.names import fold, suggestion
from game.files.schema import validate
from game.referee.problems import BadInput, Problem
from game.referee.sides import Side
from game.referee.words import Name, Phrase, printable

DEFAULT_SQUADS = {Side.CHALLENGER: "caravan", Side.DEFENDER: "stingers"}


def squad_paths(asker: Path | None = None) -> list[Path]:
    return [path for folder in content_folders("squads", asker) for path in yaml_files(folder)]


def find_squad(name: str, library: Library, asker: Path | None = None) -> Path:
    def name_in(path: Path) -> Name:
        return read_squad(path, library).name

    find = partial(find_named, name, name_in=name_in, missing="problem.no_squad")
    return find_among(find, squad_paths(asker), asker)


def find_named(name: str, files: list[Path], name_in: Callable[[Path], Name], missing: str) -> Path:
    """By its path, its file's name, or its own name in either language."""
    with suppress(OSError):
        if Path(name).is_file():
            return Path(name)
    names = {fold(path.stem): path for path in files}
    for path in () if fold(name) in names else files:
        with suppress(BadInput):
            own = name_in(path)
            names = {fold(own.ja): path, fold(own.en): path} | names
    if fold(name) not in names:
        cause = Phrase(missing, name=name, hint=suggestion(name, names))
        raise BadInput([Problem(cause)])
    return names[fold(name)]


def named_after(path: Path) -> Name:
    return Name(printable(path.stem), printable(path.stem))


def read_squad(
    path: Path, library: Library, rules: HouseRules | None = None, unfinished: bool = False
) -> Squad:
    """With `rules`, it is also held to their limits. An `unfinished` one may lack pilots."""
    if library.files and path.is_relative_to(paths.DATA):
        with suppress(BadInput):
            return _read_squad(path, library, rules, unfinished)
        library = library.with_later_cards_as_shipped()
    return _read_squad(path, library, rules, unfinished)


def _read_squad(path: Path, library: Library, rules: HouseRules | None, unfinished: bool) -> Squad:
    document, library = Document(path), library.for_file(path)
    entry = validate(SquadFile, document.data, document)
    units = document.data.get("units") if isinstance(document.data, dict) else None
    cards: dict[str, Mapping[str, object]] = {
        "frames": library.frames,
        "pilots": library.pilots,
        "equipment": library.equipment,
    }
    known = {**cards, "hardpoint_types": library.hardpoint_types}
    designs = []
    for index, data in enumerate(units if isinstance(units, list) else ()):
        with suppress(Unusable):
            source = CardSource(document, ("units", index), data, known, cards)
            design = _design(source, unfinished)
            designs += [] if source.left_out else [design]
    if entry is None or len(designs) < len(entry.units):
        raise BadInput(document.report())
    name = entry.name.both if entry.name else named_after(path)
    squad = Squad(name, tuple(designs), entry.description.both if entry.description else NO_WORDS)
    for fault in squad_faults(squad, rules) if rules else ():
        document.complain(("units",), fault)
    if document.problems:
        raise BadInput(document.report())
    return Pictures(folders_in_pack(path)).on_squad(squad)


def _design(source: CardSource, unfinished: bool) -> Design:
    entry = source.read(UnitEntry)
    frame: Frame = source.get("frames", entry.frame)
    pilots = tuple(source.get("pilots", id) for id in entry.pilots)
    for fault in crew_faults(frame, pilots):
        if pilots or (source.whole("pilots") and not unfinished):
            source.complain(fault, "pilots")
    standard = list(frame.standard if source.whole("without") else ())
    for index, id in enumerate(entry.without if source.whole("without") else ()):
        if fitting := next((each for each in standard if each.card.id == id), None):
            standard.remove(fitting)
        else:
            source.complain(Phrase("squad.not_standard", card=id), "without", index)
    fittings = source.fittings(
        replace(frame, standard=tuple(standard)), entry.equipment, "equipment"
    )
    nickname = entry.name.both if entry.name else None
    return Design(frame, pilots, mount_all(frame, fittings)[0], entry.leader, nickname)
