"""Record sheets for playing on paper: two to an A4 page, with boxes for a pencil."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame

from game.battle.cards import Condition
from game.battle.house_rules import HouseRules
from game.battle.inspection import accuracy_lost
from game.battle.loadout import Socket, sockets
from game.battle.numbers import numbers
from game.battle.squads import Design, Mount, Squad, fielded
from game.battle.units import Unit, UnitId
from game.files.library import Library
from game.files.pdf import Page, pdf_of
from game.files.squad_writing import new_path
from game.files.writing import write_atomically
from game.referee.sides import Side
from game.text.cards import ability_words, equipment_facts
from game.text.catalogue import Catalogue
from game.ui.battle.cards import type_name
from game.ui.hangar import cards, unit_sheet
from game.ui.hangar.marks import draw_name
from game.ui.kit import emblems, stats
from game.ui.kit.canvas import WIDTH, Canvas
from game.ui.kit.colours import DAMAGE, INK, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import PLAIN

PAGE = (2339, 1654)
"""A4 across, at 200 dots to the inch."""
MOST_BOXES, _MARGINS = 60, (46, 51)
_HEADING, _FRAME, _NUMBERS, _SEAT, _REMINDER = 54, 220, 140, 54, 57
_NUMBER, _NAME, _SQUAD, _FIGURE = 40, 270, 280, 208
_PILOT_NAME, _OUT_UNTIL, _USE = 130, 128, 14
_OUTLINE, _FAINT = BoxStyle(None, INK, 1.4, 4), BoxStyle(None, "#a09a92", 1, 4)
_TINTS = {0: "#ffffff", -1: "#fff0c0", -3: "#f9cdb8"}
"""By the penalty for damage."""
_PENALISED = ("mobility", "speed", "defence", "evasion")
_SENSES = ("sight", "sensor", "stealth")


def export(squad: Squad, rules: HouseRules, library: Library, say: Catalogue) -> Path:
    """To a new file in the user's folder. Raises `OSError`."""
    drawn = (page.painted("#ffffff") for page in pages(squad, rules, library, say))
    content = pdf_of(Page(*each.size, pygame.image.tobytes(each, "RGB")) for each in drawn)
    write_atomically(path := new_path("sheets", ".pdf"), content)
    return path


def pages(squad: Squad, rules: HouseRules, library: Library, say: Catalogue) -> Iterator[Canvas]:
    for first in range(0, len(squad.designs), 2):
        c = Canvas(PAGE, say)
        paper = Region(c.units((0, 0)), (WIDTH, PAGE[1] / c.scale))
        halves = paper.equal_columns(2)
        for y in range(0, int(paper.h), 16):
            c.fill(halves[1].trim(top=y).head(8).left_end(1), "#a09a92")
        numbered = list(enumerate(fielded(squad, rules), 1))[first : first + 2]
        for half, (number, design) in zip(halves, numbered, strict=False):
            _Sheet(c, design, rules, library).draw(half.inset(*_MARGINS), squad, number)
        yield c


def _unconditional(design: Design) -> Design:
    """Without the modifiers that come and go in a battle, which the players add themselves."""
    always = (Condition(), Condition(leader=design.leader))
    crew = (
        replace(pilot, abilities=tuple(each for each in pilot.abilities if each.when in always))
        for pilot in design.pilots
    )
    mounts = (
        it if it.card.when in always else replace(it, card=replace(it.card, modifiers={}))
        for it in design.mounts
    )
    return replace(design, pilots=tuple(crew), mounts=tuple(mounts))


