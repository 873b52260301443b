"""A battle in play: the session goes on, the stage shows it, and a hand answers what is asked."""

from functools import partial

import pygame
from pygame.event import Event

from game.ai.hints import advise
from game.battle.decisions import ActionCall, DeploymentCall, MoveCall, ObstacleCall
from game.battle.grid import Cell
from game.battle.views import View
from game.referee.decisions import Decision, Roll
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.text.narration import Line, Narrator
from game.ui.app import App
from game.ui.battle import panel
from game.ui.battle.acting import ActionPrompt
from game.ui.battle.board_scene import BoardScene
from game.ui.battle.defending import DefencePrompt
from game.ui.battle.moving import MovePrompt
from game.ui.battle.prompt import BattlePrompt, PromptContext
from game.ui.battle.result import BattleResultScene
from game.ui.battle.rolling import RollPrompt
from game.ui.battle.session import BattleSession
from game.ui.battle.setting_up import DeploymentPrompt, ObstaclePrompt
from game.ui.battle.table import BattleTable
from game.ui.board.printed_map import PrintedMap
from game.ui.board.widget import PORT
from game.ui.controls import key_name
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SIDE, SOFT
from game.ui.kit.layout import Region, around, part
from game.ui.kit.widgets import Button
from game.ui.table import places
from game.ui.table.scene import TableScene

LINGER = 0.7
"""Seconds to see what one's last choice did, before the table turns public."""
GUARD = 0.35
"""Seconds in which a second click or key cannot open the next player's view by accident."""
RECAP_HURRY = 2.5
SHORT_RECAP = 3
"""Lines that the log shows anyway."""


