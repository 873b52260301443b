"""Tags on the board, laid out so that none covers a piece or another tag."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.battle.grid import Footprint
from game.battle.units import UnitId
from game.ui.board.camera import Camera
from game.ui.board.crowd import Occupied, rooms
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, GOLD, INK
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, HEAVY

_GAP, _PADDING, _STEP, _ICON, _LONGEST_WORDS = 5, 6, 12, 19, 420
_NEAR = 5
"""Steps within which a spot with a clear leader is worth more than a closer one."""


class Tag(NamedTuple):
    place: Footprint
    figure: str = ""
    """Such as "42%"."""
    words: str = ""
    emblem: str = ""
    colour: str = CARD
    """Of the paper. The main tag is dark."""
    main: bool = False
    """It is larger, and has the first choice of a spot."""


class Placed(NamedTuple):
    tag: Tag
    rect: Region
    badge: UnitId | None
    """Whose it is, where other pieces are near enough to leave a doubt."""
    leader: tuple[Point, Point] | None


def draw_tags(c: Canvas, camera: Camera, occupied: Occupied, tags: Sequence[Tag]) -> None:
    """All the tags of a drawing in one call. `crowd.occupied` gives a view's places."""
    if tags:
        c.reuse(_draw_tags, camera, occupied, tags, shows=(camera.framing, {**occupied}, [*tags]))


def draw_note(c: Canvas, camera: Camera, occupied: Occupied, place: Footprint, words: str) -> None:
    """The only tag of a drawing."""
    draw_tags(c, camera, occupied, [Tag(place, words=words, main=True)])


def lay_out(c: Canvas, camera: Camera, occupied: Occupied, tags: Sequence[Tag]) -> list[Placed]:
    shown = sorted((it for it in tags if camera.sees(it.place, 0)), key=lambda it: not it.main)
    pieces = {it.place: camera.rect(it.place) for it in shown} | rooms(camera, occupied)
    standing, labels, placed = list(map(FRect, pieces.values())), list[FRect](), list[Placed]()
    for tag in shown:
        own = pieces[tag.place]
        inside = FRect(own.inset(1))
        others = [it for it in standing if not it.colliderect(inside)]
        crowded = own.inset(-camera.cell).collidelist(others) >= 0
        badge = occupied.get(tag.place) if crowded else None
        size = sum(_widths(c, tag, badge)) + 2 * _PADDING, 28 if tag.main else 22
        barred = standing + [it.inflate(2, 2) for it in labels]
        rect, clear = _spot(own, size, camera.port, barred, others + labels)
        # A leader across another piece would hide it, and seem to point at it.
        placed.append(Placed(tag, rect, badge, _leader(rect, own) if clear or not badge else None))
        labels.append(FRect(rect))
    return placed


def _leader(rect: Region, own: Region) -> tuple[Point, Point]:
    def nearest(within: Region, to: Point) -> Point:
        x, y = to
        return min(max(x, within.left), within.right), min(max(y, within.top), within.bottom)

    start = nearest(rect.inset(3), own.center)
    return start, nearest(own, start)


def _around(own: Region, size: Point, steps: int) -> Iterator[FRect]:
    """Spots so many steps from a piece: square on to a side first, then along the sides."""
    (x, y), away = own.center, _GAP + steps * _STEP
    across, down = (own.w + size[0]) / 2 + away, (own.h + size[1]) / 2 + away
    left, top = x - size[0] / 2, y - size[1] / 2
    for slide in range(0, int(max(across, down)) + _STEP, _STEP):
        for by in (slide, -slide) if slide else (0,):
            if slide <= across:
                yield from (FRect(left + by, top + dy, *size) for dy in (down, -down))
            if slide <= down:
                yield from (FRect(left + dx, top + by, *size) for dx in (across, -across))


def _spot(
    own: Region, size: Point, port: Region, barred: list[FRect], others: list[FRect]
) -> tuple[Region, bool]:
    """The nearest free one, and whether a leader from it crosses nothing."""
    crossed, nearest = [it.inflate(2, 2) for it in others], None
    for steps in range(int(port.h / _STEP)):
        for spot in _around(own, size, steps):
            if spot.collidelist(barred) < 0 and port.contains(spot):
                line = _leader(rect := Region(spot), own)
                if not any(it.clipline(line) for it in crossed):
                    return rect, True
                nearest = nearest or rect
        if nearest and steps >= _NEAR:
            break
    return nearest or Region(next(_around(own, size, 0))).clamp(port), False


def _type(tag: Tag) -> tuple[float, float, str]:
    """The size of its words, and the size and face of its figure."""
    return (14, 19, HEAVY) if tag.main else (12, 14, BOLD)


def _widths(c: Canvas, tag: Tag, badge: UnitId | None) -> tuple[float, float, float, float]:
    small, large, face = _type(tag)
    words = min(c.width(tag.words, small), _LONGEST_WORDS) + 6 if tag.words else 0
    figure = c.width(tag.figure, large, face) + 4 if tag.figure else 0
    return _ICON * bool(badge), _ICON * bool(tag.emblem), words, figure


def _draw_tags(c: Canvas, camera: Camera, occupied: Occupied, tags: Sequence[Tag]) -> None:
    placed = lay_out(c, camera, occupied, tags)
    for leader in (it.leader for it in placed if it.leader):
        c.stroke(*leader, CARD, 5)
        c.stroke(*leader, INK, 2.5)
    for tag, rect, unit, _ in placed:
        small, large, face = _type(tag)
        badge, emblem, words, figure = rect.inset(_PADDING, 0).columns(*_widths(c, tag, unit))
        c.box(rect, BoxStyle(INK, CARD, 1, 6) if tag.main else BoxStyle(tag.colour, INK, 1.2, 5))
        if unit:
            widgets.badge(c, *unit, badge.move(-2, 0).center, 17)
        if tag.emblem:
            c.emblem(tag.emblem, emblem.center, 16)
        if tag.words:
            c.text(tag.words, words, small, CARD if tag.main else INK, align="centre")
        if tag.figure:
            c.text(tag.figure, figure, large, GOLD if tag.main else INK, face, "right")
