"""Stronghold files, and the folder that they are kept in.

Nothing in a file is ever used as a path: a name on the disk is letters, digits and a hash.
"""

import base64
import hashlib
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game import paths
from game.battle.board import Board
from game.files import stronghold_limits
from game.files.bounds import BadField, Stored, parse, refuse_any
from game.files.reading import newest_first
from game.files.stored import read_stored
from game.files.tiled.image_size import image_size
from game.files.tiled.model import UNTINTED, Image, Size
from game.files.tiled.picture import Backdrop, Picture
from game.files.writing import write_atomically
from game.league.stronghold import Stronghold
from game.referee.problems import refusal
from game.referee.words import Phrase

FORMAT, VERSION, SUFFIX, LIMIT = "gearfront-stronghold", 1, ".stronghold", 40_000_000
EXTRA = "stronghold"
"""The key, among a record's extras, of the id of the stronghold that was challenged."""
MAP_SIDE, ART_SIDE, MOST_ART = 4096, 512, 256
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"


class _File(Stored):
    stronghold: Stronghold
    map_picture: str
    art: list[str]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def art_name(picture: bytes) -> str:
    """What a card in a stronghold calls this picture. It can never be one of the user's names."""
    return f"stronghold-{digest(picture)}"


def _size(picture: bytes, *kinds: bytes) -> Size | None:
    return image_size(io.BytesIO(picture)) if picture.startswith(kinds) else None


def fits_board(picture: bytes, board: Board) -> bool:
    """Whether it has a square of pixels for each cell, and is not too large to unpack."""
    grid, size = board.grid, _size(picture, _PNG, _JPEG) or (0, 0)
    px = size[0] // grid.width
    return size == (px * grid.width, px * grid.height) and 0 < max(size) <= MAP_SIDE


def one_picture(picture: bytes, board: Board, path: Path) -> Picture:
    """A map's, from an image that fits its board."""
    size, grid = _size(picture, _PNG, _JPEG), board.grid
    assert size is not None
    image, px = Image(path, size, embedded=picture), size[0] // grid.width
    layer = Backdrop(image, UNTINTED, (0, 0), (False, False))
    return Picture(path, (grid.width, grid.height), (px, px), False, False, (layer,))


@dataclass(frozen=True)
class StrongholdFile:
    """A stronghold with its pictures: all that one file holds."""

    stronghold: Stronghold
    map_picture: bytes = field(repr=False)
    """PNG or JPEG, with a square of pixels for each cell."""
    art: tuple[bytes, ...] = field(default=(), repr=False)
    """PNG, for the cards that the builder has drawn."""

    @cached_property
    def _stored(self) -> _File:
        return _File(
            format=FORMAT,
            version=VERSION,
            stronghold=self.stronghold,
            map_picture=base64.b64encode(self.map_picture).decode(),
            art=[base64.b64encode(each).decode() for each in self.art],
        )

    @cached_property
    def content(self) -> bytes:
        return self._stored.model_dump_json().encode() + b"\n"

    @cached_property
    def id(self) -> str:
        """Without defaults, so that it stays when a later version gives the cards a new field."""
        whole = self._stored.model_dump_json(exclude={"version"}, exclude_defaults=True)
        return digest(whole.encode())

    def picture(self, path: Path) -> Picture:
        """`path` is the file to name if the image turns out to be damaged."""
        return one_picture(self.map_picture, self.stronghold.board, path)

    def faults(self) -> Iterator[BadField]:
        if found := list(stronghold_limits.faults(self.stronghold)):
            yield from found
            return
        if not fits_board(self.map_picture, self.stronghold.board):
            yield "map_picture", Phrase("stronghold.bad_map_picture", side=MAP_SIDE)
        if len(self.art) > MOST_ART:
            yield "art", Phrase("problem.too_long", limit=MOST_ART)
        for index, each in enumerate(self.art):
            if (size := _size(each, _PNG)) is None or max(size) > ART_SIDE:
                yield f"art.{index}", Phrase("stronghold.bad_art", side=ART_SIDE)


def read_stronghold(path: Path) -> StrongholdFile:
    """Raises `BadInput`."""
    stored = parse(_File, read_stored(path, FORMAT, VERSION, LIMIT), path)

    def decoded(text: str, at: str) -> bytes:
        try:
            return base64.b64decode(text, validate=True)
        except ValueError:
            raise refusal(path, "stored.bad_value", at) from None

    art = tuple(decoded(each, f"art.{index}") for index, each in enumerate(stored.art))
    packed = StrongholdFile(stored.stronghold, decoded(stored.map_picture, "map_picture"), art)
    refuse_any(path, packed.faults())
    return packed


def folder() -> Path:
    return paths.home() / "strongholds"


def stored_strongholds() -> list[Path]:
    return newest_first(folder(), f"[!.]*{SUFFIX}")


def _is_id(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"[0-9a-f]{16}", value) is not None


def path_with_id(id: object) -> Path | None:
    return next(
        (path for path in stored_strongholds() if _is_id(id) and path.stem.endswith(str(id))), None
    )


def file_label(name: str) -> str:
    """Its letters and digits, so that people can tell the files apart."""
    return "".join(each for each in name if each.isalnum())


def _note_path(id: object, fact: str) -> Path:
    return folder() / "notes" / f"{id}.{fact}"


def note(id: object, fact: str) -> None:
    """What the user has had to do with a stronghold, which no file that is sent may carry."""
    with suppress(OSError):
        if _is_id(id) and not is_noted(id, fact):
            write_atomically(_note_path(id, fact), b"")


def is_noted(id: object, fact: str) -> bool:
    with suppress(OSError):
        return _is_id(id) and _note_path(id, fact).exists()
    return False


def store_stronghold(packed: StrongholdFile, found_at: Path | None = None) -> Path:
    """Puts it in the folder unless it is there, and unpacks its art. Raises `BadInput`."""
    refuse_any(folder(), () if found_at else packed.faults())
    label, known = file_label(packed.stronghold.name), path_with_id(packed.id)
    path = known or folder() / f"{label}-{packed.id}{SUFFIX}".lstrip("-")
    if len(packed.content) > LIMIT:
        raise refusal(path, "problem.too_large", mb=LIMIT // 1_000_000)
    try:
        for each in packed.art:
            if not (unpacked := folder() / "art" / f"{art_name(each)}.png").exists():
                write_atomically(unpacked, each)
        if found_at and found_at in stored_strongholds() and not path.exists():
            found_at.replace(path)
        elif not path.exists() or path.read_bytes() != packed.content:
            write_atomically(path, packed.content)
    except OSError as error:
        raise refusal(path, "stored.not_written", detail=error.strerror) from None
    if not (known and found_at):
        note(packed.id, "received" if found_at else "built")
    return path
