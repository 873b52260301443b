"""One screen, or one dialog over a screen."""

from game.ui.app import App
from game.ui.kit.widgets import Button
from game.ui.scene_base import SceneBase


class Scene(SceneBase):
    def __init__(self, app: App) -> None:
        self.app = app

    def back(self) -> None:
        self.app.pop()

    def back_button(self) -> Button:
        return Button(self.app.say("ui.back"), self.back, "escape")
