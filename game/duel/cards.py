"""Relics, their weapons and their pilots."""

from dataclasses import dataclass
from enum import StrEnum

from game.referee.words import Name

STANDARD_SCALE = 128
DURABILITY = 100
NO_WORDS = Name("", "")


class Trait(StrEnum):
    SHARP_DAMAGE = "sharp_damage"
    SHARP_HIT = "sharp_hit"
    INTERCEPTOR = "interceptor"


@dataclass(frozen=True)
class Weapon:
    id: str
    name: Name
    power: int
    """A base, at the scale of the relic that carries it."""
    hit: int
    cost: int
    melee: bool = False
    traits: tuple[Trait, ...] = ()
    art: str = ""


@dataclass(frozen=True)
class Sheet:
    """One form of a relic. Its three ratings are bases."""

    name: Name
    position: int
    hit: int
    armour: int
    capacity: int
    weapons: tuple[Weapon, ...]
    art: str = ""


@dataclass(frozen=True)
class Relic:
    id: str
    name: Name
    sheets: tuple[Sheet, ...]
    scale: int = STANDARD_SCALE
    description: Name = NO_WORDS

    @property
    def transforms(self) -> bool:
        return len(self.sheets) > 1


@dataclass(frozen=True)
class Pilot:
    id: str
    name: Name
    position: int
    hit: int
    power: int
    armour: int
    relic_user: bool = False
    art: str = ""
