"""What a game in play does on the screen under either rule set."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, Generic, TypeVar

from game.referee.decisions import Command
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE
from game.ui.kit.widgets import Button
from game.ui.scene import Scene
from game.ui.scenes.game_menu import open_game_menu
from game.ui.session import Session

S = TypeVar("S", bound=Session[Any])
H = TypeVar("H")
"""The hand: what a person makes one decision with."""


class TableScene(Scene, Generic[S, H]):
    def __init__(self, app: App, session: S) -> None:
        super().__init__(app)
        self.session = session
        self._prompt: H | None = None
        self._remark: Phrase | None = None
        self._hint: Future[Any] | None = None
        self._warned = False

    @property
    def prompt(self) -> H | None:
        """Only while a person is asked: a menu can take the decision away at any moment."""
        return self._prompt if self.session.asked else None

    @property
    def idle_seconds(self) -> float:
        autosaver = self.session.autosaver
        return 0.005 if self.session.working or self._hint or (autosaver and autosaver.busy) else 1

    def answer(self, *commands: Command) -> None:
        if decision := self.session.asked:
            if why := decision.refusal(commands[0], self.session.match.view(decision.side)):
                self.refuse(why)
            else:
                self.session.answer(*commands)
                self._put_down()

    def refuse(self, why: Phrase) -> None:
        self._remark = why
        self.app.sounds.play("refuse")

    def _put_down(self) -> None:
        self._prompt = self._remark = self._hint = None

    def _play_for_me(self) -> None:
        self.session.lend()
        self._put_down()

    def _help(self, advise: Callable[..., object], choosing: bool) -> list[Button]:
        def ask() -> None:
            self._hint = self.session.consult(advise)

        say, tools = self.app.say, (("hint", ask, "h"), ("play_for_me", self._play_for_me, "i"))
        return [
            Button(say(f"tool.{name}"), action if choosing else None, key, say(f"tool.{name}.tip"))
            for name, action, key in tools
        ]

    def _returns(self) -> list[Button]:
        """For each side that the AI is standing in for."""
        session = self.session
        return [
            Button(
                self.app.say("menu.from_ai", side=Phrase(f"side.{away}")),
                partial(session.hand_over, away, False),
            )
            for away in sorted(session.record.stand_ins)
        ]

    def _watch_saving(self) -> None:
        if self._warned != (
            failed := bool(self.session.autosaver and self.session.autosaver.failure)
        ):
            self._warned = failed
            self.app.redraw()

    def _draw_save_warning(self, c: Canvas, at: Point) -> None:
        if self.session.autosaver and (failure := self.session.autosaver.failure):
            widgets.tag(c, c.say("save.failing", detail=failure.strerror), at, DAMAGE, CARD, 15)

    def open_menu(self) -> None:
        open_game_menu(self.app, self.session)

    def close(self) -> None:
        self.session.close()
