"""A unit's record sheet."""

from collections.abc import Callable, Mapping
from functools import partial

from game.battle.sheets import BodySheet
from game.battle.units import Unit
from game.battle.views import View
from game.referee.sums import Sum
from game.referee.words import Name
from game.text.cards import equipment_facts, pilot_words
from game.text.sums import with_terms
from game.ui.battle.cards import draw_slip, type_name
from game.ui.board import pieces
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, GOLD, INK, RULE, SIDE, SOFT, mixed
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.table.places import SHEET

BODY = part(SHEET, 194, 58, -10, -10)


def squares(sheet: BodySheet, rect: Region) -> dict[str, Region]:
    """Where each location lies."""
    ys, xs = zip(*((each.row, each.column) for each in sheet.locations), strict=True)
    lines = rows(rect, max(ys) - min(ys) + 1, 3)
    return {
        each.id: columns(lines[each.row - min(ys)], max(xs) - min(xs) + 1, 3)[each.column - min(xs)]
        for each in sheet.locations
    }


def slips(unit: Unit, rect: Region) -> dict[int, Region]:
    """Where each card lies, or lay."""
    found: dict[int, Region] = {}
    for id, square in squares(unit.design.frame.sheet, rect).items():
        here = [index for index, mount in enumerate(unit.design.mounts) if mount.location == id]
        room = part(square, 3, min(square.h * 0.33, 20 if square.w < 120 else 27), -4, -5)
        found |= dict(zip(here, rows(room, len(here), 2) if here else (), strict=True))
    return found


def draw_square(c: Canvas, sheet: BodySheet, id: str, rect: Region, fill: str | None) -> None:
    location, size = sheet.by_id[id], 12 if rect.w < 120 else 15
    c.box(rect, BoxStyle(fill, INK, 1.6, 4) if fill else BoxStyle("#e9dbb970", RULE, 1.2, 4))
    top, hit = part(rect, 5, 1, -5, size + 6), fill == DAMAGE
    numbers = ",".join(map(str, location.numbers))
    used = c.text(
        numbers, part(top, -top.w / 2, 0, 0, 0), size, CARD if hit else INK, HEAVY, "right"
    )
    ink = CARD if hit else INK if fill else SOFT
    room = part(top, 0, 0, -used - 3, 0)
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
    frame, sheet = unit.design.frame, unit.design.frame.sheet
    c.picture(art.watermark(frame.art or frame.id, frame.size, c.px(min(rect.size))), rect.center)
    for id, square in squares(sheet, rect).items():
        draw_square(c, sheet, id, square, (fills or {}).get(id))
    for index, slip in slips(unit, rect).items():
        mount = unit.design.mounts[index]
        name = c.say.word(mount.card.name)
        if index in unit.lost:
            c.box(slip, BoxStyle(None, RULE, 1.2, 4, dashed=True))
            c.emblem(emblems.CROSS, slip.center, min(slip.h, 20), 0.6)
            c.tip(slip, c.say("tip.lost", card=name))
            continue
        facts = [name, *equipment_facts(mount.card, c.say)]
        facts += [c.say("tip.tracking", n=mount.hardpoint.tracking)] if mount.card.weapon else []
        facts += [c.say("tip.uses_left", n=left)] if (left := unit.uses_left(index)) else []
        facts += [c.say("tip.spent")] if (spent := index in unit.fired | unit.guarded) else []
        action = partial(pick[index], index) if pick and index in pick else None
        lit = c.hotspot(slip, action, tip="\n".join(facts), label=name) and action
        fill = GOLD if index == picked else "#ffe9a8" if lit else FADED if spent else CARD
        draw_slip(c, slip, mount.card, fill, 13 if rect.w < 400 else 16)
        if spent:
            c.emblem(emblems.TICK, (slip.right - 7, slip.y + 4), 15)


def draw_name(c: Canvas, unit: Unit, rect: Region, size: float = 24) -> None:
    side = unit.id.side
    widgets.badge(c, side, unit.id.number, (rect.x + 14, rect.centery), 25)
    room = part(rect, 36, 0, -84 if unit.design.leader else 0, 0)
    used = c.text(c.say.word(unit.design.name), room, size, mixed(SIDE[side], INK, 0.4), HEAVY)
    if unit.design.leader:
        c.emblem(emblems.STAR, (room.x + used + 16, rect.centery), 23)
        c.text(c.say("sheet.leader"), leader := part(rect, used + 66, 0, 54, 0), 14)
        c.tip(leader.inflate(24, 0), c.say("tip.leader"))


