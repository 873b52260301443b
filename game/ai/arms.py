"""What a design's weapons can do at each distance, read once from the referee's own sums."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from math import fsum

from game.battle.board import Board
from game.battle.cards import Equipment
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.shots import Shot, damage
from game.battle.squads import Design
from game.battle.units import Unit
from game.referee.dice import TWO_D6

FAR = 39
"""Plans treat every longer distance as this one, which no weapon reaches."""

# The plain target that weapons are rated against, and how often a fight is at each distance.
PLAIN_EVASION, PLAIN_DEFENCE, MOST_PENETRATION = 12, 2, 9
USUAL_RANGES = {1: 0.15, 2: 0.15, 3: 0.15, 4: 0.15, 5: 0.12, 6: 0.1, 8: 0.1, 10: 0.08}
# What a point of each number is worth for a turn, in points of score.
PRICES = {
    "mobility": 0.25, "speed": 0.05, "defence": 0.6, "evasion": 0.7, "sight": 0.08,
    "sensor": 0.03, "stealth": 0.05, "judgement": 0.2, "endurance": 0.1,
}  # fmt: skip
GUARD_PRICE, ARMOUR_PRICE = 0.2, 0.05


@dataclass(frozen=True, eq=False)
class Gun:
    mount: int
    melee: bool
    indirect: bool
    at: dict[int, tuple[int, int, int]]
    """By distance: the attack value, the same when aimed, and the weapon's damage."""

    def penetration(self, distance: int) -> float:
        if distance not in self.at:
            return 0
        value, _, power = self.at[distance]
        return _penetration(value - PLAIN_EVASION, power)


@cache
def _penetration(edge: int, power: int) -> float:
    """Mean penetration, counting no hit for more than a sacrifice would make of it."""
    hits = ((damage(edge + roll, power) - PLAIN_DEFENCE, ways) for roll, ways in TWO_D6.items())
    return sum(min(amount, MOST_PENETRATION) * ways for amount, ways in hits if amount > 0) / 36


class Arms:
    """What a unit can fire in one turn."""

    def __init__(self, guns: tuple[Gun, ...], pilots: int) -> None:
        self.guns, self.pilots = guns, pilots
        self.range = max((distance for gun in guns for distance in gun.at), default=0)
        seen = [[gun for gun in guns if d in gun.at] for d in range(self.range + 1)]
        self.at = [[gun for gun in each if gun.indirect] for each in seen], seen
        """Without a line of sight and with one, the guns that reach each distance."""


class DesignWeapons:
    """Of one design. Equal questions get the same object, so answers serve as keys."""

    def __init__(self, design: Design, board: Board, rules: HouseRules) -> None:
        self.design, self._board, self._rules = design, board, rules
        asked = [each.when for pilot in design.pilots for each in pilot.abilities]
        self.minds_moving = any(when.moved is not None for when in asked)
        self._minds_damage = any(when.damaged is not None for when in asked)
        self._guns: dict[object, Gun] = {}
        self._arms: dict[object, Arms] = {}
        self._uses: dict[object, tuple[float, float]] = {}

    def gun(self, unit: Unit, seat: int, mount: int, moved: bool) -> Gun:
        damaged = self._minds_damage and unit.durability < self.design.frame.durability
        key = (seat, mount, moved and self.minds_moving, damaged)
        if key not in self._guns:
            weapon = self.design.mounts[mount].card.weapon
            assert weapon is not None
            firing, at = unit._replace(place=Footprint(0, 0), moved=moved), {}
            for distance in range(weapon.min_range, min(weapon.max_range + 1, FAR)):
                target = unit._replace(place=Footprint(distance, 0))
                shot = Shot(self._board, self._rules, firing, seat, mount, target)
                at[distance] = shot.value.total, shot.value.halved("aimed").total, shot.power.total
            self._guns[key] = Gun(mount, weapon.melee, weapon.indirect, at)
        return self._guns[key]

    def arms(self, unit: Unit, moved: bool) -> Arms:
        """As the first conscious pilot would fire them."""
        seats = unit.conscious
        guns = tuple(self.gun(unit, seat, i, moved) for seat in seats[:1] for i in unit.weapons)
        if (guns, len(seats)) not in self._arms:
            self._arms[guns, len(seats)] = Arms(guns, len(seats))
        return self._arms[guns, len(seats)]

    def usefulness(self, unit: Unit, lost: frozenset[int]) -> tuple[float, float]:
        """What the cards not lost are worth each turn, and what their last shots add once."""
        key = (lost, unit.spent)
        if key not in self._uses:
            whole = unit._replace(lost=lost, durability=self.design.frame.durability)
            guns = {self.gun(whole, 0, i, True): whole.uses_left(i) for i in whole.weapons}
            lasting = self._fire([gun for gun, uses in guns.items() if uses is None])
            once = fsum(
                min(uses, 4) * max(self._fire([gun]) - lasting / 2, 0)
                for gun, uses in guns.items()
                if uses
            )
            self._uses[key] = lasting + fsum(_price(each.card) for _, each in whole.mounted), once
        return self._uses[key]

    def _fire(self, guns: list[Gun]) -> float:
        """A unit seldom has the range that it likes, but works towards it."""
        pilots = len(self.design.pilots)
        at = {d: fsum(sorted(gun.penetration(d) for gun in guns)[-pilots:]) for d in USUAL_RANGES}
        return 0.75 * fsum(at[d] * often for d, often in USUAL_RANGES.items()) + 0.2 * max(
            at.values()
        )


def _price(card: Equipment) -> float:
    modifiers = fsum(PRICES.get(number, 0) * by for number, by in card.modifiers.items())
    return modifiers + GUARD_PRICE * min(card.guard, 10) + ARMOUR_PRICE * min(card.armour, 10)
