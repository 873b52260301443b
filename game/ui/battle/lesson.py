"""A lesson on the screen: the referee's card below the map, and a mark on where to click."""

from dataclasses import replace
from functools import partial

from game.battle.commands import Attack, Defend
from game.battle.views import View
from game.files.lesson_order import lesson_after
from game.files.lessons import read_lesson
from game.files.library import shipped_library
from game.host.lessons import STUDENT, LessonInPlay
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.text.lessons import facts, place_of
from game.ui import routes
from game.ui.app import App
from game.ui.battle import dice_tray, lesson_card
from game.ui.battle.defending import DefencePrompt
from game.ui.battle.lesson_card import Words
from game.ui.battle.scene import BattleScene, Mode
from game.ui.board import marks
from game.ui.find_map import printed_map
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import ask


def lesson_scene(app: App, id: str) -> BattleScene:
    """With the shipped cards alone, since the script depends on their numbers."""
    play = LessonInPlay(read_lesson(id, shipped_library()), app.settings)
    guide = _Guide(app, play)
    title, words = Phrase("lesson.leave.title"), Phrase("lesson.leave.words")
    mode = Mode(
        menu=partial(ask, app, title, words, app.pop, Phrase("lesson.leave")),
        after_update=guide.update,
        draw_over=guide.draw,
        buttons_at_end=guide.buttons,
        port=lesson_card.MAP,
        helps=not play.lesson.script,
        briefs=False,
    )
    return BattleScene(app, play.session, printed_map(play.lesson.loaded.game_map), mode)


def _task(command: Command) -> str:
    match command:
        case Attack() if command.aimed_at:
            return "aim"
        case Defend() if command.sacrifice is not None:
            return "sacrifice"
        case Defend():
            return "take" if command.guard is None else "guard"
    return type(command).__name__.lower()


def _advice(view: View) -> str:
    """For a free fight."""
    if not view.turn:
        return "deploying"
    return "ahead" if view.score(STUDENT).total > view.score(STUDENT.enemy).total else "behind"


class _Guide:
    def __init__(self, app: App, play: LessonInPlay) -> None:
        self._app, self._play, self._id = app, play, play.lesson.id
        briefing = play.lesson.loaded.scenario.briefing
        self._words = Words(briefing.name, briefing.text)
        self._worded: View | None = None

    def update(self, scene: BattleScene) -> None:
        view, settings = scene.table.view, self._app.settings
        if isinstance(scene.prompt, DefencePrompt) and self._play.step:
            scene.prompt.tray = lesson_card.RAISED_TRAY
        elif scene.prompt and self._play.step:  # The script leaves nothing to be arranged.
            refuse = partial(scene.refuse, Phrase("lesson.not_that"))
            scene.prompt.context = replace(scene.prompt.context, arrange=refuse)
        if view is not self._worded and (scene.prompt or view.outcome):
            self._worded, self._words = view, self._word(view)
            self._app.redraw()
        if scene.session.over and self._id not in settings.lessons_done:
            settings.lessons_done.append(self._id)
            self._app.save_settings()

    def _word(self, view: View) -> Words:
        step, task, progress = self._play.step, None, ""
        values = facts(view, step.command if step else None)
        if view.outcome:
            name = "end" if view.outcome.winner is STUDENT else "lost"
        elif step:
            name, task = step.teach, Phrase(f"task.{_task(step.command)}", **values)
            progress = "{} / {}".format(*self._play.progress)
        else:
            name, task = _advice(view), Phrase("task.free")
        title = Phrase(f"lesson.{self._id}.{name}.title")
        return Words(title, Phrase(f"lesson.{self._id}.{name}", **values), task, progress)

    def draw(self, scene: BattleScene, c: Canvas) -> None:
        prompt, step = scene.prompt, self._play.step
        if prompt and step and (place := place_of(step.command, prompt.view)):
            marks.brackets(c, scene.table.board.camera, place, DAMAGE)
        if isinstance(prompt, DefencePrompt) and not prompt.looking:
            if step:  # In a free fight, the hint's button has that room.
                c.reuse(lesson_card.draw_in_defence, self._words)
        elif prompt:
            c.reuse(lesson_card.draw, self._words)
        else:  # While the table moves, the last words stay without their task, under the dice.
            c.reuse(lesson_card.draw, self._words._replace(task=None))
            dice_tray.draw_on_board(c, scene.table.board.camera, scene.table.view)

    def buttons(self) -> list[Button]:
        say, go = self._app.say, partial(self._app.go, replace=True)
        after = lesson_after(self._id)
        route = routes.Lesson(after) if after else routes.Screen.QUICK_BATTLE
        label = say("lessons.next" if after else "title.quick")
        return [
            Button(label, partial(go, route), "return", main=True, role="confirm"),
            Button(say("lessons.again"), partial(go, routes.Lesson(self._id)), "a"),
            Button(say("lessons.list"), self._app.pop, "q"),
        ]
