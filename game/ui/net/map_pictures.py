"""A map as one picture, for a guest or a save that has neither its file nor its tilesets."""

import io
import os
from contextlib import suppress
from pathlib import Path

import pygame

from game import paths
from game.battle.board import Board
from game.files.library import inspect_library
from game.files.maps import GameMap, read_map
from game.files.reading import read_bytes
from game.files.scenarios.reader import read_scenario
from game.files.strongholds import MAP_SIDE, fits_board, one_picture
from game.net import received
from game.net.protocol import HOST_BYTES
from game.referee.problems import BadInput
from game.ui.kit.colours import CARDBOARD
from game.ui.map_picture import MapPainter

CELL = 64


def paint_map(map_path: str, scenario_path: str) -> bytes | None:
    """Needs no display. Raises `BadInput`."""
    if scenario_path:
        return _painted(read_scenario(Path(scenario_path)).game_map)
    return _painted(read_map(Path(map_path), inspect_library())) if map_path else None


def keep_picture(game_map: GameMap) -> None:
    """Of one that a save may not find again: any but the game's own."""
    kept = received.map_picture_path(game_map.board)
    with suppress(OSError):
        if kept.exists():
            os.utime(kept)
        elif not any(map(game_map.path.is_relative_to, (paths.MAPS, paths.DATA))):
            received.write_map_picture(game_map.board, _painted(game_map))


def _painted(game_map: GameMap) -> bytes:
    grid, file = game_map.board.grid, io.BytesIO()
    px = min(CELL, MAP_SIDE // max(grid.width, grid.height))
    whole = pygame.Rect(0, 0, grid.width, grid.height)
    pygame.image.save(MapPainter(game_map.picture).paint(px, whole, CARDBOARD), file, "jpg")
    return file.getvalue()


def kept_painter(board: Board) -> MapPainter | None:
    """If this map's picture has been kept, and is whole."""
    path = received.map_picture_path(board)
    try:
        content = read_bytes(path, HOST_BYTES)
        with suppress(OSError):
            os.utime(path)
        fits = fits_board(content, board)
        return MapPainter(one_picture(content, board, path)) if fits else None
    except BadInput:
        return None
