"""Starting a map of the user's own, in a folder that holds all it needs."""

import json
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game import paths
from game.files.maps import map_paths
from game.files.names import fold
from game.files.tiled.findings import shown
from game.referee.problems import refusal

LONGEST_NAME = 50
"""At four bytes a character, it still fits in a file's name."""
PROJECT = "gearfront.tiled-project"
TILESETS = ("desert", "salt", "town")
"""Each has a ground sheet, a stamp sheet and a starter map of its name."""
# Refused on every system, so that the folder also unpacks on a friend's Windows.
_FORBIDDEN = '\\/:*?"<>|'
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|com[0-9]|lpt[0-9]) *(\..*)?")
_UNPRINTABLE = ("Cc", "Cs", "Cn", "Zl", "Zp")


def checked_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """One that every system takes for a file's. Raises `BadInput`."""
    name = unicodedata.normalize("NFC", typed).strip()
    if not 0 < len(name) <= longest:
        raise refusal("", "new_map.length", most=longest)
    if any(each in _FORBIDDEN or unicodedata.category(each) in _UNPRINTABLE for each in name):
        raise refusal("", "new_map.characters", name=shown(name), forbidden=" ".join(_FORBIDDEN))
    if name.startswith(".") or name.endswith("."):
        raise refusal("", "new_map.dot", name=name)
    if _DEVICE.fullmatch(fold(name)) or name.startswith("__MACOSX"):
        raise refusal("", "new_map.reserved", name=name)
    return name


def write_starter_map(file: Path, tileset: str) -> None:
    """With its tilesets and its Tiled project beside it."""
    folder = file.parent
    # `copyfile` leaves the permissions behind: an installed game may be read-only.
    (folder / "tilesets").mkdir()
    for each in (paths.ASSETS / "tilesets").glob(f"{tileset}-*"):
        shutil.copyfile(each, folder / "tilesets" / each.name)
    for name in (PROJECT, "objecttypes.xml"):
        shutil.copyfile(paths.MAPS / name, folder / name)
    # Opens the map too. Without it, Tiled 1.8 ignores a project that is double-clicked.
    state = {"project": PROJECT, "openFiles": [file.name], "activeFile": file.name}
    (folder / PROJECT).with_suffix(".tiled-session").write_text(json.dumps(state), "utf-8")
    # Last, so that the picker never finds a map without its tileset.
    starter = (paths.ASSETS / "starter" / f"{tileset}.tmx").read_bytes()
    file.write_bytes(starter.replace(b'source="../tilesets/', b'source="tilesets/'))


@contextmanager
def new_folder(parent: str, name: str, namesakes: Sequence[Path]) -> Iterator[Path]:
    """In the user's folder, to be filled. Raises `BadInput` if the name is taken."""
    folder = paths.home().absolute() / parent / name
    # Of two with one name, the second could not be asked for by it.
    if namesakes or os.path.lexists(folder):
        raise refusal(namesakes[0] if namesakes else folder, "new_map.taken", name=name)
    try:
        folder.mkdir(parents=True)
        try:
            yield folder
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)  # Or the name would stay taken.
            raise
    except OSError as error:
        raise refusal(folder, "map.cannot_write", detail=error.strerror) from None


def new_map(name: str, tileset: str = "desert") -> Path:
    """The new map's file. Raises `BadInput` for a name that is taken or cannot be a file's."""
    name = checked_name(name)
    namesakes = [path for path in map_paths() if fold(path.stem) == fold(name)]
    with new_folder("maps", name, namesakes) as folder:
        write_starter_map(file := folder / f"{name}.tmx", tileset)
    return file
