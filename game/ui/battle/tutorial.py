"""The guided battle on the screen: each lesson's card, and a mark on where to click."""

from functools import partial

from game.host.tutorial import LESSONS, Tutorial
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.battle.defence_screen import TRAY
from game.ui.battle.defending import DefencePrompt
from game.ui.battle.scene import BattleScene, Mode
from game.ui.board import marks
from game.ui.find_map import printed_map
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GOLD, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.scenes.dialogs import ask

CARD_ON_BOARD, CARD_IN_DEFENCE = Region(70, 640, 938, 164), Region(14, 694, 972, 148)
RAISED_TRAY = TRAY.move(0, -76)
"""Clear of the lesson's card."""
REFEREE, TITLE, TASK, PROGRESS = 132, 34, 28, 80


def tutorial_scene(app: App) -> BattleScene:
    tutorial = Tutorial(app.settings)
    title, words = Phrase("lesson.leave.title"), Phrase("lesson.leave.words")
    mode = Mode(
        menu=partial(ask, app, title, words, app.pop, Phrase("lesson.leave")),
        after_update=_raise_tray,
        draw_over=partial(_draw, tutorial),
        helps=False,
    )
    return BattleScene(app, tutorial.session, printed_map(tutorial.map), mode)


def _raise_tray(scene: BattleScene) -> None:
    if isinstance(scene.prompt, DefencePrompt):
        scene.prompt.tray = RAISED_TRAY


def _draw(tutorial: Tutorial, scene: BattleScene, c: Canvas) -> None:
    if scene.session.over and not scene.moving:
        _draw_card(c, CARD_ON_BOARD, "end", "")
    elif prompt := scene.prompt:
        step, defending = tutorial.step, isinstance(prompt, DefencePrompt) and not prompt.looking
        if step.at:
            marks.brackets(c, scene.table.board.camera, step.at, DAMAGE)
        progress = f"{LESSONS.index(step.lesson) + 1} / {len(LESSONS)}"
        _draw_card(c, CARD_IN_DEFENCE if defending else CARD_ON_BOARD, step.lesson, progress)


def _draw_card(c: Canvas, card: Region, lesson: str, progress: str) -> None:
    c.box(card, widgets.PANEL._replace(ink=GOLD, line=4))
    referee, words = card.inset(0, 9).trim(right=18).columns(REFEREE, REST, gap=2)
    heading, body, task = words.rows(TITLE, REST, TASK)
    title, count = heading.columns(REST, PROGRESS)
    widgets.referee(c, referee.center, 112)
    c.text(c.say(f"lesson.{lesson}.title"), title, 22)
    c.text(progress, count, 15, SOFT, align="right")
    c.paragraph(c.say(f"lesson.{lesson}"), body.trim(top=1, bottom=-1), 17)
    c.text(c.say(f"lesson.{lesson}.do"), task, 18, DAMAGE)