class _Sheet:
    def __init__(self, c: Canvas, design: Design, rules: HouseRules, library: Library) -> None:
        self._c, self._design, self._rules, self._library = c, design, rules, library
        self._unit = Unit.fresh(UnitId(Side.CHALLENGER, 1), _unconditional(design))
        self._fresh = numbers(self._unit, rules)

    def draw(self, room: Region, squad: Squad, number: int) -> None:
        c, pilots = self._c, len(self._design.pilots)
        heading, frame, crew, rest = room.rows(_HEADING, _FRAME, _SEAT * pilots, REST, gap=8)
        figure, tables = frame.columns(_FIGURE, REST, gap=8)
        figures, durability = tables.rows(_NUMBERS, REST, gap=6)
        body, reminder = rest.rows(REST, _REMINDER, gap=5)
        self._draw_heading(heading, squad, number)
        cards.draw_picture(c, self._design.frame, figure.head(_FIGURE).center, 230)
        self._draw_numbers(figures)
        self._draw_durability(durability)
        for seat, rect in enumerate(crew.equal_rows(pilots, 4)):
            self._draw_pilot(rect, seat)
        self._draw_body(body)
        c.paragraph(c.say("printing.reminder"), reminder, 13, SOFT)

    def _draw_heading(self, rect: Region, squad: Squad, number: int) -> None:
        c, design, (line, rule) = self._c, self._design, rect.rows(REST, 2, gap=4)
        ring, name, _, about = line.columns(_NUMBER, _NAME, REST, _SQUAD, gap=10)
        c.emblem(emblems.shape(emblems.disc(45), None), ring.center, 42)
        c.number(number, ring.centred(height=_NUMBER), 22)
        draw_name(c, name, design, 30, INK)
        above, below = about.equal_rows(2)
        whose = c.say("hangar.priced", card=squad.name, n=squad.cost)
        c.text(whose, above, 15, SOFT, align="right")
        kind = cards.frame_kind(design.frame, self._library)
        what = c.say("printing.frame", frame=design.frame.name, kind=kind, n=design.cost)
        c.text(what, below, 15, align="right")
        c.fill(rule, INK)

    def _draw_numbers(self, rect: Region) -> None:
        """A row for each degree of damage."""
        c, full = self._c, self._design.frame.durability
        degrees = [(full, full // 2 + 1), (full // 2, full // 4 + 1), (full // 4, 1)]
        head, *lines, foot = rect.rows(*shares((4, 5, 5, 5, 5)))
        for place, name in head.columns_for(("durability", *_PENALISED)):
            c.text(c.say(f"number.{name}"), place, 15, SOFT, align="centre")
        for line, (high, low) in zip(lines, degrees, strict=True):
            if high < low:
                continue
            unit = self._unit._replace(durability=high)
            found, (first, *places) = numbers(unit, self._rules), line.equal_columns(5)
            c.box(line.inset(0, 1), _FAINT._replace(fill=_TINTS[unit.damage_penalty]))
            c.text(f"{high}–{low}" if high > low else str(low), first, 17, align="centre")
            for place, name in zip(places, _PENALISED, strict=True):
                c.number(getattr(found, name).total, place, 20)
        fresh = self._fresh
        facts = [f"{c.say(f'number.{name}')} {getattr(fresh, name).total}" for name in _SENSES]
        facts.append(f"{c.say('hangar.weight')} {fresh.weight}/{fresh.capacity.total}")
        for place, fact in foot.columns_for(facts):
            c.text(fact, place, 16, align="centre")

    def _draw_durability(self, rect: Region) -> None:
        c, full = self._c, self._design.frame.durability
        if full > MOST_BOXES:
            c.box(rect, _OUTLINE)
            c.text(c.say("printing.durability", n=full), rect.inset(10, 0), 18)
            return
        across = 15 if full <= 15 or 20 < full <= 30 else 20
        down = -(-full // across)
        cells = rect.head(down * rect.w / across).grid(across, down)
        for cell, left in zip(cells, range(full, 0, -1), strict=False):
            box = cell.trim(right=3, bottom=3)
            penalty = self._unit._replace(durability=left).damage_penalty
            c.box(box, _OUTLINE._replace(fill=_TINTS[penalty]))
            c.text(str(left), box, 13, SOFT, PLAIN, "centre")

    def _draw_pilot(self, rect: Region, seat: int) -> None:
        c, pilot, found = self._c, self._design.pilots[seat], self._fresh
        face, words, out = rect.columns(_SEAT, REST, _OUT_UNTIL, gap=2)
        name, row = words.trim(top=2).head(26).columns(_PILOT_NAME, REST, gap=4)
        c.box(rect, _OUTLINE)
        cards.draw_picture(c, pilot, face.center, rect.h - 4)
        c.text(c.say.word(pilot.name), name, 18)
        figures = {
            "judgement": found.judgement[seat].total,
            "endurance": found.endurance[seat].total,
            "skill": pilot.skills.get(self._design.frame.type, 0),
        }
        for place, (key, value) in row.columns_for(figures.items()):
            c.text(f"{c.say(f'number.{key}')} {value}", place, 16)
        abilities = "  ".join(ability_words(each, c.say) for each in pilot.abilities)
        c.text(abilities, words.trim(top=27, bottom=2), 13, SOFT)
        c.box(out := out.trim(6, 5, 5, 5), _FAINT)
        c.text(c.say("printing.out_until"), out.inset(4, 0).head(17), 12, SOFT)

    def _draw_body(self, rect: Region) -> None:
        c, (squares, slots) = self._c, unit_sheet.squares(self._design, rect)
        for id, square in squares.items():
            location, heading = self._design.frame.sheet.by_id[id], unit_sheet.heading_of(square)
            name, rolls = c.say.word(location.name), ",".join(map(str, location.numbers))
            c.box(square, _OUTLINE)
            stats.line(c, heading.inset(8, 0), name, rolls, (16, 19), (INK, INK))
        for address, socket in sockets(self._design).items():
            self._draw_socket(slots[address].trim(left=14 * len(address[1:])), socket)

    def _draw_socket(self, rect: Region, socket: Socket) -> None:
        c, (hardpoint, card) = self._c, socket
        c.box(rect, _FAINT._replace(dashed=card is None))
        if card is None:
            kind = type_name(self._library.hardpoint_types, hardpoint.type)
            words = f"{c.say.word(kind)}  {c.say('hangar.tracks', n=hardpoint.tracking)}"
            c.text(words, rect, 13, SOFT, PLAIN, "centre")
            return
        icon, room = rect.trim(3, 1, 4, 1).columns(min(rect.h - 4, 44), REST, gap=4)
        cards.draw_picture(c, card, icon.center, icon.w)
        top, below = room.rows(min(room.h * 0.42, 22), REST)
        uses = (card.fires and card.fires.uses) or 0
        # One box for each use, if they fit; the card's facts give the number too.
        name, *boxes = top.columns(REST, *[_USE] * (uses if uses <= 6 else 0))
        for box in boxes:
            c.box(box.centred(11, 11), _OUTLINE._replace(radius=1))
        used = c.text(c.say.word(card.name), name, 16)
        facts = equipment_facts(card, c.say)
        if card.weapon and accuracy_lost(Mount(card, hardpoint)):
            facts[0] = c.say("fact.weapon", accuracy=hardpoint.tracking, damage=card.weapon.damage)
            c.text("＊", name.move(used, 0).left_end(16), 13, DAMAGE)
        _draw_facts(c, below, facts)


def _draw_facts(c: Canvas, rect: Region, facts: list[str]) -> None:
    """The first has a line of its own, if the rest fit on a second."""
    most, size = max(1, int(rect.h // 13)), 14 if rect.h >= 34 else 12
    lines = [*facts[:1], "  ".join(facts[1:])]
    if most == 1 or not c.fits(lines[-1], rect.w, 12):
        lines, size = facts[:1], 12
        for fact in facts[1:]:
            if len(lines) == most or c.fits(f"{lines[-1]}  {fact}", rect.w, 12):
                lines[-1] += f"  {fact}"
            else:
                lines.append(fact)
    for place, line in rect.head(min(rect.h, 20 * len(lines))).rows_for(lines):
        c.text(line, place, size, INK, PLAIN)
