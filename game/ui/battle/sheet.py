"""A unit's record sheet."""

from collections.abc import Callable, Mapping
from functools import partial
from operator import attrgetter

from game.battle.cards import Frame
from game.battle.numbers import Numbers
from game.battle.scoring import given_up
from game.battle.sheets import BodySheet
from game.battle.units import Unit
from game.battle.views import View
from game.referee.sums import Sum
from game.referee.words import Name
from game.text.cards import ability_words, equipment_facts, pilot_words
from game.text.sums import with_terms
from game.ui.battle.cards import draw_slip, type_name
from game.ui.board import pieces
from game.ui.kit import art, emblems, headings, pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, GOLD, INK, RULE, SIDE, SOFT, mixed, tint
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.table.places import SHEET

_HEADING, _BELOW, _ABILITIES = SHEET.trim(12, 8, 12, 3).rows(38, REST, 17, gap=3)
_NAME, _FACTS, _PIN = _HEADING.trim(bottom=3).columns(REST, 160, 70, gap=6)
PIN = _PIN.centred(height=28)
_ABOUT, _BESIDE = _BELOW.columns(174, REST, gap=8)
BODY = _BESIDE.trim(top=2, right=-2)
_PORTRAIT, _DURABILITY, _NUMBERS, _CREW = _ABOUT.rows(REST, 38, 62, 77, gap=3)
FIGURE = 104
_EDGES = _PORTRAIT.left_end(23), _PORTRAIT.right_end(23)
_CHITS = [place for edge in _EDGES for place in edge.equal_rows(4)]
# What each drawing shows of a unit. It is laid out again only when that changes.
_ON_BODY = attrgetter("id", "design", "lost", "spent", "fired", "guarded")
_ON_SHEET = attrgetter(
    "id", "durability", "out_until", "lost", "dead", "moved", "dashed", "evading", "guarded"
)
_KEPT = 24


def squares(sheet: BodySheet, rect: Region) -> dict[str, Region]:
    """Where each location lies."""
    ys, xs = zip(*((each.row, each.column) for each in sheet.locations), strict=True)
    top, left, across = min(ys), min(xs), max(xs) - min(xs) + 1
    grid = rect.grid(across, max(ys) - top + 1, gap=3)
    return {it.id: grid[(it.row - top) * across + it.column - left] for it in sheet.locations}


def slips(unit: Unit, rect: Region) -> dict[int, Region]:
    """Where each card lies, or lay."""
    found: dict[int, Region] = {}
    for id, square in squares(unit.design.frame.sheet, rect).items():
        here = [index for index, mount in enumerate(unit.design.mounts) if mount.location == id]
        room = square.trim(3, min(square.h * 0.33, 20 if square.w < 120 else 27), 4, 5)
        found |= dict(zip(here, room.equal_rows(len(here), gap=2), strict=True))
    return found


def draw_square(c: Canvas, sheet: BodySheet, id: str, rect: Region, fill: str | None) -> None:
    location, size = sheet.by_id[id], 12 if rect.w < 120 else 15
    c.box(rect, BoxStyle(fill, INK, 1.6, 4) if fill else BoxStyle("#e9dbb970", RULE, 1.2, 4))
    top, hit = rect.inset(5, 1).head(size + 6), fill == DAMAGE
    numbers = ",".join(map(str, location.numbers))
    used = c.text(numbers, top.right_end(top.w / 2), size, CARD if hit else INK, HEAVY, "right")
    ink = CARD if hit else INK if fill else SOFT
    room = top.trim(right=used + 3)
    c.text(c.shortened(c.say.word(location.name), room.w, 12), room, size, ink)


def draw_body(
    c: Canvas,
    unit: Unit,
    rect: Region,
    fills: Mapping[str, str] | None = None,
    picked: int | None = None,
    pick: Mapping[int, Callable[[int], object]] | None = None,
) -> None:
    """`pick` has what a click on each card does."""
    frame, place = unit.design.frame, tuple(rect)
    c.reuse(_draw_squares, frame, rect, fills or {}, shows=(frame, place, fills or {}), keep=_KEPT)
    shows = _ON_BODY(unit), place, picked, pick
    c.reuse(_draw_slips, unit, rect, picked, pick or {}, shows=shows, keep=_KEPT)


def _draw_squares(c: Canvas, frame: Frame, rect: Region, fills: Mapping[str, str]) -> None:
    c.picture(art.watermark(frame.art or frame.id, frame.size, c.px(min(rect.size))), rect.center)
    for id, square in squares(frame.sheet, rect).items():
        draw_square(c, frame.sheet, id, square, fills.get(id))


