"""Matching names and numbers as people type them."""

import difflib
from collections.abc import Iterable

from game.referee.words import Phrase
from game.referee.words import fold as fold


def nearest(name: str, known: Iterable[str]) -> str | None:
    close = difflib.get_close_matches(fold(name)[:100], list(known), n=1)
    return close[0] if close else None


def suggestion(name: str, known: Iterable[str]) -> Phrase:
    """The nearest valid name or, where none is near, a list of them."""
    names = list(known)
    if close := nearest(name, names):
        return Phrase("problem.nearest", name=close)
    return Phrase("problem.choices", names=(*names[:12], "…") if names[12:] else tuple(names))
