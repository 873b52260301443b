"""Where content comes from: the game itself, the user's folder, and each installed pack."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from game import paths
from game.files.file_finder import is_file
from game.referee.problems import BadInput

MANIFEST = "gearfront-pack.json"
"""A folder with this file in it is a pack."""
PREVIOUS = ".previous"
"""Ends the name of a pack's folder while a new one takes its place."""


def packs_folder() -> Path:
    return paths.home().absolute() / "packs"


def pack_folders() -> list[Path]:
    """The installed ones. If replacing one was cut short, the old one still counts."""
    with suppress(OSError):
        found = sorted(it for it in packs_folder().glob("[!.]*") if is_file(it / MANIFEST))
        return [it for it in found if it.suffix != PREVIOUS or it.with_suffix("") not in found]
    return []


def content_folders(kind: str, asker: Path | None = None) -> list[Path]:
    """Those to look under for `maps`, `squads`, `scenarios` and the like: the shipped one first.

    If a pack's file is asking, the only other one is that pack's. Some may not exist.
    """
    shipped = paths.MAPS if kind == "maps" else paths.DATA / kind
    # Only its folder tells a squad from other YAML. The other kinds may lie anywhere in a pack.
    within = kind if kind == "squads" else ""
    if pack := asker and pack_of(asker):
        return [shipped, pack / within]
    return [shipped, paths.home() / kind, *(pack / within for pack in pack_folders())]


def plain(path: Path) -> Path:
    """Absolute and without `..`, going by its text alone."""
    return Path(os.path.normpath(path.absolute()))


def pack_of(file: Path) -> Path | None:
    return next((folder for folder in plain(file).parents if is_file(folder / MANIFEST)), None)


def leaves_pack(file: Path, named: Path) -> bool:
    """Whether a pack's file names something outside the pack."""
    return (pack := pack_of(file)) is not None and not plain(named).is_relative_to(pack)


def folders_in_pack(file: Path) -> list[Path]:
    """Those whose `cards` and `art` count for a pack's file: from the pack's down to its own."""
    pack = pack_of(file)
    return [it for it in reversed(plain(file).parents) if pack and it.is_relative_to(pack)]


def find_among(
    find: Callable[[list[Path]], Path], known: Sequence[Path], asker: Path | None = None
) -> Path:
    """A pack's names come first for its own files, and last for everybody else.

    `find` raises `BadInput` if none of the files that it is given is the one.
    """
    if pack := asker and pack_of(asker):
        first = [it for it in known if it.is_relative_to(pack)]
    else:
        first = [it for it in known if not it.is_relative_to(packs_folder())]
    if len(first) < len(known):
        with suppress(BadInput):
            return find(first)
    return find(list(known))
