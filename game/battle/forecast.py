"""What an attack will come to, over every roll and every way that its target can meet it."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.battle.blasts import Blast, splash
from game.battle.defence import armour, neighbours, shields, stopped
from game.battle.numbers import numbers
from game.battle.open_table import is_face_down
from game.battle.shots import Shot, damage, margin, shock
from game.battle.units import Unit
from game.referee.caching import lazy
from game.referee.dice import TWO_D6

# What a shot's worth counts besides durability, in points of durability.
_GUARD_SPENT, _CARD, _STUN, _KNOCK_OUT, _KILL, _LEADER_KILL = 0.5, 4, 3, 5, 10, 40
_UNSACRIFICED = 0.25
"""The share of a loss dearer than a card that still counts: cards run out."""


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
    stuns: bool = False
    """Whatever the target does. False where a knock-out is as certain."""


_MISS = RollOutcome(Effect.MISS)


class _MostStopped(NamedTuple):
    """What a target can do against a hit on one choice of locations."""

    unguarded: int
    with_guard: int
    """The most that defence and armour stop, and the most that they stop with a guard."""
    can_sacrifice: bool


def _protection(
    target: Unit, locations: tuple[str, ...], defence: int, piercing: int
) -> _MostStopped:
    def guard(location: str) -> int:
        return max(
            (target.design.mounts[it].card.guard for it in shields(target, location)), default=0
        )

    stops = {each: stopped(defence, armour(target, each), piercing) for each in locations}
    return _MostStopped(
        max(stops.values()),
        max(stops[each] + guard(each) for each in locations),
        any(neighbours(target, each) for each in locations),
    )


def _protections(
    target: Unit, aimed_at: str | None, defence: int, piercing: int
) -> Counter[_MostStopped]:
    """In how many of 36 ways the location falls so."""
    key = _MostStopped, target.lost, target.guarded, target.out_until, aimed_at, defence, piercing
    found: Counter[_MostStopped] | None = target.design.memo.get(key)
    if found is None:
        found = target.design.memo[key] = Counter()
        for roll, ways in TWO_D6.items():
            struck = (aimed_at,) if aimed_at else target.design.frame.sheet.hit_by(roll)
            found[_protection(target, struck, defence, piercing)] += ways
    return found


class _Target(NamedTuple):
    protections: tuple[tuple[_MostStopped, int], ...]
    frailest: int
    """The least endurance of its pilots."""
    durability: int
    leader: bool

    def outcome(self, amount: int, protection: _MostStopped, stuns: bool) -> RollOutcome:
        """As `Hit` finds it, many times quicker. A test holds the two together."""
        if amount <= protection.unguarded:
            return RollOutcome(Effect.ABSORBED, stuns=stuns)
        if (loss := amount - protection.with_guard) <= 0:
            return RollOutcome(Effect.GUARD, stuns=stuns)
        effect = Effect.SACRIFICE if protection.can_sacrifice else Effect.THROUGH
        knocks_out, left = loss > self.frailest, self.durability
        stuns &= not (knocks_out and effect is Effect.THROUGH)
        return RollOutcome(effect, min(loss, left), knocks_out, loss >= left, stuns)


class _Attack(NamedTuple):
    rolls: tuple[tuple[int, int], ...]
    value: int
    evasion: int
    power: int
    traits: tuple[tuple[str, int], ...]


class _Outcomes:
    """Of all the rolls. From most places that a player points at, they are the same as before."""

    def __init__(self, attack: _Attack, target: _Target) -> None:
        self.by_roll: dict[int, Counter[RollOutcome]] = {}
        self.ways: Counter[RollOutcome] = Counter()
        self._leader, traits = target.leader, dict(attack.traits)
        for roll, ways in attack.rolls:
            by = margin(attack.value, roll, attack.evasion)
            amount, stuns = damage(by, attack.power), shock(by, traits) > target.frailest
            found = self.by_roll[roll] = Counter()
            for protection, location_ways in target.protections:
                outcome = target.outcome(amount, protection, stuns) if by >= 1 else _MISS
                found[outcome] += location_ways
                self.ways[outcome] += ways * location_ways
        self.total = self.ways.total()

    def chance(self, holds: Callable[[RollOutcome], bool]) -> Fraction:
        return Fraction(sum(n for it, n in self.ways.items() if holds(it)), self.total)

    def of_effect(self, effect: Effect) -> Fraction:
        return self.chance(lambda it: it.effect is effect)

    @lazy
    def split(self) -> dict[Effect, Fraction]:
        return {it: self.of_effect(it) for it in (Effect.THROUGH, Effect.SACRIFICE, Effect.GUARD)}

    @lazy
    def hurt(self) -> Fraction:
        return self.chance(lambda it: it.effect >= Effect.GUARD)

    @lazy
    def worth(self) -> float:
        harms = ((self._harm(it) + _STUN * it.stuns) * n for it, n in self.ways.items())
        return sum(harms) / self.total

    def _harm(self, outcome: RollOutcome) -> float:
        if outcome.effect is Effect.GUARD:
            return _GUARD_SPENT
        kill = _LEADER_KILL if self._leader else _KILL
        harm = outcome.loss + (kill if outcome.kills else _KNOCK_OUT * outcome.knocks_out)
        if outcome.effect is Effect.SACRIFICE and harm > _CARD:
            return _CARD + _UNSACRIFICED * (harm - _CARD)
        return harm


_outcomes = lru_cache(maxsize=256)(_Outcomes)


class Forecast:
    def __init__(self, shot: Shot, known: Iterable[Unit] = ()) -> None:
        """`known` are the units that its splash may reach."""
        self.shot = shot
        self.splash: list[Blast] = []
        """What any hit does to those around the target."""
        if strength := shot.traits.get("splash"):
            around = {it.id: it for it in (*known, shot.attacker) if not is_face_down(it)}.values()
            self.splash = splash(shot.board, shot.rules, strength, shot.target, around)
        own = numbers(shot.target, shot.rules, shot.exchange)
        unit, piercing = shot.target, shot.traits.get("piercing", 0)
        protections = tuple(_protections(unit, shot.aimed_at, own.defence.total, piercing).items())
        frailest = min(each.total for each in own.endurance)
        sums = shot.value.total, shot.evasion.total, shot.power.total
        self._outcomes = outcomes = _outcomes(
            _Attack(tuple(shot.rolls.items()), *sums, tuple(shot.traits.items())),
            _Target(protections, frailest, unit.durability, unit.design.leader),
        )
        self._ways, self.chance, self.of_effect = outcomes.ways, outcomes.chance, outcomes.of_effect
        self.by_roll = outcomes.by_roll
        """For each total of the roll to hit, in how many of 36 ways each outcome follows."""

    @property
    def split(self) -> dict[Effect, Fraction]:
        """The parts of `hurt`, the gravest first."""
        return self._outcomes.split

    @property
    def hurt(self) -> Fraction:
        """That it gets past defence and armour, and so costs a guard, a card or durability."""
        return self._outcomes.hurt

    @property
    def harms(self) -> bool:
        """Whether any roll hurts or stuns the target, or splashes one of its side."""
        side = self.shot.target.id.side
        splashes = any(it.unit.id.side is side for it in self.splash) and self.shot.chance()
        return bool(self.hurt or splashes or any(it.stuns for it in self._ways))

    def knock_out(self, forced: bool) -> Fraction:
        """If `forced`, whatever the target does; otherwise unless it sacrifices a card."""
        return self.chance(
            lambda it: it.stuns or (it.knocks_out and (it.effect is Effect.THROUGH or not forced))
        )

    def kill(self, forced: bool) -> Fraction:
        """As for `knock_out`."""
        return self.chance(lambda it: it.kills and (it.effect is Effect.THROUGH or not forced))

    @property
    def mean_loss(self) -> float:
        """Of durability, if the target guards and makes no sacrifice."""
        return sum(it.loss * n for it, n in self._ways.items()) / self._outcomes.total

    @lazy
    def worth(self) -> float:
        """The mean harm to a target that meets it as cheaply as it can, to compare shots by."""
        direct = self._outcomes.worth
        if not self.splash:
            return direct
        return direct + float(self.shot.chance()) * sum(map(self._splash_harm, self.splash))

    def _splash_harm(self, blast: Blast) -> float:
        """Below 0 on a friend."""
        unit, loss = blast.unit, blast.penetration.total
        kill = _LEADER_KILL if unit.design.leader else _KILL
        harm = unit.durability + kill if loss >= unit.durability else loss
        return harm if unit.id.side is self.shot.target.id.side else -harm
