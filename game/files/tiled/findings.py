"""What one reading of a map has come across: problems, and the files that it needed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from game.files.file_finder import FileFinder
from game.files.tiled import limits
from game.referee.problems import BadInput, Problem, refusal
from game.referee.words import Phrase

Severity = Literal["error", "warning"]


class Unreadable(Exception):
    """Spoils one layer, object or file; the rest of the map can still be read."""

    def __init__(self, key: str, /, line: int | None = None, **values: object) -> None:
        self.cause, self.line = Phrase(key, **values), line
        super().__init__(key)


class Findings:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.sources = {path: None}
        """Missing files too: the map is worth reading again when one turns up."""
        self.references: dict[tuple[Path, str], Path] = {}
        """From a file, and what it calls another, to that other."""
        self.finder = FileFinder()
        self.bytes_left = limits.FILE_BYTES
        self._problems: dict[Severity, dict[Problem, None]] = {"error": {}, "warning": {}}

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Errors first."""
        return (*self._problems["error"], *self._problems["warning"])

    @property
    def failed(self) -> bool:
        return bool(self._problems["error"])

    @property
    def full(self) -> bool:
        """Whether further errors would go untold, and so need not be worked out."""
        return len(self._problems["error"]) > limits.PROBLEMS

    def add(self, problem: Problem) -> None:
        found = self._problems[problem.severity]
        if len(found) >= limits.PROBLEMS:
            cause = Phrase("map.more_problems", limit=limits.PROBLEMS)
            problem = Problem(cause, str(self.path), severity=problem.severity)
        found[problem] = None

    def error(self, where: Phrase | str, key: str, /, **values: object) -> None:
        self.add(Problem(Phrase(key, **values), str(self.path), field=where))

    def warn(self, where: Phrase | str, key: str, /, **values: object) -> None:
        self.add(Problem(Phrase(key, **values), str(self.path), field=where, severity="warning"))

    def refusal(self, key: str, /, **values: object) -> BadInput:
        """For what makes it pointless, or too costly, to read on."""
        return refusal(self.path, key, **values)

    @contextmanager
    def about(self, where: Phrase | str, severity: Severity = "error") -> Iterator[None]:
        """Notes a `Unreadable` in the block, and goes on after it."""
        try:
            yield
        except Unreadable as unreadable:
            self.add(Problem(unreadable.cause, str(self.path), unreadable.line, where, severity))


def shown(text: str, limit: int = 60) -> str:
    """The maker's own words, on one line of a length that fits in a message."""
    line = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", text[: limit + 1]).strip()
    return line[: limit - 1] + "…" if len(line) > limit else line
