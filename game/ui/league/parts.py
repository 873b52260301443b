"""What several screens of the league draw: portraits, figures, sums and rows of units."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.squads import Design
from game.battle.units import Unit, UnitId
from game.referee.sides import Side
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GOLD, INK, RULE, SIDE, SOFT, mixed
from game.ui.kit.layout import Region, around, columns, part
from game.ui.kit.picture_cache import cached
from game.ui.kit.shapes import BoxStyle, star_path
from game.ui.kit.typeset import HEAVY

COIN = emblems.shape(emblems.disc(43), GOLD, INK, 8) + emblems.shape(
    star_path(8, 27, 19), "#d9961c", None
)
SKY = "#bfdce6"


@cached
def _shrunk(picture: Surface, size: tuple[int, int]) -> Surface:
    fitted = picture.get_rect().fit((0, 0), size)
    return pygame.transform.smoothscale(picture, (max(fitted.w, 1), max(fitted.h, 1)))


def draw_print(c: Canvas, rect: Region, picture: Surface) -> Region:
    """A map, as large as fits, mounted on card. Gives the card's outline."""
    small = _shrunk(picture, c.pixels(rect.inflate(-16, -16)).size)
    inner = around(rect.center, small.width / c.scale, small.height / c.scale)
    c.box(inner.inflate(16, 16), widgets.PANEL._replace(radius=3, shadow=3))
    c.fill(inner.inflate(3, 3), INK)
    c.picture(small, rect.center)
    return inner.inflate(16, 16)


def draw_portrait(c: Canvas, rect: Region, face: str, colour: str = SKY) -> None:
    c.box(rect, BoxStyle(colour, INK, 1.8, rect.w / 14, depth=rect.w / 70))
    c.emblem(emblems.burst(mixed(colour, CARD, 0.55)), rect.center, rect.w * 0.98)
    c.picture(art.face(face, c.px(rect.w - 4)), (rect.centerx, rect.bottom - rect.w / 2))


def draw_standee(
    c: Canvas, frame: Frame, side: Side, centre: Point, size: float, opacity: float = 1
) -> None:
    base = emblems.shape(emblems.outline(side, 46), SIDE[side], INK, 5)
    feet = (centre[0], centre[1] + (art.FEET - 0.52) * size)
    c.emblem(f'<g transform="scale(1 .3)">{base}</g>', feet, size * 0.9, opacity)
    c.picture(art.standee_of(frame, side, c.px(size)), centre, opacity)


def draw_face_down(c: Canvas, side: Side, centre: Point, size: float) -> None:
    """A unit that is there, and no more is told."""
    card = around(centre, size * 0.72, size)
    c.box(card, BoxStyle(mixed(SIDE[side], INK, 0.35), INK, 1.6, 7, depth=3))
    c.box(card.inflate(-9, -9), BoxStyle(None, mixed(SIDE[side], CARD, 0.5), 1.2, 4))
    c.emblem(emblems.BADGE[side], centre, size * 0.52)
    c.text("?", around(centre, size * 0.4, size * 0.4), size * 0.26, CARD, HEAVY, "centre")


def draw_figures(
    c: Canvas, rect: Region, figures: Sequence[tuple[str, str]], gold: int = -1
) -> None:
    """A row of labelled numbers, of which one may stand out."""
    places = columns(rect, len(figures), 10)
    for index, (place, (label, value)) in enumerate(zip(places, figures, strict=True)):
        c.box(place, widgets.CHIT._replace(fill=GOLD) if index == gold else widgets.WELL)
        c.text(label, part(place, 4, 4, -4, 20), 14, SOFT, align="centre")
        c.text(value, part(place, 4, 24, -4, -4), 25, face=HEAVY, align="centre")


def draw_points(c: Canvas, rect: Region, points: int, size: float = 24, colour: str = INK) -> None:
    """A coin and a number, in the middle of the rectangle."""
    width = min(c.width(str(points), size, HEAVY) + 2, rect.w - size - 6)
    left = rect.centerx - (width + size + 5) / 2
    c.emblem(COIN, (left + size / 2, rect.centery), size)
    c.text(str(points), Region(left + size + 5, rect.y, width, rect.h), size, colour, HEAVY)


