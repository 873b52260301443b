"""The maps that the league's screens show, each read once."""

from typing import NamedTuple

from pygame import Surface

from game.battle.board import Board
from game.files.ladder import map_named
from game.files.maps import read_map
from game.referee.problems import BadInput, Problem
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE
from game.ui.kit.layout import Region
from game.ui.map_picture import MapPainter
from game.ui.scenes.map_gallery import THUMBNAIL


class MapThumbnail(NamedTuple):
    board: Board
    picture: Surface


def printed_map_named(app: App, name: str) -> PrintedMap:
    """Raises `BadInput`."""
    if (path := map_named(name)) is None:
        raise BadInput([Problem(Phrase("league.no_map", name=name))])
    game_map = read_map(path, app.library)
    return PrintedMap(game_map.board, MapPainter(game_map.picture))


class MapThumbnails:
    def __init__(self, app: App) -> None:
        self._app = app
        self._read: dict[str, MapThumbnail | Problem] = {}

    def get(self, name: str) -> MapThumbnail | Problem:
        if name not in self._read:
            try:
                printed = printed_map_named(self._app, name)
                self._read[name] = MapThumbnail(printed.board, printed.thumbnail(THUMBNAIL))
            except BadInput as bad:
                self._read[name] = bad.problems[0]
        return self._read[name]

    def draw(self, c: Canvas, rect: Region, name: str) -> None:
        """With its name under it."""
        if isinstance(found := self.get(name), Problem):
            c.box(rect, widgets.WELL)
            c.paragraph(c.say.problem(found), rect.inset(12), 16, DAMAGE, middle=True)
        else:
            name = c.say.word(found.board.name)
            pictures.map_print(c, rect.trim(bottom=12), found.picture, name)
