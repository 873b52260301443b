"""The map maker's shelf: every map, and a new one to start from."""

from pathlib import Path

from game import paths
from game.files.new_map import LONGEST_NAME, new_map
from game.referee.problems import BadInput
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import Region, part
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import NameDialog
from game.ui.scenes.map_gallery import MapGallery
from game.ui.scenes.paged_scene import PagedScene

_PAGE = Region(14, 86, 1572, 746)


class MapListScene(PagedScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.gallery = MapGallery(app, across=4, down=2)
        self.pages = self.gallery.pages
        self._opened: Path | None = None

    @property
    def idle_seconds(self) -> float:
        return self.gallery.idle_seconds

    def update(self, seconds: float) -> None:
        self.gallery.update()

    def resume(self) -> None:
        if self._opened:
            self.gallery.add(self._opened)

    def _open(self, path: Path) -> None:
        self._opened = path
        self.app.go(routes.MapPreview(path))

    def _ask_name(self) -> None:
        offered = self.app.say("maps.first_name", n=len(self.gallery.paths) + 1)
        self.app.push(
            NameDialog(self.app, Phrase("maps.name"), offered, LONGEST_NAME, self._create)
        )

    def _create(self, name: str) -> None:
        try:
            self._open(new_map(name))
        except BadInput as bad:
            self.app.go(routes.Problems(bad.problems))

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("maps.title"), c.say("maps.note"))
        widgets.sheet(c, _PAGE)
        self.gallery.draw(c, part(_PAGE, 24, 26, -24, -70), None, self._open)
        words = c.say("maps.folder", folder=paths.home() / "maps")
        c.paragraph(words, part(_PAGE, 26, -58, -230, -12), 15, SOFT, middle=True)
        self.pages.draw(c, part(_PAGE, -204, -52, -24, 34))
        items = [self.back_button(), Button(c.say("maps.new"), self._ask_name, "n", main=True)]
        widgets.footer(c, items)