def _draw_slips(
    c: Canvas,
    unit: Unit,
    rect: Region,
    picked: int | None,
    pick: Mapping[int, Callable[[int], object]],
) -> None:
    for index, slip in slips(unit, rect).items():
        mount = unit.design.mounts[index]
        name = c.say.word(mount.card.name)
        if index in unit.lost:
            c.box(slip, BoxStyle(None, RULE, 1.2, 4, dashed=True))
            c.emblem(emblems.CROSS, slip.center, min(slip.h, 20), 0.6)
            c.tip(slip, c.say("tip.lost", card=name))
            continue
        facts = [name, *equipment_facts(mount.card, c.say, explained=True)]
        facts += [c.say("tip.tracking", n=mount.hardpoint.tracking)] if mount.card.weapon else []
        facts += [c.say("tip.uses_left", n=left)] if (left := unit.uses_left(index)) else []
        facts += [c.say("tip.spent")] if (spent := index in unit.fired | unit.guarded) else []
        action = partial(pick[index], index) if index in pick else None
        lit = c.hotspot(slip, action, tip="\n".join(facts), label=name) and action
        fill = GOLD if index == picked else "#ffe9a8" if lit else FADED if spent else CARD
        draw_slip(c, slip, mount.card, fill, 13 if rect.w < 400 else 16)
        if left:
            uses = Region.around((slip.right - 9, slip.bottom - 2), 24, 15)
            widgets.stamp(c, uses, f"×{left}", DAMAGE if left == 1 else INK, 12)
        if spent:
            c.emblem(emblems.TICK, (slip.right - 7, slip.y + 4), 15)


def draw_name(c: Canvas, unit: Unit, rect: Region, size: float = 24, in_words: bool = True) -> None:
    """With a leader's star, and `in_words` what that means."""
    name, ink = c.say.word(unit.design.name), mixed(SIDE[unit.id.side], INK, 0.4)
    room = rect.trim(right=(84 if in_words else 30) if unit.design.leader else 0)
    used = headings.unit_heading(c, room, unit.id, name, size, ink)
    if unit.design.leader:
        star, leader = rect.trim(left=used + 3).columns(28, 54)
        c.emblem(emblems.STAR, star.center, 23)
        c.tip(star, c.say("tip.leader"))
        if in_words:
            c.text(c.say("sheet.leader"), leader, 14)


def draw_sheet(c: Canvas, view: View, unit: Unit, types: Mapping[str, Name]) -> None:
    """All but the body, which `draw_body` adds."""
    shows = _ON_SHEET(unit), unit.design, unit.id in view.units
    c.reuse(_draw_sheet, view, unit, types, shows=shows, keep=_KEPT)


def _draw_sheet(c: Canvas, view: View, unit: Unit, types: Mapping[str, Name]) -> None:
    frame, side = unit.design.frame, unit.id.side
    draw_name(c, unit, _NAME, 22, in_words=False)
    kind, worth = _FACTS.equal_rows(2)
    if view.victory.by_score:
        _draw_worth(c, worth, unit)
    facts = {"side": c.say(f"side.{side}"), "type": type_name(types, frame.type), "n": frame.size}
    c.text(c.say("sheet.kind", **facts), kind, 13, SIDE[side], align="right")
    c.fill(_HEADING.foot(2), INK)
    c.emblem(emblems.burst(FADED), _PORTRAIT.center, 90)
    figure = art.figure_of(frame, side, c.px(FIGURE))
    c.picture(figure, _PORTRAIT.center, 1 if unit.durability else 0.35)
    chits = pieces.chits(unit, view.rules.evade_bonus)
    for place, (chit, meaning) in zip(_CHITS, chits, strict=False):
        c.emblem(chit, place.center, place.w)
        c.tip(place, c.say.word(meaning))
    same, numbers = (unit.id, unit.design), view.numbers(unit)
    c.reuse(_draw_durability, unit, shows=(same, unit.durability), keep=_KEPT)
    c.reuse(_draw_numbers, numbers, keep=_KEPT)
    crew = unit.out_until, unit.dead, numbers.judgement, numbers.endurance
    c.reuse(_draw_crew, unit, numbers, shows=(same, crew), keep=_KEPT)
    c.reuse(_draw_abilities, unit, shows=same, keep=_KEPT)
    if unit.id not in view.units:
        widgets.tag(c, c.say("sheet.out_of_contact"), _PORTRAIT.foot(24).center)


def condition(c: Canvas, view: View, unit: Unit) -> str:
    """In a few words; none if it is sound."""
    if not unit.durability:
        return c.say("sheet.destroyed")
    facts = [c.say("sheet.crippled")] if unit.damage_penalty else []
    facts += [] if unit.conscious else [c.say("sheet.knocked_out")]
    facts += [] if unit.id in view.units else [c.say("sheet.out_of_contact")]
    return c.say("cards.gap").join(facts)


def _draw_worth(c: Canvas, rect: Region, unit: Unit) -> None:
    design, durability = unit.design, unit.design.frame.durability // 2
    cost, half, given = design.cost, given_up(design, durability), given_up(design, unit.durability)
    words = c.say("sheet.worth_given" if given else "sheet.worth", cost=cost, half=half, n=given)
    c.text(words, rect, 13, DAMAGE if given else INK, align="right")
    c.tip(rect, c.say("sheet.worth.tip", cost=cost, half=half, durability=durability))


