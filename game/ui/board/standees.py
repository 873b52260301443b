"""A unit on the board: its base, figure, number, durability and chits, all within its room."""

from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.battle.grid import Footprint
from game.battle.units import Unit
from game.referee.sides import Side
from game.ui.board.camera import Camera
from game.ui.board.crowd import TALL, Overhang, room_of
from game.ui.board.pieces import LEGIBLE, PENNANT, chits, figure_of
from game.ui.kit import art, emblems
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, GOLD, INK, SIDE, mixed
from game.ui.kit.emblems import shape
from game.ui.kit.layout import REST, Region
from game.ui.kit.picture_cache import cached
from game.ui.kit.shapes import BoxStyle, star_path

PLATE = 14
"""The height of a unit's number and durability, in a cell of 36."""
_NARROWEST_PLATE, _CHIT, _LOST = 26, 12, "#e58f78"
_SAMPLE, _INWARD = 96, 0.2
POINTER = shape("M-36 -30H36L0 34Z", INK, CARD, 9)
_RAYS = shape(star_path(12, 47, 33), GOLD, INK, 2)


class Figure(NamedTuple):
    """Where a unit is shown, so that the pointer can pick it there."""

    place: Footprint
    rect: Region
    picture: Surface | None = None
    """Without one, all of the rectangle counts."""

    def covers(self, at: Point) -> bool:
        rect, picture = self.rect, self.picture
        if not (inside := rect.collidepoint(at)) or picture is None:
            return inside
        x, y = (int((at[n] - rect[n]) / rect.size[n] * (picture.size[n] - 0.01)) for n in (0, 1))
        return picture.get_at((x, y)).a > 0


@lru_cache(maxsize=64)
def _bounds(picture: Surface) -> FRect:
    return FRect(picture.get_bounding_rect(8) or picture.get_rect())


@cached
def _trimmed(picture: Surface, width: int, height: int) -> Surface:
    cut = picture.subsurface(picture.get_bounding_rect(8) or picture.get_rect())
    over = max(cut.width / width, cut.height / height)
    size = max(1, int(cut.width / over)), max(1, int(cut.height / over))
    return pygame.transform.smoothscale(cut, size) if over > 1 else cut.copy()


def fitted_figure(
    c: Canvas, unit: Unit, room: Region, largest: float, bordered: bool = True
) -> tuple[Surface, Region]:
    """As large as fits, standing on the foot of the room."""
    bounds = _bounds(figure_of(unit, _SAMPLE))
    side = min(largest, _SAMPLE * room.w / bounds.w, _SAMPLE * room.h / bounds.h)
    drawn = art.standee_of if bordered else art.figure_of
    picture = _trimmed(
        drawn(unit.design.frame, unit.id.side, c.px(side)), c.px(room.w), c.px(room.h)
    )
    return picture, room.foot(picture.height / c.scale).centred(picture.width / c.scale)


def _zoom(camera: Camera, place: Footprint) -> float:
    return min(max(camera.cell * place.size**0.4 / 36, 1), 1.4)


@cache
def _base(side: Side, size: int) -> str:
    line, colour, path = 4 / size**0.6, SIDE[side], emblems.outline(side, 45)
    layers = {
        "0 4": shape(path, mixed(colour, INK, 0.45), INK, line),
        "0 -2": shape(path, colour, INK, line) + shape(emblems.outline(side, 39), None, CARD, line),
    }
    wider = 1.2 if side is Side.CHALLENGER else 1.04
    # A small figure would be lost against a whole cell of its own colour.
    flat = f"translate(0 18) scale({wider} .6)" if size == 1 else f"scale({wider} .9)"
    return "".join(f'<g transform="translate({by}) {flat}">{it}</g>' for by, it in layers.items())


