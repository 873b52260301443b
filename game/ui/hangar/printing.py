"""Record sheets for a real table: two to an A4 page, with boxes for a pencil."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Surface

from game.battle.cards import Condition
from game.battle.house_rules import HouseRules
from game.battle.inspection import accuracy_lost
from game.battle.loadout import Socket, sockets
from game.battle.numbers import numbers
from game.battle.squads import Design, Mount, Squad
from game.battle.units import Unit, UnitId
from game.files.library import Library
from game.files.pdf import Page, pdf_of
from game.files.squad_writing import new_path
from game.files.writing import write_atomically
from game.referee.sides import Side
from game.text.cards import ability_words, equipment_facts
from game.text.catalogue import Catalogue
from game.ui.battle.cards import type_name
from game.ui.hangar import blueprint, cards
from game.ui.kit import emblems
from game.ui.kit.canvas import WIDTH, Canvas
from game.ui.kit.colours import DAMAGE, INK, SOFT
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY, PLAIN

PAGE = (2339, 1654)
"""A4 across, at 200 dots to the inch."""
MOST_BOXES, _MARGIN = 60, 56
_OUTLINE, _FAINT = BoxStyle(None, INK, 1.4, 4), BoxStyle(None, "#a09a92", 1, 4)
_TINTS = {0: "#ffffff", -1: "#fff0c0", -3: "#f9cdb8"}
"""By the penalty for damage."""
_PENALISED = ("mobility", "speed", "defence", "evasion")


def export(squad: Squad, rules: HouseRules, library: Library, say: Catalogue) -> Path:
    """To a new file in the user's folder. Raises `OSError`."""
    drawn = (page.surface for page in pages(squad, rules, library, say))
    content = pdf_of(Page(*each.size, pygame.image.tobytes(each, "RGB")) for each in drawn)
    write_atomically(path := new_path("sheets", ".pdf"), content)
    return path


def pages(squad: Squad, rules: HouseRules, library: Library, say: Catalogue) -> Iterator[Canvas]:
    for first in range(0, len(squad.designs), 2):
        c = Canvas(Surface(PAGE), say)
        c.surface.fill("#ffffff")
        paper = Region(c.units((0, 0)), (WIDTH, PAGE[1] / c.scale))
        for y in range(0, int(paper.h), 16):
            c.fill(part(paper, paper.w / 2, y, 1, 8), "#a09a92")
        numbered = list(enumerate(squad.designs, 1))[first : first + 2]
        for half, (number, design) in zip(columns(paper, 2), numbered, strict=False):
            room = half.inflate(-2 * _MARGIN + 20, -2 * _MARGIN + 10)
            _Sheet(c, design, rules, library).draw(room, squad, number)
        yield c


def _unconditional(design: Design) -> Design:
    """Without the abilities that come and go in a battle, which the players add themselves."""
    always = (Condition(), Condition(leader=design.leader))
    crew = (
        replace(pilot, abilities=tuple(each for each in pilot.abilities if each.when in always))
        for pilot in design.pilots
    )
    return replace(design, pilots=tuple(crew))


