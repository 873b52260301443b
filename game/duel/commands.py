"""What a side can answer. An enemy is named by its number, and a weapon or sheet by its index."""

from dataclasses import dataclass

from game.referee.decisions import Command


@dataclass(frozen=True, slots=True)
class TakeForm(Command):
    sheet: int


@dataclass(frozen=True, slots=True)
class Pick(Command):
    """Two of a relic user's three dice, as the value that they make."""

    value: int


@dataclass(frozen=True, slots=True)
class Arrange(Command):
    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Approach(Command):
    target: int


@dataclass(frozen=True, slots=True)
class Withdraw(Command):
    pass


@dataclass(frozen=True, slots=True)
class Refuse(Command):
    pass


@dataclass(frozen=True, slots=True)
class Block(Command):
    pass


@dataclass(frozen=True, slots=True)
class Leave(Command):
    pass


@dataclass(frozen=True, slots=True)
class Attack(Command):
    weapon: int
    target: int


@dataclass(frozen=True, slots=True)
class Offset(Command):
    weapon: int


@dataclass(frozen=True, slots=True)
class Pass(Command):
    """Declares nothing, lets the enemy be, stays, ends a go, or does not offset."""
