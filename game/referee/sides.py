"""The two sides, and who can be looking at the table."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property


class Side(StrEnum):
    CHALLENGER = "challenger"
    DEFENDER = "defender"

    @cached_property
    def enemy(self) -> Side:
        return Side.DEFENDER if self is Side.CHALLENGER else Side.CHALLENGER


class Onlooker(StrEnum):
    PUBLIC = "public"
    REFEREE = "referee"
    """Sees everything: for a finished game, or one that no person plays."""


Viewer = Side | Onlooker
SIDES = tuple(Side)
