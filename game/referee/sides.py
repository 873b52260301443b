"""The two sides, and who can be looking at the table."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple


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
    def __get_pydantic_core_schema__(
        cls, source: type, handler: Callable[[type], object]
    ) -> object:
        """As a key of a JSON object, it is written "challenger,1"."""
        before = {"type": "no-info", "function": _split_key}
        return {"type": "function-before", "function": before, "schema": handler(source)}


def _split_key(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


class Onlooker(StrEnum):
    PUBLIC = "public"
    REFEREE = "referee"
    """Sees everything: for a finished game, or one that no person plays."""


Viewer = Side | Onlooker
SIDES = tuple(Side)
