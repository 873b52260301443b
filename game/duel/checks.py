"""The check: two ten-sided dice, read as a value, against a ladder of target numbers."""

from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

VALUES = range(100)


class Rating(NamedTuple):
    """All that decides the level of a value."""

    base: int
    scale: int
    piloting: int = 0
    drama: int = 1
    """What a dramatic success gains."""


class Reading(NamedTuple):
    """One way to read the dice."""

    value: int
    kept: int | None = None
    """The relic die afterwards."""


class Check(NamedTuple):
    value: int
    level: int
    dramatic: bool = False
    fumble: bool = False
    kept: int | None = None


@lru_cache(maxsize=2_000)
def targets(rating: Rating) -> tuple[int, ...]:
    """The target numbers, from level 1 up.

    >>> targets(Rating(11, 8))
    (88, 44, 22, 11, 6, 3)
    """
    base = rating.base
    found = [base << doublings for doublings in reversed(range(rating.scale.bit_length()))]
    divisor = 2
    while base / divisor > 2.5:
        found.append((2 * base + divisor) // (2 * divisor))
        divisor *= 2
    return tuple(target + rating.piloting for target in found)


def check(rating: Rating, reading: Reading, durability: int | None = None) -> Check:
    """With no durability, it cannot fumble."""
    value, kept = reading
    if durability is not None and value >= durability:
        return Check(value, 0, fumble=True, kept=kept)
    level = sum(target >= value for target in targets(rating))
    dramatic = level > 0 and value == swapped(value)
    return Check(value, level + rating.drama * dramatic, dramatic, kept=kept)


@lru_cache(maxsize=2_000)
def every_check(rating: Rating, durability: int | None = None) -> tuple[Check, ...]:
    """By value."""
    return tuple(check(rating, Reading(value), durability) for value in VALUES)


def swapped(value: int) -> int:
    return value % 10 * 10 + value // 10


@cache
def readings(faces: tuple[int, ...], relic_die: int | None) -> tuple[Reading, ...]:
    """Every different way to read a roll, lowest first.

    >>> [each.value for each in readings((7, 2), 2)]
    [22, 27, 72]
    """
    if relic_die is None:
        return (Reading(10 * faces[0] + faces[1]),)
    ways = permutations((*faces, relic_die))
    return tuple(sorted({Reading(10 * tens + units, kept) for tens, units, kept in ways}))
