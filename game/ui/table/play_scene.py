"""A game in play: the session goes on, the table shows it, and a prompt answers what is asked."""

from abc import ABC, abstractmethod
from concurrent.futures import Future
from functools import partial
from typing import Generic, Protocol, TypeVar

import pygame
from pygame.event import Event

from game.host.session import Hint, SaveStatus, Session
from game.net.remote_session import RemoteSession
from game.referee.decisions import Command, Decision, IllegalCommand, Roll
from game.referee.problems import BadInput
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE
from game.ui.kit.widgets import Button
from game.ui.net.remote_table import RemoteTable
from game.ui.scenes.unsaved import leave_once_saved
from game.ui.table.buttons import DoubleClicks
from game.ui.table.menu import open_game_menu, stand_in_button
from game.ui.table.prompt import Prompt, Speech
from game.ui.table.table import Table, TableScene
from game.ui.table.whose_turn import PAPER, WhoseTurn

V = TypeVar("V")
Seen = TypeVar("Seen", contravariant=True)
P = TypeVar("P", bound=Prompt)
MOST_STEPS = 8
"""Of the game in one frame, so that the frame is never held up."""


class Help(Protocol[Seen]):
    def __call__(self, view: Seen | None = None) -> None:
        """With a view, from no more than that shows."""


def is_key_or_click(event: Event) -> bool:
    """Any but those that go back."""
    pressed = event.type == pygame.KEYDOWN and event.key != pygame.K_ESCAPE
    return pressed or (event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT)


