"""The names that mean something on a map, and what a slip of the fingers was meant to be."""

import difflib
from collections.abc import Iterable, Mapping

from game.files.names import fold


class Vocabulary:
    def __init__(self, spellings: Mapping[str, Iterable[str]]) -> None:
        """From each id to its other names."""
        self._ids = {fold(name): id for id, names in spellings.items() for name in names}
        self._ids |= {fold(id): id for id in spellings}
        self.names = list(dict.fromkeys([*spellings, *self._ids]))
        self._slips: dict[str, str | None] = {}

    def id_of(self, name: str) -> str | None:
        return self._ids.get(fold(name)) if 0 < len(name) < 200 else None

    def meant_by(self, name: str) -> str | None:
        """The name that this one very nearly is.

        Stricter than `nearest`, because classes and names are free for the maker's own use.
        """
        if name not in self._slips:
            typed = fold(name[:40])
            close = difflib.get_close_matches(typed, self.names, n=1, cutoff=0.75) if typed else []
            self._slips[name] = close[0] if close and close[0] != typed else None
        return self._slips[name]
