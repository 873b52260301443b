"""The things that stand on the board: standees, blips, markers, wrecks, obstacles and flags."""

from collections.abc import Iterator
from functools import cache
from operator import attrgetter

import pygame
from pygame import Surface

from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.grid import Cell, Footprint
from game.battle.units import Unit
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui.board.camera import Camera
from game.ui.board.printed_map import obstacle_stamp
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GAIN, GOLD, INK, SIDE, SOFT, mixed
from game.ui.kit.emblems import shape
from game.ui.kit.layout import Region
from game.ui.kit.picture_cache import cached
from game.ui.kit.shapes import BoxStyle, star_path

DURABILITY_PER_TICK = 4
LEGIBLE = 20
"""In cells smaller than this, pieces go without their status and labels."""

POINTER = shape("M-36 -30H36L0 34Z", GOLD, INK, 11)
_CHIT = emblems.disc(44)
EVADING = shape(_CHIT, GAIN) + shape("M-4 -20L-22 0L-4 20M20 -20L2 0L20 20", None, CARD, 11)
DASHED = shape(_CHIT, "#e8862a") + shape("M-24 0H22M4 -19L24 0L4 19", None, CARD, 12)
OUT = shape(_CHIT, "#6b4f96") + shape("M-17 -19H17L-17 19H17", None, CARD, 11)
GUARDED = emblems.SHIELD + shape("M-34 34L34 -34", None, DAMAGE, 14)
_MINUS = shape(star_path(9, 49, 40), DAMAGE) + shape("M-28 0H-10", None, CARD, 10)
PENALTIES = {
    -1: _MINUS + shape("M4 -14L14 -22V22", None, CARD, 11),
    -3: _MINUS + shape("M2 -21H22L8 -4Q26 -2 24 11Q20 26 1 20", None, CARD, 10),
}


def chits(unit: Unit, evade_bonus: int) -> Iterator[tuple[str, Phrase]]:
    """Each emblem that lies on a unit, with its meaning."""
    for pilot, until in zip(unit.design.pilots, unit.out_until, strict=True):
        if until:
            yield OUT, Phrase("chit.out", pilot=pilot.name, until=until)
    if unit.damage_penalty:
        yield PENALTIES[unit.damage_penalty], Phrase("chit.penalty", n=unit.damage_penalty)
    if unit.guarded - unit.lost:
        yield GUARDED, Phrase("chit.guarded")
    if unit.dashed:
        yield DASHED, Phrase("chit.dashed")
    if unit.evading:
        yield EVADING, Phrase("chit.evading", n=evade_bonus)


def figure_of(unit: Unit, px: int) -> Surface:
    return art.standee_of(unit.design.frame, unit.id.side, px)


@cache
def _base(side: Side, ring: str, size: int) -> str:
    line, colour, path = 4 / size**0.6, SIDE[side], emblems.outline(side, 45)
    inlay = shape(emblems.outline(side, 39), None, ring, line * (2 if ring == GOLD else 0.9))
    layers = {
        "2 6": shape(path, "#2b1f1c50", None),
        "0 3": shape(path, mixed(colour, INK, 0.45), INK, line),
        "0 -3": shape(path, colour, INK, line) + inlay,
    }
    return "".join(
        f'<g transform="translate({by}) scale(1 .84)">{it}</g>' for by, it in layers.items()
    )


def standee(
    c: Canvas,
    camera: Camera,
    unit: Unit,
    at: Point | None = None,
    lift: float = 0,
    tipped: float = 0,
    ring: str = CARD,
    opacity: float = 1,
) -> None:
    """`lift` is in cells, and `tipped` in degrees."""
    (x, y), size, cell = at or camera.centre(unit.place), unit.place.size, camera.cell
    base = _base(unit.id.side, ring, size)
    c.emblem(base, (x, y + cell * 0.1 * size), cell * (size * 1.08 + 0.22), opacity)
    side = cell * (0.7 + 0.82 * size)
    picture = figure_of(unit, c.px(side))
    up = pygame.Vector2(0, -(art.FEET - 0.5) * side).rotate(tipped)
    if tipped:
        picture = pygame.transform.rotozoom(picture, -tipped, 1)
    c.picture(picture, (x + up.x, y + cell * (0.24 * size - lift) + up.y), opacity)


