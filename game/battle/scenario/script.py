"""A scenario as a battle holds it. Its triggers, the `events` of its file, are secret."""

from dataclasses import dataclass

from game.battle.events import PlacedAtStart, PointsAdded, Said
from game.battle.scenario.conditions import Area, Condition, Units
from game.battle.scenario.victory import Briefing, Victory
from game.battle.squads import Design
from game.referee.sides import Side


@dataclass(frozen=True)
class TerrainChange:
    area: Area
    to: str


@dataclass(frozen=True)
class Departure:
    units: Units
    area: Area | None = None


@dataclass(frozen=True)
class Arrival:
    side: Side
    designs: tuple[Design, ...]
    area: Area


@dataclass(frozen=True)
class Trigger:
    """Fires once, and does these in this order."""

    when: Condition
    say: Said | None = None
    terrain: TerrainChange | None = None
    leave: Departure | None = None
    arrive: Arrival | None = None
    points: PointsAdded | None = None
    flag: str | None = None


@dataclass(frozen=True)
class Scenario:
    briefing: Briefing
    victory: Victory
    triggers: tuple[Trigger, ...] = ()
    starts: tuple[PlacedAtStart, ...] = ()
    provided: tuple[Side, ...] = ()
    """The sides whose squads it names. These are not held to the limits on cost and judgement."""
