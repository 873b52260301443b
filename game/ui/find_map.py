"""Finding the pictures of a map: by its file, by its name, or for a stored game."""

from contextlib import suppress

from game.battle.board import Board
from game.battle.scenario.victory import Briefing
from game.battle.views import View
from game.files.campaigns.loading import mission_paths
from game.files.library import Library
from game.files.maps import GameMap, map_paths, read_map
from game.files.names import fold
from game.files.scenarios.finding import name_in, scenario_paths
from game.files.scenarios.reader import inspect_scenario
from game.files.strongholds import path_with_id, read_stronghold
from game.host.replay import Replay
from game.referee.problems import BadInput
from game.referee.sides import Onlooker
from game.ui.board.printed_map import PrintedMap
from game.ui.map_picture import MapPainter
from game.ui.net.map_pictures import kept_painter


def printed_map(game_map: GameMap) -> PrintedMap:
    """Raises `BadInput`."""
    return PrintedMap(game_map.board, MapPainter(game_map.picture))


def printed_map_of(library: Library, game: Replay[View]) -> PrintedMap:
    """With pictures, if its stronghold, scenario or map is here with the same terrain."""
    board = game.seats[Onlooker.PUBLIC].opening.board
    with suppress(BadInput):
        path = path_with_id(game.info.stronghold)
        if path and (file := read_stronghold(path)).stronghold.board.rows == board.rows:
            return PrintedMap(board, MapPainter(file.picture(path)))
    briefing = game.seats[Onlooker.PUBLIC].opening.briefing
    return printed_map_for(library, board, game.info.map_file, briefing)


def printed_map_for(
    library: Library, board: Board, map_file: str, briefing: Briefing | None
) -> PrintedMap:
    """From its scenario or its map, or else as it was kept when it was played or sent."""
    known = (*scenario_paths(), *mission_paths()) if briefing else ()
    for path in (it for it in known if briefing and name_in(it) == briefing.name):
        if (found := inspect_scenario(path).game_map) and found.board.rows == board.rows:
            return PrintedMap(board, MapPainter(found.picture))
    for path in (each for each in map_paths() if fold(each.stem) == fold(map_file)):
        with suppress(BadInput):
            if (game_map := read_map(path, library)).board.rows == board.rows:
                return PrintedMap(board, MapPainter(game_map.picture))
    return PrintedMap(board, kept_painter(board))
