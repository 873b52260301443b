"""A battle in play, under any mode."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pygame.event import Event

from game.battle.decisions import ActionCall, DeploymentCall, MoveCall, ObstacleCall
from game.battle.grid import Cell
from game.battle.views import View
from game.host.seating import Question, Seating
from game.host.session import Session
from game.referee.decisions import Command, Decision, Roll
from game.referee.sides import Side
from game.ui import routes
from game.ui.app import App
from game.ui.battle.acting import ActionPrompt
from game.ui.battle.buttons import PLACES
from game.ui.battle.defending import DefencePrompt
from game.ui.battle.deploying import DeploymentPrompt
from game.ui.battle.hand_over import draw_recap
from game.ui.battle.moving import MovePrompt
from game.ui.battle.obstacles import ObstaclePrompt
from game.ui.battle.open_prompts import HiddenMovePrompt, OpenActionPrompt, OpenMovePrompt
from game.ui.battle.prompt import BattlePrompt, PromptContext
from game.ui.battle.rolling import RollPrompt
from game.ui.battle.shared_screen import SharedScreen
from game.ui.battle.table import BattleTable
from game.ui.board.printed_map import PrintedMap
from game.ui.board.widget import PORT
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas, Point
from game.ui.kit.layout import Region
from game.ui.kit.widgets import Button
from game.ui.scenario.speech import Speeches
from game.ui.table.buttons import draw_buttons
from game.ui.table.places import BOARD, BUTTONS, LOG, SCORE
from game.ui.table.play_scene import Help, PlayScene, is_key_or_click
from game.ui.table.prompt import Speech
from game.ui.table.whose_turn import BAR

RECAP_HURRY = 2.5
DEFENCE_TOOLS, DEFENCE_SCORE = BUTTONS.move(38, -70).left_end(390), LOG.foot(SCORE.h)
DEFENCE_BAR = BOARD.move(38, 30).head(BAR.h).left_end(BAR.w)


@dataclass(frozen=True)
class Mode:
    """How a lesson, the league or a stronghold differs from a plain battle, on the screen."""

    finish: Callable[[BattleScene], object] | None = None
    """In place of the result."""
    menu: Callable[[], object] | None = None
    after_update: Callable[[BattleScene], object] | None = None
    draw_over: Callable[[BattleScene, Canvas], object] | None = None
    buttons_at_end: Callable[[], list[Button]] | None = None
    """In place of the one that finishes."""
    port: Region = field(default_factory=PORT.copy)
    """The room that the map has."""
    helps: bool = True
    """Whether the computer offers hints, and to play a decision."""
    briefs: bool = True
    """Whether a scenario opens on its briefing."""


PLAIN_BATTLE = Mode()


class BattleScene(PlayScene[View, BattlePrompt]):
    table: BattleTable

    def __init__(
        self, app: App, session: Session[View], printed: PrintedMap, mode: Mode = PLAIN_BATTLE
    ) -> None:
        super().__init__(app, session, partial(mode.finish or BattleScene.show_result, self))
        self.printed, self.seating, self._mode = printed, Seating(session), mode
        self.lay(BattleTable(app, self.seating.seat, printed, mode.port))
        self.table.playback.skip()
        self.screen = SharedScreen(session, self.seating, self.table, self.turn, self.close_prompt)
        self._question: Question | None = None
        self._speeches, self._briefed = Speeches(), not mode.briefs

    def show_result(self) -> None:
        self.app.go(routes.Result(self.session.replay(), self.printed), replace=True)

    @property
    def moving(self) -> bool:
        return super().moving or self.seating.changing

    @property
    def idle_seconds(self) -> float:
        return 1 if self.seating.holds_play else super().idle_seconds

    @property
    def question(self) -> Question | None:
        """What the prompt asks."""
        return self._question if self.prompt else None

    def update(self, seconds: float) -> None:
        if not self._briefed:
            self._briefed = True
            self.table.show_briefing()
        self.screen.update(seconds)
        if not self.seating.pausing:
            super().update(seconds * (RECAP_HURRY if self.screen.recapping else 1))
        self.table.sheet.follow(self.table.view, self.prompt)
        if self._mode.after_update:
            self._mode.after_update(self)

    def may_go_on(self) -> bool:
        return not self.seating.holds_play

    def to_ask(self) -> Decision[View] | None:
        self.screen.update(0)
        self._question = None if self.table.playback.playing else self.seating.question
        return self._question.decision if self._question else None

    def submit(self, *commands: Command) -> None:
        assert self._question is not None
        self.seating.answer(self._question, *commands)
        self._speeches.put_away()

    def play_for_me(self, view: View | None = None) -> None:
        self._speeches.put_away()
        super().play_for_me(view)

    def prompt_for(self, decision: Decision[View]) -> BattlePrompt:
        assert self._question is not None
        _, view, on_table, ahead = self._question
        if not (ahead or (on_table and isinstance(decision, MoveCall | ActionCall))):
            view = self.table.view
        context = PromptContext(
            self.app, self.table.board, view, self.answer, self.refuse, self._arrange
        )
        match decision:
            case ObstacleCall():
                return ObstaclePrompt(context, decision)
            case DeploymentCall():
                return DeploymentPrompt(context, decision)
            case MoveCall() if on_table:
                return OpenMovePrompt(context, decision)
            case MoveCall() if self.seating.seated and view.rules.contacts_aloud:
                moves, later = self.seating.hidden_moves, self.screen.stop_ordering
                given, lapsed = moves.given(decision.side), moves.lapsed(decision)
                return HiddenMovePrompt(context, decision, given, lapsed, later if ahead else None)
            case MoveCall():
                return MovePrompt(context, decision)
            case ActionCall() if on_table:
                in_private = partial(self.screen.offer, decision.side)
                return OpenActionPrompt(context, decision, in_private)
            case ActionCall():
                return ActionPrompt(context, decision)
            case Roll():
                return RollPrompt(context, decision)
        return DefencePrompt(context)

    def helping(self, help: Help[View]) -> Action | None:
        """On the public table the computer knows only what lies there."""
        if (question := self.question) is None:
            return None
        if question.ahead:
            return partial(help, question.view)
        if (table := question.table) is None:
            return super().helping(help)
        if question.decision.candidates(table.face_up):
            return partial(help, table.face_up)
        return partial(self.screen.offer, question.decision.side)

    def _arrange(self) -> None:
        asked, seat = self.session.asked, self.seating.seat

        def unfinished(decision: Decision[View]) -> bool:
            return decision == asked and not all(it.deployed for it in seat.view.squad.values())

        self.session.lend(unfinished)
        self.close_prompt()

    def take_back(self, side: Side) -> None:
        self.session.take_back(side)
        self.close_prompt()
        self.table.playback.skip()
        self.seating.taken_back()

    def handle(self, event: Event) -> bool:
        if not is_key_or_click(event):
            return super().handle(event)
        if self.table.asks_to_read(event):
            return False  # So that it skips nothing.
        if self.seating.pausing:
            return False
        if self.table.playback.playing or self.seating.must_leave:
            self.seating.hurry()
        else:
            self.screen.recapping = False
        return super().handle(event)

    def click(self, at: Point) -> None:
        prompt, sheet = self.prompt, self.table.sheet
        if not ((cell := self.table.click(at)) and prompt) or self._defence:
            return
        unit = sheet.pointed(self.table.view)
        prompt.click(cell)
        if (
            unit
            and self.prompt
            and not (prompt.pointing or (prompt.unit and unit.id == prompt.unit.id))
        ):
            sheet.pin(unit.id)  # The prompt has no use for it.

    @property
    def _defence(self) -> DefencePrompt | None:
        """While its screen covers the table."""
        prompt = self.prompt
        return prompt if isinstance(prompt, DefencePrompt) and not prompt.looking else None

    def press(self, key: str) -> bool:
        prompt, instruments = self.prompt, self.table.instruments
        if self._defence:
            return False
        if instruments.measuring and key in ("return", "space"):
            instruments.measure_from(self.table.board.cursor)
        elif not (prompt and prompt.press(key)):
            self.table.move_cursor(key, self._cursor_start())
        return True

    def _cursor_start(self) -> Cell | None:
        view, unit = self.table.view, self.prompt and self.prompt.unit
        if unit and unit.on_board:
            half = (unit.place.size - 1) // 2
            return unit.place.x + half, unit.place.y + half
        zone = list(view.board.grid.each(view.board.zones[view.called]))
        return None if view.turn else zone[len(zone) // 2]

    def back(self) -> None:
        if self._defence or not (self.table.instruments.put_away() or self.table.sheet.unpin()):
            super().back()

    def open_menu(self) -> None:
        (self._mode.menu or super().open_menu)()

    def resume(self) -> None:
        super().resume()
        self.screen.update(0)

    def close(self) -> None:
        self.screen.close()
        super().close()

    def speech(self) -> Speech:
        if not (self._remark or self.prompt) and (words := self.screen.words()):
            return None, words
        return super().speech()

    def buttons(self) -> list[Button]:
        if self._mode.buttons_at_end and self.session.over and not self.moving:
            return self._mode.buttons_at_end()
        say, seat, items = self.app.say, self.seating.seat, super().buttons()
        if (question := self.question) and question.table and not self.table.view.attack:
            seat = self.session.seats[question.decision.side]
        undoable = self.session.info.practice or not self.table.view.turn
        if self.prompt and undoable and isinstance(seat.viewer, Side):
            undo = partial(self.take_back, seat.viewer) if seat.can_take_back else None
            tip = say("do.take_back.tip")
            items.append(Button(say("do.take_back"), undo, "backspace", tip, role="take_back"))
        return items

    def _draw_speeches(self, c: Canvas) -> None:
        camera, unit = self.table.board.camera, self.prompt and self.prompt.unit
        if self.prompt or (not self.moving and (self.session.over or self.seating.seated)):
            called = camera.rect(unit.place) if unit else None
            self._speeches.draw(c, camera, self.table.view, called)
        else:
            self.table.draw_speech(c)

    def draw(self, c: Canvas) -> None:
        prompt, speech = self.prompt, self.speech()
        tools = self.help_buttons() if self._mode.helps else []
        if defence := self._defence:
            self.table.draw_dimmed(c)
            defence.draw(c, c.say.word(speech[0] or ""), c.say.word(speech[1]))
            self.table.draw_score(c, DEFENCE_SCORE)
            widgets.button_row(c, DEFENCE_TOOLS, tools, 200)
        else:
            self.table.draw(c, prompt, speech, tools)
            (prompt or self.table).draw_panel(c)
            if prompt and not prompt.pointing and (recap := self.screen.recap):
                draw_recap(c, recap)
            self._draw_speeches(c)
        draw_buttons(c, PLACES, [*self.buttons(), self.menu_button()])
        self.screen.draw(c, DEFENCE_BAR if self._defence else BAR, self.question)
        if self.remote:
            self.remote.draw(c, DEFENCE_BAR if self._defence else BAR)
        self.draw_save_warning(c, (PORT.centerx, PORT.y + 18))
        if self._mode.draw_over:
            self._mode.draw_over(self, c)
