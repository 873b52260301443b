"""The printed map: its own picture where there is one, or else its terrain alone."""

from collections.abc import Iterator
from itertools import product

import pygame
from pygame import Rect, Surface

from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.grid import Cell, Grid
from game.ui.board.camera import Camera, cells_of
from game.ui.board.fog import Fog, draw_fog
from game.ui.kit import art, shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARDBOARD, SAND
from game.ui.map_picture import MapPainter

CHUNK_PIXELS, CHUNK_CELLS = 384, 12
"""The most along each side of the squares that are painted at once and cached."""
GRID_LINE = "#5a3c1e26"
STAMPS = {
    "rock": "terrain/rock-1", "ruins": "terrain/ruins-1", "dune": "terrain/dune-1",
    "quicksand": "terrain/whirl", "barricade": "obstacles/barricade",
    "trench": "obstacles/trench", "wire": "obstacles/wire",
    "hulk": "terrain/salt/ruins-9", "townhouse": "terrain/town/house-1",
}  # fmt: skip
_CARD_STAMPS = {"foxhole": "obstacles/foxhole", "corner-wall": "obstacles/corner-wall"}


def obstacle_stamp(card: ObstacleCard) -> str | None:
    """The card's own drawing, or else its terrain's."""
    if card.hidden:
        return "obstacles/mines"
    return _CARD_STAMPS.get(card.id) or STAMPS.get(card.terrain)


class _Chunk:
    def __init__(self, plain: Surface, cells: Rect, grid: Grid) -> None:
        self._plain = self._fogged = plain
        self._cells, self._grid = cells, grid
        self._near = cells_of(grid, cells.inflate(2, 2))
        self._fog = self._fog_near = Fog()

    def under(self, fog: Fog) -> Surface:
        if fog is not self._fog:
            near = Fog(fog.out_of_sight & self._near, fog.beyond_sensors & self._near)
            self._fog = fog
            if near != self._fog_near:
                self._fog_near, self._fogged = near, shapes.opaque(self._plain.size)
                self._fogged.blit(self._plain)
                draw_fog(self._fogged, self._cells, self._grid, fog)
        return self._fogged


def _side(px: int) -> int:
    """Of a chunk, in cells."""
    return max(1, min(CHUNK_PIXELS // px, CHUNK_CELLS))


def _corners(cells: Rect, px: int) -> list[Cell]:
    """Of the chunks that cover these cells."""
    side = _side(px)
    xs = range(cells.x // side * side, cells.right, side)
    return list(product(xs, range(cells.y // side * side, cells.bottom, side)))


class PrintedMap:
    def __init__(self, board: Board, painter: MapPainter | None) -> None:
        self.board, self._painter = board, painter
        self._chunks: dict[tuple[int, Cell], _Chunk] = {}
        """By the pixels of a cell, and the corner."""
        self._coming_px = 0

    @property
    def has_picture(self) -> bool:
        return self._painter is not None

    def draw(self, c: Canvas, camera: Camera, fog: Fog) -> None:
        px, (left, top), grid = camera.px, c.at(*camera.origin), self.board.grid
        margin = 2 * _side(px)
        around = camera.cells.inflate(margin, margin).clip(0, 0, grid.width, grid.height)
        near, old = [(px, at) for at in _corners(around, px)], self._chunks
        coming = [key for key in old if key[0] == self._coming_px != px]
        self._chunks = {key: old[key] for key in near + coming if key in old}
        # One ahead of a drag, which would otherwise paint a whole column at once.
        ahead = [key[1] for key in near if key not in old][:1]
        for at in _corners(camera.cells, px) + ahead:
            c.blit(self._chunk(px, at).under(fog), (left + at[0] * px, top + at[1] * px))

    def paint_ahead(self, camera: Camera, fog: Fog) -> Iterator[None]:
        """What a camera will see, a step at a time."""
        self._coming_px = camera.px
        for at in _corners(camera.cells, camera.px):
            chunk = self._chunk(camera.px, at)
            yield
            chunk.under(fog)
            yield

    def _chunk(self, px: int, at: Cell) -> _Chunk:
        if (px, at) not in self._chunks:
            cells = Rect(at, (_side(px),) * 2)
            self._chunks[px, at] = _Chunk(self.ruled(px, cells), cells, self.board.grid)
        return self._chunks[px, at]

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
