"""Stronghold files, the folder that they are kept in, and the records of their challenges.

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
from game.files import stronghold_limits
from game.files.bounds import BadField, Stored, parse, refuse_any
from game.files.records import SUFFIX as RECORD_SUFFIX
from game.files.records import Record, write_record
from game.files.stored import read_stored, refusal
from game.files.tiled.image_size import image_size
from game.files.tiled.model import UNTINTED, Image, Size
from game.files.tiled.picture import Backdrop, Picture
from game.files.writing import write_atomically
from game.league.stronghold import Stronghold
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


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def art_name(picture: bytes) -> str:
    """What a card in a stronghold calls this picture. It can never be one of the user's names."""
    return f"stronghold-{_digest(picture)}"


def _size(picture: bytes, *kinds: bytes) -> Size | None:
    return image_size(io.BytesIO(picture)) if picture.startswith(kinds) else None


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
        return _digest(whole.encode())

    def picture(self, path: Path) -> Picture:
        """`path` is the file to name if the image turns out to be damaged."""
        size, grid = _size(self.map_picture, _PNG, _JPEG), self.stronghold.board.grid
        assert size is not None
        image, px = Image(path, size, embedded=self.map_picture), size[0] // grid.width
        layer = Backdrop(image, UNTINTED, (0, 0), (False, False))
        return Picture(path, (grid.width, grid.height), (px, px), False, False, (layer,))

    def faults(self) -> Iterator[BadField]:
        if found := list(stronghold_limits.faults(self.stronghold)):
            yield from found
            return
        grid, size = self.stronghold.board.grid, _size(self.map_picture, _PNG, _JPEG)
        px = size[0] // grid.width if size else 0
        if size is None or size != (px * grid.width, px * grid.height) or max(size) > MAP_SIDE:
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


def _newest_first(place: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return sorted(place.glob(pattern), key=lambda path: -path.stat().st_mtime_ns)
    return []


def stored_strongholds() -> list[Path]:
    return _newest_first(folder(), f"[!.]*{SUFFIX}")


def _is_id(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"[0-9a-f]{16}", value) is not None


def path_with_id(id: object) -> Path | None:
    return next(
        (path for path in stored_strongholds() if _is_id(id) and path.stem.endswith(str(id))), None
    )


def store_stronghold(packed: StrongholdFile, found_at: Path | None = None) -> Path:
    """Puts it in the folder unless it is there, and unpacks its art. Raises `BadInput`."""
    refuse_any(folder(), () if found_at else packed.faults())
    # Letters and digits of its name are kept, so that people can tell the files apart.
    label = "".join(each for each in packed.stronghold.name if each.isalnum())
    path = path_with_id(packed.id) or folder() / f"{label}-{packed.id}{SUFFIX}".lstrip("-")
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
    return path


def challenges(id: str) -> list[Path]:
    """The records of the finished battles for one stronghold."""
    return _newest_first(folder() / "records", f"{id}-*{RECORD_SUFFIX}")


def file_challenge(record: Record) -> Path | None:
    """Keeps the record of a finished challenge beside its stronghold. Raises `BadInput`."""
    id = record.extras.get(EXTRA)
    if record.match.pending or path_with_id(id) is None:
        return None
    # Two endings of one saved game share a seed, so the choices go into the name too.
    which = _digest(repr((record.match.seed, [each.at for each in record.match.choices])).encode())
    path = folder() / "records" / f"{id}-{which[:8]}{RECORD_SUFFIX}"
    try:
        if not path.exists():
            write_record(record, path)
    except OSError as error:
        raise refusal(path, "stored.not_written", detail=error.strerror) from None
    return path
