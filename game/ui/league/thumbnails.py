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
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE
from game.ui.kit.layout import Region, part
from game.ui.league.parts import draw_print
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
        self._leaves: dict[str, MapThumbnail | Problem] = {}

    def leaf(self, name: str) -> MapThumbnail | Problem:
        if name not in self._leaves:
            try:
                printed = printed_map_named(self._app, name)
                self._leaves[name] = MapThumbnail(printed.board, printed.thumbnail(THUMBNAIL))
            except BadInput as bad:
                self._leaves[name] = bad.problems[0]
        return self._leaves[name]

    def draw(self, c: Canvas, rect: Region, name: str) -> None:
        """With its name under it."""
        if isinstance(leaf := self.leaf(name), Problem):
            c.box(rect, widgets.WELL)
            c.paragraph(c.say.problem(leaf), rect.inflate(-24, -24), 16, DAMAGE, middle=True)
        else:
            edge = draw_print(c, part(rect, 0, 0, 0, -12), leaf.picture)
            widgets.tag(c, c.say.word(leaf.board.name), (edge.centerx, edge.bottom), size=16)
