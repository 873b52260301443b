"""All that can happen in a duel."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from game.duel.checks import Check, Reading
from game.referee.decisions import Event
from game.referee.sides import Side, UnitId
from game.referee.sums import Sum


class Phase(StrEnum):
    TRANSFORMATION = "transformation"
    POSITION = "position"
    ATTACK = "attack"


class Purpose(StrEnum):
    """Of a roll."""

    RELIC_DIE = "relic_die"
    POSITION = "position"
    HIT = "hit"
    ARMOUR = "armour"


class Stance(StrEnum):
    HOLD = "hold"
    APPROACH = "approach"
    WITHDRAW = "withdraw"


class Position(NamedTuple):
    relic: UnitId
    check: Check
    digit: int
    """The units digit that settles ties."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Side | None
    """None is a draw."""
    ended_by: Literal["cleared", "durability", "concession"]
    durability: dict[Side, int]
    """Still in the duel."""
    got_away: tuple[UnitId, ...]


@dataclass(frozen=True, slots=True)
class RelicDieRolled(Event):
    relic: UnitId
    face: int


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int


@dataclass(frozen=True, slots=True)
class PhaseBegan(Event):
    phase: Phase


@dataclass(frozen=True, slots=True)
class FormTaken(Event):
    relic: UnitId
    sheet: int
    changed: bool


@dataclass(frozen=True, slots=True)
class DiceRolled(Event):
    relic: UnitId
    purpose: Purpose
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PositionPicked(Event):
    """The one secret of a duel, until the positions are shown."""

    relic: UnitId
    reading: Reading


@dataclass(frozen=True, slots=True)
class PickedFaceDown(Event):
    """All that others see of it meanwhile."""

    relic: UnitId


@dataclass(frozen=True, slots=True)
class PositionsShown(Event):
    positions: tuple[Position, ...]
    """In order."""


@dataclass(frozen=True, slots=True)
class Vanished(Event):
    relics: tuple[UnitId, ...]


@dataclass(frozen=True, slots=True)
class Arranged(Event):
    relics: tuple[UnitId, ...]
    """Allies of one rank, as they now fill the places that they held."""


@dataclass(frozen=True, slots=True)
class Declared(Event):
    relic: UnitId
    stance: Stance
    target: UnitId | None = None


@dataclass(frozen=True, slots=True)
class Approached(Event):
    relic: UnitId
    target: UnitId


@dataclass(frozen=True, slots=True)
class Refused(Event):
    relic: UnitId
    by: UnitId


@dataclass(frozen=True, slots=True)
class Withdrew(Event):
    relic: UnitId
    run: int
    """In how many rounds running."""


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    relic: UnitId
    by: UnitId


@dataclass(frozen=True, slots=True)
class Caught(Event):
    """It meant to withdraw, and is in melee range."""

    relic: UnitId


@dataclass(frozen=True, slots=True)
class Left(Event):
    relic: UnitId


@dataclass(frozen=True, slots=True)
class Stayed(Event):
    relic: UnitId


@dataclass(frozen=True, slots=True)
class Fired(Event):
    relic: UnitId
    weapon: int
    target: UnitId
    offsets: bool
    rank: int
    """What is left of it."""


@dataclass(frozen=True, slots=True)
class HitChecked(Event):
    relic: UnitId
    check: Check
    total: Sum
    needed: int
    hit: bool


@dataclass(frozen=True, slots=True)
class PowerChecked(Event):
    relic: UnitId
    check: Check
    power: Sum


@dataclass(frozen=True, slots=True)
class OffsetDeclined(Event):
    relic: UnitId


@dataclass(frozen=True, slots=True)
class Pierced(Event):
    relic: UnitId


@dataclass(frozen=True, slots=True)
class ArmourChecked(Event):
    relic: UnitId
    check: Check


@dataclass(frozen=True, slots=True)
class Damaged(Event):
    relic: UnitId
    power: int
    offset: int
    armour: int
    loss: int
    durability: int
    """What is left of it."""


@dataclass(frozen=True, slots=True)
class Destroyed(Event):
    relic: UnitId
    exploded: bool


@dataclass(frozen=True, slots=True)
class AttackEnded(Event):
    pass


@dataclass(frozen=True, slots=True)
class GoEnded(Event):
    relic: UnitId
    held: bool
    """Whether it could have attacked again."""


@dataclass(frozen=True, slots=True)
class DuelEnded(Event):
    outcome: Outcome


EVENTS: tuple[type[Event], ...] = (
    RelicDieRolled, RoundBegan, PhaseBegan, FormTaken, DiceRolled, PositionPicked, PositionsShown,
    Vanished, Arranged, Declared, Approached, Refused, Withdrew, Blocked, Caught, Left, Stayed,
    Fired, HitChecked, PowerChecked, OffsetDeclined, Pierced, ArmourChecked, Damaged, Destroyed,
    AttackEnded, GoEnded, DuelEnded,
)  # fmt: skip
