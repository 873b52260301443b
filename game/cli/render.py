"""`gearfront render`: draws a map to an image file, with what it means marked on it."""

from __future__ import annotations

import argparse
import io
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from game import paths
from game.referee.problems import BadInput, refusal
from game.text.catalogue import Catalogue

if TYPE_CHECKING:
    from pygame import Font, Surface

    from game.battle.board import Board
    from game.battle.grid import Cell

SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp")
MOST_PIXELS = 2**27
CELL_PIXELS = range(1, 513)
MARKED_CELL = 32, 64
"""The least at which the marks can be read, and the most that they need."""
INK, PAPER = "#2b2118", "#fff8e7"
AREA_COLOURS = {
    "obstacle_area": "#6f7d3c",
    "defender_zone": "#d2452f",
    "challenger_zone": "#2670c9",
    "objective": "#f2a900",
}


def add_arguments(parser: argparse.ArgumentParser, say: Catalogue) -> None:
    def cell(text: str) -> int:
        if not (text.isdecimal() and int(text) in CELL_PIXELS):
            raise argparse.ArgumentTypeError(say("render.bad_cell", high=CELL_PIXELS[-1]))
        return int(text)

    parser.add_argument("map", metavar="MAP", help=say("cli.render.map"))
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, required=True, help=say("cli.render.output")
    )
    parser.add_argument("--plain", action="store_true", help=say("cli.render.plain"))
    parser.add_argument("--cell", metavar="PIXELS", type=cell, help=say("cli.render.cell"))


def run(options: argparse.Namespace, say: Catalogue) -> int:
    import pygame

    from game.files.library import inspect_library
    from game.files.maps import find_map, inspect_map
    from game.ui.map_picture import MapPainter

    output: Path = options.output
    if output.suffix.lower() not in SUFFIXES:
        raise refusal(output, "render.bad_suffix", suffixes=SUFFIXES)
    library = inspect_library()
    found = inspect_map(find_map(options.map), library)
    if found.picture is None or found.board is None:
        raise BadInput(found.problems)
    if output.resolve() in {source.resolve() for source in found.sources}:
        raise refusal(output, "render.is_source")
    (columns, rows), (width, height) = found.picture.size, found.picture.tile_size
    cell = options.cell
    if not cell and not options.plain:
        cell = min(max(width, MARKED_CELL[0]), MARKED_CELL[1])
    size = columns * (cell or width), rows * (cell or height)
    if size[0] * size[1] > MOST_PIXELS:
        raise refusal(output, "render.too_large", width=size[0], height=size[1])
    painter, everything = MapPainter(found.picture), pygame.Rect(0, 0, columns, rows)
    image = painter.paint(cell, everything) if cell else painter.paint_unscaled(everything)
    if not options.plain:
        image = _marked(image, found.board, cell, say)
        for problem in library.explained(found.problems):
            print(say(f"check.{problem.severity}", text=say.problem(problem)), file=sys.stderr)
    encoded = io.BytesIO()
    try:
        pygame.image.save(image, encoded, output.suffix[1:].lower())
        output.write_bytes(encoded.getvalue())
    except (OSError, pygame.error) as error:
        detail = error.strerror if isinstance(error, OSError) else error
        raise refusal(output, "map.cannot_write", detail=detail) from None
    print(say("render.done", file=output, size=f"{image.width}x{image.height}"))
    return 0


def _font(size: int) -> Font:
    import pygame

    pygame.font.init()
    return pygame.Font(paths.ASSETS / "fonts" / "BIZUDPGothic-Bold.ttf", max(size, 4))


def _badge(text: str, colour: str, side: int) -> Surface:
    import pygame

    light = pygame.Color(colour).grayscale().r > 130
    label = _font(side * (7 if text.isascii() else 8) // 10).render(
        text, True, INK if light else PAPER
    )
    badge = pygame.Surface((max(side, label.width + 4), side), pygame.SRCALPHA)
    pygame.draw.rect(badge, colour, badge.get_rect(), border_radius=side // 4)
    pygame.draw.rect(badge, INK, badge.get_rect(), 1, side // 4)
    badge.blit(label, label.get_rect(center=badge.get_rect().center))
    return badge


def _outline(image: Surface, area: Iterable[Cell], colour: str, cell: int, shade: int) -> None:
    import pygame

    wash = pygame.Surface((cell, cell))
    wash.fill(colour)
    wash.set_alpha(shade)
    cells, line = set(area), max(cell // 12, 1)
    for x, y in cells:
        left, top = x * cell, y * cell
        image.blit(wash, (left, top))
        for neighbour, edge in (
            ((x - 1, y), (left, top, line, cell)),
            ((x + 1, y), (left + cell - line, top, line, cell)),
            ((x, y - 1), (left, top, cell, line)),
            ((x, y + 1), (left, top + cell - line, cell, line)),
        ):
            if neighbour not in cells:
                image.fill(colour, edge)


def _marked(picture: Surface, board: Board, cell: int, say: Catalogue) -> Surface:
    """The picture with a grid, the areas, a badge on each cell that is not sand, and a key."""
    import pygame

    image = pygame.Surface(picture.size)
    image.fill(INK)
    image.blit(picture)
    square = pygame.Surface((cell, cell), pygame.SRCALPHA)
    pygame.draw.lines(square, (0, 0, 0, 50), False, [(0, cell), (0, 0), (cell, 0)])
    image.fblits((square, (x * cell, y * cell)) for x, y in board.grid.each(board.cells))
    areas = [
        ("obstacle_area", board.obstacle_area or ()),
        ("defender_zone", board.defender_zone),
        ("challenger_zone", board.challenger_zone),
        *(("objective", objective.cells) for objective in board.objectives),
    ]
    key = {}
    for role, cells in areas:
        _outline(image, cells, AREA_COLOURS[role], cell, 20 if role == "obstacle_area" else 70)
        if cells:
            key[say(f"render.{role}")] = _badge(" ", AREA_COLOURS[role], 20)
    for id, painted in sorted(board.painted.items()):
        if id != "sand":
            terrain = board.terrains[id]
            name = say.word(terrain.name)
            # Rock, road and ruins share their first letter, so the next consonant is added.
            initials = name[:1] + re.sub("[^b-df-hj-np-tv-z]", "", name[1:])[:1]
            badge = _badge(initials, terrain.colour, max(cell // 2, 1))
            image.fblits((badge, (x * cell + 2, y * cell + 2)) for x, y in board.grid.each(painted))
            key[name] = _badge(initials, terrain.colour, 20)
    for objective in board.objectives:
        badge = _badge(f"+{objective.points}", AREA_COLOURS["objective"], max(cell * 2 // 3, 1))
        x, y = (sum(axis) / len(axis) + 0.5 for axis in zip(*objective.cells, strict=True))
        image.blit(badge, badge.get_rect(center=(x * cell, y * cell)))
    return _with_key(image, key)


def _with_key(image: Surface, key: dict[str, Surface]) -> Surface:
    import pygame

    font, gap, line = _font(16), 12, 28
    blits, x, y = [], gap, image.height + gap
    for name, badge in key.items():
        label = font.render(name, True, INK)
        width = badge.width + 6 + label.width
        if x > gap and x + width > image.width - gap:
            x, y = gap, y + line
        blits += [(badge, (x, y)), (label, (x + badge.width + 6, y + 2))]
        x += width + 2 * gap
    sheet = pygame.Surface((image.width, y + line + gap // 2))
    sheet.fill(PAPER)
    sheet.fblits([(image, (0, 0)), *blits])
    return sheet