def draw_sheet(c: Canvas, view: View, unit: Unit, types: Mapping[str, Name]) -> None:
    """All but the body, which `draw_body` adds."""
    frame, side = unit.design.frame, unit.id.side
    draw_name(c, unit, part(SHEET, 12, 12, 330, 34))
    c.text(c.say("sheet.title"), part(SHEET, -160, 10, -12, 18), 12, SOFT, align="right")
    kind = c.say(
        "sheet.kind", side=c.say(f"side.{side}"), type=type_name(types, frame.type), n=frame.size
    )
    c.text(kind, part(SHEET, -190, 28, -12, 18), 13, SIDE[side], align="right")
    c.rule(SHEET.x + 12, SHEET.y + 50, SHEET.w - 24, INK, 2)
    left = part(SHEET, 12, 56, 174, -10)
    c.emblem(emblems.burst("#e9dbb9"), centre := (left.centerx, left.y + 56), 112)
    figure = art.figure_of(frame, side, c.px(132))
    c.picture(figure, centre, 1 if unit.durability else 0.35)
    for index, (chit, meaning) in enumerate(pieces.chits(unit, view.rules.evade_bonus)):
        place = around((left.x + 11 + index // 4 * 152, left.y + 14 + index % 4 * 26), 24, 24)
        c.emblem(chit, place.center, 24)
        c.tip(place, c.say.word(meaning))
    row = part(left, 0, 112, 0, 40)
    c.text(c.say("number.durability"), part(row, 0, 0, 64, 15), 12, SOFT)
    used = c.text(str(unit.durability), part(row, 0, 16, 36, 24), 20, face=HEAVY)
    c.text(f"/{frame.durability}", part(row, used + 1, 20, 30, 20), 12, SOFT)
    widgets.pips(c, part(row, 68, 2, 0, -2), unit.durability, frame.durability, SIDE[side])
    c.tip(row, c.say("tip.durability", half=frame.durability // 2, quarter=frame.durability // 4))
    _draw_numbers(c, view, unit, part(left, 0, 156, 0, 68))
    _draw_crew(c, view, unit, part(left, 0, 229, 0, 0))


def _tint(total: Sum) -> str:
    change = total.total - next(iter(total.terms.values()))
    return GAIN if change > 0 else DAMAGE if change < 0 else INK


def _explained(c: Canvas, name: str, total: Sum) -> str:
    return f"{c.say(f'number.{name}')} {with_terms(total, c.say)}\n{c.say(f'tip.{name}')}"


def _draw_numbers(c: Canvas, view: View, unit: Unit, rect: Region) -> None:
    numbers = view.numbers(unit)
    large, small = ("mobility", "speed", "defence", "evasion"), ("sight", "sensor", "stealth")
    for place, name in zip(columns(part(rect, 0, 0, 0, 44), 4, 3), large, strict=True):
        total = getattr(numbers, name)
        c.box(place, widgets.WELL)
        c.text(c.say(f"short.{name}"), part(place, 1, 2, -1, 16), 12, SOFT, align="centre")
        c.text(str(total.total), part(place, 1, 18, -1, 24), 20, _tint(total), HEAVY, "centre")
        c.tip(place, _explained(c, name, total))
    needs = [c.width(f"{c.say(f'short.{it}')} {getattr(numbers, it).total}", 12) for it in small]
    for place, name in zip(columns(part(rect, 0, 48, 0, 0), needs, 5), small, strict=True):
        total = getattr(numbers, name)
        used = c.text(str(total.total), place, 13, _tint(total), HEAVY, "right")
        c.text(c.say(f"short.{name}"), part(place, 0, 0, -used - 2, 0), 12, SOFT)
        c.tip(place, _explained(c, name, total))


def _draw_crew(c: Canvas, view: View, unit: Unit, rect: Region) -> None:
    c.box(rect, widgets.CHIT)
    pilots, numbers, alone = unit.design.pilots, view.numbers(unit), len(unit.design.pilots) == 1
    names = ("judgement", "endurance", "skill")
    heads = columns(part(rect, 72, 2, -4, 15), 3)
    for place, name in zip(heads, names, strict=True):
        c.text(c.say(f"short.{name}"), place.move(0, 24 * alone), 12, SOFT, align="centre")
    for seat, row in enumerate(rows(part(rect, 4, 18, -4, -3), len(pilots))):
        pilot, away = pilots[seat], unit.out_until[seat] or seat in unit.dead
        photo = part(rect, 5, 6, 64, 64) if alone else around((row.x + 10, row.centery), 20, 20)
        if alone:
            c.box(photo, BoxStyle("#bcd8e0", INK, 1.2, 4))
        c.picture(art.of(pilot, c.px(photo.w - 2)), photo.center, 0.4 if away else 1)
        name_place = part(rect, 76, 5, -4, 20) if alone else part(row, 22, 0, 50, 0)
        words = c.say.word(pilot.name) + ("＊" if pilot.abilities and alone else "")
        c.text(words, name_place, 15 if alone else 12, DAMAGE if away else INK)
        c.tip(photo, pilot_words(pilot, c.say))
        c.tip(name_place, pilot_words(pilot, c.say))
        skill = Sum(pilot=pilot.skills.get(unit.design.frame.type, 0))
        totals = (numbers.judgement[seat], numbers.endurance[seat], skill)
        for head, name, total in zip(heads, names, totals, strict=True):
            place = Region(head.x, row.y + 26 * alone, head.w, row.h - 26 * alone)
            c.text(str(total.total), place, 19 if alone else 14, _tint(total), HEAVY, "centre")
            c.tip(place, _explained(c, name, total))
