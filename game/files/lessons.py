"""A lesson is a scenario. Beside it may lie a script, which gives every command and every roll."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.files.codec import decode
from game.files.document import Document
from game.files.lesson_order import SCENARIO, lesson_folders
from game.files.library import Library
from game.files.rule_sets import BATTLE
from game.files.scenarios.reader import LoadedScenario, read_scenario
from game.files.schema import Entry, Version, validate
from game.referee.decisions import Command
from game.referee.problems import BadInput
from game.referee.words import Phrase


class _ScriptFile(Entry):
    version: Version
    script: list[dict[str, Any]]


class Step(NamedTuple):
    command: Command
    teach: str
    """Names the words that ask the player for it. Empty where the referee gives it."""


@dataclass(frozen=True)
class Lesson:
    id: str
    loaded: LoadedScenario
    script: tuple[Step, ...]
    """Empty for a free fight."""


def _step(line: dict[str, Any]) -> Step:
    """Raises `ValueError`."""
    command = decode(BATTLE, {key: value for key, value in line.items() if key != "teach"})
    if not (isinstance(command, Command) and isinstance(teach := line.get("teach", ""), str)):
        raise ValueError("not a step")
    return Step(command, teach)


def read_script(path: Path) -> tuple[Step, ...]:
    """Raises `BadInput`."""
    document, steps = Document(path), []
    entry = validate(_ScriptFile, document.data, document)
    for index, line in enumerate(entry.script if entry else ()):
        try:
            steps.append(_step(line))
        except ValueError:
            document.complain(("script", index), Phrase("problem.bad_value"))
    if document.problems:
        raise BadInput(document.report())
    return tuple(steps)


def read_lesson(id: str, library: Library) -> Lesson:
    folder = lesson_folders()[id]
    script = folder / "script.yaml"
    steps = read_script(script) if script.exists() else ()
    return Lesson(id, read_scenario(folder / SCENARIO, library), steps)
