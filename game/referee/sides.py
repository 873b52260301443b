"""The two sides, and who can be looking at the table."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from game.referee.json_keys import key_schema


class Side(StrEnum):
    CHALLENGER = "challenger"
    DEFENDER = "defender"

    @cached_property
    def enemy(self) -> Side:
        return Side.DEFENDER if self is Side.CHALLENGER else Side.CHALLENGER


class UnitId(NamedTuple):
    """A side numbers its pieces from 1."""

    side: Side
    number: int

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: Any) -> object:
        return key_schema(source, handler)


class Onlooker(StrEnum):
    PUBLIC = "public"
    REFEREE = "referee"
    """Sees everything: for a finished game, or one that no person plays."""


Viewer = Side | Onlooker
SIDES = tuple(Side)