def standee(
    c: Canvas,
    camera: Camera,
    unit: Unit,
    at: Point | None = None,
    lift: float = 0,
    tipped: float = 0,
    opacity: float = 1,
    overhang: Overhang | None = None,
    flagged: bool = False,
) -> Figure:
    """`lift` is in cells, and `tipped` in degrees. `flagged` leaves room for a pennant.

    Without an `overhang`, a piece in motion stands tall and a still one keeps to its footprint.
    """
    place, cell, home = unit.place, camera.cell, pygame.Vector2(camera.centre(unit.place))
    by = (at or home) - home
    c.emblem(_base(unit.id.side, place.size), at or (home.x, home.y), cell * place.size, opacity)
    room = room_of(camera, place, overhang or (TALL if at or tipped else Overhang())).move(by)
    # With no room above, its legs go behind its plate, so that the rest can be larger.
    feet = cell * place.size * (0.2 if room.h > cell * 1.1 else 0.04)
    room = room.trim(bottom=feet).inset(1).move(0, -lift * cell)
    if flagged:
        room = room.trim(left=camera.rect(place).x + PENNANT * cell - room.x)
    picture, rect = fitted_figure(c, unit, room, cell * (0.7 + 0.82 * place.size))
    if not flagged:
        rect = rect.move(home.x + by.x - rect.centerx, 0).clamp(room)
    if tipped:
        x, y = pygame.Vector2(0, -rect.h / 2).rotate(tipped) + rect.midbottom
        c.picture(pygame.transform.rotozoom(picture, -tipped, 1), (x, y), opacity)
    else:
        c.picture(picture, rect.center, opacity)
    return Figure(place, rect, picture)


def plate(c: Canvas, unit: Unit, rect: Region) -> None:
    """A unit's number in its side's shape, and its durability: in figures if there is room."""
    size, narrow = rect.h * 12 / PLATE, rect.w < _NARROWEST_PLATE
    badge, gauge = rect.columns(min(rect.h, rect.w * (0.75 if narrow else 0.46)), REST)
    c.fill(inside := gauge.inset(0.5), _LOST)
    share = unit.durability / unit.design.frame.durability
    c.fill(inside.foot(inside.h * share) if narrow else inside.left_end(inside.w * share), CARD)
    c.box(gauge, BoxStyle(None, INK, 1, 2))
    if not narrow:
        _digits(c, unit.durability, gauge.inset(1), size, INK)
    corner = rect.h / 2 if unit.id.side is Side.CHALLENGER else 0
    if corner:
        c.box(badge, BoxStyle(SIDE[unit.id.side], INK, 1, corner))
    else:
        c.emblem(
            shape(emblems.diamond(50), SIDE[unit.id.side], INK, 5), badge.center, rect.h * 1.15
        )
    _digits(c, unit.id.number, badge, size, CARD)


def _digits(c: Canvas, number: int, rect: Region, size: float, colour: str) -> None:
    """Smaller rather than cut short, since half a number would mislead."""
    size *= min(1, rect.w / 0.85 / c.width(str(number), size))
    c.text(str(number), rect, size, colour, align="centre")


status_shows = attrgetter(
    "id", "place", "durability", "out_until", "guarded", "lost", "dashed", "evading"
)


def status(c: Canvas, camera: Camera, unit: Unit, overhang: Overhang, evade_bonus: int) -> None:
    """A unit's number, durability, leader's star and chits."""
    if camera.cell < LEGIBLE:
        return
    zoom, room = _zoom(camera, unit.place), room_of(camera, unit.place, overhang)
    foot = camera.rect(unit.place).inset(1).foot(PLATE * zoom)
    plate(c, unit, foot.centred(min(foot.w, 40 * zoom)))
    found = [(emblems.STAR, c.say("tip.leader"))] if unit.design.leader else []
    found += [(chit, c.say.word(meaning)) for chit, meaning in chits(unit, evade_bonus)]
    size = _CHIT * zoom * (1.2 if overhang.right else 1)
    # A base does not fill the corners of its footprint, and a large one lies far from them.
    inward = _INWARD * (unit.place.size - 1) * camera.cell
    top = overhang.above * camera.cell / 2 + inward
    column = room.trim(top=top, right=inward, bottom=foot.h + 1).right_end(size)
    step = min(size, (column.h - size) / max(len(found) - 1, 1))
    for index, (chit, meaning) in enumerate(found):
        rect = column.head(size).move(0, index * step)
        c.emblem(chit, rect.center, size)
        c.tip(rect, meaning)


def called(c: Canvas, camera: Camera, place: Footprint) -> None:
    """Under all the pieces: rays for open ground, and a gold tile that shows in any crowd."""
    c.emblem(_RAYS, camera.centre(place), camera.cell * (place.size * 1.3 + 0.9))
    c.box(camera.rect(place), BoxStyle(GOLD, INK, 2, 5))
