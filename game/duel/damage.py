"""The damage table."""

from game.duel.cards import DURABILITY

LOSSES = (5, 10, 20, 30, 50, 80)
"""By result, from 0."""
EXPLOSION = DURABILITY
"""The loss that stands for a result past the table's end. No relic has more to lose."""


def result(power: int, offset: int, armour: int) -> int:
    return power - max(offset, armour)


def loss(power: int, offset: int, armour: int) -> int:
    """`offset` is 0 where none hit.

    >>> loss(7, 0, 5), loss(5, 6, 4), loss(5, 0, 6)
    (20, 0, 1)
    """
    if (margin := result(power, offset, armour)) < 0:
        return 0 if offset > power else 1
    return LOSSES[margin] if margin < len(LOSSES) else EXPLOSION
