"""The cards: frames, pilots, equipment and obstacles."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.battle.grid import Cell
from game.battle.sheets import BodySheet
from game.referee.words import Name

UNIT_NUMBERS = ("mobility", "speed", "defence", "evasion", "sight", "sensor", "stealth", "capacity")
PILOT_NUMBERS = ("judgement", "endurance")
ATTACK_NUMBERS = ("attack", "damage")
"""Only abilities modify these: the pilot's bonus, and the weapon's damage."""

ATTACK_TRAITS = ("piercing", "precision", "splash", "stun")
"""On a weapon, for its own attacks. Anywhere else, for all that the unit or the pilot makes."""
UNIT_TRAITS = ("jamming",)
CELL_TRAITS = ("smoke", "demolition")
"""A weapon or a launcher with one of these may be fired at a cell."""
OBSTACLE_TRAITS = ("mine",)
Traits = dict[str, int]
"""What a card does besides adding to a number, each with its strength."""

NO_WORDS = Name("", "")


class Exchange(NamedTuple):
    """What a condition can ask about an attack, whether made or taken."""

    melee: bool
    distance: int
    aimed: bool = False


class Situation(NamedTuple):
    """What a condition can ask about a unit."""

    leader: bool
    damaged: bool
    moved: bool
    exchange: Exchange | None = None


@dataclass(frozen=True)
class Condition:
    """All that is not None must hold."""

    melee: bool | None = None
    min_range: int | None = None
    max_range: int | None = None
    leader: bool | None = None
    damaged: bool | None = None
    moved: bool | None = None
    aimed: bool | None = None

    @property
    def needs_attack(self) -> bool:
        return (self.melee, self.min_range, self.max_range, self.aimed) != (None,) * 4

    def holds(self, now: Situation) -> bool:
        if not (
            self.leader in (None, now.leader)
            and self.damaged in (None, now.damaged)
            and self.moved in (None, now.moved)
        ):
            return False
        if now.exchange is None:
            return not self.needs_attack
        return (
            self.melee in (None, now.exchange.melee)
            and self.aimed in (None, now.exchange.aimed)
            and (self.min_range is None or now.exchange.distance >= self.min_range)
            and (self.max_range is None or now.exchange.distance <= self.max_range)
        )


@dataclass(frozen=True)
class Ability:
    id: str
    name: Name
    modifiers: dict[str, int] = field(default_factory=dict)
    when: Condition = field(default_factory=Condition)
    waives_skill: bool = False
    traits: Traits = field(default_factory=dict)


@dataclass(frozen=True)
class Pilot:
    id: str
    name: Name
    endurance: int
    judgement: int
    skills: dict[str, int]
    """By frame type."""
    abilities: tuple[Ability, ...] = ()
    cost: int = 0
    art: str = ""
    generic: bool = False
    """Stands for many people, as a recruit does. Any other is one named person."""

    @property
    def can_take_a_seat(self) -> bool:
        return bool(self.skills) or any(each.waives_skill for each in self.abilities)

    def with_skills_changed(self, by: int) -> Pilot:
        return replace(self, skills={type: max(0, n + by) for type, n in self.skills.items()})

    def modifier(self, number: str, now: Situation) -> int:
        """What this pilot's abilities add to one number."""
        return sum(
            each.modifiers[number]
            for each in self.abilities
            if number in each.modifiers and each.when.holds(now)
        )


@dataclass(frozen=True)
class Hardpoint:
    type: str
    tracking: int
    location: str = ""
    """Empty on an equipment card, whose hardpoints lie wherever it is mounted."""


@dataclass(frozen=True)
class Weapon:
    accuracy: int
    damage: int
    min_range: int = 1
    max_range: int = 1
    melee: bool = False
    indirect: bool = False
    uses: int | None = None


@dataclass(frozen=True)
class Equipment:
    id: str
    name: Name
    fits: tuple[str, ...]
    """Hardpoint types."""
    weight: int = 0
    cost: int = 0
    weapon: Weapon | None = None
    guard: int = 0
    armour: int = 0
    modifiers: dict[str, int] = field(default_factory=dict)
    hardpoints: tuple[Hardpoint, ...] = ()
    art: str = ""
    traits: Traits = field(default_factory=dict)
    when: Condition = field(default_factory=Condition)
    """For its modifiers and traits."""
    launcher: Weapon | None = None
    """The range and uses of a card that is fired only at cells."""

    @property
    def fires(self) -> Weapon | None:
        return self.weapon or self.launcher


@dataclass(frozen=True)
class Fitting:
    """A card to be mounted at a location, with those that go on its own hardpoints."""

    card: Equipment
    location: str
    carries: tuple[Equipment, ...] = ()
    hardpoint_type: str | None = None


@dataclass(frozen=True)
class Frame:
    id: str
    name: Name
    type: str
    size: int
    durability: int
    mobility: int
    speed: int
    defence: int
    evasion: int
    sight: int
    sensor: int
    stealth: int
    capacity: int
    sheet: BodySheet
    hardpoints: tuple[Hardpoint, ...]
    seats: int = 1
    standard: tuple[Fitting, ...] = ()
    cost: int = 0
    art: str = ""


@dataclass(frozen=True)
class ObstacleCard:
    id: str
    name: Name
    shape: tuple[Cell, ...]
    terrain: str
    """Empty for a mine, which changes no terrain."""
    cost: int
    traits: Traits = field(default_factory=dict)

    @property
    def hidden(self) -> bool:
        return "mine" in self.traits

    def cells(self, corner: Cell, quarter_turns: int) -> tuple[Cell, ...]:
        """The shape turned clockwise, with the top left of its outline at `corner`."""
        shape = list(self.shape)
        for _ in range(quarter_turns % 4):
            shape = [(-y, x) for x, y in shape]
        left, top = min(x for x, _ in shape), min(y for _, y in shape)
        return tuple(sorted((corner[0] + x - left, corner[1] + y - top) for x, y in shape))
