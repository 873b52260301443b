"""Opening one of the game's own JSON files: what all their formats share."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from game.files.reading import read_text
from game.referee.problems import BadInput, Problem, refusal
from game.referee.words import Phrase

M = TypeVar("M", bound=BaseModel)


def read_stored(path: Path, kind: str, version: int, limit: int) -> dict[str, Any]:
    """The fields of a file whose `format` is `kind`, in `version` or an earlier one."""
    try:
        data = json.loads(read_text(path, limit))
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        raise BadInput([Problem(Phrase("stored.cut_short"), str(path), line)]) from None
    if not isinstance(data, dict) or data.get("format") != kind:
        raise refusal(path, "stored.other_kind", kind=kind)
    found = data.get("version")
    if type(found) is not int or found < 1:
        raise refusal(path, "stored.bad_value", "version")
    if found > version:
        raise refusal(path, "problem.newer_version", version=found, known=version)
    return data


def read_model(model: type[M], path: Path, kind: str, version: int, limit: int) -> M:
    try:
        return model.model_validate(read_stored(path, kind, version, limit))
    except ValidationError as error:
        raise bad_values(path, error) from None


def bad_values(path: Path, error: ValidationError) -> BadInput:
    places = (".".join(map(str, each["loc"]))[:80] for each in error.errors()[:5])
    return BadInput(Problem(Phrase("stored.bad_value"), str(path), field=each) for each in places)
