"""The point budget of a relic, and what its weapons cost."""

from collections.abc import Collection, Iterator

from game.duel.cards import Sheet, Trait
from game.referee.sums import Sum
from game.referee.words import Phrase

POINTS = 40
MOST_WEAPONS = 4
FLAT_COST = 3
"""Of any weapon. Without it, many weak weapons beat a few good ones."""
POWER_PER_POINT = 5
MELEE_REBATE = 2


def price(power: int, hit: int, melee: bool, traits: Collection[Trait]) -> Sum:
    """The least capacity that such a weapon may cost.

    >>> price(15, -1, False, [Trait.SHARP_DAMAGE]).total
    6
    """
    return Sum(
        flat=FLAT_COST,
        power=-(-power // POWER_PER_POINT),
        modifier=hit,
        melee=-MELEE_REBATE * melee,
        traits=len(traits),
    ).at_least(FLAT_COST)


def sheet_faults(sheet: Sheet) -> Iterator[Phrase]:
    if (points := sheet.position + sheet.hit + sheet.armour + sheet.capacity) > POINTS:
        yield Phrase("duel.problem.points", points=points, limit=POINTS)
    if (cost := sum(weapon.cost for weapon in sheet.weapons)) > sheet.capacity:
        yield Phrase("duel.problem.capacity", cost=cost, capacity=sheet.capacity)
