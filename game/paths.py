"""Where the shipped files and the user's own files are."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds these folders inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

ASSETS = _SHIPPED / "assets"
DATA = _SHIPPED / "data"
MAPS = _SHIPPED / "maps"


def home() -> Path:
    """The user's folder. It may not exist yet."""
    if moved := os.environ.get("GEARFRONT_HOME"):
        return Path(moved)
    folder = platformdirs.user_data_path("gearfront", appauthor=False)
    if sys.platform == "win32":
        # Python from the Microsoft Store is led to another folder, where Tiled would not look.
        # Which one shows only once it exists.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return folder.resolve()
    return folder
