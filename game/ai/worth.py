"""What a unit is worth, in points of score, and how much of that a hit or a shot takes away.

Floats are added with `fsum` and never raised to a power, here and in all that builds on this: `sum`
and `**` round differently from one Python or system to the next, and a seed must give one game.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from math import fsum
from operator import mul
from typing import NamedTuple
from weakref import proxy

from game.ai.arms import FAR, Arms, DesignWeapons, Gun
from game.ai.lazy_dict import LazyDict
from game.battle.board import Board
from game.battle.cards import Exchange
from game.battle.defence import armour, neighbours, shields
from game.battle.house_rules import HouseRules
from game.battle.numbers import Numbers, numbers
from game.battle.shots import damage
from game.battle.squads import Design
from game.battle.units import Unit, UnitId
from game.referee.caching import lazy
from game.referee.dice import TWO_D6
from game.referee.sides import Side

HORIZON = 4
"""Further turns count for nothing: too much happens before them."""
CARD_AS_DURABILITY = 5.0
"""Any card can stop one hit."""
PRESENCE = 1.2
"""For a turn, what any unit is worth as a holder of ground and a drawer of fire."""
WEAR, LATE_WEAR, LEADER_WEAR = 0.66, 0.14, 0.65
"""The shares of worth that wear takes away: evenly, mostly near the end, and of leading."""
GUARD_COST = 0.6
"""What a target is thought to give to keep its shield for a later hit."""
LONGEST_OUT = 4
RANGED, MELEE = Exchange(False, 4), Exchange(True, 1)
MOST_VALUERS, MOST_VALUATIONS = 64, 150


class Protection(NamedTuple):
    """What a location can meet a hit with. Locations with the same are alike to a plan."""

    armour: int
    shield: int | None
    spare: int | None
    """The card there that is cheapest to sacrifice."""


class Response(NamedTuple):
    """A hit, met in the best way."""

    harm: float
    guard: int | None = None
    sacrifice: int | None = None
    loss: int = 0


class HarmByDistance:
    """The harm that one unit can expect to do to another in a turn, by distance."""

    def __init__(self, seen: list[float], blind: list[float]) -> None:
        self.seen, self.blind = seen, blind
        """With a line of sight, and without."""
        self.range = max((d for d, harm in enumerate(seen) if harm), default=0)
        self._within: dict[int, list[float]] = {0: seen}

    def within(self, steps: int) -> list[float]:
        """At the best distance that so many steps can bring about."""
        if steps not in self._within:
            end = min(self.range + steps + 1, FAR)
            best = [max(self.seen[max(d - steps, 0) : d + steps + 1]) for d in range(end)]
            self._within[steps] = best + [0.0] * (FAR + 1 - end)
        return self._within[steps]


class Valuer:
    """Makes the valuations of one design, and keeps them."""

    def __init__(self, design: Design, board: Board, rules: HouseRules) -> None:
        self.rules, self.weapons = rules, DesignWeapons(design, board, rules)
        self.fresh = Unit.fresh(UnitId(Side.DEFENDER, 1), design)._replace(moved=True)
        self.rolls = self.weapons.rolls(self.fresh)
        self.damages = LazyDict(self._damages)
        """By edge and power: the amounts of damage that a shot may do, and their chances."""
        self._counted = [self.fresh.uses_left(i) is not None for i in range(len(design.mounts))]
        sheet = design.frame.sheet
        self.struck = {roll: sheet.hit_by(roll) for roll in TWO_D6}
        self.layouts: dict[object, list[tuple[str, int, int | None, list[int]]]] = {}
        self._numbers: dict[object, tuple[Numbers, Numbers]] = {}
        self._valuations: dict[object, Valuation] = {}

    def _damages(self, shot: tuple[int, int]) -> tuple[list[int], list[float]]:
        hits = [(damage(shot[0] + roll, shot[1]), chance) for roll, chance in self.rolls]
        return [amount for amount, _ in hits if amount], [each for amount, each in hits if amount]

    def numbers(self, unit: Unit) -> tuple[Numbers, Numbers]:
        """Under fire and in melee. Far fewer conditions differ in these than a search meets."""
        key = (unit.damage_penalty, unit.situation().damaged, unit.lost, *unit.conscious)
        if key not in self._numbers:
            self._numbers[key] = numbers(unit, self.rules, RANGED), numbers(unit, self.rules, MELEE)
        return self._numbers[key]

    def valuation(self, unit: Unit, turn: int, left: int, leader_worth: float) -> Valuation:
        """`left` is the turns after this one; `leader_worth` is 0 for all but a leader."""
        out, spent = unit.out_until, self.fresh.spent
        if any(out):
            out = tuple(min(until - turn + 1, LONGEST_OUT) if until else 0 for until in out)
        if any(self._counted):
            spent = tuple(map(mul, unit.spent, self._counted))
        key = (
            unit.durability,
            unit.lost,
            unit.guarded,
            out,
            spent,
            min(left, HORIZON),
            leader_worth,
        )
        if (found := self._valuations.get(key)) is None:
            if len(self._valuations) > MOST_VALUATIONS:
                self._valuations.clear()
            plain = self.fresh._replace(
                durability=unit.durability,
                lost=unit.lost,
                guarded=unit.guarded,
                out_until=out,
                spent=spent,
            )
            found = self._valuations[key] = Valuation(self, plain, min(left, HORIZON), leader_worth)
        return found


_valuers: dict[tuple[int, HouseRules], Valuer] = {}


def valuer_of(design: Design, board: Board, rules: HouseRules) -> Valuer:
    """Kept by identity, as a design has no hash. The valuer holds it, so its id is not reused."""
    if (found := _valuers.get((id(design), rules))) is None:
        if len(_valuers) >= MOST_VALUERS:
            _valuers.clear()
        found = _valuers[id(design), rules] = Valuer(design, board, rules)
    return found


class Valuation:
    """Of a unit in one condition, wherever it stands. Its `out_until` counts from a turn 1."""

    def __init__(self, valuer: Valuer, unit: Unit, left: int, leader_worth: float) -> None:
        self.valuer, self.unit, self.left, self.leader_worth = valuer, unit, left, leader_worth
        own, in_melee = valuer.numbers(unit)
        self.mobility, self.speed = own.mobility.total, own.speed.total
        self.sight, self.sensor = max(own.sight.total, 1), own.sensor.total
        self.evasion = own.evasion.total, in_melee.evasion.total
        """Against fire, and in melee."""
        self._defence = own.defence.total
        self._endurance = [each.total for each in own.endurance]
        self.awake = 0 in unit.out_until and unit.durability > 0
        self.fire = valuer.weapons.usefulness(unit, unit.lost)[0]
        self.worth = self.worth_if(unit.durability, unit.lost, unit.out_until)
        self._takes: dict[int, float] = {0: 0.0}
        self._harms: dict[Protection | None, LazyDict[int, float]] = {}
        self._expected: dict[tuple[int, int, Protection | None], float] = {}
        self._shots: dict[tuple[Gun, int, int], tuple[float, Protection | None]] = {}
        self._by_distance: dict[tuple[Arms, int], HarmByDistance] = {}
        self._responses: dict[tuple[int, Protection | int], Response] = {}
        self._next: dict[Response, Valuation] = {}

    def worth_if(self, durability: int, lost: frozenset[int], out: tuple[int, ...]) -> float:
        if durability <= 0:
            return 0.0
        design, turns = self.unit.design, self.left + 0.5
        full = design.frame.durability
        gone = full - durability + CARD_AS_DURABILITY * len(lost)
        worn = gone / (full + CARD_AS_DURABILITY * len(design.mounts))
        crippled = durability * 2 <= full
        sound = (1 - WEAR * worn - LATE_WEAR * worn * worn) * (0.9 if crippled else 1)
        asleep = sum(out) / len(out)
        lasting, once = self.valuer.weapons.usefulness(self.unit, lost)
        awake = max(turns - asleep, 0)
        fighting = (PRESENCE + lasting) * awake + once * min(awake / 3, 1)
        # As the end nears, only what the score counts is left.
        counted = 1 / (1 + self.left / 2)
        score = design.cost * (counted * (0.5 if crippled else 1) + (1 - counted) * sound)
        exposed = min(worn + 0.08 * min(out), 1)
        peril = exposed * exposed * LEADER_WEAR * min(turns / 2, 1)
        return score + sound * fighting + self.leader_worth * (1 - peril)

    @lazy
    def arms(self) -> tuple[Arms, Arms]:
        """If it stays, and if it moves."""
        return self.valuer.weapons.arms(self.unit, False), self.valuer.weapons.arms(self.unit, True)

    @lazy
    def spares(self) -> dict[int, float]:
        """What it costs to give up each card."""
        unit = self.unit
        left = {i: unit.lost.union(unit.design.with_carried(i)) for i, _ in unit.mounted}
        return {
            i: self.worth - self.worth_if(unit.durability, lost, unit.out_until)
            for i, lost in left.items()
        }

    @lazy
    def protections(self) -> dict[str, Protection]:
        spares = self.spares
        return {
            location: Protection(plate, shield, min(near, key=spares.__getitem__) if near else None)
            for location, plate, shield, near in self._layout()
        }

    def _layout(self) -> list[tuple[str, int, int | None, list[int]]]:
        unit, layouts = self.unit, self.valuer.layouts
        key = (unit.lost, unit.guarded, self.awake)
        if key not in layouts:
            guards = {i: mount.card.guard for i, mount in unit.mounted}
            layouts[key] = [
                (
                    location,
                    armour(unit, location),
                    max(shields(unit, location), key=guards.__getitem__, default=None),
                    neighbours(unit, location),
                )
                for location in unit.design.frame.sheet.by_id
            ]
        return layouts[key]

    @lazy
    def struck(self) -> dict[int, tuple[Protection, ...]]:
        """For each location roll, the protections that its owner may choose from."""
        protections = self.protections
        return {
            n: tuple({protections[at]: 0 for at in all}) for n, all in self.valuer.struck.items()
        }

    @lazy
    def _spread(self) -> list[tuple[list[LazyDict[int, float]], float]]:
        found: Counter[tuple[Protection, ...]] = Counter()
        for roll, protections in self.struck.items():
            found[protections] += TWO_D6[roll]
        return [
            (list(map(self.harms, protections)), ways / 36) for protections, ways in found.items()
        ]

    @lazy
    def weak_spot(self) -> Protection:
        protections = dict.fromkeys(self.protections.values())
        return max(
            protections,
            key=lambda protection: self.harms(protection)[5] + self.harms(protection)[11],
        )

    def _out_after(self, loss: int) -> tuple[int, ...]:
        pairs = zip(self.unit.out_until, self._endurance, strict=True)
        return tuple([max(out, min(loss - endurance, LONGEST_OUT)) for out, endurance in pairs])

    def take(self, loss: int) -> float:
        """The harm of losing so much durability in one hit."""
        if (found := self._takes.get(loss)) is None:
            after = self.worth_if(
                self.unit.durability - loss, self.unit.lost, self._out_after(loss)
            )
            found = self._takes[loss] = self.worth - after
        return found

    def meet(self, amount: int, protection: Protection) -> Response:
        through = amount - self._defence - protection.armour
        if through <= 0:
            return Response(0.0)
        best = Response(self.take(through), loss=through)
        if protection.spare is not None and self.spares[protection.spare] < best.harm:
            best = Response(self.spares[protection.spare], sacrifice=protection.spare)
        if protection.shield is not None:
            rest = max(through - self.unit.design.mounts[protection.shield].card.guard, 0)
            if self.take(rest) + GUARD_COST < best.harm:
                best = Response(self.take(rest), guard=protection.shield, loss=rest)
        return best

    def harms(self, protection: Protection | None) -> LazyDict[int, float]:
        """Of each amount of damage, against one protection or wherever the dice put it."""
        if protection not in self._harms:
            # Held weakly: cycles would leave old ones to the collector, and it to long pauses.
            me = proxy(self)
            self._harms[protection] = LazyDict(
                lambda amount: (
                    me.meet(amount, protection).harm if protection else me._harm_anywhere(amount)
                )
            )
        return self._harms[protection]

    def _harm_anywhere(self, amount: int) -> float:
        if amount <= self._defence:
            return 0.0
        return fsum([chance * min([h[amount] for h in harms]) for harms, chance in self._spread])

    def expected(self, edge: int, power: int, protection: Protection | None = None) -> float:
        """Of a shot whose attack value is `edge` above the evasion."""
        if (found := self._expected.get((edge, power, protection))) is None:
            amounts, chances = self.valuer.damages[edge, power]
            found = fsum(map(mul, chances, map(self.harms(protection).__getitem__, amounts)))
            self._expected[edge, power, protection] = found
        return found

    def shot(self, gun: Gun, distance: int, cover: int) -> tuple[float, Protection | None]:
        """The expected harm of a gun that is in range, and where it is best aimed, if at all."""
        if (found := self._shots.get((gun, distance, cover))) is None:
            value, aimed, power = gun.at[distance]
            evasion = self.evasion[gun.melee] + cover
            found = self.expected(value - evasion, power), None
            if (harm := self.expected(aimed - evasion, power, self.weak_spot)) > found[0]:
                found = harm, self.weak_spot
            self._shots[gun, distance, cover] = found
        return found

    def by_distance(self, arms: Arms, cover: int) -> HarmByDistance:
        if (found := self._by_distance.get((arms, cover))) is None:
            seen = self._harms_of(arms.guns, arms.pilots, cover)
            blind = self._harms_of([gun for gun in arms.guns if gun.indirect], arms.pilots, cover)
            found = self._by_distance[arms, cover] = HarmByDistance(seen, blind)
        return found

    def _harms_of(self, guns: Iterable[Gun], pilots: int, cover: int) -> list[float]:
        total = [0.0] * (FAR + 1)
        harms: dict[int, list[float]] = {}
        for gun in guns:
            for distance in gun.at:
                harm = self.shot(gun, distance, cover)[0]
                if pilots > 1:
                    harms.setdefault(distance, []).append(harm)
                elif harm > total[distance]:
                    total[distance] = harm
        for distance, each in harms.items():
            total[distance] = fsum(sorted(each)[-pilots:])
        return total

    def hit(self, amount: int, where: Protection | int) -> Valuation:
        """What is left after damage aimed at a protection, or placed by a location roll."""
        if (response := self._responses.get((amount, where))) is None:
            protections = self.struck[where] if isinstance(where, int) else (where,)
            response = self.meet(
                amount, min(protections, key=lambda protection: self.harms(protection)[amount])
            )
            self._responses[amount, where] = response
        return self.after(response)

    def after(self, response: Response) -> Valuation:
        if not response.loss and response.guard is None and response.sacrifice is None:
            return self
        if (found := self._next.get(response)) is None:
            unit = self.unit
            gone = (
                () if response.sacrifice is None else unit.design.with_carried(response.sacrifice)
            )
            unit = unit._replace(
                durability=max(unit.durability - response.loss, 0),
                out_until=self._out_after(response.loss),
                lost=unit.lost.union(gone),
                guarded=unit.guarded if response.guard is None else unit.guarded | {response.guard},
            )
            found = self._next[response] = self.valuer.valuation(
                unit, 1, self.left, self.leader_worth
            )
        return found

    def ammunition(self, mount: int) -> float:
        """What it costs to fire a weapon once."""
        uses = self.unit.uses_left(mount)
        return 0.0 if uses is None else self.spares[mount] * (0.6 if uses == 1 else 0.4 / uses)
