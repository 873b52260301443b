"""A scenario seen as a map with more on it, for whatever lists or previews either."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from game.battle.obstacles import obstacle_area
from game.battle.scenario.conditions import Area
from game.files import maps
from game.files.library import Library
from game.files.maps import GameMap, MapReport
from game.files.scenarios.areas import MapAreas
from game.files.scenarios.finding import is_scenario, name_in
from game.files.scenarios.reader import LoadedScenario, inspect_scenario

MOST_AREAS = 40


@dataclass(frozen=True)
class ScenarioOutline(MapReport):
    """Its board has the scenario's name, and its description is the briefing."""

    loaded: LoadedScenario | None = None
    spare_areas: tuple[Area, ...] = ()
    """The map's that it does not use. While it has mistakes, that is all of them."""


def _spare_areas(game_map: GameMap, used: Collection[Area] = ()) -> tuple[Area, ...]:
    """Zones, objectives and the obstacle area are drawn as what they are."""
    board = game_map.board
    areas, grid = MapAreas(game_map.path, board), board.grid
    drawn = {*board.zones.values(), obstacle_area(board)}
    drawn |= {grid.of(each.cells) for each in board.objectives}
    named = map(areas.area, islice(areas.names, MOST_AREAS))
    return tuple(area for area in named if area not in used and grid.of(area.cells) not in drawn)


def _scenario(path: Path, library: Library) -> ScenarioOutline:
    report = inspect_scenario(path)
    problems, sources, game_map = tuple(report.problems), tuple(report.sources), report.game_map
    if loaded := report.loaded:
        briefing = loaded.scenario.briefing
        board = replace(loaded.preview().board, name=briefing.name)
        picture, spare = loaded.game_map.picture, _spare_areas(loaded.game_map, loaded.areas)
        return ScenarioOutline(problems, sources, picture, board, briefing.text, loaded, spare)
    sources += tuple(path.parent / it for it in (".", "cards", "art"))  # A file may be missing.
    if game_map:
        board = replace(game_map.board, name=name_in(path))
        spare = _spare_areas(game_map)
        return ScenarioOutline(problems, sources, game_map.picture, board, spare_areas=spare)
    for source in (each for each in sources if each.suffix.lower() in maps.SUFFIXES):
        drawn = maps.inspect_map(source, library)
        return ScenarioOutline(problems, sources, drawn.picture, drawn.board)
    return ScenarioOutline(problems, sources)


def inspect_map_or_scenario(path: Path, library: Library) -> MapReport:
    """Never raises for what is in the files."""
    return (_scenario if is_scenario(path) else maps.inspect_map)(path, library)


def scenario_in(report: MapReport) -> LoadedScenario | None:
    return report.loaded if isinstance(report, ScenarioOutline) else None