class BattleScene(TableScene[BattleSession, BattlePrompt], BoardScene):
    def __init__(self, app: App, session: BattleSession, printed: PrintedMap) -> None:
        super().__init__(app, session)
        self._printed, match = printed, session.match
        self.table = BattleTable(
            app, session.record.setup, lambda: match.events, session.viewer, printed
        )
        self.table.playback.skip()
        self._seen_to = {side: session.last_in_seat(side) for side in SIDES}
        self._recap_from: int | None = None
        self._lingered = self._guard = 0.0

    @property
    def moving(self) -> bool:
        return self.table.playback.playing or self.session.must_leave_seat or self._guard > 0

    def update(self, seconds: float) -> None:
        session, playback = self.session, self.table.playback
        self._guard -= seconds
        if self._prompt and not session.asked:
            self._put_down()
            self._look_again()
        self.table.update(seconds, 1 if self._recap_from is None else RECAP_HURRY)
        for _ in range(8):  # A few at most, so that the frame is never held up.
            if playback.playing or not session.advance():
                break
            playback.look_as(session.viewer)
            self.table.update(0)
            self.app.redraw()
        if not playback.playing:
            self._settle(seconds)
        if self._hint and self._hint.done():
            (command, self._remark), self._hint, self._recap_from = self._hint.result(), None, None
            if self.prompt:
                self.prompt.suggest(command)
            self.app.redraw()
        self._watch_saving()

    def _settle(self, seconds: float) -> None:
        session = self.session
        if session.must_leave_seat:
            self._lingered += seconds
            if self._lingered < LINGER:
                return
            self._leave_seat()
        if self.prompt is None and session.asked and not session.awaited:
            self._prompt = self._prompt_for(session.asked)
            self.app.redraw()

    def _leave_seat(self) -> None:
        if self.session.seat:
            self._seen_to[self.session.seat] = len(self.session.match.events)
        self.session.seat, self._lingered, self._guard = None, 0, GUARD
        self._look_again()

    def _look_again(self) -> None:
        """Nothing of the last viewer may stay: not the view, a remark, nor where the camera was."""
        if self.table.playback.viewer is not self.session.viewer:
            self.table.turn_to(self.session.viewer)
            self._put_down()
        self.app.redraw()

    def _put_down(self) -> None:
        super()._put_down()
        self._recap_from = None

    def take_seat(self) -> None:
        if (side := self.session.awaited) and self._guard <= 0:
            self.session.seat = side
            self._look_again()
            if self.table.view.turn:
                self.table.playback.seek(self._seen_to[side])
                self._recap_from = len(self.table.view.events)

    def _prompt_for(self, decision: Decision[View]) -> BattlePrompt:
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
        asked, match = self.session.asked, self.session.match

        def unfinished(decision: Decision[View]) -> bool:
            waiting = any(not unit.deployed for unit in match.view(decision.side).squad.values())
            return decision == asked and waiting

        self.session.lend(unfinished)
        self._put_down()

    def _take_back(self, side: Side) -> None:
        self.session.take_back(side)
        self._put_down()
        self.table.playback.skip()
        self._seen_to = {it: min(at, self.table.playback.at) for it, at in self._seen_to.items()}

    def finish(self) -> None:
        self.app.replace(BattleResultScene(self.app, self.session.record, self._printed))

    def handle(self, event: Event) -> bool:
        pressed = event.type == pygame.KEYDOWN and event.key != pygame.K_ESCAPE
        clicked = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if not (pressed or clicked):
            return False
        self._remark = None
        if not (self.table.playback.playing or self.session.must_leave_seat):
            # Enter first uncovers the forecast, so that no attack is made unseen.
            used = self.recap_covers_panel and pressed and key_name(event) == "return"
            self._recap_from = None
            return used
        self.table.playback.skip()
        self._lingered = LINGER if self.session.must_leave_seat else 0
        return False

    def click_cell(self, cell: Cell) -> None:
        if self.prompt:
            self.prompt.click(cell)

    def press(self, key: str) -> bool:
        prompt, instruments = self.prompt, self.table.instruments
        if isinstance(prompt, DefencePrompt) and not prompt.looking:
            return False
        if instruments.measuring and key in ("return", "space"):
            instruments.measure_from(self.table.board.cursor)
        elif not (prompt and prompt.press(key)):
            self.move_cursor(key, self._cursor_start())
        return True

    def _cursor_start(self) -> Cell | None:
        view, unit = self.table.view, self.prompt and self.prompt.unit
        if unit and unit.on_board:
            half = (unit.place.size - 1) // 2
            return unit.place.x + half, unit.place.y + half
        zone = list(view.board.grid.each(view.board.zones[view.called]))
        return None if view.turn else zone[len(zone) // 2]

    def back(self) -> None:
        if not (self.table.instruments.put_away() or (self.prompt and self.prompt.cancel())):
            self.open_menu()

    def resume(self) -> None:
        session = self.session
        if (
            session.asked is None
            or session.standing_order(session.asked)
            or isinstance(session.asked, Roll)
        ):
            session.reconsider()
            self._put_down()
        self._look_again()

    def speech(self) -> tuple[Phrase | None, Phrase]:
        if self._remark:
            return None, self._remark
        if self.prompt:
            return self.prompt.call()
        if self._handing_over and (side := self.session.awaited):
            return None, Phrase("call.hand_over", side=Phrase(f"side.{side}"))
        return self.table.call()

    @property
    def _handing_over(self) -> bool:
        return self.session.seat is None and not self.table.playback.playing

    def tools(self) -> list[Button]:
        return self._help(advise, bool(self.prompt) and not isinstance(self.prompt, RollPrompt))

    def buttons(self) -> list[Button]:
        say, session, side = self.app.say, self.session, self.session.viewer
        items = self.prompt.buttons() if self.prompt else []
        if session.match.pending is None and not self.moving:
            items.append(Button(say("do.result"), self.finish, "return", main=True))
        if (
            self.prompt
            and isinstance(side, Side)
            and (session.record.setup.practice or not self.table.view.turn)
        ):
            undo = partial(self._take_back, side) if session.match.can_take_back(side) else None
            items.append(Button(say("do.take_back"), undo, "backspace", say("do.take_back.tip")))
        return items + self._returns() if session.working else items

    def draw(self, c: Canvas) -> None:
        prompt, (loud, rest) = self.prompt, self.speech()
        call, words = c.say.word(loud or ""), c.say.word(rest)
        menu = Button(c.say("do.menu"), self.open_menu)
        if isinstance(prompt, DefencePrompt) and not prompt.looking:
            self.table.draw_dimmed(c)
            prompt.draw(c, call, words)
            widgets.button_row(c, part(places.BUTTONS, 0, 0, 640, 0), [menu, *self.tools()], 200)
        else:
            self.table.draw(c, prompt, call, words, self.tools())
            self._draw_panel(c)
            if items := self.buttons():
                widgets.button_row(
                    c, part(places.BUTTONS, 0, 0, -104, 0), items, 230 if self.prompt else 340
                )
            widgets.button(c, part(places.BUTTONS, -96, 0, 0, 0), menu)
        if self._handing_over and (side := self.session.awaited):
            self._draw_hand_over(c, side)
        self._draw_save_warning(c, (PORT.centerx, PORT.y + 18))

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
        card, name = around((PORT.centerx, PORT.bottom - 110), 560, 170), c.say(f"side.{side}")
        c.box(card, widgets.PANEL._replace(ink=SIDE[side], line=4))
        c.emblem(emblems.BADGE[side], (card.x + 56, card.y + 54), 62)
        c.text(c.say("hand_over.title", side=name), part(card, 104, 16, -20, 42), 29, SIDE[side])
        other = c.say(f"side.{side.enemy}")
        c.text(c.say("hand_over.note", other=other), part(card, 104, 60, -20, 26), 16, SOFT)
        item = Button(c.say("hand_over.open", side=name), self.take_seat, "return", main=True)
        widgets.button(c, Region(card.x + 24, card.bottom - 66, card.w - 48, 44), item, 19)
