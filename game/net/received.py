"""What a host sends comes from a stranger: it gets a file's limits, and is never used as a path."""

import base64
import hashlib
import io
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from game import paths
from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.grid import MAX_SIZE, Footprint
from game.battle.house_rules import HouseRules
from game.battle.squads import Design
from game.duel.fighters import Fighter
from game.files import art
from game.files.reading import newest_first
from game.files.records import SUFFIX, Record, read_record
from game.files.stronghold_limits import part_faults
from game.files.strongholds import fits_board
from game.files.tiled.image_size import image_size
from game.files.tiled.limits import SIDE
from game.files.writing import write_atomically
from game.net.protocol import is_plain
from game.referee.problems import BadInput

LARGEST_NUMBER, LONGEST_TEXT, LONGEST_LIST = 9_999_999, 2000, SIDE * SIDE
MAP_PICTURES_KEPT = 100


def check(value: object) -> None:
    """Of a view, an event or a decision. Raises `ValueError`."""
    sound = True
    if isinstance(value, str):
        sound = len(value) <= LONGEST_TEXT and is_plain(value.replace("\n", ""))
    elif isinstance(value, int):
        sound = abs(value) <= LARGEST_NUMBER
    elif isinstance(value, Footprint):
        sound = 0 <= value.x < SIDE and 0 <= value.y < SIDE and 1 <= value.size <= MAX_SIZE
    elif isinstance(value, Board | HouseRules | ObstacleCard | Design):
        sound = not any(part_faults(value))
    elif isinstance(value, Fighter) and value.form not in range(len(value.relic.sheets)):
        sound = False
    elif isinstance(value, tuple | frozenset | Mapping):
        sound = len(value) <= LONGEST_LIST
        for each in value.items() if isinstance(value, Mapping) else value:
            check(each)
    elif is_dataclass(value):
        for field in fields(value):
            check(getattr(value, field.name))
    if not sound:
        raise ValueError("past a limit")


def keep_art(name: str, encoded: str) -> None:
    """Where a scenario's pictures are kept. Its card gets a stand-in if it is refused."""
    with suppress(ValueError, BadInput, OSError), TemporaryDirectory() as folder:
        content = base64.b64decode(encoded, validate=True)
        own_name = f"scenario-{hashlib.sha256(content).hexdigest()[:32]}"
        file = own_name + (".png" if image_size(io.BytesIO(content)) else ".svg")
        Path(folder, file).write_bytes(content)
        if own_name == name:
            write_atomically(art.kept_folder() / file, art.read_picture(Path(folder, file)))


def map_picture_path(board: Board) -> Path:
    """Named after the terrain, so that a replay finds it again."""
    digest = hashlib.sha256(repr((board.name, board.rows)).encode()).hexdigest()[:32]
    return paths.home() / "map-pictures" / f"{digest}.jpg"


def keep_map_picture(board: Board, encoded: str) -> None:
    """Without it, the map is drawn from its terrain."""
    with suppress(ValueError, OSError):
        content = base64.b64decode(encoded, validate=True)
        if fits_board(content, board):
            write_map_picture(board, content)


def write_map_picture(board: Board, content: bytes) -> None:
    """Those that have lain unused the longest make room. Raises `OSError`."""
    write_atomically(path := map_picture_path(board), content)
    others = [it for it in newest_first(path.parent, f"{'[0-9a-f]' * 32}.jpg") if it != path]
    for each in others[MAP_PICTURES_KEPT - 1 :]:
        each.unlink()


def read_finished(text: str) -> Record:
    """Raises `ValueError`, and `OSError`."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "record")).write_bytes(text.encode())
        try:
            record = read_record(path)
        except BadInput:
            raise ValueError("not a record") from None
    # Extras would make it a result in the user's league, or against their stronghold.
    if record.match.pending or record.extras:
        raise ValueError("not a finished game")
    check(record.setup)
    return record


def file_record(record: Record, text: str) -> Path:
    """Among the replays, once however often it comes. Raises `OSError`."""
    digest = hashlib.sha256(f"{record.match.seed}{record.match.events}".encode()).hexdigest()
    path = paths.home() / "replays" / f"net-{digest[:16]}{SUFFIX}"
    write_atomically(path, text.encode())
    return path
