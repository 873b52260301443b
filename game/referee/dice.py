"""Dice that depend only on a seed and on how many rolls came before."""

import hashlib

TWO_D6 = {total: 6 - abs(total - 7) for total in range(2, 13)}
"""How many of the 36 rolls give each total."""


def derive(seed: int, purpose: object) -> int:
    """A seed for one purpose, from which the first cannot be worked out."""
    digest = hashlib.blake2b(f"{seed}/{purpose}".encode(), digest_size=16).digest()
    return int.from_bytes(digest)


def nth_roll(seed: int, n: int, dice: int, sides: int) -> tuple[int, ...]:
    number = derive(seed, n)
    return tuple(number // sides**die % sides + 1 for die in range(dice))
