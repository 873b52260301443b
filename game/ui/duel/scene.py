"""A duel in play: the session goes on, the stage shows it, and a hand answers what is asked."""

import pygame
from pygame.event import Event

from game.ai.duel.veteran import advise
from game.duel import decisions as d
from game.duel.public_state import View
from game.referee.decisions import Decision
from game.referee.sides import Onlooker
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.duel.declaring import AnswerPrompt, FormPrompt, OrderPrompt, StancePrompt
from game.ui.duel.ladder import PORT
from game.ui.duel.picking import PickPrompt, RollPrompt
from game.ui.duel.prompt import DuelPrompt, OptionPrompt, PromptContext
from game.ui.duel.result import DuelResultScene
from game.ui.duel.session import DuelSession
from game.ui.duel.shooting import AttackPrompt, OffsetPrompt
from game.ui.duel.table import DuelTable
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import part
from game.ui.kit.widgets import Button
from game.ui.table.places import BUTTONS
from game.ui.table.scene import TableScene


class DuelScene(TableScene[DuelSession, DuelPrompt]):
    def __init__(self, app: App, session: DuelSession) -> None:
        super().__init__(app, session)
        match = session.match
        self.table = DuelTable(
            app, session.record.setup, lambda: match.view(Onlooker.PUBLIC).events
        )
        if match.choices:  # A new duel is shown from its first die.
            self.table.playback.skip()

    @property
    def moving(self) -> bool:
        return self.table.playback.playing

    def update(self, seconds: float) -> None:
        session = self.session
        if self._prompt and not session.asked:
            self._put_down()
        self.table.update(seconds)
        for _ in range(8):  # A few at most, so that the frame is never held up.
            if self.moving or not session.advance():
                break
            self.table.update(0)
            self.app.redraw()
        if session.asked and not (self._prompt or self.moving):
            self._prompt = self._prompt_for(session.asked)
            self.app.redraw()
        if self._hint and self._hint.done() and self._prompt:
            self._prompt.suggest(self._hint.result())
            self._remark, self._hint = Phrase("duel.call.hint"), None
            self.app.redraw()
        self._watch_saving()

    def _prompt_for(self, decision: Decision[View]) -> DuelPrompt:
        session, side = self.session, decision.side
        context = PromptContext(
            self.app, session.match.view(side), self.answer, session.in_hand(side.enemy)
        )
        match decision:
            case d.TenSided():
                return RollPrompt(context, decision)
            case d.FormCall():
                return FormPrompt(context, decision)
            case d.PickCall():
                return PickPrompt(context, decision)
            case d.OrderCall():
                return OrderPrompt(context, decision)
            case d.StanceCall():
                return StancePrompt(context, decision)
            case d.AttackCall():
                return AttackPrompt(context, decision)
            case d.OffsetCall():
                return OffsetPrompt(context, decision)
        assert isinstance(decision, d.Call)
        return AnswerPrompt(context, decision)

    def _put_down(self) -> None:
        super()._put_down()
        self.table.looked_at = None
        # Left where it was, the focus would take the next decision's Enter.
        self.app.controls.focus = None

    def finish(self) -> None:
        self.app.replace(DuelResultScene(self.app, self.session.record))

    def handle(self, event: Event) -> bool:
        pressed = event.type == pygame.KEYDOWN and event.key != pygame.K_ESCAPE
        if pressed or (event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT):
            self._remark = None
            self.table.playback.skip()
        return False

    def back(self) -> None:
        self.open_menu()

    def resume(self) -> None:
        if isinstance(self.session.asked, d.TenSided):  # Real dice may have been put away.
            self.session.reconsider()

    def animate(self, c: Canvas) -> None:
        self.table.animate(c)

    def _buttons(self, c: Canvas) -> list[Button]:
        session = self.session
        if self.prompt:
            return self.prompt.buttons()
        if session.match.pending is None:
            return (
                []
                if self.moving
                else [Button(c.say("do.result"), self.finish, "return", main=True)]
            )
        return self._returns()

    def _tools(self, c: Canvas) -> list[Button]:
        tools = self._help(advise, isinstance(self.prompt, OptionPrompt))
        return [*tools, self.table.log_button(), Button(c.say("do.menu"), self.back)]

    def draw(self, c: Canvas) -> None:
        prompt = self.prompt
        speech = prompt.call() if prompt else self.table.call()
        self.table.draw(c, prompt, (None, self._remark) if self._remark else speech)
        if items := self._buttons(c):
            widgets.button_row(c, part(BUTTONS, 0, 0, 560, 0), items, 360)
        widgets.button_row(c, part(BUTTONS, 580, 0, 0, 0), self._tools(c))
        self._draw_save_warning(c, (PORT.centerx, PORT.y + 18))
