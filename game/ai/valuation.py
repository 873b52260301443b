"""A unit as a plan reads it: its numbers, its worth, and the harm that each gun would do to it.

A valuation is made once for each condition that a design is met in, and keeps what it works out.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from operator import mul

from game.ai.arms import FAR, Arms, DesignWeapons, Gun
from game.ai.harm import HarmTable, Layout, Protection, Response, rolls_of
from game.ai.worth import HORIZON, LONGEST_OUT, Worth
from game.battle.board import Board
from game.battle.cards import Exchange
from game.battle.house_rules import HouseRules
from game.battle.numbers import Numbers, numbers
from game.battle.shots import Shot
from game.battle.squads import Design
from game.battle.units import Unit, UnitId
from game.referee.caching import lazy
from game.referee.sides import Side

RANGED, MELEE = Exchange(False, 4), Exchange(True, 1)
"""A target's numbers are read in these two, and not at every distance."""
MOST_VALUERS, MOST_VALUATIONS = 64, 150


class HarmByDistance:
    """The harm that one unit can expect to do to another in a turn, by distance."""

    __slots__ = ("_within", "blind", "range", "seen")

    def __init__(self, seen: Sequence[float], blind: Sequence[float], furthest: int) -> None:
        self.seen, self.blind = seen, blind
        """With a line of sight, and without."""
        while furthest and not seen[furthest]:
            furthest -= 1
        self.range = furthest
        self._within = {0: seen}

    def within(self, steps: int) -> Sequence[float]:
        """At the best distance that so many steps can bring about."""
        if steps not in self._within:
            seen, end = self.seen[: self.range + 1], min(self.range + steps + 1, FAR)
            best = [max(seen[d - steps if d > steps else 0 : d + steps + 1]) for d in range(end)]
            self._within[steps] = (*best, *_NO_HARM[end:])
        return self._within[steps]


_NO_HARM = (0.0,) * (FAR + 1)


class Valuer:
    """Makes the valuations of one design, and keeps them."""

    def __init__(self, design: Design, board: Board, rules: HouseRules) -> None:
        self.rules, self.weapons = rules, DesignWeapons(design, board, rules)
        self.fresh = Unit.fresh(UnitId(Side.DEFENDER, 1), design)._replace(moved=True)
        self.rolls = rolls_of(tuple(Shot(board, rules, self.fresh, 0, 0, self.fresh).rolls.items()))
        self._counted = [self.fresh.uses_left(i) is not None for i in range(len(design.mounts))]
        self._layouts: dict[object, Layout] = {}
        self._numbers: dict[object, tuple[Numbers, Numbers]] = {}
        self._valuations: dict[object, Valuation] = {}

    def numbers(self, unit: Unit) -> tuple[Numbers, Numbers]:
        """Under fire and in melee. Far fewer conditions differ in these than a search meets."""
        key = (unit.damage_penalty, unit.situation().damaged, unit.lost, *unit.conscious)
        if key not in self._numbers:
            self._numbers[key] = numbers(unit, self.rules, RANGED), numbers(unit, self.rules, MELEE)
        return self._numbers[key]

    def layout(self, unit: Unit) -> Layout:
        key = (unit.lost, unit.guarded, 0 in unit.out_until)
        if key not in self._layouts:
            self._layouts[key] = Layout(unit)
        return self._layouts[key]

    def valuation(self, unit: Unit, turn: int, left: int, leading: float) -> Valuation:
        """`left` is the turns after this one; `leading` is 0 for all but a leader."""
        out, spent, left = unit.out_until, self.fresh.spent, min(left, HORIZON)
        if any(out):
            out = tuple(min(until - turn + 1, LONGEST_OUT) if until else 0 for until in out)
        if any(self._counted):
            spent = tuple(map(mul, unit.spent, self._counted))
        key = (unit.durability, unit.lost, unit.guarded, out, spent, left, leading)
        if (found := self._valuations.get(key)) is None:
            if len(self._valuations) > MOST_VALUATIONS:
                self._valuations.clear()
            wear = {"durability": unit.durability, "lost": unit.lost, "spent": spent}
            plain = self.fresh.changed({**wear, "out_until": out})
            if unit.guarded:
                worth = self.valuation(plain, 1, left, leading).condition
            else:
                worth = Worth(self.weapons, plain, left, leading)
            found = Valuation(self, plain.changed({"guarded": unit.guarded}), worth)
            self._valuations[key] = found
        return found


_valuers: dict[int, Valuer] = {}


def valuer_of(design: Design, board: Board, rules: HouseRules) -> Valuer:
    """Kept by identity, as a design has no hash. The valuer holds it, so its id is not reused."""
    found = _valuers.get(id(design))
    if found is None or (found.rules is not rules and found.rules != rules):
        if len(_valuers) >= MOST_VALUERS:
            _valuers.clear()
        found = _valuers[id(design)] = Valuer(design, board, rules)
    return found


