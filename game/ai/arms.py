"""What a design's weapons can do at each distance, read once from the referee's own sums."""

from __future__ import annotations

from collections import defaultdict
from functools import cache, lru_cache
from math import fsum
from typing import NamedTuple

from game.battle.board import Board
from game.battle.cards import Condition, Equipment, Exchange
from game.battle.defence import stopped
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.shots import Shot, damage, shock
from game.battle.squads import Design
from game.battle.units import Unit
from game.referee.dice import TWO_D6

FAR = 39
"""Plans treat every longer distance as this one, which no weapon reaches."""

# The plain target that weapons are rated against, and how often a fight is at each distance.
PLAIN_EVASION, PLAIN_DEFENCE, PLAIN_ENDURANCE, MOST_PENETRATION = 12, 2, 6, 9
USUAL_RANGES = {1: 0.15, 2: 0.15, 3: 0.15, 4: 0.15, 5: 0.12, 6: 0.1, 8: 0.1, 10: 0.08}
# In such a rating: a stun as penetration, the units that a splash reaches, and the gain of aiming.
STUN, SPLASHED, AIMING = 3, 0.4, 1.4
# What a point of each number and trait is worth for a turn, in points of score.
PRICES = {
    "mobility": 0.25, "speed": 0.05, "defence": 0.6, "evasion": 0.7, "sight": 0.08,
    "sensor": 0.03, "stealth": 0.05, "judgement": 0.2, "endurance": 0.1, "jamming": 0.1,
}  # fmt: skip
GUARD_PRICE, ARMOUR_PRICE = 0.2, 0.05
CONDITIONAL = 0.5
"""What is left of a price when the card has a `when`."""
LAUNCH_PRICE = 0.8
"""Of each use of a card that is fired only at cells."""
MOST_KEPT = 1000


class Impact:
    """What a hit does for its margin. There is one of each, so that it is a quick key."""

    def __init__(self, power: int, traits: tuple[tuple[str, int], ...], aimed: bool) -> None:
        self.power, self.traits, self.aimed = power, dict(traits), aimed
        self.piercing, self.splash = self.traits.get("piercing", 0), self.traits.get("splash", 0)


_impact = cache(Impact)


class Firing(NamedTuple):
    """The attacker's half of a shot."""

    value: int
    impact: Impact
    exchange: Exchange

    @staticmethod
    def of(shot: Shot) -> Firing:
        impact = _impact(shot.power.total, tuple(shot.traits.items()), bool(shot.aimed_at))
        return Firing(shot.value.total, impact, shot.exchange)


class Gun:
    """A weapon in one pilot's hands. Equal ones are one object, whoever carries them."""

    def __init__(self, indirect: bool, at: tuple[tuple[int, tuple[Firing, Firing]], ...]) -> None:
        self.indirect, self.at = indirect, dict(at)
        """By distance: as it is, and aimed."""
        self.range = max(self.at, default=0)
        values = defaultdict(list)
        for distance, firings in at:
            for each in firings:
                values[each.impact].append((distance, each.value))
        self.impacts = [(it, max(value for _, value in at), at) for it, at in values.items()]
        """Each with its best attack value, and with its attack value at each distance."""

    def rating(self, distance: int) -> float:
        return max((_rating(it.value, it.impact) for it in self.at.get(distance, ())), default=0)


_gun = lru_cache(MOST_KEPT)(Gun)


@cache
def _rating(value: int, impact: Impact) -> float:
    """Mean penetration of a plain target, counting no hit for more than a sacrifice would."""

    def hit(by: int) -> float:
        through = damage(by, impact.power) - stopped(PLAIN_DEFENCE, 0, impact.piercing)
        stun = STUN * (shock(by, impact.traits) > PLAIN_ENDURANCE)
        splash = SPLASHED * max(impact.splash - PLAIN_DEFENCE, 0)
        return min(max(through, 0), MOST_PENETRATION) + stun + splash

    margins = {value + roll - PLAIN_EVASION: ways for roll, ways in TWO_D6.items()}
    mean = fsum(hit(by) * ways for by, ways in margins.items() if by > 0) / 36
    return mean * AIMING if impact.aimed else mean


