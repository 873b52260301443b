"""A battle in play, under any mode."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame.event import Event

from game.battle.decisions import ActionCall, DeploymentCall, MoveCall, ObstacleCall
from game.battle.grid import Cell
from game.battle.views import View
from game.host.seating import Seating
from game.host.session import Session
from game.referee.decisions import Decision, Roll
from game.referee.sides import Side
from game.referee.words import Phrase
from game.text.narration import Line, Narrator
from game.ui import routes
from game.ui.app import App
from game.ui.battle import panel
from game.ui.battle.acting import ActionPrompt
from game.ui.battle.buttons import PLACES
from game.ui.battle.defending import DefencePrompt
from game.ui.battle.deploying import DeploymentPrompt
from game.ui.battle.moving import MovePrompt
from game.ui.battle.obstacles import ObstaclePrompt
from game.ui.battle.prompt import BattlePrompt, PromptContext
from game.ui.battle.rolling import RollPrompt
from game.ui.battle.table import BattleTable
from game.ui.board.printed_map import PrintedMap
from game.ui.board.widget import PORT
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import SIDE, SOFT
from game.ui.kit.keyboard import key_name
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button
from game.ui.table.buttons import draw_buttons
from game.ui.table.places import BUTTONS, LOG, SCORE
from game.ui.table.play_scene import PlayScene, is_key_or_click
from game.ui.table.prompt import Speech

RECAP_HURRY = 2.5
SHORT_RECAP = 3
"""Lines that the log shows anyway."""
DEFENCE_TOOLS, DEFENCE_SCORE = BUTTONS.move(38, -70).left_end(390), LOG.foot(SCORE.h)
HAND_OVER = Region.around((PORT.centerx, PORT.bottom - 110), 560, 170)
BADGE, TITLE, NOTE, OPEN_BUTTON = 62, 42, 26, 44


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


PLAIN_BATTLE = Mode()


class BattleScene(PlayScene[View, BattlePrompt]):
    table: BattleTable

    def __init__(
        self, app: App, session: Session[View], printed: PrintedMap, mode: Mode = PLAIN_BATTLE
    ) -> None:
        super().__init__(app, session, partial(mode.finish or BattleScene.show_result, self))
        self.printed, self.seating, self._mode = printed, Seating(session), mode
        self.table = BattleTable(app, self.seating.seat, printed, mode.port)
        self.table.playback.skip()
        self._recap_from: int | None = None

    def show_result(self) -> None:
        self.app.go(routes.Result(self.session.replay(), self.printed), replace=True)

    @property
    def moving(self) -> bool:
        return super().moving or self.seating.changing

    def update(self, seconds: float) -> None:
        self._change_seats(seconds)
        super().update(seconds * (1 if self._recap_from is None else RECAP_HURRY))
        self.table.sheet.follow(self.table.view, self.prompt)
        if self._mode.after_update:
            self._mode.after_update(self)

    def may_ask(self) -> bool:
        self._change_seats(0)
        return not (self.seating.must_leave or self.seating.awaited)

    def _change_seats(self, seconds: float) -> None:
        playback = self.table.playback
        self.seating.update(seconds, still=not playback.playing)
        if playback.seat is self.seating.seat:
            return
        if self.table.view.rules.fog:
            # Nothing of the last viewer may stay: not the view, a remark, nor where the camera was.
            self.table.turn_to(self.seating.seat)
        else:
            playback.look_from(self.seating.seat)
        self.close_prompt()

    def take_seat(self) -> None:
        if (seen_to := self.seating.take()) is not None:
            recap = bool(self.table.view.turn)
            self.table.turn_to(self.seating.seat, seen_to if recap else None)
            self.close_prompt()
            self._recap_from = len(self.table.view.events) if recap else None

    def close_prompt(self) -> None:
        super().close_prompt()
        self._recap_from = None

    def prompt_for(self, decision: Decision[View]) -> BattlePrompt:
        context = PromptContext(
            self.app, self.table.board, self.table.view, self.answer, self.refuse, self._arrange
        )
        match decision:
            case ObstacleCall():
                return ObstaclePrompt(context, decision)
            case DeploymentCall():
                return DeploymentPrompt(context, decision)
            case MoveCall():
                return MovePrompt(context, decision)
            case ActionCall():
                return ActionPrompt(context, decision)
            case Roll():
                return RollPrompt(context, decision)
        return DefencePrompt(context)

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
        used = False
        if self.table.playback.playing or self.seating.must_leave:
            self.seating.hurry()
        else:
            # Enter first uncovers the forecast, so that no attack is made unseen.
            enter = event.type == pygame.KEYDOWN and key_name(event) == "return"
            used, self._recap_from = enter and self.recap_covers_panel, None
        return super().handle(event) or used

    def click(self, at: Point) -> None:
        prompt, sheet = self.prompt, self.table.sheet
        if not ((cell := self.table.click(at)) and prompt) or self._defence:
            return
        unit = sheet.pointed(self.table.view)
        prompt.click(cell)
        if unit and self.prompt and not (prompt.pointing or unit is prompt.unit):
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
        self._change_seats(0)

    @property
    def _handing_over_to(self) -> Side | None:
        waiting = self.seating.seated is None and not self.table.playback.playing
        return self.seating.awaited if waiting else None

    def speech(self) -> Speech:
        if side := self._handing_over_to:
            return None, Phrase("call.hand_over", side=Phrase(f"side.{side}"))
        return super().speech()

    def buttons(self) -> list[Button]:
        if self._mode.buttons_at_end and self.session.over and not self.moving:
            return self._mode.buttons_at_end()
        say, seat, items = self.app.say, self.seating.seat, super().buttons()
        undoable = self.session.info.practice or not self.table.view.turn
        if self.prompt and undoable and isinstance(seat.viewer, Side):
            undo = partial(self.take_back, seat.viewer) if seat.can_take_back else None
            tip = say("do.take_back.tip")
            items.append(Button(say("do.take_back"), undo, "backspace", tip, role="take_back"))
        return items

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
            self._draw_panel(c)
        draw_buttons(c, PLACES, [*self.buttons(), self.menu_button()])
        if side := self._handing_over_to:
            self._draw_hand_over(c, side)
        self.draw_save_warning(c, (PORT.centerx, PORT.y + 18))
        if self._mode.draw_over:
            self._mode.draw_over(self, c)

    def recap(self) -> list[Line]:
        """From taking the seat to the first click or key."""
        start = self._recap_from
        return [] if start is None else list(Narrator(self.table.view, self.app.say).lines(start))

    @property
    def recap_covers_panel(self) -> bool:
        return bool(self.prompt and not self.prompt.pointing and self.recap()[SHORT_RECAP:])

    def _draw_panel(self, c: Canvas) -> None:
        if self.recap_covers_panel:
            panel.draw_recap(c, self.recap())
        elif self.prompt:
            self.prompt.draw_panel(c)
        else:
            self.table.draw_panel(c)

    def _draw_hand_over(self, c: Canvas, side: Side) -> None:
        name, other = c.say(f"side.{side}"), c.say(f"side.{side.enemy}")
        c.box(HAND_OVER, widgets.PANEL._replace(ink=SIDE[side], line=4))
        words, button = HAND_OVER.inset(24, 16).trim(bottom=6).rows(REST, OPEN_BUTTON, gap=12)
        title, note = widgets.side_badge(c, words, side, BADGE, gap=18).rows(TITLE, NOTE, gap=2)
        c.text(c.say("hand_over.title", side=name), title, 29, SIDE[side])
        c.text(c.say("hand_over.note", other=other), note, 16, SOFT)
        item = Button(c.say("hand_over.open", side=name), self.take_seat, "return", main=True)
        widgets.button(c, button, item, 19)
