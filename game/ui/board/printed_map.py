"""The printed map: its own picture where there is one, or else its terrain alone."""

from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.grid import Cells
from game.ui.board.camera import Camera, cells_of
from game.ui.board.fog import Fog, draw_fog
from game.ui.kit import art, shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARDBOARD, SAND
from game.ui.map_picture import MapPainter

CHUNK = 4
"""Cells along each side of the squares that are painted at once and cached."""
AHEAD = 2
GRID_LINE = "#5a3c1e26"
STAMPS = {
    "rock": "terrain/rock-1", "ruins": "terrain/ruins-1", "dune": "terrain/dune-1",
    "quicksand": "terrain/whirl", "barricade": "obstacles/barricade",
    "trench": "obstacles/trench", "wire": "obstacles/wire",
}  # fmt: skip
_CARD_STAMPS = {"foxhole": "obstacles/foxhole", "corner-wall": "obstacles/corner-wall"}


def obstacle_stamp(card: ObstacleCard) -> str | None:
    """The card's own drawing, or else its terrain's."""
    return _CARD_STAMPS.get(card.id) or STAMPS.get(card.terrain)


class _Chunk(NamedTuple):
    plain: Surface
    near: Cells
    """The cells whose fog shows on it."""
    fog: Fog
    fogged: Surface


def _covering(px: int, cells: Rect) -> list[tuple[int, int, int]]:
    xs = range(cells.x // CHUNK, (cells.right - 1) // CHUNK + 1)
    ys = range(cells.y // CHUNK, (cells.bottom - 1) // CHUNK + 1)
    return list(product((px,), xs, ys))


class PrintedMap:
    def __init__(self, board: Board, painter: MapPainter | None) -> None:
        self.board, self._painter = board, painter
        self._chunks: dict[tuple[int, int, int], _Chunk] = {}

    def draw(self, c: Canvas, camera: Camera, fog: Fog) -> None:
        px, (left, top), grid = camera.px, c.at(*camera.origin), self.board.grid
        for _, x, y in _covering(px, camera.cells):
            c.blit(self._chunk(px, x, y, fog), (left + x * CHUNK * px, top + y * CHUNK * px))
        around = camera.cells.inflate(2 * CHUNK, 2 * CHUNK).clip(0, 0, grid.width, grid.height)
        near = _covering(px, around)
        self._chunks = {key: self._chunks[key] for key in near if key in self._chunks}
        # A little ahead of a drag, which would otherwise paint a whole column at once.
        for key in [key for key in near if key not in self._chunks][:AHEAD]:
            self._chunk(*key, fog)

    def _chunk(self, px: int, x: int, y: int, fog: Fog) -> Surface:
        cells, grid = Rect(x * CHUNK, y * CHUNK, CHUNK, CHUNK), self.board.grid
        if (chunk := self._chunks.get((px, x, y))) is None:
            plain = self.ruled(px, cells)
            chunk = _Chunk(plain, cells_of(grid, cells.inflate(2, 2)), Fog(), plain)
        if (here := (fog[0] & chunk.near, fog[1] & chunk.near)) != chunk.fog:
            chunk = chunk._replace(fog=Fog(*here), fogged=shapes.opaque(chunk.plain.size))
            chunk.fogged.blit(chunk.plain)
            draw_fog(chunk.fogged, px, cells, grid, fog)
        self._chunks[px, x, y] = chunk
        return chunk.fogged

    def ruled(self, px: int, cells: Rect) -> Surface:
        picture, line = self.picture(px, cells), max(1, px // 40)
        for x in range(0, picture.width, px):
            picture.blit(shapes.flat((line, picture.height), GRID_LINE), (x, 0))
        for y in range(0, picture.height, px):
            picture.blit(shapes.flat((picture.width, line), GRID_LINE), (0, y))
        return picture

    def picture(self, px: int, cells: Rect) -> Surface:
        picture = shapes.opaque((cells.w * px, cells.h * px))
        if self._painter:
            picture.blit(self._painter.paint(px, cells, CARDBOARD))
            return picture
        picture.fill(CARDBOARD)
        around = cells.inflate(2, 2)
        places = [
            (Rect((x - cells.x) * px, (y - cells.y) * px, px, px), terrain)
            for y in range(around.y, around.bottom)
            for x in range(around.x, around.right)
            if (terrain := self.board.terrain_at((x, y)))
        ]
        for place, _ in places:
            picture.fill(SAND, place.clip(picture.get_rect()))
        for place, terrain in places:
            pygame.draw.rect(picture, terrain.colour, place, border_radius=px // 8)
        for place, terrain in places:
            if terrain.id in STAMPS:
                stamp = art.drawing(STAMPS[terrain.id], round(px * 1.5))
                picture.blit(stamp, stamp.get_rect(center=place.center))
        return picture

    def thumbnail(self, size: tuple[int, int]) -> Surface:
        """The whole map, as large as fits."""
        grid = self.board.grid
        fit = min(size[0] / grid.width, size[1] / grid.height)
        whole = self.picture(max(2, int(fit) + 1), Rect(0, 0, grid.width, grid.height))
        return pygame.transform.smoothscale(whole, (grid.width * fit, grid.height * fit))
