"""Any card, face up: a frame, a pilot or a piece of equipment."""

from collections.abc import Mapping

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.hangar import Card
from game.files.library import Library
from game.referee.sides import Side
from game.referee.words import Name, Phrase
from game.text.cards import ability_words, equipment_facts, trait_names, when_facts
from game.text.catalogue import Catalogue
from game.ui.battle.cards import type_colour, type_name
from game.ui.hangar.marks import corner_tag
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, INK, PHOTO, RULE, SOFT, mixed
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle

WIDTH, HEIGHT = 132, 180
_NAME, _LINE, _FIGURES = 26, 18, 24
_MARK, _SKILL, _SKILL_WIDTH = 22, 17, 29
_FRAME_BAND, _PILOT_BAND = "#1f6aa8", "#173a5e"
_SQUARE = "M-40 -40H40V40H-40Z"
# A shape for each type, so that colour is not all that tells them apart.
_MARKS = {
    "hand": emblems.disc(45),
    "inner": "M-48 0L-25 -42H25L48 0L25 42H-25Z",
    "heavy": "M-44 42V-16L-22 -42H22L44 -16V42Z",
}


def type_mark(c: Canvas, types: Mapping[str, Name], id: str, centre: Point, size: float) -> None:
    c.emblem(emblems.shape(_MARKS.get(id, _SQUARE), type_colour(id), CARD, 6), centre, size)
    initial = c.say.word(type_name(types, id))[:1]
    c.text(initial, Region.around(centre, size), size * 0.6, CARD, align="centre")


def draw_picture(c: Canvas, card: Card, centre: Point, size: float) -> None:
    if isinstance(card, Frame):
        c.picture(art.figure_of(card, Side.CHALLENGER, c.px(size)), centre)
    else:
        c.picture(art.of(card, c.px(size)), centre)


def frame_kind(frame: Frame, library: Library) -> Phrase:
    return Phrase("hangar.kind", type=type_name(library.types, frame.type), n=frame.size)


def ability_names(c: Canvas, pilot: Pilot, width: float) -> str:
    """As many as one line of small print holds, and how many more there are."""
    names = tuple(each.name for each in pilot.abilities)
    for shown in range(len(names), 0, -1):
        words = c.say.word(names[:shown]) + (f" +{len(names) - shown}" if names[shown:] else "")
        if c.fits(words, width, 12):
            return words
    return f"+{len(names)}" if names else ""


def _figures(card: Card, say: Catalogue, names: str, prefix: str = "number") -> str:
    return "  ".join(
        say("sum.term", name=say(f"{prefix}.{name}"), value=getattr(card, name))
        for name in names.split()
    )


def card_words(card: Card, library: Library, say: Catalogue) -> list[str]:
    """All that is printed on it, a line at a time."""
    if isinstance(card, Equipment):
        fits = tuple(type_name(library.hardpoint_types, each) for each in card.fits)
        offers = [
            say("hangar.offers", type=type_name(library.hardpoint_types, it.type), n=it.tracking)
            for it in card.hardpoints
        ]
        lines = [
            *equipment_facts(card, say, explained=True),
            *offers,
            say("hangar.fits", types=fits),
        ]
    elif isinstance(card, Pilot):
        lines = [_figures(card, say, "judgement endurance")]
        skills = tuple(
            say("sum.term", name=type_name(library.types, id), value=n)
            for id, n in card.skills.items()
        )
        lines += [say("hangar.skills", skills=skills or (say("hangar.no_skill"),))]
        lines += [ability_words(each, say) for each in card.abilities]
    else:
        kinds = tuple(type_name(library.hardpoint_types, each.type) for each in card.hardpoints)
        lines = [f"{say.word(frame_kind(card, library))}  {say('hangar.seats', n=card.seats)}"]
        groups = ("durability defence evasion", "mobility speed capacity", "sight sensor stealth")
        lines += [_figures(card, say, names) for names in groups]
        lines += [say("hangar.hardpoints", types=kinds)] if kinds else []
        standard = tuple(each.card.name for each in card.standard)
        lines += [say("hangar.standard", cards=standard)] if standard else []
    return [say("hangar.priced", card=card.name, n=card.cost), *lines]


