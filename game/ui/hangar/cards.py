"""Any card, face up: a frame, a pilot or a piece of equipment."""

from collections.abc import Mapping

from game.battle.cards import Equipment, Frame, Pilot
from game.battle.hangar import Card
from game.files.library import Library
from game.referee.sides import Side
from game.referee.words import Name, Phrase
from game.text.cards import ability_words, equipment_facts
from game.text.catalogue import Catalogue
from game.ui.battle.cards import type_colour, type_name
from game.ui.kit import art, emblems
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, INK, RULE, SOFT, mixed
from game.ui.kit.layout import Region, around, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY

WIDTH, HEIGHT = 132, 180
PHOTO = "#bcd8e0"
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
    c.text(initial, around(centre, size, size), size * 0.6, CARD, align="centre")


def draw_picture(c: Canvas, card: Card, centre: Point, size: float, opacity: float = 1) -> None:
    name, px = card.art or card.id, c.px(size)
    if isinstance(card, Frame):
        c.picture(art.figure(name, card.size, Side.CHALLENGER, px), centre, opacity)
    else:
        c.picture((art.face if isinstance(card, Pilot) else art.icon)(name, px), centre, opacity)


def frame_kind(frame: Frame, library: Library) -> Phrase:
    return Phrase("hangar.kind", type=type_name(library.types, frame.type), n=frame.size)


def _skills(pilot: Pilot, library: Library, say: Catalogue) -> list[str]:
    found = [
        say("sum.term", name=type_name(library.types, id), value=n)
        for id, n in pilot.skills.items()
    ]
    return found or [say("hangar.no_skill")]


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
        lines = [*equipment_facts(card, say), *offers, say("hangar.fits", types=fits)]
    elif isinstance(card, Pilot):
        lines = [_figures(card, say, "judgement endurance")]
        lines += [say("hangar.skills", skills=tuple(_skills(card, library, say)))]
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


def _chits(card: Equipment, say: Catalogue) -> list[str]:
    """Facts that lie on the picture, since the print below it has room for only two lines."""
    uses = card.weapon and card.weapon.uses
    return [say("fact.uses", n=uses)] if uses else []


def _face(card: Card, library: Library, say: Catalogue) -> tuple[str, list[str], tuple[str, int]]:
    """Its colour, its two lines of print, and the figure beside its cost."""
    if isinstance(card, Equipment):
        facts = [each for each in equipment_facts(card, say) if each not in _chits(card, say)]
        lines = [*facts[:1], " ".join(facts[1:])]
        return type_colour(card.fits[0]), lines, (say("card.weight"), card.weight)
    if isinstance(card, Pilot):
        abilities = say.word(tuple(each.name for each in card.abilities))
        lines = [_figures(card, say, "judgement endurance", "short"), abilities]
        return _PILOT_BAND, lines, (say("short.skill"), max(card.skills.values(), default=0))
    lines = [say.word(frame_kind(card, library))]
    lines += [_figures(card, say, "mobility defence evasion", "short")]
    return _FRAME_BAND, lines, (say("hangar.short.durability"), card.durability)


def draw_card(c: Canvas, rect: Region, card: Card, library: Library) -> None:
    colour, lines, figure = _face(card, library, c.say)
    c.box(rect, BoxStyle(CARD, INK, 1.6, 7, depth=2.5))
    c.box(band := part(rect, 4, 4, -4, 26), BoxStyle(colour, None, radius=4))
    c.text(c.say.word(card.name), band.inflate(-8, 0), 15, CARD, align="centre")
    tint = PHOTO if isinstance(card, Pilot) else mixed(colour, CARD, 0.7)
    c.box(window := part(rect, 6, 33, -6, -66), BoxStyle(tint, None, radius=3))
    c.emblem(emblems.burst(mixed(tint, CARD, 0.55)), window.center, window.h)
    draw_picture(c, card, window.center, window.h * (1.08 if isinstance(card, Frame) else 0.98))
    if isinstance(card, Equipment):
        for row, id in enumerate(card.fits[:3]):
            type_mark(c, library.hardpoint_types, id, (window.x + 12, window.y + 13 + 22 * row), 21)
        for words in _chits(card, c.say):
            width = c.width(words, 12) + 8
            c.box(chit := part(window, -width - 1, 2, width, 17), BoxStyle(CARD, INK, 1, 3))
            c.text(words, chit, 12, align="centre")
    elif isinstance(card, Pilot):
        for row, (id, skill) in enumerate(list(card.skills.items())[:4]):
            initial = c.say.word(type_name(library.types, id))[:1]
            c.box(chit := part(window, 1, 2 + 19 * row, 29, 17), BoxStyle(colour, None, radius=3))
            c.text(f"{initial}{skill}", chit, 12, CARD, align="centre")
    for row, line in enumerate(lines):
        place = part(rect, 4, -64 + 18 * row + (0 if lines[-1] else 9), -4, 18)
        c.text(line, place, 12 if row else 14, SOFT if row else INK, align="centre")
    c.rule(rect.x + 8, rect.bottom - 27, rect.w - 16, RULE)
    places = columns(part(rect, 5, -26, -7, 24), 2, 3)
    for place, (label, value) in zip(
        places, ((c.say("card.cost"), card.cost), figure), strict=True
    ):
        used = c.text(str(value), part(place, -28, 0, 0, 0), 17, face=HEAVY, align="right")
        c.text(label, part(place, 0, 2, -used - 3, 0), 12, SOFT, align="right")