class Valuation:
    """Of a unit in one condition, wherever it stands. Its `out_until` counts from a turn 1."""

    def __init__(self, valuer: Valuer, unit: Unit, condition: Worth) -> None:
        self.valuer, self.unit, self.condition = valuer, unit, condition
        self.worth, self.leading = condition.total, condition.leading
        own, in_melee = valuer.numbers(unit)
        self.mobility, self.speed = own.mobility.total, own.speed.total
        self.sight, self.sensor = max(own.sight.total, 1), own.sensor.total
        self.evasion = own.evasion.total, in_melee.evasion.total
        """Against fire, and in melee."""
        self._defence = own.defence.total
        self._endurance = tuple([each.total for each in own.endurance])
        self.awake = 0 in unit.out_until and unit.durability > 0
        self.fire = valuer.weapons.usefulness(unit, unit.lost)[0]
        self._expected: dict[tuple[int, int, bool], float] = {}
        self._shots: dict[tuple[Gun, int, int], tuple[float, Protection | None]] = {}
        self._by_distance: dict[tuple[Arms, int], HarmByDistance] = {}
        self._hits: dict[tuple[int, Protection | int], Response] = {}
        self._next: dict[Response, Valuation] = {}

    @lazy
    def arms(self) -> tuple[Arms, Arms]:
        """If it stays, and if it moves."""
        return self.valuer.weapons.arms(self.unit, False), self.valuer.weapons.arms(self.unit, True)

    @lazy
    def table(self) -> HarmTable:
        losses = self.condition.losses(self._endurance)
        return HarmTable(self.condition, self.valuer.layout(self.unit), self._defence, losses)

    def expected(self, edge: int, power: int, aim: Protection | None = None) -> float:
        """The harm of a shot whose attack value is `edge` above the evasion."""
        return self.table.expected(self.valuer.rolls, edge, power, aim)

    def shot(self, gun: Gun, distance: int, cover: int) -> tuple[float, Protection | None]:
        """The expected harm of a gun that is in range, and where it is best aimed, if at all."""
        if (found := self._shots.get((gun, distance, cover))) is None:
            (value, aimed, power), known = gun.at[distance], self._expected
            evasion, weak_spot = self.evasion[gun.melee] + cover, self.table.weak_spot
            if (plain := known.get(key := (value - evasion, power, False))) is None:
                plain = known[key] = self.expected(value - evasion, power)
            if (harm := known.get(key := (aimed - evasion, power, True))) is None:
                harm = known[key] = self.expected(aimed - evasion, power, weak_spot)
            found = (harm, weak_spot) if harm > plain else (plain, None)
            self._shots[gun, distance, cover] = found
        return found

    def harm_at(self, arms: Arms, distance: int, cover: int, line: bool) -> float:
        """From all of a unit's pilots, with or without a line of sight."""
        guns = arms.at[line][distance]
        if len(guns) == 1:
            return self.shot(guns[0], distance, cover)[0]
        return fsum(sorted([self.shot(gun, distance, cover)[0] for gun in guns])[-arms.pilots :])

    def by_distance(self, arms: Arms, cover: int) -> HarmByDistance:
        if (found := self._by_distance.get((arms, cover))) is None:
            seen, blind = self._harms(arms, cover, True), self._harms(arms, cover, False)
            found = self._by_distance[arms, cover] = HarmByDistance(seen, blind, arms.range)
        return found

    def _harms(self, arms: Arms, cover: int, line: bool) -> Sequence[float]:
        if not any(guns := arms.at[line]):
            return _NO_HARM
        harms = [self.harm_at(arms, d, cover, line) if at else 0.0 for d, at in enumerate(guns)]
        return (*harms, *_NO_HARM[len(harms) :])

    def hit(self, amount: int, where: Protection | int) -> Valuation:
        """What is left after damage aimed at a protection, or placed by a location roll."""
        if (response := self._hits.get((amount, where))) is None:
            response = self._hits[amount, where] = self.table.meet(amount, where)
        return self.after(response)

    def after(self, response: Response) -> Valuation:
        guard, sacrifice, loss = response
        if not loss and guard is None and sacrifice is None:
            return self
        if (found := self._next.get(response)) is None:
            unit, condition = self.unit, self.condition
            gone = () if sacrifice is None else unit.design.with_carried(sacrifice)
            changes = {
                "durability": max(unit.durability - loss, 0),
                "out_until": condition.out_after(loss, self._endurance),
                "lost": unit.lost.union(gone),
                "guarded": unit.guarded if guard is None else unit.guarded | {guard},
            }
            found = self.valuer.valuation(unit.changed(changes), 1, condition.left, self.leading)
            self._next[response] = found
        return found
