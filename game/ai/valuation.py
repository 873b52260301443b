"""A unit as a plan reads it: its numbers, its worth, and the harm that each gun would do to it.

A valuation is made once for each condition that a design is met in, and keeps what it works out.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from math import fsum
from operator import mul

from game.ai.arms import FAR, Arms, DesignWeapons, Firing, Gun, Impact
from game.ai.harm import HarmTable, Layout, LocationKind, Response, Rolls
from game.ai.worth import LEADER_WORTH, LONGEST_OUT, Worth, turns_that_count
from game.battle.board import Board
from game.battle.cards import ATTACK_NUMBERS, Ability, Equipment, Exchange
from game.battle.house_rules import HouseRules
from game.battle.numbers import Numbers, numbers
from game.battle.shots import Shot, damage, shock
from game.battle.squads import Design
from game.battle.units import Unit, UnitId
from game.referee.caching import lazy
from game.referee.sides import Side

MOST_VALUERS, MOST_VALUATIONS = 64, 150
USUAL_MARGIN = 12
"""Harms are worked out up to this margin, and further only when they are asked for."""
_NO_HARM = (0.0,) * (FAR + 1)


class Resistance:
    """The target's half of a shot. There is one of each, so that it is a quick key."""

    def __init__(self, evasion: int, defence: int, *endurance: int) -> None:
        self.evasion, self.defence, self.endurance = evasion, defence, endurance

    def stunned(self, margin: int, impact: Impact) -> tuple[int, ...]:
        strength = shock(margin, impact.traits)
        return tuple([seat for seat, each in enumerate(self.endurance) if strength > each])


_resistance = cache(Resistance)


def _resistance_of(own: Numbers) -> Resistance:
    return _resistance(own.evasion.total, own.defence.total, *[it.total for it in own.endurance])


@cache
def _amounts(power: int, margins: int, most: int) -> list[int]:
    return [min(damage(margin, power), most) for margin in range(margins)]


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


class Valuer:
    """Makes the valuations of one design, and keeps them."""

    def __init__(self, design: Design, board: Board, rules: HouseRules) -> None:
        self.rules, self.weapons = rules, DesignWeapons(design, board, rules)
        self.fresh = Unit.fresh(UnitId(Side.DEFENDER, 1), design)._replace(moved=True)
        self.rolls = Rolls(Shot(board, rules, self.fresh, 0, 0, self.fresh).rolls)
        abilities = (each for pilot in design.pilots for each in pilot.abilities)
        cards: list[Ability | Equipment] = [*abilities, *(each.card for each in design.mounts)]
        self.minds_exchange = any(
            each.when.needs_attack and each.modifiers.keys() - ATTACK_NUMBERS for each in cards
        )
        """Whether its numbers as a target depend on the attack."""
        self._counted = [self.fresh.uses_left(i) is not None for i in range(len(design.mounts))]
        self._layouts: dict[object, Layout] = {}
        self._valuations: dict[object, Valuation] = {}

    def layout(self, unit: Unit) -> Layout:
        key = (unit.lost, unit.guarded, 0 in unit.out_until)
        if key not in self._layouts:
            self._layouts[key] = Layout(unit)
        return self._layouts[key]

    def valuation(self, unit: Unit, turn: int, left: float, leading: float) -> Valuation:
        """`left` is the turns after this one; `leading` is 0 unless a victory rests on it."""
        out, spent, left = unit.out_until, self.fresh.spent, turns_that_count(left)
        if any(out):
            out = tuple(min(until - turn + 1, LONGEST_OUT) if until else 0 for until in out)
        if any(self._counted):
            spent = tuple(map(mul, unit.spent, self._counted))
        moved = unit.moved or unit.to_move or not self.weapons.minds_moving
        key = (unit.durability, unit.lost, unit.guarded, out, spent, moved, left, leading)
        if (found := self._valuations.get(key)) is None:
            if len(self._valuations) > MOST_VALUATIONS:
                self._valuations.clear()
            wear = {"durability": unit.durability, "lost": unit.lost, "spent": spent}
            plain = self.fresh.changed({**wear, "out_until": out})
            guarded = plain.changed({"guarded": unit.guarded})
            if not moved:
                found = self.valuation(guarded, 1, left, leading).standing_still()
            elif unit.guarded:
                found = Valuation(self, guarded, self.valuation(plain, 1, left, leading).condition)
            else:
                found = Valuation(self, plain, Worth(self.weapons, plain, left, leading))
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


