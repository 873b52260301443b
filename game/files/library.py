"""Every card, terrain and house rule that the game knows: the shipped ones, then the user's."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from game import paths
from game.battle.board import Board, Terrain
from game.battle.cards import Equipment, Frame, ObstacleCard, Pilot
from game.battle.house_rules import HouseRules
from game.battle.setup import Setup
from game.battle.squads import Squad
from game.files.card_building import BUILDERS, CardSource, Unusable
from game.files.content import folders_in_pack
from game.files.document import Document
from game.files.entries import CardFile, HouseRulesFile
from game.files.reading import YAML_SUFFIXES, files_under, stamps
from game.files.schema import Entry, validate
from game.referee.problems import BadInput, Problem
from game.referee.words import Name, Phrase

_LATER_EQUIPMENT = (
    "arc-gun", "camouflage", "charge", "cluster-rocket", "jammer", "needle-gun", "piercing-rifle",
    "rangefinder",
)  # fmt: skip
"""Not in the first release, so a user's own card may have one of these ids by chance."""
LATER_TERRAINS = ("hulk", "townhouse")
"""Nor were these, so an older map may have decoration whose class is one of them."""


@dataclass(frozen=True)
class Library:
    types: dict[str, Name]
    hardpoint_types: dict[str, Name]
    terrains: dict[str, Terrain]
    pilots: dict[str, Pilot]
    equipment: dict[str, Equipment]
    frames: dict[str, Frame]
    obstacles: dict[str, ObstacleCard]
    rules: HouseRules
    hot_seat_rules: HouseRules
    """For two people: with open contacts, unless the user's file says otherwise."""
    problems: tuple[Problem, ...] = ()
    """An entry with a mistake is left out, and so is any entry that needs it."""
    stamp: tuple[object, ...] = field(default=(), compare=False)
    """Of the user's files, from before they were read."""
    files: tuple[Path, ...] = field(default=(), compare=False)
    """The card files that count everywhere, besides the shipped ones."""
    local_files: tuple[Path, ...] = field(default=(), compare=False)
    """Those of one scenario or pack, on top."""

    def with_cards_of(self, folders: Iterable[Path]) -> "Library":
        """With the `cards` in each of these, in place of any other scenario's or pack's."""
        local = _cards_in(folders)
        if local == self.local_files:
            return self
        cards = _layered(self.files, local, stamps([*self.files, *local]))
        others = [it for it in self.problems if Path(it.file) not in self.local_files]
        problems = tuple(dict.fromkeys([*others, *cards.problems]))
        rules, hot_seat = self.rules, self.hot_seat_rules
        return replace(cards, rules=rules, hot_seat_rules=hot_seat, problems=problems)

    def for_file(self, path: Path) -> "Library":
        """With its pack's cards, if it is in one and this does not have them yet."""
        folders = folders_in_pack(path)
        return self if {*_cards_in(folders)} <= {*self.local_files} else self.with_cards_of(folders)

    def with_later_cards_as_shipped(self) -> "Library":
        shipped = _layered((), (), stamps(shipped_card_files())).equipment
        later = {id: card for id, card in shipped.items() if id in _LATER_EQUIPMENT}
        return replace(self, equipment=self.equipment | later)

    def later_terrains(self) -> list[str]:
        """Those that no card file has made its own."""
        shipped = _layered((), (), stamps(shipped_card_files())).terrains
        return [id for id in LATER_TERRAINS if self.terrains.get(id) == shipped.get(id)]

    def setup(
        self,
        board: Board,
        challenger: Squad,
        defender: Squad,
        rules: HouseRules | None = None,
        practice: bool = False,
    ) -> Setup:
        cards, types = tuple(self.obstacles.values()), tuple(self.types)
        return Setup(board, rules or self.rules, challenger, defender, cards, types, practice)

    def explained(self, problems: Iterable[Problem]) -> tuple[Problem, ...]:
        """With a warning of each broken file, if a name is unknown: it may be defined there."""
        problems = tuple(problems)
        if not any("unknown" in each.cause.key for each in problems):
            return problems
        cause, broken = Phrase("check.other_cards"), dict.fromkeys(p.file for p in self.problems)
        return *problems, *(Problem(cause, file, severity="warning") for file in broken)


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in files_under(folder) if path.suffix.lower() in YAML_SUFFIXES]