def _draw_abilities(c: Canvas, unit: Unit) -> None:
    """In full if a line holds them, and else by name."""
    abilities = [(pilot, each) for pilot in unit.design.pilots for each in pilot.abilities]
    full = [ability_words(each, c.say) for _, each in abilities]
    named = [c.say("sheet.ability", pilot=it.name, ability=each.name) for it, each in abilities]
    for words in ("　".join(full), c.say("cards.gap").join(named), "".join(named[:1]) + "…"):
        if c.fits(words, _ABILITIES.w, 12):
            break
    if abilities:
        c.text(words, _ABILITIES, 13, GAIN)
        c.tip(_ABILITIES, "\n".join(full))


def _draw_durability(c: Canvas, unit: Unit) -> None:
    words, pips = _DURABILITY.columns(64, REST, gap=4)
    label, number = words.rows(15, REST, gap=1)
    full = unit.design.frame.durability
    c.text(c.say("number.durability"), label, 12, SOFT)
    used = c.number(unit.durability, number.left_end(36), 20, align="left")
    c.text(f"/{full}", number.trim(left=used + 1, top=4).left_end(30), 12, SOFT)
    widgets.pips(c, pips.inset(0, 2), unit.durability, full, SIDE[unit.id.side])
    c.tip(_DURABILITY, c.say("tip.durability", half=full // 2, quarter=full // 4))


def _tint(total: Sum) -> str:
    return tint(next(iter(total.terms.values())), total.total)


def explain(c: Canvas, rect: Region, name: str, total: Sum) -> None:
    """A tip with the number's terms, and what it means."""
    meaning = c.say(f"tip.{name}", half=total.total // 2, quarter=total.total // 4)
    c.tip(rect, f"{c.say(f'number.{name}')} {with_terms(total, c.say)}\n{meaning}")


def _draw_numbers(c: Canvas, numbers: Numbers) -> None:
    boxes, line = _NUMBERS.rows(43, REST, gap=2)
    large, small = ("mobility", "speed", "defence", "evasion"), ("sight", "sensor", "stealth")
    for place, name in boxes.columns_for(large, gap=3):
        total, (label, number) = getattr(numbers, name), place.inset(1, 2).rows(16, REST)
        c.box(place, widgets.WELL)
        c.text(c.say(f"short.{name}"), label, 12, SOFT, align="centre")
        c.number(total.total, number, 20, _tint(total))
        explain(c, place, name, total)
    needs = [c.width(f"{c.say(f'short.{it}')} {getattr(numbers, it).total}", 12) for it in small]
    for place, name in zip(line.columns(*shares(needs), gap=5), small, strict=True):
        total = getattr(numbers, name)
        used = c.number(total.total, place, 13, _tint(total), "right")
        c.text(c.say(f"short.{name}"), place.trim(right=used + 2), 12, SOFT)
        explain(c, place, name, total)


def _crew_places(count: int) -> list[list[Region]]:
    """Of each pilot's photo, name and numbers. A pilot who is alone has them larger."""
    room = _CREW.trim(4, 2, 4, 3)
    if count == 1:
        photo, about = room.columns(68, REST)
        name, _, numbers = about.trim(top=3).rows(20, REST, 30)
        return [[photo.centred(64, 64), name.trim(left=4), numbers]]
    rows = (row.columns(20, 48, REST) for row in room.trim(top=16).equal_rows(count))
    return [[face.centred(20, 20), name.trim(2, right=-4), rest] for face, name, rest in rows]


def _draw_crew(c: Canvas, unit: Unit, numbers: Numbers) -> None:
    c.box(_CREW, widgets.CHIT)
    pilots = unit.design.pilots
    alone, names = len(pilots) == 1, ("judgement", "endurance", "skill")
    for index, (photo, label, row) in enumerate(_crew_places(len(pilots))):
        pilot, away = pilots[index], unit.out_until[index] or index in unit.dead
        if alone:
            pictures.photo(c, photo, pilot.art or pilot.id, 0.4 if away else 1)
        else:
            c.picture(art.of(pilot, c.px(photo.w - 2)), photo.center, 0.4 if away else 1)
        words = c.say.word(pilot.name)
        c.text(words, label, 15 if alone else 12, DAMAGE if away else INK)
        c.tip(photo, pilot_words(pilot, c.say))
        c.tip(label, pilot_words(pilot, c.say))
        skill = Sum(pilot=pilot.skills.get(unit.design.frame.type, 0))
        totals = (numbers.judgement[index], numbers.endurance[index], skill)
        for place, name, total in zip(row.equal_columns(3), names, totals, strict=True):
            if index == 0:
                above = place.move(0, -17).head(15)
                c.text(c.say(f"short.{name}"), above, 12, SOFT, align="centre")
            c.number(total.total, place, 19 if alone else 14, _tint(total))
            explain(c, place, name, total)
