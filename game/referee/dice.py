"""Dice that depend only on a seed and on how many rolls came before."""

import hashlib
from fractions import Fraction

TWO_D6 = {total: 6 - abs(total - 7) for total in range(2, 13)}
"""How many of the 36 rolls give each total."""


def percent(chance: Fraction | float) -> str:
    """Never 0 or 100 unless it is certain.

    >>> [percent(each) for each in (0, 0.001, 0.5, 0.999, sum([0.1] * 10))]
    ['0%', '1%', '50%', '99%', '100%']
    """
    certain = round(float(chance), 12) in (0, 1)  # A sum of floats may just miss 1.
    return f"{round(100 * chance) if certain else min(99, max(1, round(100 * chance)))}%"


def derive(seed: int, purpose: object) -> int:
    """A seed for one purpose, from which the first cannot be worked out."""
    digest = hashlib.blake2b(f"{seed}/{purpose}".encode(), digest_size=16).digest()
    return int.from_bytes(digest)


def nth_roll(seed: int, n: int, dice: int, sides: int) -> tuple[int, ...]:
    number = derive(seed, n)
    return tuple(number // sides**die % sides + 1 for die in range(dice))
