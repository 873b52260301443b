"""A relic's record sheet: its durability, its pilot, and every target number."""

from game.duel.cards import DURABILITY, Pilot
from game.duel.checks import VALUES, Rating, targets
from game.duel.fighters import Fighter
from game.text.catalogue import Catalogue
from game.text.duel import weapon_facts, weapon_words
from game.ui.duel import dice, pieces
from game.ui.duel.plates import draw_weapon
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, FADED, GAIN, GOLD, INK, RULE, SIDE, SOFT, mixed
from game.ui.kit.layout import Region, around, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY, PLAIN
from game.ui.table.places import SHEET

_ROOM = part(SHEET, 16, 10, -16, -6)
_LABEL, _RATING_ROW = 206, 23


def pilot_words(pilot: Pilot, say: Catalogue) -> str:
    values = {name: getattr(pilot, name) for name in ("position", "hit", "power", "armour")}
    kind = say("duel.pilot.user.tip" if pilot.relic_user else "duel.pilot.plain.tip")
    return f"{say.word(pilot.name)}\n{say('duel.pilot.values', **values)}\n{kind}"


def draw_sheet(c: Canvas, fighter: Fighter, weapon: int | None = None) -> None:
    """`weapon` is the one in hand."""
    side, head = fighter.id.side, part(_ROOM, 0, 0, 0, 34)
    widgets.badge(c, *fighter.id, (head.x + 13, head.centery), 25)
    used = c.text(c.say.word(fighter.relic.name), part(head, 32, 0, 190, 0), 23, SIDE[side], HEAVY)
    if fighter.relic.transforms:
        c.text(c.say.word(fighter.sheet.name), part(head, used + 44, 2, -112, 0), 15)
    scale = c.say("duel.sheet.scale", n=fighter.relic.scale)
    c.text(scale, part(head, -108, 2, 0, 0), 13, SOFT, align="right")
    c.rule(head.x, head.bottom, head.w, INK, 2)
    picture, durability, pilot = columns(part(_ROOM, 0, 41, 0, 88), (96, 190, 170), 8)
    c.emblem(emblems.burst(FADED), picture.center, 88)
    pieces.figure(c, fighter, picture.center, 104)
    _draw_durability(c, durability, fighter)
    _draw_pilot(c, pilot, fighter)
    _draw_targets(c, part(_ROOM, 0, 135, 0, 0), fighter, weapon)


def _draw_durability(c: Canvas, rect: Region, fighter: Fighter) -> None:
    left = fighter.durability
    c.text(c.say("duel.durability"), part(rect, 0, 8, 84, 26), 14, SOFT)
    c.text(str(left), part(rect, 84, 0, 0, 36), 30, face=HEAVY, align="right")
    pieces.gauge(c, part(rect, 0, 40, 0, 17), fighter)
    safe = left == DURABILITY
    words = c.say("duel.sheet.no_fumble" if safe else "duel.sheet.fumble", n=f"{left:02}")
    c.text(words, part(rect, 0, 62, 0, 22), 15, GAIN if safe else DAMAGE, align="right")
    c.tip(rect, c.say("duel.sheet.fumble.tip"))


def _draw_pilot(c: Canvas, rect: Region, fighter: Fighter) -> None:
    pilot = fighter.pilot
    c.box(rect, widgets.CHIT)
    c.box(frame := part(rect, 6, 6, 56, 56), BoxStyle("#bcd8e0", INK, 1.2, 5))
    c.picture(art.face(pilot.art, c.px(56)), frame.center)
    c.text(c.say.word(pilot.name), part(rect, 68, 6, -4, 22), 16)
    if fighter.pilot.relic_user:
        dice.die(c, fighter.relic_die, (rect.right - 26, rect.y + 47), 40, "gold")
        c.paragraph(c.say("duel.sheet.die"), part(rect, 68, 30, -46, 36), 12, SOFT, middle=True)
    kind = c.say("duel.pilot.user" if pilot.relic_user else "duel.pilot.plain")
    c.text(kind, part(rect, 6, -23, -6, 20), 13, GAIN if pilot.relic_user else SOFT)
    c.tip(rect, pilot_words(pilot, c.say))


def _draw_targets(c: Canvas, rect: Region, fighter: Fighter, in_hand: int | None) -> None:
    ratings = {
        "position": fighter.position_rating,
        "hit": fighter.hit_rating,
        "armour": fighter.armour_rating,
    }
    powers = [fighter.power_rating(weapon) for weapon in fighter.weapons]
    every = [targets(each) for each in (*ratings.values(), *powers)]
    # Down to the level that every value reaches.
    sure = min(sum(target >= VALUES[-1] for target in each) for each in every)
    levels = range(max(map(len, every)), max(sure, 1) - 1, -1)
    row = part(rect, 0, 0, 0, 22)
    c.box(row, widgets.BANNER._replace(radius=3))
    c.text(c.say("duel.sheet.levels"), part(row, 8, 0, _LABEL - 12, 0), 13, GOLD)
    for place, level in zip(columns(part(row, _LABEL, 0, 0, 0), len(levels)), levels, strict=True):
        c.text(str(level), place, 15, GOLD, HEAVY, "centre")
    c.tip(row, c.say("duel.sheet.levels.tip"))
    for name, rating in ratings.items():
        row = Region(rect.x, row.bottom, rect.w, _RATING_ROW)
        c.text(c.say(f"duel.rating.{name}"), part(row, 8, 0, 130, 0), 14)
        c.text(str(rating.base), part(row, 140, 0, _LABEL - 152, 0), 13, SOFT, align="right")
        _draw_row(c, row, rating, levels, INK)
    height = min(42, (rect.bottom - row.bottom) / max(len(powers), 1))
    for index, (weapon, rating) in enumerate(zip(fighter.weapons, powers, strict=True)):
        row = Region(rect.x, row.bottom, rect.w, height)
        if index == in_hand:
            c.fill(row, mixed(GOLD, "#ffffff", 0.45))
        ink = SOFT if index in fighter.used else INK
        draw_weapon(c, fighter, index, (row.x + 19, row.centery), height - 6)
        words = around((row.x + 20 + _LABEL / 2, row.centery), _LABEL - 42, min(height - 2, 34))
        facts = c.say("duel.fact.gap").join(weapon_facts(weapon, c.say)[1:3])
        top = part(words, 0, 0, 0, words.h / 2) if facts else words
        c.text(c.say.word(weapon.name), part(top, 0, 0, -34, 0), 14, ink)
        c.text(str(weapon.power), part(top, 0, 0, -11, 0), 13, SOFT, align="right")
        c.text(facts, part(words, 0, words.h / 2, 0, 0), 12, SOFT, PLAIN)
        _draw_row(c, row, rating, levels, ink)
        c.tip(row, weapon_words(weapon, c.say))


def _draw_row(c: Canvas, row: Region, rating: Rating, levels: range, ink: str) -> None:
    c.rule(row.x, row.bottom - 1, row.w, RULE)
    by_level, reached = dict(enumerate(targets(rating), 1)), False
    for place, level in zip(columns(part(row, _LABEL, 0, 0, 0), len(levels)), levels, strict=True):
        c.fill(part(place, 0, 0, 1, 0), FADED)
        if level in by_level and not reached:
            reached = by_level[level] >= VALUES[-1]
            number = f"{min(by_level[level], VALUES[-1]):02}"
            c.text(number, place.inflate(-3, 0), 14, SOFT if reached else ink, align="centre")
