"""Finishing a squad: crews, weapons, more units, and then whatever is worth its cost."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from math import sqrt

from game.battle.cards import Equipment, Exchange, Frame, Pilot, Weapon
from game.battle.defence import stopped
from game.battle.hangar import Card, Inventory, as_delivered, inventory_key, led_by, used
from game.battle.house_rules import HouseRules
from game.battle.loadout import best_address, loadout, mounted
from game.battle.numbers import Numbers, numbers
from game.battle.protection import shelter
from game.battle.shots import attack_power, attack_value, damage, margin, shock
from game.battle.squads import Design, Squad
from game.battle.traits import attack_traits
from game.battle.units import Unit, UnitId
from game.referee.dice import TWO_D6
from game.referee.sides import Side

# The plain target that weapons are rated against, and how often a shot is at each distance.
EVASION, DEFENCE, ENDURANCE, MOST_PENETRATION = 12, 2, 6, 10
DISTANCES = {1: 0.08, 2: 0.1, 3: 0.12, 4: 0.15, 5: 0.15, 6: 0.15, 8: 0.15, 10: 0.1}
SHOTS = 6
"""That a pilot makes in a battle."""
SACRIFICE = 3.5
"""The durability that a card saves."""
STUN = 7
"""The penetration that a stun is as good as."""
THRIFTS = (0.0, 0.25, 0.5)
"""What a point of cost is held to be worth. Each is tried, and the best squad is kept."""
REPEAT = 0.88
"""A frame or a pilot counts for less each time, so that a squad has some variety."""

_Worths = dict[object, float]


def fill(
    squad: Squad, cards: Iterable[Card], rules: HouseRules, inventory: Inventory | None = None
) -> Squad:
    """Adds to the squad from these cards, within the rules and the inventory. Removes nothing.

    The same arguments give the same squad. It is one that can be fielded if the cards allow that.
    """
    usable = [card for card in cards if inventory is None or inventory[inventory_key(card)] > 0]
    known: _Worths = {}
    tries = [_Outfitter(squad, usable, rules, inventory, thrift, known) for thrift in THRIFTS]
    best = max(tries, key=lambda each: each.work())
    filled = replace(squad, designs=tuple(best.designs))
    if filled.designs and not any(design.leader for design in filled.designs):
        lives = [_life(it, numbers(_on_the_move(it), rules)) for it in filled.designs]
        return led_by(filled, lives.index(max(lives)))
    return filled


def worth(design: Design, rules: HouseRules) -> float:
    """Roughly what a design would be fair at, in cost: fire times life, as in a duel."""
    unit = _on_the_move(design)
    found = numbers(unit, rules)
    movement = 0.65 + 0.08 * min(found.mobility.total, 7) - 0.08 * (design.frame.size - 1)
    movement += 0.006 * found.speed.total
    senses = 0.85 + 0.015 * found.sight.total + 0.003 * (found.sensor.total + found.stealth.total)
    judgement = 0.85 + 0.03 * (found.judgement[0].total if design.pilots else 0)
    return 3 * sqrt((0.3 + _fire(unit)) * _life(design, found)) * movement * senses * judgement


def _on_the_move(design: Design) -> Unit:
    """As it is in most turns."""
    return Unit.fresh(UnitId(Side.CHALLENGER, 1), design)._replace(moved=True)


def _life(design: Design, found: Numbers) -> float:
    frame = design.frame
    shelters = sorted(shelter(frame.sheet, each.card, each.location) for each in design.mounts)
    sheltered = sum(each / rank for rank, each in enumerate(reversed(shelters), 1))
    endurance = min(max((each.total for each in found.endurance), default=0), 12)
    odds = 1.3 ** (found.evasion.total - EVASION) * 1.17 ** (found.defence.total - DEFENCE)
    life = frame.durability + SACRIFICE * len(design.mounts)
    return life * odds * (1 + 0.05 * sheltered) * (0.85 + 0.025 * endurance)


def _fire(unit: Unit) -> float:
    """Mean penetration a turn. Each pilot takes the best weapons that are left."""
    design = unit.design
    guns = {index: it.card.weapon for index, it in enumerate(design.mounts) if it.card.weapon}
    total = 0.0
    for distance, share in DISTANCES.items():
        left = {
            index: min(weapon.uses or SHOTS, SHOTS)
            for index, weapon in guns.items()
            if weapon.min_range <= distance <= weapon.max_range
        }
        for seat in range(len(design.pilots)):
            hits = {i: _mean_hit(unit, seat, i, guns[i], distance) for i in left}
            shots = SHOTS
            for index in sorted(hits, key=lambda each: -hits[each]):
                fired = min(shots, left[index])
                total += share * hits[index] * fired / SHOTS
                shots, left[index] = shots - fired, left[index] - fired
    return total


def _mean_hit(unit: Unit, seat: int, mount: int, weapon: Weapon, distance: int) -> float:
    exchange = Exchange(weapon.melee, distance)
    value = attack_value(unit, seat, mount, exchange).total
    power = attack_power(unit, seat, weapon, exchange).total
    return _penetration(value, power, tuple(attack_traits(unit, seat, mount, exchange).items()))


@cache
def _penetration(value: int, power: int, strengths: tuple[tuple[str, int], ...]) -> float:
    traits, total = dict(strengths), 0
    for roll, ways in TWO_D6.items():
        by = margin(value, roll, EVASION)
        through = damage(by, power) - stopped(DEFENCE, 0, traits.get("piercing", 0))
        least = STUN if shock(by, traits) > ENDURANCE else 0
        total += ways * min(max(through, least), MOST_PENETRATION)
    return total / 36


class _Outfitter:
    def __init__(
        self,
        squad: Squad,
        cards: list[Card],
        rules: HouseRules,
        inventory: Inventory | None,
        thrift: float,
        known: _Worths,
    ) -> None:
        self.designs, self._known = list(squad.designs), known
        self._rules, self._inventory, self._thrift = rules, inventory, thrift
        self._frames = [each for each in cards if isinstance(each, Frame)]
        self._pilots = [each for each in cards if isinstance(each, Pilot) and each.can_take_a_seat]
        self._equipment = [each for each in cards if isinstance(each, Equipment)]
        self._weapons = [each for each in self._equipment if each.weapon]

    def work(self) -> tuple[int, float]:
        """Gives how good the result is: first of all, by the units that have a crew."""
        for unit in range(len(self.designs)):
            if not self.designs[unit].pilots:
                waiting = sum(not each.pilots for each in self.designs[unit + 1 :])
                reserve = waiting * min((each.cost for each in self._pilots), default=0)
                self._take(unit, self._crewed(unit, self.designs[unit]), reserve)
        for unit, design in enumerate(self.designs):
            if not design.weapons:
                self._take(unit, self._equipped(design, self._weapons))
        while len(self.designs) < self._rules.max_units and self._add_unit():
            pass
        self._spend_the_rest()
        crewed = sum(bool(each.pilots) for each in self.designs) - len(self.designs)
        return crewed, sum(self._worth(each) for each in self.designs)

    def _worth(self, design: Design) -> float:
        """The same designs come up again for every unit."""
        mounts = ((each.card.id, each.hardpoint) for each in design.mounts)
        key = (design.frame.id, design.leader, *(each.id for each in design.pilots), *mounts)
        if key not in self._known:
            self._known[key] = worth(design, self._rules)
        return self._known[key]

    def _others(self, unit: int) -> list[Design]:
        return self.designs[:unit] + self.designs[unit + 1 :]

    def _best(self, unit: int, options: Iterable[Design], reserve: int = 0) -> Design | None:
        others = self._others(unit)
        budget = self._rules.cost_limit - reserve - sum(each.cost for each in others)
        taken, had = used(others), used(self.designs[unit : unit + 1])

        def in_inventory(design: Design) -> bool:
            added = used([design]) - had
            inventory = self._inventory
            return inventory is None or all(
                taken[k] + had[k] + n <= inventory[k] for k, n in added.items()
            )

        def merit(design: Design) -> float:
            repeats = taken[inventory_key(design.frame)]
            repeats += 2 * sum(taken[inventory_key(pilot)] for pilot in design.pilots)
            repeats += 2 * (len(design.pilots) - len({pilot.id for pilot in design.pilots}))
            return self._worth(design) * REPEAT**repeats - self._thrift * design.cost

        allowed = (each for each in options if each.cost <= budget and in_inventory(each))
        return max(allowed, key=merit, default=None)

    def _take(self, unit: int, options: Iterable[Design], reserve: int = 0) -> bool:
        if best := self._best(unit, options, reserve):
            self.designs[unit : unit + 1] = [best]
        return best is not None

    def _crewed(self, unit: int, design: Design) -> Iterator[Design]:
        limit = self._rules.mean_judgement
        room = sum(limit - p.judgement for d in (*self._others(unit), design) for p in d.pilots)
        for pilot in self._pilots if len(design.pilots) < design.frame.seats else ():
            if pilot.judgement - limit <= max(room, 0):
                yield replace(design, pilots=(*design.pilots, pilot))

    def _equipped(self, design: Design, cards: list[Equipment]) -> Iterator[Design]:
        taken = loadout(design)
        for card in cards:
            if (address := best_address(design, card)) is not None and address not in taken:
                yield mounted(design, address, card)

    def _add_unit(self) -> bool:
        unit, options = len(self.designs), []
        spare = None if self._inventory is None else self._inventory - used(self.designs)
        for frame in self._frames:
            design = self._best(unit, self._crewed(unit, as_delivered(frame, spare)))
            if design:
                armed = self._best(unit, [design, *self._equipped(design, self._weapons)])
                options.append(armed or design)
        armed_ones = [each for each in options if each.weapons]
        return self._take(unit, armed_ones or ([] if self.designs else options))

    def _spend_the_rest(self) -> None:
        """One card at a time, on the most gain for its cost. The leader's gain counts double."""
        offers = [self._offers(unit) for unit in range(len(self.designs))]
        while any(offers):
            unit = max((u for u, each in enumerate(offers) if each), key=lambda u: offers[u][-1][0])
            _, design = offers[unit].pop()
            # A pilot taken since the offer was made may have used up the room for this one.
            seated = len(design.pilots) > len(self.designs[unit].pilots)
            if seated and design not in self._crewed(unit, self.designs[unit]):
                continue
            if self._take(unit, [design]):
                offers[unit] = self._offers(unit)

    def _offers(self, unit: int) -> list[tuple[float, Design]]:
        """The best last."""
        design = self.designs[unit]
        now, weight = self._worth(design), 2 if design.leader else 1
        seated_ids = {pilot.id for each in self.designs for pilot in each.pilots}
        crews = [*self._crewed(unit, design)]
        new_crews = [each for each in crews if each.pilots[-1].id not in seated_ids]
        offers = [
            (weight * (self._worth(each) - now) / max(each.cost - design.cost, 1), each)
            for each in (*self._equipped(design, self._equipment), *(new_crews or crews))
        ]
        return sorted((each for each in offers if each[0] > 0), key=lambda each: each[0])
