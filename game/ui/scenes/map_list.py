"""For those who make maps: every map, and a new one to start from."""

from pathlib import Path

from game import paths
from game.files.maps import SUFFIXES
from game.files.new_map import new_map
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.scenes.file_dialog import file_buttons
from game.ui.scenes.folder_scene import GRID
from game.ui.scenes.map_gallery import GalleryScene
from game.ui.scenes.new_map_dialog import NewMapDialog


class MapListScene(GalleryScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, across=4)
        self._opened: Path | None = None

    def resume(self) -> None:
        if self._opened:
            self.add(self._opened)

    def _open(self, path: Path) -> None:
        self._opened = path
        self.app.go(routes.MapPreview(path))

    def _ask_name(self) -> None:
        offered = self.app.say("maps.first_name", n=len(self.paths) + 1)
        self.app.push(NewMapDialog(self.app, Phrase("maps.name"), offered, self._create))

    def _create(self, name: str, tileset: str) -> None:
        with self.app.showing_problems():
            self._open(new_map(name, tileset))

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("maps.title"), c.say("maps.note"))
        widgets.sheet(c, widgets.PAGE)
        self.draw_gallery(c, GRID, None, self._open)
        folder = paths.home() / "maps"
        self.draw_foot(c, c.say("maps.folder", folder=folder))
        new = Button(c.say("maps.new"), self._ask_name, "n", main=True)
        self.draw_footer(c, new, *file_buttons(self.app, folder, *SUFFIXES))
