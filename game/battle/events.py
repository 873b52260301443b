"""What can happen in a battle. Saves hold these by name, with their fields."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.battle.board import Smoke
from game.battle.cards import Pilot, Traits
from game.battle.grid import Cell, Footprint
from game.battle.scoring import Outcome
from game.battle.squads import Design
from game.battle.units import UnitId
from game.referee.decisions import Event
from game.referee.sides import Side
from game.referee.sums import Sum
from game.referee.words import Name


class Phase(StrEnum):
    OBSTACLES = "obstacles"
    DEPLOYMENT = "deployment"
    MOVEMENT = "movement"
    ACTION = "action"


COUNTS = {Phase.MOVEMENT: tuple(range(1, 11)), Phase.ACTION: tuple(range(10, 0, -1))}


class Contact(StrEnum):
    HIDDEN = "hidden"
    BLIP = "blip"
    IDENTIFIED = "identified"


@dataclass(frozen=True, slots=True)
class ContactChange:
    """In what a unit's enemy knows of it."""

    unit: UnitId
    before: Contact
    after: Contact


@dataclass(frozen=True, slots=True, order=True)
class Marker:
    """Where a side last knew of a contact, and on which turn."""

    side: Side
    place: Footprint
    turn: int


@dataclass(frozen=True, slots=True)
class ContactUpdate:
    changes: tuple[ContactChange, ...] = ()
    left: tuple[Marker, ...] = ()
    lifted: tuple[Marker, ...] = ()


NO_CHANGE = ContactUpdate()


@dataclass(frozen=True, slots=True)
class Counts:
    unit: UnitId
    moves_on: int
    """0 where no pilot is conscious."""
    acts_on: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Called(Event):
    phase: Phase
    side: Side
    count: int = 0


@dataclass(frozen=True, slots=True)
class ObstaclePlaced(Event):
    card: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Deployed(Event):
    unit: UnitId
    to: Cell


@dataclass(frozen=True, slots=True)
class TurnStarted(Event):
    turn: int


@dataclass(frozen=True, slots=True)
class CameRound(Event):
    unit: UnitId
    seat: int


@dataclass(frozen=True, slots=True)
class CountsFixed(Event):
    counts: tuple[Counts, ...]


@dataclass(frozen=True, slots=True)
class Renewed(Event):
    renewal: ContactUpdate


@dataclass(frozen=True, slots=True)
class Stepped(Event):
    """With its renewal, so that no state has a unit in a new place and its contact out of date."""

    unit: UnitId
    start: Cell
    to: Cell
    renewal: ContactUpdate = NO_CHANGE


@dataclass(frozen=True, slots=True)
class Moved(Event):
    unit: UnitId
    to: Cell
    dash: bool = False


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    unit: UnitId


@dataclass(frozen=True, slots=True)
class Stayed(Event):
    unit: UnitId


@dataclass(frozen=True, slots=True)
class Evaded(Event):
    unit: UnitId
    seat: int


@dataclass(frozen=True, slots=True)
class Passed(Event):
    unit: UnitId
    seat: int


@dataclass(frozen=True, slots=True)
class Scanned(Event):
    unit: UnitId
    seat: int
    target: UnitId


@dataclass(frozen=True, slots=True)
class Exposed(Event):
    units: tuple[UnitId, ...]


@dataclass(frozen=True, slots=True)
class AttackDeclared(Event):
    unit: UnitId
    seat: int
    weapon: int
    target: UnitId
    aimed_at: str | None
    melee: bool
    distance: int
    value: Sum
    evasion: Sum
    power: Sum
    traits: Traits = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class EvasionRolled(Event):
    unit: UnitId
    faces: tuple[int, ...]
    evasion: Sum


@dataclass(frozen=True, slots=True)
class HitRolled(Event):
    unit: UnitId
    faces: tuple[int, ...]
    value: int
    evasion: int
    margin: int
    power: int
    damage: int


@dataclass(frozen=True, slots=True)
class LocationRolled(Event):
    unit: UnitId
    target: UnitId
    faces: tuple[int, ...]
    locations: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Struck(Event):
    unit: UnitId
    location: str
    guard: int | None
    penetration: Sum


@dataclass(frozen=True, slots=True)
class Sacrificed(Event):
    unit: UnitId
    cards: tuple[int, ...]
    """The card, and then those that it carried."""


@dataclass(frozen=True, slots=True)
class Consumed(Event):
    unit: UnitId
    cards: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Damaged(Event):
    unit: UnitId
    by: UnitId
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class KnockedOut(Event):
    unit: UnitId
    seat: int
    penetration: int
    endurance: int
    until: int
    stun: bool = False
    """`penetration` is then the shock."""


@dataclass(frozen=True, slots=True)
class Destroyed(Event):
    unit: UnitId
    deaths: tuple[int, ...]
    """Seats. The other pilots escape."""


@dataclass(frozen=True, slots=True)
class AttackEnded(Event):
    pass


@dataclass(frozen=True, slots=True)
class FiredAtCell(Event):
    unit: UnitId
    seat: int
    card: int
    cell: Cell
    smoke: Smoke | None
    demolished: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Blasted(Event):
    """By splash or a mine. What it does follows, as after `Struck`."""

    unit: UnitId
    penetration: Sum
    mine: tuple[Cell, ...] = ()
    """The cells of the one that went off, which is then gone."""


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    turn: int
    holders: tuple[Side | None, ...]
    """Of each objective."""
    points: dict[Side, int]


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class PlacedAtStart(Deployed):
    """By a scenario. Its side cannot deploy it elsewhere."""


@dataclass(frozen=True, slots=True)
class Fired(Event):
    """What the trigger does comes after, as events of their own."""

    trigger: int


@dataclass(frozen=True, slots=True)
class Said(Event):
    text: Name
    pilot: Pilot | None = None
    face: str = ""
    """The name of a picture. With neither, the referee speaks."""
    to: Side | None = None


@dataclass(frozen=True, slots=True)
class TerrainChanged(Event):
    cells: tuple[Cell, ...]
    terrain: str


@dataclass(frozen=True, slots=True)
class Left(Event):
    unit: UnitId


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    unit: UnitId
    design: Design
    to: Cell


@dataclass(frozen=True, slots=True)
class PointsAdded(Event):
    side: Side
    points: int
    head_start: bool = False
    """Such points are only announced: the score has had them from the start."""


@dataclass(frozen=True, slots=True)
class FlagSet(Event):
    flag: str


@dataclass(frozen=True, slots=True)
class AreaHeld(Event):
    area: str
    side: Side | None
    turns: int
    """In a row."""


SCENARIO_EVENTS = (
    PlacedAtStart, Fired, Said, TerrainChanged, Left, Arrived, PointsAdded, FlagSet, AreaHeld,
)  # fmt: skip
EVENTS: tuple[type[Event], ...] = (
    Called, ObstaclePlaced, Deployed, TurnStarted, CameRound, CountsFixed, Renewed, Stepped, Moved,
    Blocked, Stayed, Evaded, Passed, Scanned, Exposed, AttackDeclared, EvasionRolled, HitRolled,
    LocationRolled, Struck, Sacrificed, Consumed, Damaged, KnockedOut, Destroyed, AttackEnded,
    FiredAtCell, Blasted, TurnEnded, BattleEnded, *SCENARIO_EVENTS,
)  # fmt: skip
