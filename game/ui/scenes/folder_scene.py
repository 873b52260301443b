"""A screen that shows files as a grid of maps.

Each is first shown in its terrains' plain colours. Painting is slow, so one is painted a frame.
"""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Generic, TypeVar

from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import REST
from game.ui.scene import Scene

T = TypeVar("T")

GRID, _FOOT = widgets.PAGE.trim(24, 26, 24, 12).rows(REST, 46, gap=12)
_FOLDER, _PAGER = _FOOT.columns(REST, widgets.PAGER_WIDTH, gap=26)


class FolderScene(Scene, ABC, Generic[T]):
    def __init__(self, app: App, across: int, down: int = 2) -> None:
        super().__init__(app, per_page=across * down)
        self.across, self.down = across, down
        self.entries: dict[Path, T] = {}
        self._unpainted: set[Path] = set()
        self._wanted: Path | None = None

    @abstractmethod
    def read(self, path: Path, painted: bool) -> T: ...

    def entry(self, path: Path) -> T:
        if path not in self.entries:
            self.entries[path] = self.read(path, painted=False)
            self._unpainted.add(path)
        if path in self._unpainted:
            self._wanted = self._wanted or path
        return self.entries[path]

    @property
    def idle_seconds(self) -> float:
        return 0 if self._wanted else 1

    def update(self, seconds: float) -> None:
        if path := self._wanted:
            self.entries[path], self._wanted = self.read(path, painted=True), None
            self._unpainted.discard(path)
            self.app.redraw()

    def draw_foot(self, c: Canvas, words: str) -> None:
        """Below `GRID`: where the files are, and the page."""
        c.paragraph(words, _FOLDER, 15, SOFT, middle=True)
        self.pages.draw(c, _PAGER.centred(height=widgets.CONTROL))