def _cards_in(folders: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(path for folder in folders for path in yaml_files(folder / "cards"))


def own_files_stamp() -> tuple[object, ...]:
    home = paths.home()
    return stamps([home / "rules.yaml", *yaml_files(home / "cards"), *files_under(home / "art")])


def load_library() -> Library:
    """Raises `BadInput` with every mistake in any of its files."""
    library = inspect_library()
    if library.problems:
        raise BadInput(library.problems)
    return library


def inspect_library(extra: Iterable[Path] = (), house_rules: Iterable[Path] = ()) -> Library:
    """As much as can be used, with the mistakes beside it."""
    own_rules, stamp = paths.home() / "rules.yaml", own_files_stamp()
    cards = [*yaml_files(paths.home() / "cards"), *extra]
    library = _library(cards, [*filter(Path.exists, [own_rules]), *house_rules])
    return replace(library, stamp=stamp)


def shipped_library(*extra: Path) -> Library:
    """With nothing of the user's."""
    return _library(extra, ())


def shipped_card_files() -> list[Path]:
    return [paths.DATA / "terrain.yaml", *yaml_files(paths.DATA / "cards")]


@lru_cache(maxsize=16)  # A list of squads or maps asks once for each of them.
def _layered(files: tuple[Path, ...], local: tuple[Path, ...], stamp: object) -> Library:
    return replace(_library([*files, *local], ()), files=files, local_files=local)


def _library(cards: Sequence[Path], house_rules: Iterable[Path]) -> Library:
    files = [*shipped_card_files(), *cards]
    built, problems = read_cards(
        {path.resolve(): path for path in files}.values(), CardFile, BUILDERS
    )
    rules, hot_seat_rules = HouseRules(), HouseRules(open_contacts=True)
    for path in (paths.DATA / "rules.yaml", *house_rules):
        try:
            changes = changes_in(path, HouseRulesFile)
            rules, hot_seat_rules = replace(rules, **changes), replace(hot_seat_rules, **changes)
        except BadInput as bad:
            problems += bad.problems
    return Library(
        types=built["frame_types"],
        hardpoint_types=built["hardpoint_types"],
        terrains=built["terrain"],
        pilots=built["pilots"],
        equipment=built["equipment"],
        frames=built["frames"],
        obstacles=built["obstacles"],
        rules=rules,
        hot_seat_rules=hot_seat_rules,
        problems=tuple(problems),
        files=tuple(cards),
    )


def read_cards(
    files: Iterable[Path], kind: type[Entry], builders: Mapping[str, Callable[[CardSource], object]]
) -> tuple[dict[str, dict[str, Any]], list[Problem]]:
    """The cards of each section. One may name entries of the sections before it."""
    problems: list[Problem] = []
    documents: list[Document] = []
    for path in files:
        try:
            validate(kind, (document := Document(path)).data, document)
            documents.append(document)
        except BadInput as bad:
            problems += bad.problems
    known: dict[str, dict[str, None]] = {section: {} for section in builders}
    built: dict[str, dict[str, Any]] = {section: {} for section in builders}
    for section, build in builders.items():
        for document in list(documents):
            known[section] |= dict.fromkeys(_section(document, section))
            try:
                for id, data in _section(document, section).items():
                    mistakes = len(document.problems)
                    with suppress(Unusable):
                        card = build(CardSource(document, (section, id), data, known, built))
                        if len(document.problems) == mistakes:
                            built[section][id] = card
            except BadInput as too_many:
                problems += too_many.problems
                documents.remove(document)
    return built, problems + [problem for each in documents for problem in each.report()]


def _section(document: Document, name: str) -> dict[str, object]:
    found = document.data.get(name) if isinstance(document.data, dict) else None
    return found if isinstance(found, dict) else {}


def read_house_rules(path: Path, base: HouseRules) -> HouseRules:
    """`base`, with what the file changes."""
    return replace(base, **changes_in(path, HouseRulesFile))


def changes_in(path: Path, kind: type[Entry]) -> dict[str, Any]:
    """The house rules that a file sets. Raises `BadInput`."""
    document = Document(path)
    entry = validate(kind, document.data, document)
    if entry is None or document.problems:
        raise BadInput(document.report())
    return entry.model_dump(exclude={"version"}, exclude_none=True)
