"""A number that carries its reasons."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, init=False)
class Sum:
    """Named terms and their total. Terms of 0 are left out, except the first.

    >>> Sum(accuracy=8, pilot=4, cover=0, distance=-3).halved("aimed")
    Sum(terms={'accuracy': 8, 'pilot': 4, 'distance': -3, 'aimed': -5}, total=4)
    """

    terms: dict[str, int]
    total: int

    def __init__(self, **terms: int) -> None:
        first = next(iter(terms))
        kept = {reason: value for reason, value in terms.items() if value or reason == first}
        object.__setattr__(self, "terms", kept)
        object.__setattr__(self, "total", sum(kept.values()))

    def plus(self, **terms: int) -> Sum:
        added = {reason: self.terms.get(reason, 0) + value for reason, value in terms.items()}
        return Sum(**self.terms | added)

    def halved(self, reason: str) -> Sum:
        """Rounds down. A negative total stays as it is."""
        return self.plus(**{reason: self.total // 2 - self.total}) if self.total > 0 else self

    def at_least(self, least: int) -> Sum:
        return self.plus(limit=least - self.total) if self.total < least else self

    def at_most(self, most: int) -> Sum:
        return self.plus(limit=most - self.total) if self.total > most else self