class _KnownHarms:
    """What has been worked out about shots at one target."""

    def __init__(self) -> None:
        self.tables: dict[tuple[Resistance, int], HarmTable] = {}
        self.means: dict[tuple[Impact, Resistance, LocationKind | None], list[float]] = {}
        self.shots: dict[tuple[Gun, int, int], tuple[float, Firing]] = {}
        self.rows: dict[tuple[Gun, int], list[float]] = {}
        self.by_distance: dict[tuple[Arms, int], HarmByDistance] = {}
        self.hits: dict[tuple[Impact, Resistance, int, int], Response] = {}


class Valuation:
    """Of a unit in one condition, wherever it stands. Its `out_until` counts from a turn 1."""

    def __init__(self, valuer: Valuer, unit: Unit, condition: Worth) -> None:
        self.valuer, self.unit, self.condition = valuer, unit, condition
        self.worth, self.leading = condition.total, condition.leading
        self.decisive = self.leading >= LEADER_WORTH
        """Whether the battle is lost with it."""
        own = numbers(unit, valuer.rules)
        self.mobility, self.speed, self.jamming = own.mobility.total, own.speed.total, own.jamming
        self.sight, self.sensor = max(own.sight.total, 1), own.sensor.total
        self.stealth = own.stealth.total
        self.awake = 0 in unit.out_until and unit.durability > 0
        self.fire = valuer.weapons.usefulness(unit, unit.lost)[0]
        self._usual = _resistance_of(own)
        self._resistances: dict[Exchange, Resistance] = {}
        self._known = _KnownHarms()
        self._next: dict[Response, Valuation] = {}

    @lazy
    def arms(self) -> Arms:
        return self.valuer.weapons.arms(self.unit)

    @lazy
    def wear(self) -> float:
        """The worth that it has lost since the battle began."""
        valuer = self.valuer
        return (
            valuer.valuation(valuer.fresh, 1, self.condition.left, self.leading).worth - self.worth
        )

    def _changed(self, changes: dict[str, object]) -> Valuation:
        unit = self.unit.changed(changes)
        return self.valuer.valuation(unit, 1, self.condition.left, self.leading)

    def standing_still(self) -> Valuation:
        """A new one. Mostly it is no easier to hit, and the harms known of this one hold."""
        still = Valuation(self.valuer, self.unit.changed({"moved": False}), self.condition)
        if still._usual is self._usual and not self.valuer.minds_exchange:
            still._known = self._known
        return still

    def if_moved(self, moved: bool) -> Valuation:
        same = moved == self.unit.moved or not self.valuer.weapons.minds_moving
        return self if same else self._changed({"moved": moved})

    def resistance(self, exchange: Exchange) -> Resistance:
        if not self.valuer.minds_exchange:
            return self._usual
        if (found := self._resistances.get(exchange)) is None:
            found = _resistance_of(numbers(self.unit, self.valuer.rules, exchange))
            self._resistances[exchange] = found
        return found

    def table(self, firing: Firing) -> HarmTable:
        return self._table(self.resistance(firing.exchange), firing.impact.piercing)

    def _table(self, own: Resistance, piercing: int) -> HarmTable:
        if (found := self._known.tables.get((own, piercing))) is None:
            layout = self.valuer.layout(self.unit)
            found = HarmTable(self.condition, layout, own.defence, own.endurance, piercing)
            self._known.tables[own, piercing] = found
        return found

    def edge(self, firing: Firing, cover: int) -> int:
        """The margin, but for the dice."""
        return firing.value - self.resistance(firing.exchange).evasion - cover

    def expected(self, firing: Firing, cover: int, at: LocationKind | None = None) -> float:
        """The harm of a shot. One that is aimed goes for the weak spot, unless `at` says where."""
        value, impact, exchange = firing
        valuer = self.valuer
        own = self.resistance(exchange) if valuer.minds_exchange else self._usual
        best = value + valuer.rolls.best - own.evasion - cover
        return self._means_up_to(best, impact, own, at)[best] if best > 0 else 0.0

    def _means_up_to(
        self, best: int, impact: Impact, own: Resistance, at: LocationKind | None
    ) -> list[float]:
        """The expected harm, by the margin of a shot's best roll."""
        means = self._known.means.get((impact, own, at))
        if means is None or best >= len(means):
            harms = self._by_margin(impact, own, at, max(best + 1, USUAL_MARGIN))
            means = self._known.means[impact, own, at] = self.valuer.rolls.means(harms)
        return means

    def _by_margin(
        self, impact: Impact, own: Resistance, at: LocationKind | None, margins: int
    ) -> list[float]:
        table = self._table(own, impact.piercing)
        aim = at or table.weak_spot
        harms = table.against[aim] if impact.aimed else table.anywhere
        amounts = _amounts(impact.power, margins, table.most)
        found = list(map(harms.__getitem__, amounts))
        was: tuple[int, ...] = ()
        stun = 0.0
        for margin in range(margins) if "stun" in impact.traits else ():
            if (seats := own.stunned(margin, impact)) != was:
                # The hit is met first, with the shields that the pilots could still raise.
                was, left = seats, self.after(Response(stunned=seats)).condition
                layout, stun = self.valuer.layout(self.unit), self.worth - left.total
                then = HarmTable(left, layout, own.defence, own.endurance, impact.piercing)
                harms = (
                    then.against[then.at(table.locations[aim])] if impact.aimed else then.anywhere
                )
            found[margin] = stun + harms[amounts[margin]]
        return found

    def shot(self, gun: Gun, distance: int, cover: int) -> tuple[float, Firing]:
        """The expected harm of a gun that is in range, and whether it is better aimed."""
        if (found := self._known.shots.get((gun, distance, cover))) is None:
            plain, aimed = gun.at[distance]
            harm, if_aimed = self.expected(plain, cover), self.expected(aimed, cover)
            found = (if_aimed, aimed) if if_aimed > harm else (harm, plain)
            self._known.shots[gun, distance, cover] = found
        return found

    def harm_at(self, arms: Arms, distance: int, cover: int, line: bool) -> float:
        """From all of a unit's pilots, with or without a line of sight."""
        guns = arms.guns if line else arms.indirect
        harms = [self.shot(gun, distance, cover)[0] for gun in guns if distance in gun.at]
        return harms[0] if len(harms) == 1 else fsum(sorted(harms)[-arms.pilots :])

    def by_distance(self, arms: Arms, cover: int) -> HarmByDistance:
        if (found := self._known.by_distance.get((arms, cover))) is None:
            seen = _best_of([self._row(gun, cover) for gun in arms.guns], arms.pilots)
            blind = _best_of([self._row(gun, cover) for gun in arms.indirect], arms.pilots)
            found = self._known.by_distance[arms, cover] = HarmByDistance(seen, blind, arms.range)
        return found

    def _row(self, gun: Gun, cover: int) -> list[float]:
        if (row := self._known.rows.get((gun, cover))) is not None:
            return row
        row = self._known.rows[gun, cover] = [0.0] * (gun.range + 1)
        own = self._usual
        if self.valuer.minds_exchange:
            for distance in gun.at:
                row[distance] = self.shot(gun, distance, cover)[0]
            return row
        # The same without a call for each distance.
        shift = self.valuer.rolls.best - own.evasion - cover
        for impact, most, values in gun.impacts:
            if most + shift > 0:
                means = self._means_up_to(most + shift, impact, own, None)
                for distance, value in values:
                    if value + shift > 0 and means[value + shift] > row[distance]:
                        row[distance] = means[value + shift]
        return row

    def cost_of(self, loss: int) -> float:
        """The harm of losing so much durability at once."""
        return self.condition.losses(self._usual.endurance)[min(loss, self.unit.durability)]

    def hit(self, firing: Firing, margin: int, location_roll: int) -> Valuation:
        """What is left of it."""
        impact, own = firing.impact, self.resistance(firing.exchange)
        key = impact, own, margin, 0 if impact.aimed else location_roll
        if (response := self._known.hits.get(key)) is None:
            table = self._table(own, impact.piercing)
            choice = [table.weak_spot] if impact.aimed else table.struck(location_roll)
            met = table.meet(damage(margin, impact.power), choice)
            response = self._known.hits[key] = met._replace(stunned=own.stunned(margin, impact))
        return self.after(response)

    def after(self, response: Response) -> Valuation:
        guard, sacrifice, loss, stunned = response
        if not (loss or stunned) and guard is None and sacrifice is None:
            return self
        if (found := self._next.get(response)) is None:
            unit, out = self.unit, self.condition.out_after(loss, self._usual.endurance)
            gone = () if sacrifice is None else unit.design.with_carried(sacrifice)
            changes: dict[str, object] = {
                "durability": max(unit.durability - loss, 0),
                "out_until": tuple([each or int(i in stunned) for i, each in enumerate(out)]),
                "lost": unit.lost.union(gone),
                "guarded": unit.guarded if guard is None else unit.guarded | {guard},
            }
            found = self._changed(changes)
            if found is not self:
                self._next[response] = found
        return found


def _best_of(rows: list[list[float]], pilots: int) -> Sequence[float]:
    """At each distance, the harm of as many guns as there are pilots."""
    if not rows:
        return _NO_HARM
    if len(rows) == 1 or pilots == 1:
        best = rows[0]
        for row in rows[1:]:
            best = [a if a > b else b for a, b in zip_longest(best, row, fillvalue=0.0)]
    else:
        best = [fsum(sorted(harms)[-pilots:]) for harms in zip_longest(*rows, fillvalue=0.0)]
    return (*best, *_NO_HARM[len(best) :])
