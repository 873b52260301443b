"""What is wrong with something that a person made, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game.referee.words import Phrase


@dataclass(frozen=True, slots=True)
class Problem:
    cause: Phrase
    file: str = ""
    line: int | None = None
    field: str | Phrase = ""
    severity: Literal["error", "warning"] = "error"


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [each for each in problems if each.severity == "error"]


class BadInput(Exception):
    """Input that cannot be used, with every problem found in it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(self.problems)


def refusal(file: object, key: str, field: str = "", /, **values: object) -> BadInput:
    """For one cause. `file` is its path or its name, if it has one."""
    return BadInput([Problem(Phrase(key, **values), str(file), field=field)])


class NotAllowed(Exception):
    """A change to a squad or a profile that the rules forbid. Nothing has changed."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why