class _Sheet:
    def __init__(self, c: Canvas, design: Design, rules: HouseRules, library: Library) -> None:
        self._c, self._design, self._rules, self._library = c, design, rules, library
        self._unit = Unit.fresh(UnitId(Side.CHALLENGER, 1), _unconditional(design))
        self._fresh = numbers(self._unit, rules)

    def draw(self, room: Region, squad: Squad, number: int) -> None:
        c, design = self._c, self._design
        c.emblem(emblems.shape(emblems.disc(45), None), (room.x + 20, room.y + 24), 42)
        c.text(str(number), part(room, 0, 4, 40, 40), 22, INK, HEAVY, "centre")
        x = (
            room.x
            + 50
            + c.text(c.say.word(design.name), part(room, 50, 0, 270, 48), 30, INK, HEAVY)
        )
        if design.leader:
            c.emblem(emblems.STAR, (x + 20, room.y + 24), 28)
            c.text(c.say("sheet.leader"), Region(x + 38, room.y, 72, 48), 17)
        whose = c.say("hangar.priced", card=squad.name, n=squad.cost)
        c.text(whose, part(room, -280, 0, 0, 24), 15, SOFT, align="right")
        kind = cards.frame_kind(design.frame, self._library)
        what = c.say("printing.frame", frame=design.frame.name, kind=kind, n=design.cost)
        c.text(what, part(room, -280, 24, 0, 24), 15, align="right")
        c.rule(room.x, room.y + 52, room.w, INK, 2)
        cards.draw_picture(c, design.frame, (room.x + 104, room.y + 166), 230)
        self._draw_numbers(part(room, 216, 62, 0, 140))
        self._draw_durability(part(room, 216, 208, 0, 74))
        crew = part(room, 0, 290, 0, 54 * len(design.pilots))
        for seat, rect in enumerate(rows(crew, len(design.pilots), 4) if design.pilots else ()):
            self._draw_pilot(rect, seat)
        self._draw_body(part(room, 0, 298 + crew.h, 0, -62))
        c.paragraph(c.say("printing.reminder"), part(room, 0, -57, 0, 0), 13, SOFT)

    def _draw_numbers(self, rect: Region) -> None:
        """A row for each stage of damage."""
        c, full = self._c, self._design.frame.durability
        stages = [(full, full // 2 + 1), (full // 2, full // 4 + 1), (full // 4, 1)]
        head, *lines, foot = rows(rect, (4, 5, 5, 5, 5))
        for place, name in zip(columns(head, 5), ("durability", *_PENALISED), strict=True):
            c.text(c.say(f"number.{name}"), place, 15, SOFT, align="centre")
        for line, (high, low) in zip(lines, stages, strict=True):
            if high < low:
                continue
            unit = self._unit._replace(durability=high)
            found, (first, *places) = numbers(unit, self._rules), columns(line, 5)
            c.box(line.inflate(0, -2), _FAINT._replace(fill=_TINTS[unit.damage_penalty]))
            c.text(f"{high}–{low}" if high > low else str(low), first, 17, align="centre")
            for place, name in zip(places, _PENALISED, strict=True):
                c.text(str(getattr(found, name).total), place, 20, INK, HEAVY, "centre")
        fresh = self._fresh
        facts = [
            f"{c.say(f'number.{name}')} {getattr(fresh, name).total}"
            for name in ("sight", "sensor", "stealth")
        ]
        facts.append(f"{c.say('hangar.weight')} {fresh.weight}/{fresh.capacity.total}")
        for place, fact in zip(columns(foot, 4), facts, strict=True):
            c.text(fact, place, 16, align="centre")

    def _draw_durability(self, rect: Region) -> None:
        c, full = self._c, self._design.frame.durability
        if full > MOST_BOXES:
            c.box(rect, _OUTLINE)
            c.text(c.say("printing.durability", n=full), rect.inflate(-20, 0), 18)
            return
        across = 15 if full <= 15 or 20 < full <= 30 else 20
        side = rect.w / across
        for index, left in enumerate(range(full, 0, -1)):
            box = part(rect, index % across * side, index // across * side, side - 3, side - 3)
            penalty = self._unit._replace(durability=left).damage_penalty
            c.box(box, _OUTLINE._replace(fill=_TINTS[penalty]))
            c.text(str(left), box, 13, SOFT, PLAIN, "centre")

    def _draw_pilot(self, rect: Region, seat: int) -> None:
        c, pilot = self._c, self._design.pilots[seat]
        found = self._fresh
        c.box(rect, _OUTLINE)
        cards.draw_picture(c, pilot, (rect.x + 27, rect.centery), rect.h - 4)
        c.text(c.say.word(pilot.name), part(rect, 56, 2, 130, 26), 18)
        figures = {
            "judgement": found.judgement[seat].total,
            "endurance": found.endurance[seat].total,
            "skill": pilot.skills.get(self._design.frame.type, 0),
        }
        for place, name in zip(columns(part(rect, 190, 2, -130, 26), 3), figures, strict=True):
            c.text(f"{c.say(f'number.{name}')} {figures[name]}", place, 16)
        abilities = "  ".join(ability_words(each, c.say) for each in pilot.abilities)
        c.text(abilities, part(rect, 56, 27, -130, -2), 13, SOFT)
        c.box(out := part(rect, -122, 5, -5, -5), _FAINT)
        c.text(c.say("printing.out_until"), part(out, 4, 0, -4, 17), 12, SOFT)

    def _draw_body(self, rect: Region) -> None:
        c, sheet = self._c, self._design.frame.sheet
        squares, slots = blueprint.squares(self._design, rect)
        for id, square in squares.items():
            location, head = sheet.by_id[id], part(square, 8, 1, -8, min(25, square.h * 0.4))
            c.box(square, _OUTLINE)
            used = c.text(",".join(map(str, location.numbers)), head, 19, INK, HEAVY, "right")
            c.text(c.say.word(location.name), part(head, 0, 0, -used - 4, 0), 16)
        for address, socket in sockets(self._design).items():
            self._draw_socket(part(slots[address], 14 * len(address[1:]), 0, 0, 0), socket)

    def _draw_socket(self, rect: Region, socket: Socket) -> None:
        c, (hardpoint, card) = self._c, socket
        c.box(rect, _FAINT._replace(dashed=card is None))
        if card is None:
            kind = type_name(self._library.hardpoint_types, hardpoint.type)
            words = f"{c.say.word(kind)}  {c.say('hangar.tracks', n=hardpoint.tracking)}"
            c.text(words, rect, 13, SOFT, PLAIN, "centre")
            return
        size = min(rect.h - 4, 44)
        cards.draw_picture(c, card, (rect.x + 3 + size / 2, rect.centery), size)
        room = part(rect, size + 7, 1, -4, -1)
        top = part(room, 0, 0, 0, min(room.h * 0.42, 22))
        uses = (card.weapon and card.weapon.uses) or 0
        # One box for each use, if they fit; the card's facts give the number too.
        boxes = uses if uses <= 6 else 0
        for index in range(boxes):
            c.box(
                around((top.right - 7 - 14 * index, top.centery), 11, 11),
                _OUTLINE._replace(radius=1),
            )
        name = part(top, 0, 0, -14 * boxes, 0)
        used = c.text(c.say.word(card.name), name, 16)
        facts = equipment_facts(card, c.say)
        if card.weapon and accuracy_lost(Mount(card, hardpoint)):
            facts[0] = c.say("fact.weapon", accuracy=hardpoint.tracking, damage=card.weapon.damage)
            c.text("＊", Region(name.x + used, name.y, 16, name.h), 13, DAMAGE)
        below = part(room, 0, top.h, 0, min(room.h - top.h, 40))
        lines = [*facts[:1], "  ".join(facts[1:])] if below.h >= 26 else [" ".join(facts)]
        for place, line in zip(rows(below, len(lines)), lines, strict=False):
            c.text(line, place, 14 if below.h >= 34 else 12, INK, PLAIN)
