"""What an attack will come to, over every roll and every way that its target can meet it."""

from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from game.battle.defence import armour, neighbours, shields
from game.battle.numbers import numbers
from game.battle.shots import Shot
from game.battle.units import Unit
from game.referee.caching import lazy
from game.referee.dice import TWO_D6

# What a shot's worth counts besides durability, in points of durability.
_GUARD_SPENT, _CARD, _KNOCK_OUT, _KILL, _LEADER_KILL = 0.5, 4, 5, 10, 40
_UNSACRIFICED = 0.25
"""The share of a loss dearer than a card that still counts: cards run out."""


def percent(chance: Fraction) -> str:
    """Never 0 or 100 unless it is certain."""
    return f"{round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))}%"


class Effect(IntEnum):
    """Of one roll, by the least that it can cost the target. The graver are greater."""

    MISS = 0
    ABSORBED = 1
    """By defence and armour alone."""
    GUARD = 2
    """A guard can stop all of it."""
    SACRIFICE = 3
    """Only a sacrifice can."""
    THROUGH = 4
    """Nothing can."""


class RollOutcome(NamedTuple):
    effect: Effect
    loss: int = 0
    """Of durability, at the least, without a sacrifice. The next two are also without one."""
    knocks_out: bool = False
    kills: bool = False


class _Protection(NamedTuple):
    """What a target can do against a hit on one choice of locations."""

    armour: int
    with_guard: int
    """The most that armour alone stops, and the most that it stops with a guard."""
    can_sacrifice: bool


def _protection(target: Unit, locations: tuple[str, ...]) -> _Protection:
    def guard(location: str) -> int:
        return max(
            (target.design.mounts[it].card.guard for it in shields(target, location)), default=0
        )

    return _Protection(
        max(armour(target, each) for each in locations),
        max(armour(target, each) + guard(each) for each in locations),
        any(neighbours(target, each) for each in locations),
    )


def _protections(target: Unit, aimed_at: str | None) -> Counter[_Protection]:
    """In how many of 36 ways the location falls so."""
    key = _Protection, target.lost, target.guarded, target.out_until, aimed_at
    found: Counter[_Protection] | None = target.design.memo.get(key)
    if found is None:
        found = target.design.memo[key] = Counter()
        for roll, ways in TWO_D6.items():
            struck = (aimed_at,) if aimed_at else target.design.frame.sheet.hit_by(roll)
            found[_protection(target, struck)] += ways
    return found


class Forecast:
    def __init__(self, shot: Shot) -> None:
        self.shot = shot
        self._numbers = numbers(shot.target, shot.rules, shot.exchange)
        self.by_roll: dict[int, Counter[RollOutcome]] = {roll: Counter() for roll in shot.rolls}
        """For each total of the roll to hit, in how many of 36 ways each outcome follows."""
        self._ways: Counter[RollOutcome] = Counter()
        protections = _protections(shot.target, shot.aimed_at).items()
        for roll, ways in shot.rolls.items():
            damage = shot.damage_on(roll)
            for protection, location_ways in protections:
                outcome = self._outcome(damage, protection)
                self.by_roll[roll][outcome] += location_ways
                self._ways[outcome] += ways * location_ways

    def _outcome(self, damage: int | None, protection: _Protection) -> RollOutcome:
        """As `Hit` finds it, many times quicker. A test holds the two together."""
        if damage is None:
            return RollOutcome(Effect.MISS)
        past_defence, left = damage - self._numbers.defence.total, self.shot.target.durability
        if past_defence <= protection.armour:
            return RollOutcome(Effect.ABSORBED)
        if (loss := past_defence - protection.with_guard) <= 0:
            return RollOutcome(Effect.GUARD)
        effect = Effect.SACRIFICE if protection.can_sacrifice else Effect.THROUGH
        knocks_out = any(loss > each.total for each in self._numbers.endurance)
        return RollOutcome(effect, min(loss, left), knocks_out, loss >= left)

    def chance(self, holds: Callable[[RollOutcome], bool]) -> Fraction:
        return Fraction(sum(n for it, n in self._ways.items() if holds(it)), self._ways.total())

    def of_effect(self, effect: Effect) -> Fraction:
        return self.chance(lambda it: it.effect is effect)

    @lazy
    def split(self) -> dict[Effect, Fraction]:
        """The parts of `hurt`, the gravest first."""
        return {it: self.of_effect(it) for it in (Effect.THROUGH, Effect.SACRIFICE, Effect.GUARD)}

    @lazy
    def hurt(self) -> Fraction:
        """That it gets past defence and armour, and so costs a guard, a card or durability."""
        return self.chance(lambda it: it.effect >= Effect.GUARD)

    def knock_out(self, forced: bool) -> Fraction:
        """If `forced`, whatever the target does; otherwise unless it sacrifices a card."""
        return self.chance(lambda it: it.knocks_out and (it.effect is Effect.THROUGH or not forced))

    def kill(self, forced: bool) -> Fraction:
        """As for `knock_out`."""
        return self.chance(lambda it: it.kills and (it.effect is Effect.THROUGH or not forced))

    @property
    def mean_loss(self) -> float:
        """Of durability, if the target guards and makes no sacrifice."""
        return sum(it.loss * n for it, n in self._ways.items()) / self._ways.total()

    @lazy
    def worth(self) -> float:
        """The mean harm to a target that meets it as cheaply as it can, to compare shots by."""
        return sum(self._harm(it) * n for it, n in self._ways.items()) / self._ways.total()

    def _harm(self, outcome: RollOutcome) -> float:
        if outcome.effect is Effect.GUARD:
            return _GUARD_SPENT
        kill = _LEADER_KILL if self.shot.target.design.leader else _KILL
        harm = outcome.loss + (kill if outcome.kills else _KNOCK_OUT * outcome.knocks_out)
        if outcome.effect is Effect.SACRIFICE and harm > _CARD:
            return _CARD + _UNSACRIFICED * (harm - _CARD)
        return harm