@cached
def _ticks(left: int, full: int, scale: float) -> Surface:
    bar = Surface((round((full * 6 + 3) * scale), round(9 * scale)))
    bar.fill(INK)
    for tick in range(full):
        place = [round(each * scale) for each in (2 + tick * 6, 1.5, 4.6, 6)]
        bar.fill(CARD if tick < left else SOFT, place)
    return bar


status_shows = attrgetter(
    "id", "place", "durability", "out_until", "guarded", "lost", "dashed", "evading"
)


def status(c: Canvas, camera: Camera, unit: Unit, evade_bonus: int) -> None:
    """A unit's number, durability, leader's star and chits."""
    rect, cell = camera.rect(unit.place), camera.cell
    if cell < LEGIBLE:
        return
    zoom = min(cell / 36, 1.35)
    full = min(-(-unit.design.frame.durability // DURABILITY_PER_TICK), 10)
    left = -(-unit.durability * full // unit.design.frame.durability)
    edge = camera.port.bottom
    y = min(rect.bottom + 1, edge - 7) if rect.centery < edge else rect.bottom
    bar = Region.around((rect.centerx + 8 * zoom, y), (full * 6 + 3) * zoom, 9 * zoom)
    c.blit(_ticks(left, full, zoom * c.scale), c.at(*bar.topleft))
    widgets.badge(c, unit.id.side, unit.id.number, (bar.x - 7 * zoom, bar.centery), 18 * zoom)
    if unit.design.leader:
        c.emblem(emblems.STAR, (rect.x - cell * 0.08, rect.y - cell * 0.3), 20 * zoom)
    for index, (chit, meaning) in enumerate(chits(unit, evade_bonus)):
        centre = (rect.right + 3 * zoom, rect.y + (index * 14 - 8) * zoom)
        c.emblem(chit, centre, 17 * zoom)
        c.tip(Region.around(centre, 17 * zoom, 14 * zoom), c.say.word(meaning))


def blip(c: Canvas, camera: Camera, side: Side, size: int, at: Point) -> None:
    ring = f'<circle r="46" fill="none" stroke="{CARD}" stroke-width="3" stroke-dasharray="9 8"/>'
    body = ring + shape(emblems.outline(side, 38), INK, INK, 5)
    body += shape(emblems.outline(side, 32), None, mixed(SIDE[side], CARD, 0.3), 4)
    c.emblem(body, at, camera.cell * (size + 0.15))
    letter = camera.cell * 0.46 * size**0.7
    c.text("?", Region.around(at, letter * 2, letter), letter, CARD, align="centre")


def marker(c: Canvas, camera: Camera, side: Side, place: Footprint) -> None:
    body = shape(emblems.outline(side, 36), "#fffaec70", SIDE[side], 5)
    body += shape("M-11 -11L11 11M11 -11L-11 11", None, INK, 6)
    c.emblem(body, camera.centre(place), camera.cell * place.size, 0.85)


def _on_cell(c: Canvas, camera: Camera, name: str, place: Footprint, opacity: float = 1) -> None:
    """These drawings overhang their cell by a third on each side."""
    (x, y), side = camera.centre(place), camera.cell * place.size
    c.picture(art.drawing(name, c.px(side * 60 / 36)), (x, y - side / 18), opacity)


def wreck(c: Canvas, camera: Camera, place: Footprint) -> None:
    _on_cell(c, camera, "obstacles/wreck", place, 0.85)


def obstacle(
    c: Canvas, camera: Camera, board: Board, card: ObstacleCard, cell: Cell, opacity: float = 1
) -> None:
    if stamp := obstacle_stamp(card):
        _on_cell(c, camera, stamp, Footprint(*cell), opacity)
    else:
        colour = board.terrains[card.terrain].colour
        c.box(camera.rect(Footprint(*cell)).inflate(-4, -4), BoxStyle(colour))


def flag(c: Canvas, camera: Camera, cell: Cell, points: int, holder: Side | None) -> None:
    _on_cell(c, camera, "obstacles/flag", Footprint(*cell))
    rect = camera.rect(Footprint(*cell))
    if camera.cell >= LEGIBLE:
        words = c.say("board.objective", n=points)
        widgets.tag(c, words, (rect.centerx, rect.bottom + 8), GOLD, INK, 12)
    c.tip(rect, c.say("tip.objective", n=points))
    if holder:
        c.emblem(emblems.BADGE[holder], (rect.x + 2, rect.y + 2), camera.cell * 0.5)
