"""How much of a unit's worth each amount of damage takes away, met in the best way.

Planning asks this too often to put every roll to the referee. What each location offers is read
from the rules once, and a test holds the tables that are made of it to the referee's `Hit`.
"""

from __future__ import annotations

from functools import cache
from math import fsum
from operator import mul
from typing import NamedTuple

from game.ai.lazy_dict import LazyDict
from game.ai.worth import Worth
from game.battle.defence import armour, neighbours, shields
from game.battle.shots import damage
from game.battle.units import Unit
from game.referee.caching import lazy
from game.referee.dice import TWO_D6

GUARD_COST = 0.6
"""What a target is thought to give to keep its shield for a later hit."""


class Protection(NamedTuple):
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
        self.most_stopped = max(plate + guard for plate, guard, _, _ in kinds)


class Rolls:
    """The dice to hit."""

    def __init__(self, ways: tuple[tuple[int, int], ...]) -> None:
        total = sum(each for _, each in ways)
        self.chances = [(roll, each / total) for roll, each in ways]
        self.amounts = LazyDict(self._amounts)
        """By edge, power and the most that counts: the amounts of damage, and their chances."""

    def _amounts(self, shot: tuple[int, int, int]) -> tuple[list[int], list[float]]:
        edge, power, most = shot
        hits = [(min(damage(edge + roll, power), most), each) for roll, each in self.chances]
        return [amount for amount, _ in hits if amount], [each for amount, each in hits if amount]


rolls_of = cache(Rolls)


class HarmTable:
    """Its lists go by the amount of damage, and end where more makes no difference."""

    def __init__(self, worth: Worth, layout: Layout, defence: int, losses: list[float]) -> None:
        self._layout, self._defence, self._losses = layout, defence, losses
        self._spares = spares = worth.spares
        self.most = defence + layout.most_stopped + len(losses) - 1
        self._kinds = [
            Protection(plate, guard, shield, min(near, key=spares.__getitem__) if near else None)
            for plate, guard, shield, near in layout.kinds
        ]
        self.against = {each: self._harms(each) for each in dict.fromkeys(self._kinds)}
        self.weak_spot = max(self.against, key=self._weakness)

    def _harms(self, protection: Protection) -> list[float]:
        stopped = self._defence + protection.armour
        losses = self._losses + self._losses[-1:] * (self.most + 1 - stopped - len(self._losses))
        harms = losses
        if protection.spare is not None:
            spare = self._spares[protection.spare]
            harms = [0.0] + [spare if spare < loss else loss for loss in losses[1:]]
        if protection.guard:
            pairs = zip(harms, [0.0] * protection.guard + losses, strict=False)
            harms = [guarded if guarded + GUARD_COST < harm else harm for harm, guarded in pairs]
        return [0.0] * stopped + harms

    def _weakness(self, protection: Protection) -> float:
        harms = self.against[protection]
        return harms[min(5, self.most)] + harms[min(11, self.most)]

    @lazy
    def protections(self) -> dict[str, Protection]:
        return {location: self._kinds[kind] for location, kind in self._layout.kind_of.items()}

    def struck(self, roll: int) -> list[Protection]:
        """The protections that its owner may choose from on a location roll."""
        return [self._kinds[kind] for kind in self._layout.struck[roll]]

    @lazy
    def anywhere(self) -> list[float]:
        """Wherever the dice put it."""
        choices: dict[tuple[Protection, ...], int] = {}
        for roll, kinds in self._layout.struck.items():
            choice = tuple({self._kinds[kind]: None for kind in kinds})
            choices[choice] = choices.get(choice, 0) + TWO_D6[roll]
        found = [0.0] * (self.most + 1)
        for (first, *others), ways in choices.items():
            harms, chance = self.against[first], ways / 36
            for other in others:
                harms = [a if a < b else b for a, b in zip(harms, self.against[other], strict=True)]
            found = [so_far + chance * harm for so_far, harm in zip(found, harms, strict=True)]
        return found

    def expected(self, rolls: Rolls, edge: int, power: int, aim: Protection | None) -> float:
        """Of a shot whose attack value is `edge` above the evasion."""
        amounts, chances = rolls.amounts[edge, power, self.most]
        if not amounts or amounts[-1] <= self._defence:
            return 0.0
        harms = self.against[aim] if aim else self.anywhere
        return fsum(map(mul, chances, map(harms.__getitem__, amounts)))

    def meet(self, amount: int, where: Protection | int) -> Response:
        """Damage aimed at a protection, or placed by a location roll."""
        amount = min(amount, self.most)
        if isinstance(where, int):
            where = min(self.struck(where), key=lambda each: self.against[each][amount])
        through, all_left = amount - self._defence - where.armour, len(self._losses) - 1
        if through <= 0:
            return Response()
        best, harm = Response(loss=min(through, all_left)), self._losses[min(through, all_left)]
        if where.spare is not None and self._spares[where.spare] < harm:
            best, harm = Response(sacrifice=where.spare), self._spares[where.spare]
        rest = min(max(through - where.guard, 0), all_left)
        if where.guard and self._losses[rest] + GUARD_COST < harm:
            return Response(where.shield, loss=rest)
        return best
