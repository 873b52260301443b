"""The title screen: the lid of the box, and what can be taken out of it."""

from collections.abc import Callable
from importlib import import_module

from pygame import FRect

from game.files.saves import saved_games
from game.referee.problems import BadInput
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import part, rows
from game.ui.kit.widgets import Button
from game.ui.scene import Scene
from game.ui.scenes.dialogs import show_problems
from game.ui.scenes.lid import draw_lid
from game.ui.scenes.settings import LANGUAGE_NAMES

_MENU = FRect(1196, 44, 376, 812)
# Imported when chosen, so that the title is up at once.
DOORS = (
    ("battle", "b", "game.ui.battle.laying", "Laying"),
    ("tutorial", "g", "game.ui.battle.tutorial", "Tutorial"),
    ("league", "l", "game.ui.league.profiles", "Profiles"),
    ("strongholds", "t", "game.ui.stronghold.shelf", "Strongholds"),
    ("hangar", "h", "game.ui.hangar.scene", "Hangar"),
    ("duel", "d", "game.ui.duel.laying", "DuelLaying"),
    ("saves", "s", "game.ui.scenes.saves", "Saves"),
    ("maps", "m", "game.ui.scenes.workshop", "Workshop"),
    ("rulebook", "r", "game.ui.scenes.rulebook", "Rulebook"),
    ("settings", "o", "game.ui.scenes.settings", "SettingsScene"),
)


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resume()

    def resume(self) -> None:
        self._latest = next(iter(saved_games()), None)

    def back(self) -> None:
        """There is nowhere further back."""

    def _continue(self) -> None:
        from game.ui.scenes.opening import open_record

        self.resume()
        if self._latest:
            open_record(self.app, self._latest)

    def _door(self, module: str, scene: str) -> Callable[[], None]:
        def enter() -> None:
            try:
                self.app.push(getattr(import_module(module), scene)(self.app))
            except BadInput as bad:
                show_problems(self.app, bad.problems)

        return enter

    def draw(self, c: Canvas) -> None:
        c.table()
        draw_lid(c, FRect(28, 40, 1136, 812))
        widgets.sheet(c, _MENU)
        go_on = self._continue if self._latest else None
        items = [Button(c.say("title.continue"), go_on, "c", main=True)]
        for name, key, module, scene in DOORS:
            first = name == "tutorial" and not self._latest
            items.append(
                Button(
                    c.say(f"title.{name}"),
                    self._door(module, scene),
                    key,
                    c.say(f"title.{name}.tip"),
                    first,
                )
            )
        items.append(Button(c.say("title.quit"), self.app.quit, "q"))
        for place, item in zip(
            rows(part(_MENU, 28, 36, -28, -92), len(items), 16), items, strict=True
        ):
            widgets.button(c, place, item, 21)
        row = part(_MENU, 28, -64, -28, 38)
        widgets.chooser(c, row, LANGUAGE_NAMES, c.say.language, self.app.set_language)
