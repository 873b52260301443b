"""A screen that shows a long list a page at a time."""

from game.ui.kit.canvas import Point
from game.ui.kit.widgets import Pages
from game.ui.scene import Scene


class PagedScene(Scene):
    pages: Pages
    """The wheel turns them."""

    def scroll(self, at: Point, by: int) -> None:
        self.pages.turn(-by)
