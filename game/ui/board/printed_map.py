"""The printed map: its own picture where there is one, or else its terrain alone."""

from itertools import product

import pygame
from pygame import Rect, Surface

from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.ui.kit import art, shapes
from game.ui.kit.colours import CARDBOARD, SAND
from game.ui.map_picture import MapPainter

CHUNK = 4
"""Cells along each side of the squares that are painted at once and kept."""
AHEAD = 2
STAMPS = {
    "rock": "terrain/rock-1", "ruins": "terrain/ruins-1", "dune": "terrain/dune-1",
    "quicksand": "terrain/whirl", "barricade": "obstacles/barricade",
    "trench": "obstacles/trench", "wire": "obstacles/wire",
}  # fmt: skip
_CARD_STAMPS = {"foxhole": "obstacles/foxhole", "corner-wall": "obstacles/corner-wall"}


def obstacle_stamp(card: ObstacleCard) -> str | None:
    """The card's own drawing, or else its terrain's."""
    return _CARD_STAMPS.get(card.id) or STAMPS.get(card.terrain)


def _covering(px: int, cells: Rect) -> list[tuple[int, int, int]]:
    xs = range(cells.x // CHUNK, (cells.right - 1) // CHUNK + 1)
    ys = range(cells.y // CHUNK, (cells.bottom - 1) // CHUNK + 1)
    return list(product((px,), xs, ys))


class PrintedMap:
    def __init__(self, board: Board, painter: MapPainter | None) -> None:
        self.board, self._painter = board, painter
        self._chunks: dict[tuple[int, int, int], Surface] = {}

    def draw(self, surface: Surface, origin: tuple[int, int], px: int, cells: Rect) -> None:
        for key in _covering(px, cells):
            chunk = self._chunks[key] = self._chunks.get(key) or self._chunk(*key)
            surface.blit(chunk, (origin[0] + key[1] * CHUNK * px, origin[1] + key[2] * CHUNK * px))
        grid = self.board.grid
        near = _covering(
            px, cells.inflate(2 * CHUNK, 2 * CHUNK).clip(0, 0, grid.width, grid.height)
        )
        self._chunks = {key: self._chunks[key] for key in near if key in self._chunks}
        # A little ahead of a drag, which would otherwise paint a whole column in one frame.
        for key in [key for key in near if key not in self._chunks][:AHEAD]:
            self._chunks[key] = self._chunk(*key)

    def _chunk(self, px: int, x: int, y: int) -> Surface:
        cells = Rect(x * CHUNK, y * CHUNK, CHUNK, CHUNK)
        chunk = self.picture(px, cells)
        line = max(1, px // 40)
        for step in range(CHUNK):
            chunk.blit(shapes.flat((line, chunk.height), "#5a3c1e26"), (step * px, 0))
            chunk.blit(shapes.flat((chunk.width, line), "#5a3c1e26"), (0, step * px))
        return chunk

    def picture(self, px: int, cells: Rect) -> Surface:
        picture = Surface((cells.w * px, cells.h * px)).convert()
        picture.fill(CARDBOARD)
        if self._painter:
            picture.blit(self._painter.paint(px, cells))
            return picture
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
