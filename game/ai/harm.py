"""How much of a unit's worth each amount of damage takes away, met in the best way.

Planning asks this too often to put every roll to the referee. What each location offers is read
from the rules once, and a test holds the tables that are made of it to the referee's `Hit`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from game.ai.worth import Worth
from game.battle.defence import armour, neighbours, shields, stopped
from game.battle.units import Unit
from game.referee.caching import lazy
from game.referee.dice import TWO_D6

GUARD_COST = 0.6
"""What a target is thought to give to keep its shield for a later hit."""


class LocationKind(NamedTuple):
    """What a location can meet a hit with. Locations with the same are alike to a plan."""

    armour: int
    guard: int
    shield: int | None
    spare: int | None
    """The card there that is cheapest to sacrifice."""


class Response(NamedTuple):
    """To a hit."""

    guard: int | None = None
    sacrifice: int | None = None
    loss: int = 0
    stunned: tuple[int, ...] = ()
    """Seats."""


class Layout:
    """A unit's locations, sorted into kinds that have the same armour, shield and cards near."""

    def __init__(self, unit: Unit) -> None:
        sheet, guards = unit.design.frame.sheet, {i: it.card.guard for i, it in unit.mounted}
        kinds: dict[tuple[int, int, int | None, tuple[int, ...]], int] = {}
        self.kind_of = {}
        for location in sheet.by_id:
            near = tuple(neighbours(unit, location))
            ready = shields(unit, location) if any(map(guards.get, near)) else []
            shield = max(ready, key=guards.__getitem__, default=None)
            kind = armour(unit, location), 0 if shield is None else guards[shield], shield, near
            self.kind_of[location] = kinds.setdefault(kind, len(kinds))
        self.kinds = list(kinds)
        self.struck = {roll: [self.kind_of[at] for at in sheet.hit_by(roll)] for roll in TWO_D6}
        self.choices: Counter[tuple[int, ...]] = Counter()
        for roll, struck in self.struck.items():
            self.choices[tuple(sorted(set(struck)))] += TWO_D6[roll]
        self.most_stopped = max(plate + guard for plate, guard, _, _ in kinds)


class Rolls:
    """The dice to hit."""

    def __init__(self, ways: dict[int, int]) -> None:
        self.ways, self.best, self.total = ways, max(ways), sum(ways.values())
        self._dice = (self.best - min(ways)) // 5

    def chance(self, edge: int) -> float:
        """To hit, with an attack value `edge` above the evasion."""
        return sum(ways for roll, ways in self.ways.items() if edge + roll > 0) / self.total

    def means(self, by_margin: list[float]) -> list[float]:
        """From what each margin gives, the mean of each shot, by the margin of its best roll."""
        for _ in range(self._dice):
            # One die: the sums of six neighbours.
            sums = list(accumulate(by_margin))
            by_margin = sums[:6] + list(map(sub, sums[6:], sums))
        total = self.total
        return [each / total for each in by_margin]


class HarmTable:
    """Its lists go by the amount of damage, and end where more makes no difference."""

    def __init__(
        self, worth: Worth, layout: Layout, defence: int, endurance: tuple[int, ...], piercing: int
    ) -> None:
        self._layout, self._defence, self._piercing = layout, defence, piercing
        self._losses, self._spares = worth.losses(endurance), worth.spares
        self.most = defence + layout.most_stopped + len(self._losses) - 1
        cost = self._spares.__getitem__
        self._kinds = [
            LocationKind(plate, guard, shield, min(near, key=cost) if near else None)
            for plate, guard, shield, near in layout.kinds
        ]
        self.against = {each: self._harms(each) for each in dict.fromkeys(self._kinds)}
        self.weak_spot = max(self.against, key=self._weakness)
        self._guards: dict[int, list[tuple[int, int]]] = {}

    def _harms(self, kind: LocationKind) -> list[float]:
        stops = stopped(self._defence, kind.armour, self._piercing)
        losses = self._losses + self._losses[-1:] * (self.most + 1 - stops - len(self._losses))
        harms = losses
        if kind.spare is not None:
            spare = self._spares[kind.spare]
            harms = [0.0] + [spare if spare < loss else loss for loss in losses[1:]]
        if kind.guard:
            pairs = zip(harms, [0.0] * kind.guard + losses, strict=False)
            harms = [guarded if guarded + GUARD_COST < harm else harm for harm, guarded in pairs]
        return [0.0] * stops + harms

    def _weakness(self, kind: LocationKind) -> float:
        harms = self.against[kind]
        return harms[min(5, self.most)] + harms[min(11, self.most)]

    def at(self, location: str) -> LocationKind:
        return self._kinds[self._layout.kind_of[location]]

    @lazy
    def locations(self) -> dict[LocationKind, str]:
        """One with each protection."""
        return {self.at(location): location for location in reversed(self._layout.kind_of)}

    @lazy
    def choices(self) -> dict[tuple[LocationKind, ...], int]:
        """What a location roll may leave its owner to choose from, and in how many of 36 ways."""
        found: dict[tuple[LocationKind, ...], int] = {}
        for kinds, ways in self._layout.choices.items():
            choice = tuple({self._kinds[kind]: None for kind in kinds})
            found[choice] = found.get(choice, 0) + ways
        return found

    @lazy
    def anywhere(self) -> list[float]:
        """Wherever the dice put it."""
        found = [0.0] * (self.most + 1)
        for (first, *others), ways in self.choices.items():
            harms, chance = self.against[first], ways / 36
            for other in others:
                harms = [a if a < b else b for a, b in zip(harms, self.against[other], strict=True)]
            found = [so_far + chance * harm for so_far, harm in zip(found, harms, strict=True)]
        return found

    def struck(self, roll: int) -> list[LocationKind]:
        return [self._kinds[kind] for kind in self._layout.struck[roll]]

    def guards(self, amount: int) -> list[tuple[int, int]]:
        """Each shield that so much damage may draw, with in how many of 36 ways."""
        if amount not in self._guards:
            choices = self.choices.items() if any(it.guard for it in self.against) else ()
            met = [(self.meet(amount, choice).guard, ways) for choice, ways in choices]
            self._guards[amount] = [(shield, ways) for shield, ways in met if shield is not None]
        return self._guards[amount]

    def meet(self, amount: int, choice: Sequence[LocationKind]) -> Response:
        amount, all_left = min(amount, self.most), len(self._losses) - 1
        where = min(choice, key=lambda each: self.against[each][amount])
        through = amount - stopped(self._defence, where.armour, self._piercing)
        if through <= 0:
            return Response()
        best, harm = Response(loss=min(through, all_left)), self._losses[min(through, all_left)]
        if where.spare is not None and self._spares[where.spare] < harm:
            best, harm = Response(sacrifice=where.spare), self._spares[where.spare]
        rest = min(max(through - where.guard, 0), all_left)
        if where.guard and self._losses[rest] + GUARD_COST < harm:
            return Response(where.shield, loss=rest)
        return best
