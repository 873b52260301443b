"""One screen, or one dialog over a screen."""

from collections.abc import Sequence
from functools import partial

from game.referee.problems import Problem
from game.ui import routes
from game.ui.app import App
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.widgets import Button, Pages, footer
from game.ui.scene_base import SceneBase


class Scene(SceneBase):
    def __init__(self, app: App, per_page: int = 1) -> None:
        self.app = app
        self.pages = Pages(per_page)
        """Of its list, if it has one. The wheel turns them."""

    def scroll(self, at: Point, by: int) -> None:
        self.pages.turn(-by)

    def back(self) -> None:
        self.app.pop()

    def back_button(self) -> Button:
        return Button(self.app.say("ui.back"), self.back, "escape")

    def draw_footer(
        self, c: Canvas, *items: Button, go: Button | None = None, widest: float = 260
    ) -> None:
        """The way back comes first."""
        footer(c, [self.back_button(), *items], go, widest)

    def problems_button(self, problems: Sequence[Problem]) -> list[Button]:
        """To be added to a row of buttons: empty, if there are no problems."""
        label = self.app.say("laying.problems", n=len(problems))
        show = partial(self.app.go, routes.Problems(problems))
        return [Button(label, show, "p")] if problems else []
