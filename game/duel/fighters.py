"""A relic and its pilot, as they stand in a duel."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.duel.cards import DURABILITY, Pilot, Relic, Sheet, Weapon
from game.duel.checks import Check, Rating, Reading, readings
from game.duel.events import Stance
from game.referee.sides import UnitId


class Fighter(NamedTuple):
    id: UnitId
    relic: Relic
    pilot: Pilot
    form: int = 0
    durability: int = DURABILITY
    relic_die: int | None = None
    fate: Literal["destroyed", "exploded", "left"] | None = None
    run: int = 0
    """In how many rounds running it has withdrawn."""

    # The rest lasts for one round.
    formed: bool = False
    dice: tuple[int, ...] = ()
    """Rolled, and not yet read."""
    picked: bool = False
    position: Check | None = None
    digit: int = 0
    rank: int = 0
    vanished: bool = False
    arranged: bool = False
    stance: Stance | None = None
    approaching: UnitId | None = None
    settled: bool = False
    """Whether what it declared has come off, or been stopped."""
    melee: int = 0
    """The number that all in its melee range share; 0 is none."""
    withdrawn: bool = False
    stayed: bool = False
    used: frozenset[int] = frozenset()
    fumbled: bool = False
    done: bool = False

    def renewed(self) -> Fighter:
        """At the start of a round."""
        lasting = self.form, self.durability, self.relic_die, self.fate
        return Fighter(self.id, self.relic, self.pilot, *lasting, self.run if self.withdrawn else 0)

    @property
    def sheet(self) -> Sheet:
        return self.relic.sheets[self.form]

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return self.sheet.weapons

    @property
    def present(self) -> bool:
        return not (self.fate or self.vanished)

    @property
    def position_rating(self) -> Rating:
        return Rating(self.sheet.position, self.relic.scale, self.pilot.position)

    @property
    def hit_rating(self) -> Rating:
        return Rating(self.sheet.hit, self.relic.scale, self.pilot.hit)

    @property
    def armour_rating(self) -> Rating:
        return Rating(self.sheet.armour, self.relic.scale, self.pilot.armour)

    def power_rating(self, weapon: Weapon) -> Rating:
        return Rating(weapon.power, self.relic.scale, self.pilot.power)

    @property
    def readings(self) -> tuple[Reading, ...]:
        """Of the dice before it."""
        return readings(self.dice, self.relic_die)

    def reading(self, value: int) -> Reading:
        return next(each for each in self.readings if each.value == value)

    def in_melee_with(self, other: Fighter) -> bool:
        return bool(self.melee) and self.melee == other.melee

    def ready_for(self, target: Fighter) -> list[int]:
        """The weapons with which it may attack or offset this enemy now."""
        if self.rank < 1 or self.fumbled or not (self.present and target.present):
            return []
        near = self.in_melee_with(target)
        return [
            index
            for index, weapon in enumerate(self.weapons)
            if index not in self.used and (near or not weapon.melee)
        ]
