"""An equipment card, whole or as the slip that sits on a sheet."""

from collections.abc import Mapping

from game.battle.cards import Equipment
from game.referee.words import Name
from game.text.cards import equipment_facts
from game.ui.kit import art, emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, INK, RULE, SOFT, mixed
from game.ui.kit.layout import Region, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.kit.widgets import CHIT

_TYPE_COLOURS = {"hand": "#a9542b", "outer": "#5c7030", "inner": "#6b4f96", "heavy": "#44586c"}


def type_colour(hardpoint_type: str) -> str:
    return _TYPE_COLOURS.get(hardpoint_type, SOFT)


def type_name(names: Mapping[str, Name], id: str) -> Name:
    """A saved game may have a type that the cards no longer know."""
    return names.get(id) or Name(id, id)


def draw_slip(c: Canvas, rect: Region, card: Equipment, fill: str = CARD, size: float = 13) -> None:
    c.box(rect, CHIT._replace(fill=fill, depth=1.5, radius=4))
    picture, name = min(rect.h - 2, rect.w * 0.3), c.say.word(card.name)
    words = part(rect, picture + 5, 0, -2, 0)
    halved = rect.h >= 32 and c.width(name, size) > words.w
    lines = name.split(" ", 1) if halved else [name]
    if all(c.fits(line, words.w, 12) for line in lines):
        icon = art.of(card, c.px(picture))
        c.picture(icon, (rect.x + 3 + picture / 2, rect.centery))
    else:
        words = rect.inflate(-6, 0)
    if lines[1:]:
        for row, half in enumerate(lines):
            c.text(half, Region(words.x, words.centery - 14 + 14 * row, words.w, 14), 12)
    else:
        c.text(c.shortened(name, words.w, 12), words, size)


def draw_card(c: Canvas, rect: Region, card: Equipment, picked: bool = False) -> None:
    colour = type_colour(card.fits[0] if card.fits else "")
    if picked:
        c.box(rect.inflate(10, 10), BoxStyle("#ffc838", INK, 1.6, 10, depth=2))
    c.box(rect, BoxStyle(CARD, INK, 1.6, 7, depth=2.5, shadow=0 if picked else 2.5))
    c.box(band := part(rect, 4, 4, -4, 24), BoxStyle(colour, None, radius=4))
    c.text(c.say.word(card.name), band.inflate(-6, 0), 14, CARD, align="centre")
    c.box(window := part(rect, 6, 31, -6, -68), BoxStyle(mixed(colour, CARD, 0.72), None, radius=3))
    side = min(window.size)
    c.emblem(emblems.burst(mixed(colour, CARD, 0.9)), window.center, side)
    c.picture(art.of(card, c.px(side * 0.92)), window.center)
    facts = equipment_facts(card, c.say)
    for row, fact in enumerate(facts[:1] + ([" ".join(facts[1:3])] if facts[1:] else [])):
        c.text(
            fact, part(rect, 4, -66 + 18 * row, -4, 18), 12, SOFT if row else INK, align="centre"
        )
    c.rule(rect.x + 7, rect.bottom - 27, rect.w - 14, RULE)
    figures = {"card.cost": card.cost, "card.weight": card.weight}
    for place, (key, value) in zip(
        columns(part(rect, 7, -26, -7, 24), 2, 6), figures.items(), strict=True
    ):
        used = c.text(str(value), place, 15, face=HEAVY, align="right")
        c.text(c.say(key), part(place, 0, 0, -used - 2, 0), 12, SOFT)
