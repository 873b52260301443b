"""An equipment card, whole or as the slip that sits on a sheet."""

from collections.abc import Mapping

from game.battle.cards import Equipment
from game.files.local_types import local_types
from game.referee.words import Name
from game.text.cards import equipment_facts
from game.ui.kit import art, emblems, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, GOLD, INK, SOFT, mixed
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle

NAME, FACTS, NUMBERS = 24, 36, 25
_TYPE_COLOURS = {"hand": "#a9542b", "outer": "#5c7030", "inner": "#6b4f96", "heavy": "#44586c"}


def type_colour(hardpoint_type: str) -> str:
    return _TYPE_COLOURS.get(hardpoint_type, SOFT)


def type_name(names: Mapping[str, Name], id: str) -> Name:
    """A saved game may have a type that the cards no longer know."""
    return names.get(id) or local_types().get(id) or Name(id, id)


def draw_slip(c: Canvas, rect: Region, card: Equipment, fill: str = CARD, size: float = 13) -> None:
    c.box(rect, widgets.CHIT._replace(fill=fill, depth=1.5, radius=4))
    picture, words = rect.trim(left=3, right=2).columns(min(rect.h - 2, rect.w * 0.3), REST, gap=2)
    name = c.say.word(card.name)
    lines = name.split(" ", 1) if rect.h >= 32 and c.width(name, size) > words.w else [name]
    if all(c.fits(line, words.w, 12) for line in lines):
        c.picture(art.of(card, c.px(picture.w)), picture.center)
    else:
        words = rect.inset(3, 0)
    if lines[1:]:
        for line, row in zip(lines, words.centred(height=28).equal_rows(2), strict=True):
            c.text(line, row, 12)
    else:
        c.text(c.shortened(name, words.w, 12), words, size)


def draw_card(c: Canvas, rect: Region, card: Equipment, picked: bool = False) -> None:
    colour = type_colour(card.fits[0] if card.fits else "")
    name, picture, about, numbers = rect.trim(4, 4, 4, 2).rows(NAME, REST, FACTS, NUMBERS, gap=3)
    if picked:
        c.box(rect.inset(-5), BoxStyle(GOLD, INK, 1.6, 10, depth=2))
    c.box(rect, BoxStyle(CARD, INK, 1.6, 7, depth=2.5, shadow=0 if picked else 2.5))
    widgets.stamp(c, name, c.say.word(card.name), colour, 14)
    c.box(picture := picture.inset(2, 0), BoxStyle(mixed(colour, CARD, 0.72), None, radius=3))
    c.emblem(emblems.burst(mixed(colour, CARD, 0.9)), picture.center, min(picture.size))
    c.picture(art.of(card, c.px(min(picture.size) * 0.92)), picture.center)
    facts, (first, second) = equipment_facts(card, c.say), about.equal_rows(2)
    c.text("".join(facts[:1]), first, 12, align="centre")
    shown = facts[1:3] if c.fits(" ".join(facts[1:3]), second.w, 12) else facts[1:2]
    c.text(" ".join(shown), second, 12, SOFT, align="centre")
    widgets.rule_above(c, numbers.inset(3, 0))
    figures = (c.say("card.cost"), card.cost), (c.say("card.weight"), card.weight)
    places = numbers.inset(1, 0).equal_columns(2, gap=6)
    for place, (label, value) in zip(places, figures, strict=True):
        # Set apart from its label, the cost would read as the weight's number.
        stats.line(c, place, label, value, (12, 15), label_at="right")
