"""Shares with their intervals, and the spread of thinking times."""

from collections.abc import Iterable
from math import ceil, sqrt
from typing import NamedTuple

Z_95 = 1.959964


class Proportion(NamedTuple):
    hits: int
    tries: int

    @property
    def rate(self) -> float:
        return self.hits / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%: it stays within 0 to 1, and is honest about few games.

        >>> [round(end, 3) for end in Proportion(81, 100).interval]
        [0.722, 0.875]
        """
        if not self.tries:
            return 0.0, 1.0
        pull = Z_95**2 / self.tries
        middle = (self.rate + pull / 2) / (1 + pull)
        half = sqrt(pull * (self.rate * (1 - self.rate) + pull / 4)) / (1 + pull)
        return max(0.0, middle - half), min(1.0, middle + half)


class Spread(NamedTuple):
    median: float
    p95: float
    max: float


def spread(values: Iterable[float]) -> Spread:
    """By nearest rank. There must be at least one value."""
    ranked = sorted(values)
    return Spread(*(ranked[ceil(len(ranked) * part / 100) - 1] for part in (50, 95, 100)))
