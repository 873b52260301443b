"""The maps that the league's screens show, each read once."""

from functools import cache, partial

from pygame import Surface

from game.battle.board import Board
from game.files.unreadable import or_problem
from game.referee.problems import Problem
from game.ui.app import App
from game.ui.find_map import printed_map_named
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE
from game.ui.kit.layout import Region
from game.ui.scenes.map_gallery import THUMBNAIL


def _read(app: App, name: str) -> tuple[Board, Surface]:
    printed = printed_map_named(app.library, name)
    return printed.board, printed.thumbnail(THUMBNAIL)


class MapThumbnails:
    def __init__(self, app: App) -> None:
        self.get = cache(partial(or_problem, partial(_read, app)))

    def draw(self, c: Canvas, rect: Region, name: str) -> None:
        """With its name under it."""
        if isinstance(found := self.get(name), Problem):
            c.box(rect, widgets.WELL)
            c.paragraph(c.say.problem(found), rect.inset(12), 16, DAMAGE, middle=True)
        else:
            board, picture = found
            pictures.map_print(c, rect.trim(bottom=12), picture, c.say.word(board.name))