class Arms:
    """What a unit can fire in one turn."""

    def __init__(self, guns: tuple[Gun, ...], pilots: int) -> None:
        self.guns, self.pilots = guns, pilots
        self.indirect = tuple(gun for gun in guns if gun.indirect)
        self.range = max((gun.range for gun in guns), default=0)
        plain = (firing for gun in guns for firing, _ in gun.at.values())
        self.splash = max((firing.impact.splash for firing in plain), default=0)


_arms = lru_cache(MOST_KEPT)(Arms)


class DesignWeapons:
    """Of one design. Equal questions get the same object, so answers serve as keys."""

    def __init__(self, design: Design, board: Board, rules: HouseRules) -> None:
        self.design, self._board, self._rules = design, board, rules
        cards = [mount.card for mount in design.mounts]
        self.minds_moving = any(when.moved is not None for when in design.conditions)
        self._minds_damage = any(when.damaged is not None for when in design.conditions)
        self._aids = frozenset(i for i, card in enumerate(cards) if card.traits and not card.weapon)
        """The cards that may lend a trait to every weapon."""
        self._prices = list(map(_price, cards))
        self._guns: dict[object, Gun] = {}
        self._uses: dict[object, tuple[float, float]] = {}

    def gun(self, unit: Unit, seat: int, mount: int) -> Gun:
        damaged = self._minds_damage and unit.situation().damaged
        key = (seat, mount, unit.moved and self.minds_moving, damaged, unit.lost & self._aids)
        if key not in self._guns:
            weapon = self.design.mounts[mount].card.weapon
            assert weapon is not None
            attacker, at = unit._replace(place=Footprint(0, 0)), {}
            anywhere = next(iter(self.design.frame.sheet.by_id))
            for distance in range(weapon.min_range, min(weapon.max_range + 1, FAR)):
                target = unit._replace(place=Footprint(distance, 0))
                shot = self._board, self._rules, attacker, seat, mount, target
                at[distance] = Firing.of(Shot(*shot)), Firing.of(Shot(*shot, anywhere))
            self._guns[key] = _gun(weapon.indirect, tuple(at.items()))
        return self._guns[key]

    def arms(self, unit: Unit) -> Arms:
        """As the first conscious pilot would fire them."""
        seats = unit.conscious
        guns = tuple([self.gun(unit, seat, i) for seat in seats[:1] for i in unit.weapons])
        return _arms(guns, len(seats))

    def usefulness(self, unit: Unit, lost: frozenset[int]) -> tuple[float, float]:
        """What the cards not lost are worth each turn, and what their last shots add once."""
        key = (lost, unit.spent)
        if key not in self._uses:
            whole = unit._replace(lost=lost, durability=self.design.frame.durability, moved=True)
            guns = [(self.gun(whole, 0, i), whole.uses_left(i)) for i in whole.weapons]
            lasting = _fire(tuple(it for it, uses in guns if uses is None), len(self.design.pilots))
            once = [min(n, 4) * max(_fire((it,), 1) - lasting / 2, 0) for it, n in guns if n]
            launchers = (i for i, mount in whole.mounted if mount.card.launcher)
            once += [LAUNCH_PRICE * min(whole.uses_left(i) or 4, 4) for i in launchers]
            prices = fsum([price for i, price in enumerate(self._prices) if i not in lost])
            self._uses[key] = lasting + prices, fsum(once)
        return self._uses[key]


@lru_cache(MOST_KEPT)
def _fire(guns: tuple[Gun, ...], pilots: int) -> float:
    """A unit seldom has the range that it likes, but works towards it."""
    at = {d: fsum(sorted(gun.rating(d) for gun in guns)[-pilots:]) for d in USUAL_RANGES}
    return 0.75 * fsum(at[d] * often for d, often in USUAL_RANGES.items()) + 0.2 * max(at.values())


def _price(card: Equipment) -> float:
    effects = fsum(PRICES.get(name, 0) * by for name, by in (card.modifiers | card.traits).items())
    effects *= 1 if card.when == Condition() else CONDITIONAL
    return effects + GUARD_PRICE * min(card.guard, 10) + ARMOUR_PRICE * min(card.armour, 10)
