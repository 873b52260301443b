"""Matching names and numbers as people type them."""

import difflib
import heapq
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import islice, pairwise

from game.referee.words import Phrase
from game.referee.words import fold as fold

_MOST_COMPARED, _LIKELIEST = 60, 10


def _pairs(name: str) -> set[tuple[str, str]]:
    return set(pairwise(f" {name} "))


_known_pairs = lru_cache(maxsize=20_000)(_pairs)


def nearest(name: str, known: Iterable[str]) -> str | None:
    name, names = fold(name[:100]), list(known)
    if len(names) > _MOST_COMPARED:  # difflib is slow, so it gets only the likeliest.
        own = _pairs(name)
        names = heapq.nsmallest(
            _LIKELIEST, names, key=lambda it: len(it) - 2 * len(own & _known_pairs(it))
        )
    close = difflib.get_close_matches(name, names, n=1)
    return close[0] if close else None


def suggestion(name: str, known: Collection[str]) -> Phrase:
    """The nearest valid name or, where none is near, a list of them."""
    return _Suggestion(name, known)


class _Suggestion(Phrase):
    """Worked out when it is first read, since few of a file's thousands of mistakes are shown."""

    _name: str
    _known: Collection[str]

    def __init__(self, name: str, known: Collection[str]) -> None:
        vars(self).update(_name=name, _known=known)

    def __repr__(self) -> str:
        """pydantic asks for this of every mistake."""
        return f"suggestion({self._name!r})"

    def __getattr__(self, field: str) -> object:
        if field not in ("key", "values"):
            raise AttributeError(field)
        if close := nearest(self._name, self._known):
            Phrase.__init__(self, "problem.nearest", name=close)
        else:
            names = tuple(islice(self._known, 13))
            Phrase.__init__(
                self, "problem.choices", names=(*names[:12], "…") if names[12:] else names
            )
        return getattr(self, field)
