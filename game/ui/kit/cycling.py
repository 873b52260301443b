"""Going round a list."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def next_of(items: Sequence[T], now: object, by: int = 1) -> T:
    """The first follows the last, and anything that is not among them.

    >>> next_of("abc", "a"), next_of("abc", "c"), next_of("abc", "a", -1), next_of("abc", None)
    ('b', 'a', 'c', 'a')
    """
    at = next((index + by for index, each in enumerate(items) if each == now), 0)
    return items[at % len(items)]
