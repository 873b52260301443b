"""The things on the board besides standees: chits, blips, markers, wrecks, obstacles and flags."""

from collections.abc import Iterator

from pygame import Surface

from game.battle.board import Board, Terrain
from game.battle.cards import ObstacleCard
from game.battle.grid import Cell, Footprint
from game.battle.units import Unit
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui.board.camera import Camera
from game.ui.board.printed_map import STAMPS, obstacle_stamp
from game.ui.kit import art, emblems
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GAIN, GOLD, INK, SIDE, mixed
from game.ui.kit.emblems import shape
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle, star_path

LEGIBLE = 20
"""In cells smaller than this, pieces go without their status and labels."""

PENNANT = 0.3
"""The width of the flag of an objective that is stood on, in cells."""

_BANNER = shape("M-22 -47H22V46L0 26L-22 46Z", GOLD, INK, 6)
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


def blip(c: Canvas, camera: Camera, side: Side, size: int, at: Point) -> None:
    ring = f'<circle r="47" fill="none" stroke="{CARD}" stroke-width="3" stroke-dasharray="9 8"/>'
    body = ring + shape(emblems.outline(side, 43), INK, INK, 5)
    body += shape(emblems.outline(side, 36), None, mixed(SIDE[side], CARD, 0.3), 4)
    c.emblem(body, at, camera.cell * size)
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


def rubble(c: Canvas, camera: Camera, cell: Cell) -> None:
    _on_cell(c, camera, "obstacles/rubble", Footprint(*cell))


def changed_ground(c: Canvas, camera: Camera, terrain: Terrain, cell: Cell) -> None:
    """A tile laid over the printed map."""
    c.box(camera.rect(Footprint(*cell)), BoxStyle(terrain.colour))
    if stamp := STAMPS.get(terrain.id):
        _on_cell(c, camera, stamp, Footprint(*cell))


def smoke(c: Canvas, camera: Camera, cell: Cell, opacity: float = 0.8) -> None:
    _on_cell(c, camera, "obstacles/smoke", Footprint(*cell), opacity)


def obstacle(
    c: Canvas, camera: Camera, board: Board, card: ObstacleCard, cell: Cell, opacity: float = 1
) -> None:
    if stamp := obstacle_stamp(card):
        _on_cell(c, camera, stamp, Footprint(*cell), opacity)
    else:
        colour = board.terrains[card.terrain].colour
        c.box(camera.rect(Footprint(*cell)).inflate(-4, -4), BoxStyle(colour))


def flag(c: Canvas, camera: Camera, place: Footprint, points: int, holder: Side | None) -> None:
    """Within its cell, with its points below it."""
    rect = camera.rect(place)
    # The drawing has an uneven margin.
    middle = rect.move(-0.13 * rect.w, 0.07 * rect.w).center
    c.picture(art.drawing("obstacles/flag", c.px(rect.w * 1.3)), middle)
    if camera.cell >= LEGIBLE:
        label, words = rect.foot(15), c.say("board.objective", n=points)
        c.box(label, BoxStyle(GOLD, INK, 1, 4))
        fits = c.fits(words, label.w, 12)
        c.text(words if fits else str(points), label, 12, align="centre")
    if holder:
        size = rect.w * 0.42
        c.emblem(emblems.BADGE[holder], rect.head(size).left_end(size).center, size)


def pennant(c: Canvas, camera: Camera, place: Footprint, holder: Side | None) -> None:
    """In the corner of a piece that stands on an objective: a gold banner with its holder."""
    width = camera.cell * PENNANT
    rect = camera.rect(place).left_end(width).head(2 * width)
    c.emblem(_BANNER, rect.center, rect.h)
    if holder:
        c.emblem(emblems.BADGE[holder], rect.head(width * 1.2).center, width)