class PlayScene(TableScene[V], ABC, Generic[V, P]):
    def __init__(self, app: App, session: Session[V], finish: Action) -> None:
        """`finish` leads on from a game that is over."""
        super().__init__(app)
        self.session, self.finish = session, finish
        self.turn = WhoseTurn(app, session)
        self.remote: RemoteTable | None = None
        self._prompt: P | None = None
        self._remark: Phrase | None = None
        self._decision: Decision[V] | None = None
        self._hint: Future[Hint] | None = None
        self._plays_hint = False
        self._warned = False
        self._double_clicks = DoubleClicks()

    def lay(self, table: Table[V]) -> None:
        self.table = table
        if isinstance(self.session, RemoteSession):
            self.remote = RemoteTable(self.app, self.session, table)
            if not self.session.people:
                self.finish = self.app.pop  # An onlooker is never sent the record.
        if self.turn.shared or self.remote:
            table.log_paper = PAPER

    @abstractmethod
    def prompt_for(self, decision: Decision[V]) -> P: ...

    @property
    def prompt(self) -> P | None:
        """Only while a person is asked: a menu can take the decision away at any moment."""
        return self._prompt if self.session.asked else None

    @property
    def idle_seconds(self) -> float:
        saving = self.session.saving
        return 0.005 if self.session.busy or self._hint or (saving and saving.busy) else 1

    @property
    def saving(self) -> SaveStatus | None:
        return self.session.saving

    @property
    def _save_failure(self) -> OSError | None:
        return self.saving.failure if self.saving else None

    def update_behind(self) -> None:
        if self.remote:
            self.remote.update(on_top=False)

    def update(self, seconds: float) -> None:
        session, playback = self.session, self.table.playback
        if self.remote:
            self.remote.update(on_top=True)
        if self._prompt and not session.asked:
            self.close_prompt()
        self.table.update(seconds)
        for _ in range(MOST_STEPS):
            if playback.playing or not (self.may_go_on() and session.advance()):
                break
            self.table.update(0)
            self.app.redraw()
        if not (playback.playing or self._prompt) and (decision := self.to_ask()):
            self._decision, self._prompt = decision, self.prompt_for(decision)
            self.turn.turn_to(decision.side)
            self.app.redraw()
        if session.over:
            self.turn.end()
        if self._prompt and self._hint and self._hint.done():
            (command, self._remark), self._hint = self._hint.result(), None
            (self.answer if self._plays_hint else self._prompt.suggest)(command)
            self.app.redraw()
        if self._warned != (failed := bool(self._save_failure)):
            self._warned = failed
            self.app.redraw()

    def may_go_on(self) -> bool:
        """Whether all who should see what comes next are looking."""
        return True

    def to_ask(self) -> Decision[V] | None:
        """Of whoever is looking, now that the table is still."""
        return self.session.asked

    def submit(self, *commands: Command) -> None:
        self.session.answer(*commands)

    def repeated(self) -> None:
        self.refuse(self.turn.reminder())

    def answer(self, *commands: Command) -> None:
        try:
            if self.session.asked:
                self.submit(*commands)
                self.close_prompt()
        except IllegalCommand as illegal:
            self.refuse(illegal.why)

    def refuse(self, why: Phrase) -> None:
        self._remark = why
        self.app.sounds.play("refuse")

    def close_prompt(self) -> None:
        self._prompt = self._remark = self._hint = None
        self.app.redraw()

    def handle(self, event: Event) -> bool:
        if is_key_or_click(event):
            self._remark = None
            self.table.playback.skip_attack()
        return self._double_clicks.strays(event, self.app.canvas)

    def menu_button(self) -> Button:
        return Button(self.app.say("do.menu"), self.open_menu, role="menu")

    def open_menu(self) -> None:
        remote = self.remote
        more, leave = (remote.menu_items(), remote.leave) if remote else ([], None)
        open_game_menu(self.app, self.session, more, leave)

    def back(self) -> None:
        if not (self.prompt and self.prompt.cancel()):
            self.open_menu()

    def resume(self) -> None:
        self._double_clicks.dialog_closed()
        self.session.reconsider()
        if not self.session.asked:
            self.close_prompt()

    def close(self) -> None:
        self.turn.end()
        if self.remote:
            self.remote.close()
        try:
            if notice := self.session.close():
                self.app.notify(notice)
        except BadInput as bad:
            self.app.notify(bad.problems[0].cause)

    def speech(self) -> Speech:
        if self._remark:
            return None, self._remark
        return self.prompt.call() if self.prompt else self.table.call()

    def ask_for_hint(self, view: V | None = None) -> None:
        assert self._decision is not None
        self._hint, self._plays_hint = self.session.hint(self._decision, view), False

    def play_for_me(self, view: V | None = None) -> None:
        if self._decision == self.session.asked:
            self.session.lend(view=view)
            self.close_prompt()
        else:  # The stand-in answers only the referee, who has yet to ask this.
            self.ask_for_hint(view)
            self._plays_hint = True

    def helping(self, help: Help[V]) -> Action | None:
        """What a button does that asks for the computer's help. None greys it out."""
        choosing = self.prompt and not isinstance(self.session.asked, Roll)
        return help if choosing else None

    def help_buttons(self) -> list[Button]:
        say = self.app.say
        tools = (("hint", self.ask_for_hint, "h"), ("play_for_me", self.play_for_me, "i"))
        return [
            Button(
                say(f"tool.{name}"),
                self.helping(action),
                key,
                say(f"tool.{name}.tip"),
                role=name,
            )
            for name, action, key in tools
        ]

    def buttons(self) -> list[Button]:
        say, session = self.app.say, self.session
        if self.prompt:
            return self.prompt.buttons()
        if session.over:
            finish = partial(leave_once_saved, self.app, self.saving, self.finish)
            label = say("menu.leave" if self.remote and not session.people else "do.result")
            result = Button(label, finish, "return", main=True, role="confirm")
            return [] if self.moving else [result]
        away = [side for side in session.people if session.working and not session.plays(side)]
        return [stand_in_button(say, session, side) for side in away]

    def draw_save_warning(self, c: Canvas, at: Point) -> None:
        if failure := self._save_failure:
            widgets.tag(c, c.say("save.failing", detail=failure.strerror), at, DAMAGE, CARD, 15)