def draw_speech(c: Canvas, call: str, colour: str, words: str) -> None:
    """The referee, across the top of the table."""
    widgets.referee(c, (250, 128), 112)
    speech = Region(320, 86, 1020, 78)
    c.box(speech, BoxStyle(CARD, INK, 1.8, 16, shadow=4))
    used = c.text(call, part(speech, 26, 0, 400, 0), 34, colour, HEAVY)
    c.paragraph(words, part(speech, used + 52, 4, -18, -4), 19, middle=True)


def damage_penalty(frame: Frame, durability: int) -> int:
    unit = Unit.fresh(UnitId(Side.CHALLENGER, 1), Design(frame, ()))
    return unit._replace(durability=durability).damage_penalty


def draw_durability(c: Canvas, rect: Region, frame: Frame, left: int, side: Side) -> None:
    """The number and any penalty, over the boxes."""
    ink = DAMAGE if left < frame.durability else INK
    used = c.text(f"{left} / {frame.durability}", part(rect, 0, 0, 84, 22), 15, ink)
    if penalty := damage_penalty(frame, left):
        words = c.say("league.penalty", n=penalty) if left else c.say("league.wreck")
        place = part(rect, used + 8, 1, min(c.width(words, 13) + 14, rect.w - used - 8), 20)
        c.box(place, BoxStyle(DAMAGE, None, radius=4))
        c.text(words, place.inflate(-6, 0), 13, CARD, align="centre")
        c.tip(place, c.say("league.penalty.tip" if left else "league.unfit.wreck", n=penalty))
    widgets.pips(c, part(rect, 0, 22, 0, 0), left, frame.durability, SIDE[side])


def card_picture(c: Canvas, card: Pilot | Equipment, size: float) -> Surface:
    return (art.face if isinstance(card, Pilot) else art.icon)(card.art or card.id, c.px(size))


def draw_name(c: Canvas, rect: Region, name: str, leader: bool, size: float = 17) -> None:
    used = c.text(name, part(rect, 0, 0, -24 if leader else 0, 0), size)
    if leader:
        c.emblem(emblems.STAR, (rect.x + used + 14, rect.centery), 20)


def draw_unit_row(c: Canvas, row: Region, design: Design, left: int, side: Side) -> None:
    """A unit about to fight, with every card that it takes along."""
    c.rule(row.x, row.y, row.w, RULE)
    size = min(row.h - 2, 88)
    draw_standee(c, design.frame, side, (row.x + size / 2, row.centery), size)
    name, durability, cards = columns(part(row, size + 6, 0, 0, 0), (13, 16, 19), 8)
    draw_name(c, name, c.say.word(design.name), design.leader, 16)
    draw_durability(c, around(durability.center, durability.w, 46), design.frame, left, side)
    aboard: list[Pilot | Equipment] = [*design.pilots, *(each.card for each in design.mounts)]
    for place, card in zip(columns(cards, max(len(aboard), 5)), aboard, strict=False):
        c.picture(card_picture(c, card, min(38, place.w + 8)), place.center)
        c.tip(around(place.center, place.w, 38), c.say.word(card.name))


def draw_parade(
    c: Canvas, rect: Region, designs: Sequence[Design], side: Side, face_up: bool = True
) -> list[Region]:
    """A squad in a row, with names under it. Gives each unit's place."""
    width = min(rect.w, len(designs) * max(rect.h, 130))
    places = columns(around(rect.center, width, rect.h), len(designs), 4) if designs else []
    for place, design in zip(places, designs, strict=True):
        size = min(place.w + 8, place.h - 22)
        centre = (place.centerx, place.centery - 11)
        if not face_up:
            draw_face_down(c, side, place.center, min(size, 104))
            continue
        draw_standee(c, design.frame, side, centre, size)
        label = Region(place.x, centre[1] + size / 2, place.w, 22)
        c.text(c.say.word(design.name), label, 14, align="centre")
        if design.leader:
            c.emblem(emblems.STAR, (centre[0] - size * 0.4, centre[1] - size * 0.36), 22)
        cards = (*(each.name for each in design.pilots), *(m.card.name for m in design.mounts))
        c.tip(around(centre, place.w, size), f"{c.say.word(design.name)}\n{c.say.word(cards)}")
    return places
