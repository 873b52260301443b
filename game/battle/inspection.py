"""A design as it would stand at the start of a battle, and what is wasted in it."""

from collections.abc import Iterator

from game.battle.hangar import cards_of, inventory_key, used
from game.battle.house_rules import HouseRules
from game.battle.numbers import Numbers, numbers
from game.battle.squads import Design, Mount, Squad
from game.battle.units import Unit, UnitId
from game.referee.sides import Side
from game.referee.words import Name, Phrase


def fresh_numbers(design: Design, rules: HouseRules) -> Numbers:
    return numbers(Unit.fresh(UnitId(Side.CHALLENGER, 1), design), rules)


def accuracy_lost(mount: Mount) -> int:
    weapon = mount.card.weapon
    return max(0, weapon.accuracy - mount.hardpoint.tracking) if weapon else 0


def remarks(design: Design, rules: HouseRules) -> Iterator[Phrase]:
    """What is allowed, but may not be meant."""
    found = fresh_numbers(design, rules)
    if steps := -found.mobility.terms.get("overweight", 0):
        over = found.weight - found.capacity.total
        yield Phrase("hangar.overweight", n=over, mobility=steps, speed=2 * steps)
    for pilot in design.pilots:
        if pilot.skills and design.frame.type not in pilot.skills:
            yield Phrase("hangar.wrong_skill", pilot=pilot.name, frame=design.frame.name)
    for mount in design.mounts:
        if lost := accuracy_lost(mount):
            tracking = mount.hardpoint.tracking
            yield Phrase("hangar.tracking", card=mount.card.name, n=lost, tracking=tracking)
        if mount.carrier is not None and mount.card.hardpoints:
            yield Phrase("hangar.too_deep", card=mount.card.name)
    if not design.weapons:
        yield Phrase("hangar.unarmed")


def displaced(before: Squad, after: Squad) -> tuple[Name, ...]:
    """The cards that a change takes out of the squad."""
    names = {inventory_key(card): card.name for each in before.designs for card in cards_of(each)}
    return tuple(names[key] for key in (used(before.designs) - used(after.designs)).elements())
