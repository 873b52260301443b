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

from game.ai.arms import FAR, Armoury, Arms, Gun
from game.ai.survey import Lazy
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
"""The shares of worth that wear takes away: evenly, mostly near the end, and of a stake."""
GUARD_COST = 0.6
"""What a target is thought to give to keep its shield for a later hit."""
LONGEST_OUT = 4
RANGED, MELEE = Exchange(False, 4), Exchange(True, 1)
MOST_KITS, MOST_PROFILES = 64, 150


class Zone(NamedTuple):
    """Locations that meet a hit alike."""

    armour: int
    shield: int | None
    spare: int | None
    """The card there that is cheapest to sacrifice."""


class Blow(NamedTuple):
    """A hit, met in the best way."""

    harm: float
    guard: int | None = None
    sacrifice: int | None = None
    loss: int = 0


class Row:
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


class Kit:
    """The profiles of one design."""

    def __init__(self, design: Design, board: Board, rules: HouseRules) -> None:
        self.rules, self.armoury = rules, Armoury(design, board, rules)
        self.fresh = Unit.fresh(UnitId(Side.DEFENDER, 1), design)._replace(moved=True)
        self.rolls = self.armoury.rolls(self.fresh)
        self.damages = Lazy(self._damages)
        """By edge and power: the amounts of damage that a shot may do, and their chances."""
        self._counted = [self.fresh.uses_left(i) is not None for i in range(len(design.mounts))]
        sheet = design.frame.sheet
        self.struck = {roll: sheet.hit_by(roll) for roll in TWO_D6}
        self.layouts: dict[object, list[tuple[str, int, int | None, list[int]]]] = {}
        self._numbers: dict[object, tuple[Numbers, Numbers]] = {}
        self._profiles: dict[object, Profile] = {}

    def _damages(self, shot: tuple[int, int]) -> tuple[list[int], list[float]]:
        hits = [(damage(shot[0] + roll, shot[1]), chance) for roll, chance in self.rolls]
        return [amount for amount, _ in hits if amount], [each for amount, each in hits if amount]

    def numbers(self, unit: Unit) -> tuple[Numbers, Numbers]:
        """Under fire and in melee. Far fewer conditions differ in these than a search meets."""
        key = (unit.damage_penalty, unit.situation().damaged, unit.lost, *unit.conscious)
        if key not in self._numbers:
            self._numbers[key] = numbers(unit, self.rules, RANGED), numbers(unit, self.rules, MELEE)
        return self._numbers[key]

    def profile(self, unit: Unit, turn: int, left: int, stake: float) -> Profile:
        """`left` is the turns after this one; `stake` is what rides on the unit as a leader."""
        out, spent = unit.out_until, self.fresh.spent
        if any(out):
            out = tuple(min(until - turn + 1, LONGEST_OUT) if until else 0 for until in out)
        if any(self._counted):
            spent = tuple(map(mul, unit.spent, self._counted))
        key = (unit.durability, unit.lost, unit.guarded, out, spent, min(left, HORIZON), stake)
        if (found := self._profiles.get(key)) is None:
            if len(self._profiles) > MOST_PROFILES:
                self._profiles.clear()
            plain = self.fresh._replace(
                durability=unit.durability,
                lost=unit.lost,
                guarded=unit.guarded,
                out_until=out,
                spent=spent,
            )
            found = self._profiles[key] = Profile(self, plain, min(left, HORIZON), stake)
        return found


_kits: dict[tuple[int, HouseRules], Kit] = {}


def kit_of(design: Design, board: Board, rules: HouseRules) -> Kit:
    """Kept by identity, as a design has no hash. The kit holds it, so its id is not reused."""
    if (found := _kits.get((id(design), rules))) is None:
        if len(_kits) >= MOST_KITS:
            _kits.clear()
        found = _kits[id(design), rules] = Kit(design, board, rules)
    return found


