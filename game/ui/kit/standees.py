"""Units off the board: on their bases, face down, or as a squad in a row."""

from collections.abc import Sequence

from game.battle.cards import Frame
from game.battle.squads import Design
from game.referee.sides import Side
from game.ui.kit import art, emblems
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, INK, SIDE, mixed
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle

_NAME, _PLACE, _FACE_DOWN = 22, 130, 104


def standee(
    c: Canvas, frame: Frame, side: Side, centre: Point, size: float, opacity: float = 1
) -> None:
    base = emblems.shape(emblems.outline(side, 46), SIDE[side], INK, 5)
    feet = (centre[0], centre[1] + (art.FEET - 0.52) * size)
    c.emblem(f'<g transform="scale(1 .3)">{base}</g>', feet, size * 0.9, opacity)
    c.picture(art.standee_of(frame, side, c.px(size)), centre, opacity)


def face_down(c: Canvas, side: Side, centre: Point, size: float) -> None:
    """A unit that is there, and no more is told."""
    card = Region.around(centre, size * 0.72, size)
    c.box(card, BoxStyle(mixed(SIDE[side], INK, 0.35), INK, 1.6, 7, depth=3))
    c.box(card.inset(4.5), BoxStyle(None, mixed(SIDE[side], CARD, 0.5), 1.2, 4))
    c.emblem(emblems.BADGE[side], centre, size * 0.52)
    c.number("?", Region.around(centre, size * 0.4), size * 0.26, CARD)


def name(c: Canvas, rect: Region, design: Design, size: float) -> None:
    """With a star for the leader."""
    used = c.text(c.say.word(design.name), rect.trim(right=24 if design.leader else 0), size)
    if design.leader:
        c.emblem(emblems.STAR, rect.trim(left=used).left_end(28).center, 20)


def tip(c: Canvas, rect: Region, design: Design) -> None:
    """The unit's name, and its cards."""
    cards = (*(each.name for each in design.pilots), *(m.card.name for m in design.mounts))
    c.tip(rect, f"{c.say.word(design.name)}\n{c.say.word(cards)}")


def squad_row(
    c: Canvas, rect: Region, designs: Sequence[Design], side: Side, face_up: bool = True
) -> list[Region]:
    """With names under it. Gives each unit's place."""
    width = min(rect.w, len(designs) * max(rect.h, _PLACE))
    places = rect.centred(width).equal_columns(len(designs), 4)
    for place, design in zip(places, designs, strict=True):
        size = min(place.w + 8, place.h - _NAME)
        if not face_up:
            face_down(c, side, place.center, min(size, _FACE_DOWN))
            continue
        figure, label = place.centred(height=size + _NAME).rows(size, _NAME)
        standee(c, design.frame, side, figure.center, size)
        c.text(c.say.word(design.name), label, 14, align="centre")
        if design.leader:
            c.emblem(emblems.STAR, figure.move(-size * 0.4, -size * 0.36).center, 22)
        tip(c, figure, design)
    return places
