"""The numbers of one attack or offset. The rules, the odds and the players all read these."""

from __future__ import annotations

from typing import NamedTuple

from game.duel.cards import Trait
from game.duel.checks import Check, Rating, Reading, check, swapped
from game.duel.fighters import Fighter
from game.referee.sums import Sum

SHARP_HIT, SHARP_DAMAGE = 3, 2


class Aim(NamedTuple):
    hit: Rating
    power: Rating
    durability: int
    modifier: int
    withdrawal: int
    needed: int
    """The target's current rank."""
    interceptor: int

    @staticmethod
    def of(shooter: Fighter, index: int, target: Fighter, offsets: bool = False) -> Aim:
        weapon = shooter.weapons[index]
        hit, power = shooter.hit_rating, shooter.power_rating(weapon)
        if Trait.SHARP_HIT in weapon.traits:
            hit = hit._replace(drama=SHARP_HIT)
        if Trait.SHARP_DAMAGE in weapon.traits:
            power = power._replace(drama=SHARP_DAMAGE)
        withdrawal = -shooter.withdrawn - target.withdrawn
        interceptor = int(offsets and Trait.INTERCEPTOR in weapon.traits)
        return Aim(hit, power, shooter.durability, weapon.hit, withdrawal, target.rank, interceptor)

    @property
    def least_level(self) -> int:
        """That hits."""
        return self.needed - self.modifier - self.withdrawal

    def hit_check(self, reading: Reading) -> Check:
        return check(self.hit, reading, self.durability)

    def hit_total(self, hit: Check) -> Sum:
        return Sum(level=hit.level, modifier=self.modifier, withdrawal=self.withdrawal)

    def hits(self, hit: Check) -> bool:
        return not hit.fumble and hit.level >= self.least_level

    def power_check(self, hit_value: int) -> Check:
        return check(self.power, Reading(swapped(hit_value)))

    def power_total(self, power: Check) -> Sum:
        return Sum(level=power.level, interceptor=self.interceptor)


def pierces(dramatic: bool, offset_power: int, attack_power: int) -> bool:
    return dramatic and offset_power > attack_power
