"""A lesson's folder: two squads, and a script or an opponent."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game import paths
from game.battle.setup import Setup
from game.files.codec import decode
from game.files.course import lesson_folders
from game.files.document import Document
from game.files.library import Library
from game.files.maps import GameMap, read_map
from game.files.rule_sets import BATTLE
from game.files.schema import Entry
from game.files.squads import read_squad
from game.referee.decisions import Command
from game.referee.sides import SIDES

MAP = paths.ASSETS / "starter" / "tutorial.tmx"
ANY_JUDGEMENT = 10
"""A squad of one or two has nobody to bring its average down."""


class _LessonFile(Entry):
    version: int
    turns: int
    opponent: str = "rookie"
    script: list[dict[str, Any]] = []  # noqa: RUF012 (pydantic copies it)


class Step(NamedTuple):
    command: Command
    teach: str
    """Names the words that ask the player for it. Empty where the referee gives it."""


@dataclass(frozen=True)
class Lesson:
    id: str
    map: GameMap
    setup: Setup
    opponent: str
    script: tuple[Step, ...]
    """Every command of both sides, and every roll. Empty for a free fight."""


def _step(line: dict[str, Any]) -> Step:
    command = decode(BATTLE, {key: value for key, value in line.items() if key != "teach"})
    assert isinstance(command, Command)
    return Step(command, line.get("teach", ""))


def read_lesson(id: str, library: Library) -> Lesson:
    folder, game_map = lesson_folders()[id], read_map(MAP, library)
    entry = _LessonFile.model_validate(Document(folder / "lesson.yaml").data)
    challenger, defender = (read_squad(folder / f"{side}.yaml", library) for side in SIDES)
    board = replace(game_map.board, turns=entry.turns)
    rules = replace(library.rules, mean_judgement=ANY_JUDGEMENT)
    setup = library.setup(board, challenger, defender, rules)
    return Lesson(id, game_map, setup, entry.opponent, tuple(map(_step, entry.script)))
