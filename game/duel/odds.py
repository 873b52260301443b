"""Exact odds, counted over all 100 rolls.

A relic user has a choice, so the odds take it that they read the dice for the most effect now, and
among equals keep the lowest die.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from game.duel import damage
from game.duel.checks import VALUES, Rating, Reading, every_check, readings, swapped
from game.duel.fighters import Fighter
from game.duel.shots import Aim, pierces

ROLLS = len(VALUES)
_CACHED = 20_000


class Effect(NamedTuple):
    """What a shot comes to. A better one sorts higher."""

    hit: bool
    pierces: bool = False
    power: int = 0
    steady: bool = True
    """False is a fumble."""


class Body(NamedTuple):
    """All that an armour check depends on."""

    armour: Rating
    durability: int
    relic_die: int | None

    @staticmethod
    def of(fighter: Fighter) -> "Body":
        return Body(fighter.armour_rating, fighter.durability, fighter.relic_die)


class Odds(NamedTuple):
    """Chances are from 0 to 1."""

    hit: float
    fumble: float
    pierce: float
    dealt: Mapping[int, float]
    """The chance of each loss to the enemy."""
    taken: Mapping[int, float]
    """And to the relic that shoots."""


@cache
def _rolls(relic_die: int | None) -> Counter[tuple[Reading, ...]]:
    """The ways to read each roll, with the lowest die kept first, and how many rolls give them."""
    return Counter(
        tuple(sorted(readings(faces, relic_die), key=lambda each: each.kept or 0))
        for faces in product(range(10), repeat=2)
    )


@cache
def _pickers(relic_die: int | None) -> list[tuple[Callable[[Sequence[int]], tuple[int, ...]], int]]:
    """For each roll, what takes its readings' entries from a list by value. Always several."""
    rolls = _rolls(relic_die).items()
    return [(itemgetter(ways[0].value, *(each.value for each in ways)), n) for ways, n in rolls]


@lru_cache(maxsize=_CACHED)
def levels(rating: Rating, durability: int, relic_die: int | None) -> Mapping[int, int]:
    """How many rolls give each level of a position or armour check."""
    by_value, found = [each.level for each in every_check(rating, durability)], Counter[int]()
    for pick, rolls in _pickers(relic_die):
        found[max(pick(by_value))] += rolls
    return found


def powers(aim: Aim, relic_die: int | None) -> Mapping[tuple[int, int], int]:
    """How many rolls hit with each highest power level, and highest dramatic one (or −1).

    It is `effects` without the die that is kept, and quick enough to ask of every possible shot.
    """
    return _powers(aim.hit, aim.power, aim.durability, max(aim.least_level, 0), relic_die)


@lru_cache(maxsize=_CACHED)
def _powers(
    hit: Rating, power: Rating, durability: int, least: int, relic_die: int | None
) -> Mapping[tuple[int, int], int]:
    plain, dramatic, checks = [-1] * ROLLS, [-1] * ROLLS, every_check(power)
    for each in every_check(hit)[:durability]:
        if each.level >= least:
            check = checks[swapped(each.value)]
            plain[each.value] = check.level
            dramatic[each.value] = check.level if check.dramatic else -1
    found: dict[tuple[int, int], int] = {}
    for pick, rolls in _pickers(relic_die):
        if (best := max(pick(plain))) >= 0:
            both = best, max(pick(dramatic))
            found[both] = found.get(both, 0) + rolls
    return found


@lru_cache(maxsize=500)
def effect_by_value(aim: Aim, against: int | None = None) -> tuple[Effect, ...]:
    """`against` is the power of the attack that this shot offsets."""
    powers, found = every_check(aim.power), []
    for hit in every_check(aim.hit, aim.durability):
        if aim.hits(hit):
            check = powers[swapped(hit.value)]
            power = check.level + aim.interceptor
            through = against is not None and pierces(check.dramatic, power, against)
            found.append(Effect(True, through, power))
        else:
            found.append(Effect(False, steady=not hit.fumble))
    return tuple(found)


@lru_cache(maxsize=500)
def effects(
    aim: Aim, relic_die: int | None, against: int | None = None
) -> Mapping[tuple[Effect, int | None], int]:
    """How many rolls give each effect, with the relic die that is left."""
    by_value, found = effect_by_value(aim, against), Counter[tuple[Effect, int | None]]()
    for ways, rolls in _rolls(relic_die).items():
        best = max(ways, key=lambda each: by_value[each.value])
        found[by_value[best.value], best.kept] += rolls
    return found


@lru_cache(maxsize=_CACHED)
def losses(power: int, offset: int, body: Body) -> Mapping[int, int]:
    """How many armour rolls give each loss."""
    found = Counter[int]()
    for level, rolls in levels(*body).items():
        found[damage.loss(power, offset, level)] += rolls
    return found


def _chances(counts: Mapping[int, int]) -> dict[int, float]:
    """From counts of two rolls in a row. What they leave over is no loss."""
    whole = Counter(counts)
    whole[0] += ROLLS**2 - whole.total()
    return {loss: n / ROLLS**2 for loss, n in sorted(whole.items()) if n}


def _odds(
    found: Mapping[tuple[Effect, int | None], int], dealt: Counter[int], taken: Counter[int]
) -> Odds:
    return Odds(
        hit=sum(n for (effect, _), n in found.items() if effect.hit) / ROLLS,
        fumble=sum(n for (effect, _), n in found.items() if not effect.steady) / ROLLS,
        pierce=sum(n for (effect, _), n in found.items() if effect.pierces) / ROLLS,
        dealt=_chances(dealt),
        taken=_chances(taken),
    )


def _add(counts: Counter[int], more: Mapping[int, int], times: int) -> None:
    for loss, rolls in more.items():
        counts[loss] += rolls * times


def attack_odds(attacker: Fighter, weapon: int, target: Fighter) -> Odds:
    """If the target does not offset."""
    found = effects(Aim.of(attacker, weapon, target), attacker.relic_die)
    dealt, body = Counter[int](), Body.of(target)
    for (effect, _), rolls in found.items():
        if effect.hit:
            _add(dealt, losses(effect.power, 0, body), rolls)
    return _odds(found, dealt, Counter())


def offset_odds(target: Fighter, weapon: int | None, attacker: Fighter, power: int) -> Odds:
    """Of meeting a hit of this power with a weapon, or with armour alone."""
    found: Mapping[tuple[Effect, int | None], int] = {(Effect(False), target.relic_die): ROLLS}
    if weapon is not None:
        found = effects(Aim.of(target, weapon, attacker, offsets=True), target.relic_die, power)
    dealt, taken = Counter[int](), Counter[int]()
    own, other = Body.of(target), Body.of(attacker)
    for (effect, kept), rolls in found.items():
        if effect.pierces:
            _add(dealt, losses(effect.power, power, other), rolls)
        else:
            _add(taken, losses(power, effect.power, Body(*own[:2], kept)), rolls)
    return _odds(found, dealt, taken)


def mean_loss(chances: Mapping[int, float], durability: int) -> float:
    return sum(min(loss, durability) * chance for loss, chance in chances.items())


def chance_to_fall(chances: Mapping[int, float], durability: int) -> float:
    return sum(chance for loss, chance in chances.items() if loss >= durability)
