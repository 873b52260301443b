"""Where a game might be saved when the user's folder cannot take it."""

import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

MOST_DRIVES = 3
ROOM = 1_000_000
"""Bytes: more than a long battle's record takes."""


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in "DEFGHIJKLMNOPQRSTUVWXYZ"]
    mounts = ("Volumes/*", "media/*/*", "run/media/*/*")
    return [path for each in mounts for path in sorted(Path("/").glob(each))]


def _has_room(folder: Path) -> bool:
    with suppress(OSError):
        return os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > ROOM
    return False


def other_places() -> list[Path]:
    """Folders with room, the easiest to find again first."""
    own = platformdirs.user_desktop_path(), platformdirs.user_documents_path(), Path.home()
    found = [*filter(_has_room, own), *[*filter(_has_room, _drives())][:MOST_DRIVES]]
    with suppress(OSError):  # Raised if there is no room for a temporary file either.
        found += filter(_has_room, [Path(tempfile.gettempdir())])
    return list(dict.fromkeys(found))
