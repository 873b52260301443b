"""The stamp sheet: drawings that stand on the ground and overhang their cells.

A drawing of several cells is cut into a tile for each, so that every cell gets its terrain.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import pygame

from tools.tileset_paint import TILE, Style, blank, drawing

COLUMNS = 12
# The margins of every drawing's view box, in pixels of the sheet.
LEFT, TOP, RIGHT, BOTTOM = 24, 28, 24, 20
SIZE = LEFT + TILE + RIGHT


@dataclass(frozen=True)
class Stamp:
    style: Style
    name: str
    terrain: str | None
    column: int
    row: int

    @property
    def cells(self) -> tuple[int, int]:
        width, height = drawing(self.style, self.name).get_size()
        return (width - LEFT - RIGHT) // TILE, (height - TOP - BOTTOM) // TILE

    def tiles(self) -> Iterator[tuple[int, int, int]]:
        """Each piece's tile id, and its cell within the drawing."""
        width, height = self.cells
        for y in range(height):
            for x in range(width):
                yield (self.row + y) * COLUMNS + self.column + x, x, y


Shelf = tuple[str | None, int, int, str]
"""Terrain, column, row and the drawings that stand side by side from there."""

# Maps refer to tiles by their place on the sheet: fill gaps or add rows, and never move one.
SHELVES: tuple[Shelf, ...] = (
    ("rock", 0, 0, "rock-1 rock-2 rock-3 rock-4 rock-5 rock-6 rock-7 rock-8 ridge-1 ridge-2"),
    ("rock", 0, 1, "butte-1 butte-2 table-1 table-2"),
    ("rock", 0, 4, "mesa-1 mesa-2 mesa-3 mesa-4"),
    ("dune", 6, 3, "dune-wide-1 dune-wide-2 dune-wide-3"),
    ("dune", 8, 4, "dune-great-1 dune-great-2"),
    ("dune", 5, 6, "dune-1 dune-2 dune-3 dune-4 dune-long"),
    ("oasis", 0, 6, "palm palm-2 palm-3 bush"),
    ("ruins", 0, 7, "ruins-1 ruins-2 ruins-3 ruins-4 ruins-5 ruins-6 ruins-7 ruins-8 ruins-9"),
    ("ruins", 0, 8, "hall great-gear colonnade long-house"),
    ("quicksand", 9, 7, "whirl whirl-great"),
    ("barricade", 8, 8, "barricade"),
    ("wire", 9, 8, "wire"),
    (None, 4, 9, "bones cog cracks scrub ruts-across ruts-down"),
)


def stamps(style: Style, own_shelves: Sequence[Shelf]) -> Iterator[Stamp]:
    for terrain, column, row, names in (*SHELVES, *own_shelves):
        for name in names.split():
            stamp = Stamp(style, name, terrain, column, row)
            yield stamp
            column += stamp.cells[0]


def piece(stamp: Stamp, x: int, y: int) -> pygame.Surface:
    """One cell of a drawing, with the overhang on those sides that no other piece adjoins."""
    width, height = stamp.cells
    window = drawing(stamp.style, stamp.name).subsurface((x * TILE, y * TILE, SIZE, SIZE))
    left, top = LEFT if x else 0, TOP if y else 0
    right = SIZE - (RIGHT if x < width - 1 else 0)
    bottom = SIZE - (BOTTOM if y < height - 1 else 0)
    own = pygame.Rect(left, top, right - left, bottom - top)
    # Solid pixels run on under the next piece, or zooming would show a hairline between them.
    lap = pygame.Rect(left, top, own.width + 2, own.height + 2).clip(window.get_rect())
    tile = blank(SIZE, SIZE)
    tile.blit(window, lap, lap)
    alpha = pygame.surfarray.pixels_alpha(tile)
    for strip in (alpha[right:, :], alpha[:, bottom:]):
        strip[strip < 255] = 0
    return tile


def stamp_sheet(stamps: Iterable[Stamp]) -> pygame.Surface:
    pieces = {i: piece(stamp, x, y) for stamp in stamps for i, x, y in stamp.tiles()}
    sheet = blank(COLUMNS * SIZE, (max(pieces) // COLUMNS + 1) * SIZE)
    for i, tile in pieces.items():
        sheet.blit(tile, (i % COLUMNS * SIZE, i // COLUMNS * SIZE))
    return sheet
