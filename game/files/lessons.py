"""A lesson is a scenario. Beside it may lie a script, which gives every command and every roll."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.files.codec import decode
from game.files.course import SCENARIO, lesson_folders
from game.files.document import Document
from game.files.library import Library
from game.files.rule_sets import BATTLE
from game.files.scenarios.reader import LoadedScenario, read_scenario
from game.files.schema import Entry
from game.referee.decisions import Command


class _ScriptFile(Entry):
    version: int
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
    command = decode(BATTLE, {key: value for key, value in line.items() if key != "teach"})
    assert isinstance(command, Command)
    return Step(command, line.get("teach", ""))


def read_lesson(id: str, library: Library) -> Lesson:
    folder = lesson_folders()[id]
    script = folder / "script.yaml"
    lines = _ScriptFile.model_validate(Document(script).data).script if script.exists() else []
    return Lesson(id, read_scenario(folder / SCENARIO, library), tuple(map(_step, lines)))
