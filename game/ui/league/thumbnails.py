"""The maps that the league's screens show, each painted once."""

from pathlib import Path

from pygame import Surface

from game.files.campaigns.battlefields import Battlefield
from game.files.maps import GameMap
from game.files.unreadable import or_problem
from game.referee.problems import Problem
from game.ui.find_map import printed_map
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE
from game.ui.kit.layout import Region
from game.ui.scenes.map_gallery import THUMBNAIL


def _painted(game_map: GameMap) -> Surface:
    return printed_map(game_map).thumbnail(THUMBNAIL)


def draw_problem(c: Canvas, rect: Region, problem: Problem) -> None:
    c.box(rect, widgets.WELL)
    c.paragraph(c.say.problem(problem), rect.inset(12), 16, DAMAGE, middle=True)


class MapThumbnails:
    def __init__(self) -> None:
        self._painted: dict[Path, Surface | Problem] = {}

    def draw(self, c: Canvas, rect: Region, battlefield: Battlefield) -> None:
        """With its name under it."""
        game_map = battlefield.game_map
        if game_map.path not in self._painted:
            self._painted[game_map.path] = or_problem(_painted, game_map)
        if isinstance(found := self._painted[game_map.path], Problem):
            draw_problem(c, rect, found)
        else:
            pictures.map_print(c, rect.trim(bottom=12), found, c.say.word(game_map.board.name))
