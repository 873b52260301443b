"""Starting a battle, taking one up again, or watching one."""

import secrets
from contextlib import suppress
from pathlib import Path

from game.battle.match import Battle
from game.battle.setup import Setup
from game.files.maps import GameMap, map_paths, read_map
from game.files.names import fold
from game.files.records import Record
from game.referee.problems import BadInput
from game.referee.sides import Side, Viewer
from game.ui.app import App
from game.ui.battle.replay import BattleReplayScene
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import BattleSession
from game.ui.board.printed_map import PrintedMap
from game.ui.map_picture import MapPainter
from game.ui.scene import Scene
from game.ui.stronghold.pictures import challenged_map


def new_battle(
    app: App, setup: Setup, game_map: GameMap, players: dict[Side, str], seed: int | None = None
) -> BattleScene:
    """Raises `BadInput`."""
    printed = PrintedMap(setup.board, MapPainter(game_map.picture))
    battle = Battle.begin(setup, secrets.randbits(48) if seed is None else seed)
    record = Record(setup, battle, players, game_map.path.stem)
    return BattleScene(app, BattleSession(record, app.settings), printed)


def printed_map_of(app: App, record: Record) -> PrintedMap:
    """With its map's pictures, if that map is here and its terrain is still the same."""
    if printed := challenged_map(record):
        return printed
    board = record.setup.board
    for path in (each for each in map_paths() if fold(each.stem) == fold(record.map_file)):
        with suppress(BadInput):
            if (game_map := read_map(path, app.library)).board.rows == board.rows:
                return PrintedMap(board, MapPainter(game_map.picture))
    return PrintedMap(board, None)


def resume(app: App, record: Record, path: Path) -> Scene:
    return BattleScene(app, BattleSession(record, app.settings, path), printed_map_of(app, record))


def replay(app: App, record: Record, viewer: Viewer) -> Scene:
    return BattleReplayScene(app, record, printed_map_of(app, record), viewer)
