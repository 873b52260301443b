"""What a side can answer. A unit is named by its number, a card by its mount's index."""

from dataclasses import dataclass

from game.battle.grid import Cell
from game.referee.decisions import Command


@dataclass(frozen=True, slots=True)
class PlaceObstacle(Command):
    card: str
    corner: Cell
    quarter_turns: int = 0


@dataclass(frozen=True, slots=True)
class Deploy(Command):
    """Moves the unit if it stands already."""

    unit: int
    to: Cell


@dataclass(frozen=True, slots=True)
class Ready(Command):
    """Ends the placing of obstacles, or a deployment."""


@dataclass(frozen=True, slots=True)
class Manoeuvre(Command):
    unit: int
    to: Cell
    via: tuple[Cell, ...] | None = None
    """Every step before the last. None takes the cheapest path."""


@dataclass(frozen=True, slots=True)
class Dash(Command):
    unit: int
    to: Cell


@dataclass(frozen=True, slots=True)
class Stay(Command):
    unit: int


@dataclass(frozen=True, slots=True)
class Attack(Command):
    unit: int
    seat: int
    weapon: int
    target: int
    aimed_at: str | None = None


@dataclass(frozen=True, slots=True)
class FireAtCell(Command):
    unit: int
    seat: int
    card: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class Evade(Command):
    unit: int
    seat: int = 0


@dataclass(frozen=True, slots=True)
class Scan(Command):
    unit: int
    seat: int
    blip: Cell
    """Its top left cell."""


@dataclass(frozen=True, slots=True)
class Pass(Command):
    unit: int
    seat: int = 0


@dataclass(frozen=True, slots=True)
class Defend(Command):
    location: str
    guard: int | None = None
    sacrifice: int | None = None
