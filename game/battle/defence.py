"""A hit on a unit: the ways to meet it, and what each comes to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from game.battle.cards import Exchange
from game.battle.commands import Defend
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.units import Unit
from game.referee.caching import lazy
from game.referee.sides import Side
from game.referee.sums import Sum


def neighbours(unit: Unit, location: str) -> list[int]:
    """The cards in a location's neighbourhood."""
    near = unit.design.frame.sheet.neighbourhoods[location]
    return [index for index, mount in unit.mounted if mount.location in near]


def shields(unit: Unit, location: str) -> list[int]:
    """Those that can guard a location now."""
    ready = (i for i in neighbours(unit, location) if i not in unit.guarded and unit.conscious)
    return [index for index in ready if unit.design.mounts[index].card.guard]


def armour(unit: Unit, location: str) -> int:
    return sum(mount.card.armour for _, mount in unit.mounted if mount.location == location)


def stopped(defence: int, armour: int, piercing: int) -> int:
    """What the two take off a hit together. Piercing does nothing to a guard."""
    return max(0, defence + armour - piercing)


@dataclass(frozen=True)
class KnockOut:
    seat: int
    endurance: int
    turns: int
    until: int
    stun: bool = False


@dataclass(frozen=True)
class DefenceResult:
    choice: Defend
    penetration: Sum
    loss: int
    """The penetration, or 0 after a sacrifice."""
    durability: int
    cards_lost: tuple[int, ...]
    knock_outs: tuple[KnockOut, ...]
    deaths: tuple[int, ...]


@dataclass(frozen=True)
class Hit:
    rules: HouseRules
    target: Unit
    exchange: Exchange | None
    damage: int
    locations: tuple[str, ...]
    turn: int
    count: int
    piercing: int = 0
    shock: int = 0

    @lazy
    def _penetrations(self) -> dict[tuple[str, int | None], Sum]:
        return {}

    def penetration(self, location: str, guard: int | None = None) -> Sum:
        if (location, guard) not in self._penetrations:
            self._penetrations[location, guard] = self._penetration(location, guard)
        return self._penetrations[location, guard]

    def _penetration(self, location: str, guard: int | None) -> Sum:
        defence = numbers(self.target, self.rules, self.exchange).defence.total
        plates = armour(self.target, location)
        return Sum(
            damage=self.damage,
            defence=-defence,
            armour=-plates,
            piercing=defence + plates - stopped(defence, plates, self.piercing),
            guard=0 if guard is None else -self.target.design.mounts[guard].card.guard,
        ).at_least(0)

    def legal(self) -> Iterator[Defend]:
        for location in self.locations:
            useful = shields(self.target, location) if self.penetration(location).total else []
            for guard in (None, *useful):
                yield Defend(location, guard)
                if self.penetration(location, guard).total:
                    for card in neighbours(self.target, location):
                        yield Defend(location, guard, card)

    @lazy
    def results(self) -> list[DefenceResult]:
        """One for each way that comes to something different."""
        return list(self._different())

    @property
    def forced(self) -> Defend | None:
        """The way to meet it, if all come to the same."""
        found = list(islice(self._different(), 2))
        return found[0].choice if len(found) == 1 else None

    def _different(self) -> Iterator[DefenceResult]:
        met = set()
        for result in map(self.result, self.legal()):
            if (outcome := (result.choice.guard, result.cards_lost, result.loss)) not in met:
                met.add(outcome)
                yield result

    def result(self, choice: Defend) -> DefenceResult:
        target, penetration = self.target, self.penetration(choice.location, choice.guard)
        if choice.sacrifice is None:
            return self.taken(penetration, choice)
        cards = target.design.with_carried(choice.sacrifice)
        lost = tuple(card for card in cards if card not in target.lost)
        stunned = tuple(self._knock_outs(0))
        return DefenceResult(choice, penetration, 0, target.durability, lost, stunned, ())

    def taken(self, penetration: Sum, choice: Defend) -> DefenceResult:
        """With nothing sacrificed."""
        target, loss = self.target, penetration.total
        durability = max(0, target.durability - loss)
        knock_outs = tuple(self._knock_outs(loss))
        out = {each.seat for each in knock_outs}
        seats = range(len(target.out_until)) if durability == 0 else ()
        deaths = tuple(seat for seat in seats if seat in out or target.out_until[seat])
        return DefenceResult(choice, penetration, loss, durability, (), knock_outs, deaths)

    def _knock_outs(self, penetration: int) -> Iterator[KnockOut]:
        target = self.target
        for seat, endurance in enumerate(numbers(target, self.rules, self.exchange).endurance):
            excess = penetration - endurance.total
            if (turns := max(excess, int(self.shock > endurance.total))) > 0:
                until = self.turn + turns - self._count_to_come(seat)
                until = max(until, target.out_until[seat])
                yield KnockOut(seat, endurance.total, turns, until, stun=excess <= 0)

    def _count_to_come(self, seat: int) -> bool:
        """On one number the challenger goes first, so only the defender's can be still to come."""
        own = self.target.acts_on[seat]
        return own < self.count or (own == self.count and self.target.id.side is Side.DEFENDER)
