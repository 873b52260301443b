"""The title screen: its picture, and the main menu."""

from functools import partial

from game.files.saves import saved_games
from game.ui import routes
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, SCREEN
from game.ui.kit.widgets import Button
from game.ui.scene import Scene
from game.ui.scenes.settings import LANGUAGE_NAMES
from game.ui.scenes.title_picture import draw_title_picture

_PICTURE, _MENU = SCREEN.inset(28, 44).columns(REST, 376, gap=32)
_BUTTONS, _LANGUAGES = _MENU.trim(28, 36, 28, 26).rows(REST, 38, gap=28)
ENTRIES: tuple[tuple[str, str, routes.Route], ...] = (
    ("battle", "b", routes.BattleSetup()),
    ("tutorial", "g", routes.Screen.TUTORIAL),
    ("league", "l", routes.Screen.PROFILES),
    ("strongholds", "t", routes.Screen.STRONGHOLDS),
    ("hangar", "h", routes.Hangar()),
    ("duel", "d", routes.Screen.DUEL_SETUP),
    ("saves", "s", routes.Screen.SAVES),
    ("maps", "m", routes.Screen.MAPS),
    ("rulebook", "r", routes.Rulebook()),
    ("settings", "o", routes.Screen.SETTINGS),
)


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resume()

    def resume(self) -> None:
        self._latest = next(iter(saved_games()), None)

    def back(self) -> None:
        """There is nowhere further back."""

    def _continue(self) -> None:
        self.resume()
        if self._latest:
            self.app.go(routes.File(self._latest))

    def draw(self, c: Canvas) -> None:
        c.wood()
        draw_title_picture(c, _PICTURE.move(0, -4))  # Its thick edge shows below it.
        widgets.sheet(c, _MENU)
        go_on = self._continue if self._latest else None
        items = [Button(c.say("title.continue"), go_on, "c", main=True)]
        for name, key, route in ENTRIES:
            first = name == "tutorial" and not self._latest
            label, tip = c.say(f"title.{name}"), c.say(f"title.{name}.tip")
            items.append(Button(label, partial(self.app.go, route), key, tip, first))
        items.append(Button(c.say("title.quit"), self.app.quit, "q"))
        for place, item in _BUTTONS.rows_for(items, gap=16):
            widgets.button(c, place, item, 21)
        widgets.chooser(c, _LANGUAGES, LANGUAGE_NAMES, c.say.language, self.app.set_language)
