"""Reading plain objects out of a stored file, and holding each number and length to its limits."""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from game.files.stored import bad_values
from game.referee.problems import BadInput, Problem, refusal
from game.referee.words import Phrase, printable

BadField = tuple[str, Phrase]
"""A field, as `frames.0.damage`, and what is wrong with it."""

BAD_VALUE = Phrase("stored.bad_value")


class Stored(BaseModel):
    """A misspelt field is refused, since the next write would drop it without a word."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    format: str
    version: int


S = TypeVar("S", bound=Stored)


def parse(model: type[S], data: dict[str, Any], path: Path) -> S:
    """Raises `BadInput`."""
    try:
        # Only from JSON does strict pydantic take a list for a tuple, and a mapping for a class.
        return model.model_validate_json(json.dumps(data))
    except ValidationError as error:
        if not error.errors()[0]["loc"]:
            raise refusal(path, "stored.cut_short") from None
        raise bad_values(path, error) from None
    except RecursionError:
        raise refusal(path, "stored.cut_short") from None


def refuse_any(path: Path, faults: Iterable[BadField]) -> None:
    if found := list(islice(faults, 5)):
        raise BadInput(Problem(cause, str(path), field=printable(at[:120])) for at, cause in found)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs")


@dataclass(frozen=True)
class Bounds:
    """By `Class.field`. What a field holds inside tuples and dicts goes by that field."""

    ranges: Mapping[str, tuple[int, int]]
    lengths: Mapping[str, tuple[int, int]]

    def faults(self, value: object, at: str, owner: str = "") -> Iterator[BadField]:
        if is_dataclass(value):
            for each in fields(value):
                name = f"{type(value).__name__}.{each.name}"
                yield from self.faults(getattr(value, each.name), f"{at}.{each.name}", name)
        elif type(value) is int:
            low, high = self.ranges.get(owner, (0, 999))
            if not low <= value <= high:
                shown = value if abs(value) < 10**12 else "…"
                yield at, Phrase("problem.out_of_range", value=shown, low=low, high=high)
        elif isinstance(value, str):
            if len(value) > 200:
                yield at, Phrase("problem.too_long", limit=200)
            elif any(map(_is_control, value)):
                yield at, Phrase("stored.control_character")
        elif isinstance(value, tuple | dict):
            yield from self._faults_within(value, at, owner)

    def _faults_within(
        self, value: tuple[Any, ...] | dict[Any, Any], at: str, owner: str
    ) -> Iterator[BadField]:
        least, most = self.lengths.get(owner, (0, 64))
        if len(value) > most:
            yield at, Phrase("problem.too_long", limit=most)
        elif len(value) < least:
            yield at, Phrase("problem.missing")
        else:
            for key, each in value.items() if isinstance(value, dict) else enumerate(value):
                if isinstance(key, str):
                    yield from self.faults(key, at)
                yield from self.faults(each, f"{at}.{key}", owner)
