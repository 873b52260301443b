"""The pictures of cards: finding the user's, holding them to their limits, and naming ours."""

import io
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from game import paths
from game.files.document import Document, Field
from game.files.names import fold, nearest
from game.files.reading import read_bytes
from game.files.tiled.image_size import image_size
from game.referee.problems import BadInput, Problem, refusal
from game.referee.words import Phrase

SUFFIXES = (".png", ".svg")
MOST_BYTES, LONGEST_SIDE = 5_000_000, 5000

_ICONS, _FACES, _FIGURES = "drawings/equipment", "drawings/faces", "baked/figures"
_SHIPPED = {
    "equipment": _ICONS, "pilots": _FACES, "frames": _FIGURES,
    "weapons": _ICONS, "relic_pilots": _FACES, "relics": _FIGURES,
}  # fmt: skip
"""Where our pictures for each section of a card file are."""


def kept_folder() -> Path:
    """Where the pictures of packs, and of the scenarios that have been played, are kept."""
    return paths.home() / "scenario-art"


def own_pictures() -> dict[str, Path]:
    return pictures_in(kept_folder()) | pictures_in(paths.home() / "art")


def pictures_in(folder: Path) -> dict[str, Path]:
    """By the name that a card gives. Of two with one name, the PNG."""
    with suppress(OSError):
        files = sorted(folder.glob("[!.]*"), reverse=True)
        return {fold(path.stem): path for path in files if path.suffix.lower() in SUFFIXES}
    return {}


def read_picture(path: Path) -> bytes:
    """One that is small enough to unpack. An SVG is drawn at any size. Raises `BadInput`."""
    content = read_bytes(path, MOST_BYTES)
    if path.suffix.lower() != ".svg":
        if (size := image_size(io.BytesIO(content))) is None:
            raise refusal(path, "art.damaged")
        if max(size) > LONGEST_SIDE:
            cause = Phrase("art.too_large", width=size[0], height=size[1], side=LONGEST_SIDE)
            raise BadInput([Problem(cause, str(path))])
    return content


def missing_pictures(document: Document, own: Collection[str]) -> Iterator[Problem]:
    """A warning for each `art` that names no picture. The card gets a stand-in."""
    for section, folder in _SHIPPED.items():
        files = sorted((paths.ASSETS / folder).iterdir())
        shipped = (each.stem.removesuffix("-challenger") for each in files)
        known = dict.fromkeys([*own, *(it for it in shipped if not it.endswith("-defender"))])
        cards = document.data.get(section) if isinstance(document.data, dict) else None
        for field, name in _art_in(cards, (section,)):
            if name not in known:
                close = nearest(name, known)
                hint = Phrase("problem.nearest", name=close) if close else Phrase("art.put")
                cause = Phrase("art.missing", name=name, hint=hint)
                yield document.problem(field, cause, "warning")


def _art_in(data: object, field: Field) -> Iterator[tuple[Field, str]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            if key == "art" and isinstance(value, str):
                yield (*field, key), fold(value)
            else:
                yield from _art_in(value, (*field, key))
