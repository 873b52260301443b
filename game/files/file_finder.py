"""Finding a file whose name came through another system.

Windows ignores letter case, and a Mac writes が as two characters.
"""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.files.names import fold

MOST_SPELLINGS = 8
_LOOSER: tuple[Callable[[str], str], ...] = (str, partial(unicodedata.normalize, "NFC"), fold)


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, false for a name that the system cannot even look up."""
    return os.path.isfile(path)  # noqa: PTH113


def closest(wanted: str, paths: Sequence[Path], name: Callable[[Path], str] = str) -> list[Path]:
    """Those of that very name, or else those that look the same, or else those in any case."""
    for form in _LOOSER:
        if found := [path for path in paths if form(name(path)) == form(wanted)]:
            return found
    return []


class FileFinder:
    """Lists each folder once, however many names are looked for in it."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, list[Path]]] = {}

    def matches(self, path: Path) -> list[Path]:
        """The files that this path may mean."""
        if is_file(path):
            return [path]
        found = [Path(path.anchor)]
        for name in path.parts[bool(path.anchor) :]:
            found = [each for at in found for each in self._within(at, name)][:MOST_SPELLINGS]
        return closest(str(path), [each for each in found if is_file(each)])

    def _within(self, folder: Path, name: str) -> list[Path]:
        if folder not in self._listings:
            self._listings[folder] = defaultdict(list)
            with suppress(OSError, ValueError):
                for each in sorted(folder.iterdir()):
                    self._listings[folder][fold(each.name)].append(each)
        # No listing has "..", and a folder that cannot be listed may still be passed through.
        unlisted = [folder / name] if os.path.lexists(folder / name) else []
        return self._listings[folder].get(fold(name), unlisted)
