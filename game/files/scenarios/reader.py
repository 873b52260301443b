"""Reading a scenario with all that it names, and laying its table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from game.battle.board import Board
from game.battle.house_rules import HouseRules
from game.battle.scenario.conditions import Area, Units
from game.battle.scenario.doubts import doubts
from game.battle.scenario.script import Scenario
from game.battle.scenario.staging import stage
from game.battle.scenario.victory import Briefing
from game.battle.setup import Setup, without_price_limits
from game.battle.squads import Squad
from game.battle.units import UnitId
from game.files import maps
from game.files.content import folders_in_pack
from game.files.document import Document, Field
from game.files.library import Library, inspect_library
from game.files.local_art import Pictures
from game.files.maps import GameMap, find_map, read_map
from game.files.reading import YAML_SUFFIXES
from game.files.scenarios.areas import MapAreas
from game.files.scenarios.building import Builder, NeededUnit
from game.files.scenarios.entries import ScenarioFile
from game.files.scenarios.finding import beside, short_name
from game.files.schema import validate
from game.files.squads import find_squad, read_squad
from game.referee.problems import BadInput, Problem, errors_in
from game.referee.sides import SIDES, Side
from game.referee.words import Name, Phrase

T = TypeVar("T")


@dataclass(frozen=True)
class LoadedScenario:
    path: Path
    library: Library
    """With the scenario's own cards."""
    pictures: Pictures
    game_map: GameMap
    scenario: Scenario
    """Its `starts` are filled in by `setup`."""
    squads: dict[Side, Squad]
    """Those that it names."""
    players: dict[Side, str]
    """The defaults that it names."""
    rule_changes: dict[str, Any]
    starts: tuple[tuple[Units, Area], ...]
    areas: tuple[Area, ...]
    """All that it names."""
    needed: tuple[NeededUnit, ...]

    @property
    def board(self) -> Board:
        """The map's, with what the scenario overrules."""
        overruled = self.rule_changes.keys() & maps.NUMBERS
        return replace(self.game_map.board, **{it: self.rule_changes[it] for it in overruled})

    def rules(self, usual: HouseRules | None = None) -> HouseRules:
        return replace(usual or self.library.rules, **self.rule_changes)

    def setup(self, brought: Mapping[Side, Squad], usual: HouseRules | None = None) -> Setup:
        """`brought` serves for a side whose squad it does not name. Raises `BadInput`."""
        squads = {it: self.squads.get(it) or self.pictures.on_squad(brought[it]) for it in SIDES}
        setup = self._laid_out(squads, usual)
        problems = [
            problem
            for units, problem in self.needed
            if not any(
                units.includes(UnitId(units.side, 1), it) for it in squads[units.side].designs
            )
        ]
        if problems := problems + [Problem(fault, str(self.path)) for fault in setup.faults()]:
            raise BadInput(problems)
        return setup

    def _laid_out(self, squads: Mapping[Side, Squad], usual: HouseRules | None) -> Setup:
        board, starts = stage(self.board, squads, self.starts)
        challenger, defender = (squads[side] for side in SIDES)
        setup = self.library.setup(board, challenger, defender, self.rules(usual))
        return replace(setup, scenario=replace(self.scenario, starts=starts))

    def preview(self) -> Setup:
        """Not to be played: a squad that the player brings is empty."""
        nobody = Squad(Name("", ""), ())
        return self._laid_out({side: self.squads.get(side, nobody) for side in SIDES}, None)


@dataclass
class ScenarioReport:
    """As much as can be made of a scenario, playable or not."""

    sources: list[Path]
    """Every file that it was read from, to be watched or packed."""
    problems: list[Problem] = field(default_factory=list)
    game_map: GameMap | None = None
    loaded: LoadedScenario | None = None
    """None if any problem is an error."""