class Profile:
    """A unit in one condition, wherever it stands. Its `out_until` counts from a turn 1."""

    def __init__(self, kit: Kit, unit: Unit, left: int, stake: float) -> None:
        self.kit, self.unit, self.left, self.stake = kit, unit, left, stake
        own, in_melee = kit.numbers(unit)
        self.mobility, self.speed = own.mobility.total, own.speed.total
        self.sight, self.sensor = max(own.sight.total, 1), own.sensor.total
        self.evasion = own.evasion.total, in_melee.evasion.total
        """Against fire, and in melee."""
        self._defence = own.defence.total
        self._endurance = [each.total for each in own.endurance]
        self.awake = 0 in unit.out_until and unit.durability > 0
        self.fire = kit.armoury.usefulness(unit, unit.lost)[0]
        self.worth = self.worth_if(unit.durability, unit.lost, unit.out_until)
        self._takes: dict[int, float] = {0: 0.0}
        self._harms: dict[Zone | None, Lazy[int, float]] = {}
        self._expected: dict[tuple[int, int, Zone | None], float] = {}
        self._shots: dict[tuple[Gun, int, int], tuple[float, Zone | None]] = {}
        self._rows: dict[tuple[Arms, int], Row] = {}
        self._blows: dict[tuple[int, Zone | int], Blow] = {}
        self._next: dict[Blow, Profile] = {}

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
        lasting, once = self.kit.armoury.usefulness(self.unit, lost)
        awake = max(turns - asleep, 0)
        fighting = (PRESENCE + lasting) * awake + once * min(awake / 3, 1)
        # As the end nears, only what the score counts is left.
        counted = 1 / (1 + self.left / 2)
        score = design.cost * (counted * (0.5 if crippled else 1) + (1 - counted) * sound)
        exposed = min(worn + 0.08 * min(out), 1)
        peril = exposed * exposed * LEADER_WEAR * min(turns / 2, 1)
        return score + sound * fighting + self.stake * (1 - peril)

    @lazy
    def arms(self) -> tuple[Arms, Arms]:
        """If it stays, and if it moves."""
        return self.kit.armoury.arms(self.unit, False), self.kit.armoury.arms(self.unit, True)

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
    def zones(self) -> dict[str, Zone]:
        spares = self.spares
        return {
            location: Zone(plate, shield, min(near, key=spares.__getitem__) if near else None)
            for location, plate, shield, near in self._layout()
        }

    def _layout(self) -> list[tuple[str, int, int | None, list[int]]]:
        unit, layouts = self.unit, self.kit.layouts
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
    def struck(self) -> dict[int, tuple[Zone, ...]]:
        """For each location roll, the zones that its owner may choose from."""
        zones = self.zones
        return {n: tuple({zones[at]: 0 for at in all}) for n, all in self.kit.struck.items()}

    @lazy
    def _spread(self) -> list[tuple[list[Lazy[int, float]], float]]:
        found: Counter[tuple[Zone, ...]] = Counter()
        for roll, zones in self.struck.items():
            found[zones] += TWO_D6[roll]
        return [(list(map(self.harms, zones)), ways / 36) for zones, ways in found.items()]

    @lazy
    def weak_spot(self) -> Zone:
        zones = dict.fromkeys(self.zones.values())
        return max(zones, key=lambda zone: self.harms(zone)[5] + self.harms(zone)[11])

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

    def meet(self, amount: int, zone: Zone) -> Blow:
        through = amount - self._defence - zone.armour
        if through <= 0:
            return Blow(0.0)
        best = Blow(self.take(through), loss=through)
        if zone.spare is not None and self.spares[zone.spare] < best.harm:
            best = Blow(self.spares[zone.spare], sacrifice=zone.spare)
        if zone.shield is not None:
            rest = max(through - self.unit.design.mounts[zone.shield].card.guard, 0)
            if self.take(rest) + GUARD_COST < best.harm:
                best = Blow(self.take(rest), guard=zone.shield, loss=rest)
        return best

    def harms(self, zone: Zone | None) -> Lazy[int, float]:
        """Of each amount of damage, in one zone or wherever the dice put it."""
        if zone not in self._harms:
            # Held weakly: cycles would leave old profiles to the collector, and it to long pauses.
            me = proxy(self)
            self._harms[zone] = Lazy(
                lambda amount: me.meet(amount, zone).harm if zone else me._harm_anywhere(amount)
            )
        return self._harms[zone]

    def _harm_anywhere(self, amount: int) -> float:
        if amount <= self._defence:
            return 0.0
        return fsum([chance * min([h[amount] for h in harms]) for harms, chance in self._spread])

    def expected(self, edge: int, power: int, zone: Zone | None = None) -> float:
        """Of a shot whose attack value is `edge` above the evasion."""
        if (found := self._expected.get((edge, power, zone))) is None:
            amounts, chances = self.kit.damages[edge, power]
            found = fsum(map(mul, chances, map(self.harms(zone).__getitem__, amounts)))
            self._expected[edge, power, zone] = found
        return found

    def shot(self, gun: Gun, distance: int, cover: int) -> tuple[float, Zone | None]:
        """The expected harm of a gun that is in range, and where it is best aimed, if at all."""
        if (found := self._shots.get((gun, distance, cover))) is None:
            value, aimed, power = gun.at[distance]
            evasion = self.evasion[gun.melee] + cover
            found = self.expected(value - evasion, power), None
            if (harm := self.expected(aimed - evasion, power, self.weak_spot)) > found[0]:
                found = harm, self.weak_spot
            self._shots[gun, distance, cover] = found
        return found

    def row(self, arms: Arms, cover: int) -> Row:
        if (found := self._rows.get((arms, cover))) is None:
            seen = self._volley(arms.guns, arms.hands, cover)
            blind = self._volley([gun for gun in arms.guns if gun.indirect], arms.hands, cover)
            found = self._rows[arms, cover] = Row(seen, blind)
        return found

    def _volley(self, guns: Iterable[Gun], hands: int, cover: int) -> list[float]:
        row = [0.0] * (FAR + 1)
        harms: dict[int, list[float]] = {}
        for gun in guns:
            for distance in gun.at:
                harm = self.shot(gun, distance, cover)[0]
                if hands > 1:
                    harms.setdefault(distance, []).append(harm)
                elif harm > row[distance]:
                    row[distance] = harm
        for distance, each in harms.items():
            row[distance] = fsum(sorted(each)[-hands:])
        return row

    def hit(self, amount: int, where: Zone | int) -> Profile:
        """What is left after damage aimed at a zone, or placed by a location roll."""
        if (blow := self._blows.get((amount, where))) is None:
            zones = self.struck[where] if isinstance(where, int) else (where,)
            blow = self.meet(amount, min(zones, key=lambda zone: self.harms(zone)[amount]))
            self._blows[amount, where] = blow
        return self.after(blow)

    def after(self, blow: Blow) -> Profile:
        if not blow.loss and blow.guard is None and blow.sacrifice is None:
            return self
        if (found := self._next.get(blow)) is None:
            unit = self.unit
            gone = () if blow.sacrifice is None else unit.design.with_carried(blow.sacrifice)
            unit = unit._replace(
                durability=max(unit.durability - blow.loss, 0),
                out_until=self._out_after(blow.loss),
                lost=unit.lost.union(gone),
                guarded=unit.guarded if blow.guard is None else unit.guarded | {blow.guard},
            )
            found = self._next[blow] = self.kit.profile(unit, 1, self.left, self.stake)
        return found

    def ammunition(self, mount: int) -> float:
        """What it costs to fire a weapon once."""
        uses = self.unit.uses_left(mount)
        return 0.0 if uses is None else self.spares[mount] * (0.6 if uses == 1 else 0.4 / uses)