def _tags(card: Equipment, say: Catalogue) -> list[str]:
    """Facts that lie on the picture, since the print below it has room for only two lines."""
    uses = card.fires and card.fires.uses
    tags = [say("fact.uses", n=uses)] if uses else []
    if card.weapon:
        tags += [*map(say.word, trait_names(card.traits)), *when_facts(card, say)]
    return tags


def _print(c: Canvas, card: Card, library: Library) -> tuple[str, list[str], tuple[str, int]]:
    """Its colour, its two lines of print, and the figure beside its cost."""
    say = c.say
    if isinstance(card, Equipment):
        facts = [each for each in equipment_facts(card, say) if each not in _tags(card, say)]
        if when_facts(card, say) and not card.weapon:
            facts = [" ".join(facts[:-1]), facts[-1]]
        lines = [*facts[:1], " ".join(facts[1:])]
        return type_colour(card.fits[0]), lines, (say("card.weight"), card.weight)
    if isinstance(card, Pilot):
        abilities = ability_names(c, card, WIDTH - 8)
        lines = [_figures(card, say, "judgement endurance", "short"), abilities]
        return _PILOT_BAND, lines, (say("short.skill"), max(card.skills.values(), default=0))
    lines = [say.word(frame_kind(card, library))]
    lines += [_figures(card, say, "mobility defence evasion", "short")]
    return _FRAME_BAND, lines, (say("hangar.short.durability"), card.durability)


def _rows(rect: Region) -> list[Region]:
    return rect.trim(4, 4, 4, 2).rows(_NAME, REST, 2 * _LINE, _FIGURES, gap=2)


def picture_place(rect: Region) -> Region:
    return _rows(rect)[1].trim(2, 1, 2)


def draw_card(c: Canvas, rect: Region, card: Card, library: Library) -> None:
    colour, lines, figure = _print(c, card, library)
    name, _, facts, foot = _rows(rect)
    c.box(rect, BoxStyle(CARD, INK, 1.6, 7, depth=2.5))
    widgets.stamp(c, name, c.say.word(card.name), colour, 15)
    _draw_art(c, picture_place(rect), card, colour, library)
    first, second = facts.equal_rows(2)
    c.text(lines[0], first if lines[-1] else facts, 14, align="centre")
    c.text("".join(lines[1:]), second, 12, SOFT, align="centre")
    c.fill(foot.inset(4, -1).head(1), RULE)
    places, cost = foot.trim(left=1, right=3).equal_columns(2, 3), (c.say("card.cost"), card.cost)
    for place, (label, value) in zip(places, (cost, figure), strict=True):
        used = c.number(value, place.right_end(28), 17, align="right")
        c.text(label, place.trim(top=2, right=used + 3), 12, SOFT, align="right")


def _draw_art(c: Canvas, rect: Region, card: Card, colour: str, library: Library) -> None:
    tint = PHOTO if isinstance(card, Pilot) else mixed(colour, CARD, 0.7)
    c.box(rect, BoxStyle(tint, None, radius=3))
    c.emblem(emblems.burst(mixed(tint, CARD, 0.55)), rect.center, rect.h)
    draw_picture(c, card, rect.center, rect.h * (1.08 if isinstance(card, Frame) else 0.98))
    room = rect.inset(1, 2)
    if isinstance(card, Equipment):
        for place, id in zip(room.left_end(_MARK).rows(*[_MARK] * 3), card.fits, strict=False):
            type_mark(c, library.hardpoint_types, id, place.center, 21)
        for row, words in enumerate(_tags(card, c.say)):
            corner = room.move(0, row * _LINE).topright
            corner_tag(c, words, BoxStyle(CARD, INK, 1, 3), INK, topright=corner)
    elif isinstance(card, Pilot):
        places = room.left_end(_SKILL_WIDTH).rows(*[_SKILL] * 4, gap=2)
        for place, (id, skill) in zip(places, card.skills.items(), strict=False):
            initial = c.say.word(type_name(library.types, id))[:1]
            c.box(place, BoxStyle(colour, None, radius=3))
            c.text(f"{initial}{skill}", place, 12, CARD, align="centre")
