"""What one battle cost a profile, and what it paid. It reads the same whatever cards change."""

from dataclasses import dataclass
from typing import Literal

from game.referee.words import Name

Cause = Literal["destroyed", "consumed", "dead"]


@dataclass(frozen=True)
class Loss:
    cause: Cause
    name: Name
    art: str


@dataclass(frozen=True)
class Fate:
    """Of one unit."""

    name: Name
    art: str
    size: int
    full: int
    before: int
    after: int
    losses: tuple[Loss, ...]


@dataclass(frozen=True)
class Merit:
    """Of one pilot who came back."""

    name: Name
    art: str
    kills: int
    experience: int
    id: str = ""
    """Of their career."""


@dataclass(frozen=True)
class Debrief:
    enemy: Name
    won: bool
    prize: int
    """Or the loser's share of it."""
    for_score: int
    fates: tuple[Fate, ...]
    on_loan: bool = False
    """The basic squad fought, so no loss was the profile's."""
    first_win: bool = False
    mission: str | None = None
    merits: tuple[Merit, ...] = ()

    @property
    def points(self) -> int:
        return self.prize + self.for_score

    def count(self, cause: Cause) -> int:
        return sum(loss.cause == cause for fate in self.fates for loss in fate.losses)

    @property
    def damage(self) -> int:
        return sum(fate.before - fate.after for fate in self.fates)
