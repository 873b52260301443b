"""Where content comes from: the game itself, the user's folder, and each installed pack."""

import os
import unicodedata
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
_FIRST_RELEASE = {
    "砂漠A", "三日月の泉", "大砂海", "廃都ザハラ", "竜骨峡谷", "隊商の十字路",
    "caravan", "dust-devils", "far-thunder", "ironclads", "militia", "stingers",
}  # fmt: skip
"""Its maps and squads. A user's own may have the name of any later one by chance."""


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


def _is_later(path: Path) -> bool:
    shipped = any(map(path.is_relative_to, (paths.MAPS, paths.DATA / "squads")))
    return shipped and unicodedata.normalize("NFC", path.stem) not in _FIRST_RELEASE


def find_among(
    find: Callable[[list[Path]], Path], known: Sequence[Path], asker: Path | None = None
) -> Path:
    """A pack's names come first for its own files, and last for everybody else.

    The user's come before those of later releases, unless a shipped file asks.
    `find` raises `BadInput` if none of the files that it is given is the one.
    """
    if pack := asker and pack_of(asker):
        tries = [[it for it in known if it.is_relative_to(pack)]]
    else:
        tries = [outside := [it for it in known if not it.is_relative_to(packs_folder())]]
        if not (asker and asker.is_relative_to(paths.DATA)):
            tries.insert(0, [it for it in outside if not _is_later(it)])
    for some in tries:
        if 0 < len(some) < len(known):
            with suppress(BadInput):
                return find(some)
    return find(list(known))
