"""Which traits are in force: a card's and an ability's count while their `when` holds."""

from collections.abc import Iterable

from game.battle.cards import (
    ATTACK_TRAITS,
    CELL_TRAITS,
    UNIT_TRAITS,
    Ability,
    Equipment,
    Exchange,
    Situation,
    Traits,
)
from game.battle.units import Unit


def _total(names: Iterable[str], cards: Iterable[Equipment | Ability], now: Situation) -> Traits:
    live = [card.traits for card in cards if card.traits and card.when.holds(now)]
    totals = ((name, sum(each.get(name, 0) for each in live)) for name in names if live)
    return {name: total for name, total in totals if total}


def attack_traits(unit: Unit, seat: int, weapon: int, exchange: Exchange) -> Traits:
    """Those of the weapon, of the cards that are no weapons, and of the firing pilot."""
    if not unit.design.has_traits:
        return {}
    cards = [it.card for index, it in unit.mounted if index == weapon or not it.card.weapon]
    abilities = unit.design.pilots[seat].abilities
    return _total(ATTACK_TRAITS, [*cards, *abilities], unit.situation(exchange))


def unit_traits(unit: Unit) -> Traits:
    """Those of all its cards, and of its conscious pilots."""
    abilities = (each for seat in unit.conscious for each in unit.design.pilots[seat].abilities)
    cards = (mount.card for _, mount in unit.mounted)
    return _total(UNIT_TRAITS, [*cards, *abilities], unit.situation())


def cell_traits(unit: Unit, mount: int) -> Traits:
    """Those of the card alone."""
    return _total(CELL_TRAITS, [unit.design.mounts[mount].card], unit.situation())
