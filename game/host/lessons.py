"""Hosting a lesson: its script is played on the real referee."""

from game.ai.players import HUMAN
from game.battle.match import Battle
from game.files.lessons import Lesson, Step
from game.files.records import Record
from game.files.settings import Settings
from game.host.battles import battle_session, new_seed
from game.host.controllers import Script, ScriptLine
from game.host.host import Host
from game.referee.sides import SIDES, Side

STUDENT = Side.CHALLENGER


class LessonInPlay:
    def __init__(self, lesson: Lesson, settings: Settings) -> None:
        self.lesson, setup = lesson, lesson.loaded.setup({})
        host = Host(battle := Battle.begin(setup, new_seed()))
        record = Record(setup, battle, {STUDENT: HUMAN} | lesson.loaded.players)
        self.session = battle_session(host, record, settings)
        lines = [ScriptLine(step.command, bool(step.teach)) for step in lesson.script]
        self._script = Script(battle, lines)
        if lines:
            host.dice = self._script
            for side in SIDES:
                host.assign(side, self._script)

    @property
    def step(self) -> Step | None:
        """None in a free fight, and at the end."""
        return next(iter(self.lesson.script[self._script.at :]), None)

    @property
    def progress(self) -> tuple[int, int]:
        """Which of the player's steps this is, and how many there are."""
        asked = [bool(step.teach) for step in self.lesson.script]
        return sum(asked[: self._script.at + 1]), sum(asked)