class _Reader:
    def __init__(self, path: Path, report: ScenarioReport, library: Library | None) -> None:
        self._path, self._report, self._document = path, report, Document(path)
        folders = folders_in_pack(path) or [path.parent]
        self._library = library or inspect_library().with_cards_of(folders)
        self._pictures = Pictures(folders)
        self._read_squads: dict[Path, Squad] = {}
        report.sources += [*self._library.local_files, *self._pictures.files.values()]
        report.problems += [*self._library.problems, *self._pictures.problems]

    def read(self) -> None:
        document, report = self._document, self._report
        entry = validate(ScenarioFile, document.data, document)
        loaded = self._load(entry) if entry else None
        report.problems[:0] = [*document.report(), *document.doubts]
        if loaded and not errors_in(report.problems):
            self._judge(loaded)
        if not errors_in(report.problems):
            report.loaded = loaded

    def _file(self, at: Field, find: Callable[[], Path], read: Callable[[Path], T]) -> T | None:
        """That it is missing is the scenario's mistake. Any in it are its own."""
        try:
            self._report.sources.append(path := find())
        except BadInput as bad:
            self._document.complain(at, bad.problems[0].cause)
            return None
        try:
            return read(path)
        except BadInput as bad:
            self._report.problems += bad.problems
            return None

    def _map(self, path: Path) -> GameMap:
        try:
            found = self._report.game_map = read_map(path, self._library)
        except BadInput:
            self._report.sources += maps.inspect_map(path, self._library).sources
            raise
        self._report.sources += found.sources
        return found

    def _squad(self, typed: str, at: Field, read: Callable[[Path], Squad]) -> Squad | None:
        by_name = partial(find_squad, library=self._library, asker=self._path)
        squad = self._file(at, partial(beside, self._path, typed, YAML_SUFFIXES, by_name), read)
        return squad and self._pictures.on_squad(squad)

    def _arriving(self, path: Path) -> Squad:
        if path not in self._read_squads:
            squad = read_squad(path, self._library)
            designs = tuple(replace(design, leader=False) for design in squad.designs)
            self._read_squads[path] = replace(squad, designs=designs)
        return self._read_squads[path]

    def _load(self, entry: ScenarioFile) -> LoadedScenario | None:
        path, library, pictures = self._path, self._library, self._pictures
        changes = entry.rules.model_dump(exclude={"version"}, exclude_none=True)
        limits = without_price_limits(replace(library.rules, **changes))
        fielded = partial(read_squad, library=library, rules=limits)
        find = partial(beside, path, entry.map, maps.SUFFIXES, partial(find_map, asker=path))
        game_map = self._file(("map",), find, self._map)
        sides = {Side.CHALLENGER: entry.challenger, Side.DEFENDER: entry.defender}
        named = {
            side: self._squad(its.squad, (side.value, "squad"), fielded)
            for side, its in sides.items()
            if its.squad
        }
        later = {
            index: self._squad(
                it.arrive.squad, ("events", index, "arrive", "squad"), self._arriving
            )
            for index, it in enumerate(entry.events)
            if it.arrive
        }
        if game_map is None or None in (*named.values(), *later.values()):
            return None
        squads = {side: squad for side, squad in named.items() if squad}
        arrivals = {index: squad for index, squad in later.items() if squad}
        board = game_map.board
        areas = MapAreas(game_map.path, board)
        build = Builder(self._document, entry, library, pictures, board, areas, squads, arrivals)
        name = entry.name.both if entry.name else Name(short_name(path), short_name(path))
        briefing = Briefing(name, entry.briefing.both if entry.briefing else Name("", ""))
        triggers = tuple(map(build.trigger, range(len(entry.events))))
        scenario = Scenario(briefing, build.victory(), triggers, provided=(*squads,))
        players = {side: its.player for side, its in sides.items() if its.player}
        starts = tuple(build.starts())
        return LoadedScenario(
            path, library, pictures, game_map, scenario, squads, players, changes, starts,
            tuple(areas.used.values()), tuple(build.needed),
        )  # fmt: skip

    def _judge(self, loaded: LoadedScenario) -> None:
        setup, problems, problem = loaded.preview(), self._report.problems, self._document.problem
        for side in loaded.squads:
            if not setup.has_room(side):
                cause = Phrase("squad.no_room", map=setup.board.name)
                problems.append(problem((side.value, "squad"), cause))
        problems += (replace(each.if_missing, severity="warning") for each in loaded.needed)
        for which, cause in doubts(setup):
            at = ("goals", which) if isinstance(which, str) else ("events", which)
            problems.append(problem(at, cause, "warning"))
        # A scenario gives its map something else to fight for.
        problems += (it for it in loaded.game_map.warnings if it.cause.key != "map.no_objective")


def inspect_scenario(path: Path, library: Library | None = None) -> ScenarioReport:
    """Never raises for what is in the files. A `library` must have the scenario's own cards."""
    report = ScenarioReport([path])
    try:
        _Reader(path, report, library).read()
    except BadInput as bad:
        report.problems[:0] = bad.problems
    report.problems = [*dict.fromkeys(report.problems)]
    report.sources = [*dict.fromkeys(report.sources)]
    return report


def read_scenario(path: Path, library: Library | None = None) -> LoadedScenario:
    """Raises `BadInput` unless it can be played."""
    report = inspect_scenario(path, library)
    if report.loaded is None:
        raise BadInput(errors_in(report.problems))
    return report.loaded
