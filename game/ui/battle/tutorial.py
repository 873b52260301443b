"""The guided battle: a script of commands and dice, played on the real referee."""

from typing import NamedTuple

from game import paths
from game.ai.players import HUMAN
from game.battle import commands as do
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.match import Battle
from game.battle.views import View
from game.files.library import shipped_library
from game.files.maps import read_map
from game.files.records import Record
from game.files.squads import read_squad
from game.referee.decisions import Command, Decision, Faces
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.battle.defending import DefencePrompt
from game.ui.battle.prompt import BattlePrompt
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import BattleSession
from game.ui.board import marks
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GOLD, SOFT
from game.ui.kit.layout import Region, part
from game.ui.kit.widgets import Button
from game.ui.map_picture import MapPainter
from game.ui.scenes.dialogs import QuestionDialog

RIFLE, SHIELD, KNIFE = 0, 1, 2
"""The mounts of each side's leader."""


class Step(NamedTuple):
    command: Command
    lesson: str = ""
    """Empty where the referee gives the command."""
    at: Footprint | None = None
    """Where to click."""


def _steps(*commands: Command) -> list[Step]:
    return [Step(each) for each in commands]


_ENEMY, _BLIP, _FIRE = Footprint(9, 4), Footprint(12, 5), do.Attack(1, 0, RIFLE, 1)
SCRIPT = (
    *_steps(do.Deploy(1, (12, 4)), do.Deploy(2, _BLIP.cell), do.Ready()),
    *_steps(do.Deploy(1, (1, 4)), do.Deploy(2, (1, 5)), do.Ready()),
    Step(do.Dash(2, (6, 5)), "dash", Footprint(6, 5)),
    *_steps(do.Manoeuvre(1, _ENEMY.cell), do.Stay(2)),
    Step(do.Manoeuvre(1, (5, 4)), "manoeuvre", Footprint(5, 4)),
    Step(_FIRE, "attack", _ENEMY),
    *_steps(Faces((5, 3)), Faces((3, 4)), do.Defend("torso")),
    *_steps(_FIRE, Faces((4, 4)), Faces((2, 4))),
    Step(do.Defend("chest", guard=SHIELD), "guard"),
    *_steps(do.Evade(2)),
    Step(do.Stay(2), "stay"),
    *_steps(do.Stay(1), do.Stay(2), do.Stay(1)),
    Step(_FIRE, "odds", _ENEMY),
    *_steps(Faces((1, 1)), _FIRE, Faces((6, 5)), Faces((4, 5))),
    Step(do.Defend("right_leg", sacrifice=KNIFE), "sacrifice"),
    *_steps(do.Evade(2)),
    Step(do.Scan(2, 0, _BLIP.cell), "scan", _BLIP),
    *_steps(do.Stay(2), do.Stay(1), do.Stay(2), do.Stay(1)),
    Step(_FIRE, "leader", _ENEMY),
    *_steps(Faces((6, 4)), Faces((1, 5)), do.Defend("chest")),
)
LESSONS = [step.lesson for step in SCRIPT if step.lesson]


class ScriptedSession(BattleSession):
    given = 0

    @property
    def step(self) -> Step:
        return SCRIPT[self.given]

    def standing_order(self, decision: Decision[View]) -> None:
        return None

    def _plan(self, decision: Decision[View]) -> None:
        if self.step.lesson:
            self.asked = decision
        else:
            self._planned.append(self.step.command)

    def _submit(self, command: Command) -> None:
        super()._submit(command)
        self.given += 1


class Tutorial(BattleScene):
    session: ScriptedSession

    def __init__(self, app: App) -> None:
        folder = paths.DATA / "tutorial"
        library = shipped_library(folder / "cards.yaml")
        game_map = read_map(paths.ASSETS / "starter" / "tutorial.tmx", library)
        challenger, defender = (read_squad(folder / f"{side}.yaml", library) for side in SIDES)
        setup = library.setup(game_map.board, challenger, defender, HouseRules())
        players = {Side.CHALLENGER: HUMAN, Side.DEFENDER: "rookie"}
        session = ScriptedSession(
            Record(setup, Battle.begin(setup, 0), players), app.settings, kept=False
        )
        super().__init__(app, session, PrintedMap(setup.board, MapPainter(game_map.picture)))

    def answer(self, *commands: Command) -> None:
        if commands == (self.session.step.command,):
            super().answer(*commands)
        else:
            self.refuse(Phrase("lesson.not_that"))

    def _prompt_for(self, decision: Decision[View]) -> BattlePrompt:
        if isinstance(prompt := super()._prompt_for(decision), DefencePrompt):
            prompt.tray = prompt.tray.move(0, -76)  # Clear of the lesson's card.
        return prompt

    def tools(self) -> list[Button]:
        return []

    def open_menu(self) -> None:
        title, words = Phrase("lesson.leave.title"), Phrase("lesson.leave.words")
        self.app.push(QuestionDialog(self.app, title, words, Phrase("lesson.leave"), self.app.pop))

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        if self.session.match.pending is None and not self.moving:
            self._draw_lesson(c, "end", "")
        elif self.prompt:
            step = self.session.step
            if step.at:
                marks.brackets(c, self.table.board.camera, step.at, DAMAGE)
            self._draw_lesson(c, step.lesson, f"{LESSONS.index(step.lesson) + 1} / {len(LESSONS)}")

    def _draw_lesson(self, c: Canvas, lesson: str, progress: str) -> None:
        covered = isinstance(self.prompt, DefencePrompt) and not self.prompt.looking
        card = Region(14, 694, 972, 148) if covered else Region(70, 640, 938, 164)
        c.box(card, widgets.PANEL._replace(ink=GOLD, line=4))
        widgets.referee(c, (card.x + 66, card.centery), 112)
        c.text(c.say(f"lesson.{lesson}.title"), part(card, 134, 10, -100, 32), 22)
        c.text(progress, part(card, -96, 10, -18, 32), 15, SOFT, align="right")
        c.paragraph(c.say(f"lesson.{lesson}"), part(card, 134, 44, -18, -36), 17)
        c.text(c.say(f"lesson.{lesson}.do"), part(card, 134, -38, -18, 28), 18, DAMAGE)
