"""A relic's record sheet: its durability, its pilot, and every target number."""

from collections.abc import Iterable

from game.duel.cards import DURABILITY, Pilot
from game.duel.checks import VALUES, Rating, targets
from game.duel.fighters import Fighter
from game.text.catalogue import Catalogue
from game.text.duel import weapon_facts, weapon_words
from game.ui.duel import dice, pieces
from game.ui.duel.plates import draw_weapon
from game.ui.kit import emblems, headings, pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, FADED, GAIN, GOLD, INK, RULE, SIDE, SOFT, mixed
from game.ui.kit.layout import REST, Region
from game.ui.kit.typeset import PLAIN
from game.ui.table.places import TALL_SHEET

LABEL, RATING_ROW, TALLEST_WEAPON_ROW = 206, 23, 42
_HEADING, _ABOUT, _TARGETS = TALL_SHEET.trim(16, 10, 16, 6).rows(36, 88, REST, gap=5)
_PORTRAIT, _DURABILITY, _PILOT = _ABOUT.columns(96, REST, 170, gap=8)
_LEVELS, _RATINGS, _WEAPONS = _TARGETS.rows(22, 3 * RATING_ROW, REST)


def pilot_words(pilot: Pilot, say: Catalogue) -> str:
    values = {name: getattr(pilot, name) for name in ("position", "hit", "power", "armour")}
    kind = say("duel.pilot.user.tip" if pilot.relic_user else "duel.pilot.plain.tip")
    return f"{say.word(pilot.name)}\n{say('duel.pilot.values', **values)}\n{kind}"


def draw_sheet(c: Canvas, fighter: Fighter, weapon: int | None = None) -> None:
    """`weapon` is the one that is chosen."""
    heading, rule = _HEADING.rows(REST, 2)
    name, ink = c.say.word(fighter.relic.name), SIDE[fighter.id.side]
    used = headings.unit_heading(c, heading.left_end(224), fighter.id, name, 23, ink)
    form, scale = heading.trim(left=used + 10, top=2).columns(REST, 108, gap=4)
    if fighter.relic.transforms:
        c.text(c.say.word(fighter.sheet.name), form, 15)
    c.text(c.say("duel.sheet.scale", n=fighter.relic.scale), scale, 13, SOFT, align="right")
    c.fill(rule, INK)
    c.emblem(emblems.burst(FADED), _PORTRAIT.center, 88)
    pieces.figure(c, fighter, _PORTRAIT.center, 104)
    _draw_durability(c, fighter)
    _draw_pilot(c, fighter)
    _draw_targets(c, fighter, weapon)


def _draw_durability(c: Canvas, fighter: Fighter) -> None:
    top, gauge, fumbles = _DURABILITY.rows(36, 17, 24, gap=4)
    label, number = top.columns(84, REST)
    left, safe = fighter.durability, fighter.durability == DURABILITY
    c.text(c.say("duel.durability"), label.trim(top=6), 14, SOFT)
    c.number(left, number, 30, align="right")
    pieces.gauge(c, gauge, fighter)
    words = c.say("duel.sheet.no_fumble" if safe else "duel.sheet.fumble", n=f"{left:02}")
    c.text(words, fumbles, 15, GAIN if safe else DAMAGE, align="right")
    c.tip(_DURABILITY, c.say("duel.sheet.fumble.tip"))


def _draw_pilot(c: Canvas, fighter: Fighter) -> None:
    top, kind = _PILOT.trim(6, 6, 4, 3).rows(56, 20, gap=3)
    photo, about = top.columns(56, REST, gap=6)
    name, relic_die = about.rows(22, 36, gap=2)
    pilot, user = fighter.pilot, fighter.pilot.relic_user
    c.box(_PILOT, widgets.CHIT)
    pictures.photo(c, photo, pilot.art)
    c.text(c.say.word(pilot.name), name, 16)
    if user:
        label, die = relic_die.columns(REST, 42)
        dice.die(c, fighter.relic_die, die.center, 40, "gold")
        c.paragraph(c.say("duel.sheet.die"), label, 12, SOFT, middle=True)
    words = c.say("duel.pilot.user" if user else "duel.pilot.plain")
    c.text(words, kind, 13, GAIN if user else SOFT)
    c.tip(_PILOT, pilot_words(pilot, c.say))


def _draw_targets(c: Canvas, fighter: Fighter, chosen: int | None) -> None:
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
    c.box(_LEVELS, widgets.BANNER._replace(radius=3))
    c.text(c.say("duel.sheet.levels"), _LEVELS.left_end(LABEL).trim(left=8, right=4), 13, GOLD)
    for level, place in _cells(_LEVELS, levels):
        c.number(level, place, 15, GOLD)
    c.tip(_LEVELS, c.say("duel.sheet.levels.tip"))
    for row, (name, rating) in _RATINGS.rows_for(ratings.items()):
        label, base = row.left_end(LABEL).trim(left=8, right=12).columns(130, REST)
        c.text(c.say(f"duel.rating.{name}"), label, 14)
        c.text(str(rating.base), base, 13, SOFT, align="right")
        _draw_row(c, row, rating, levels, INK)
    weapons = _WEAPONS.head(min(_WEAPONS.h, TALLEST_WEAPON_ROW * len(powers)))
    for index, row in enumerate(weapons.equal_rows(len(powers))):
        if index == chosen:
            c.fill(row, mixed(GOLD, "#ffffff", 0.45))
        ink = SOFT if index in fighter.used else INK
        _draw_weapon_label(c, row.left_end(LABEL), fighter, index, ink)
        _draw_row(c, row, powers[index], levels, ink)
        c.tip(row, weapon_words(fighter.weapons[index], c.say))


def _draw_weapon_label(c: Canvas, rect: Region, fighter: Fighter, index: int, ink: str) -> None:
    icon, words = rect.centred(height=min(rect.h - 2, 34)).columns(38, 164, gap=3)
    weapon = fighter.weapons[index]
    facts = c.say("duel.fact.gap").join(weapon_facts(weapon, c.say)[1:3])
    above, below = words.equal_rows(2) if facts else (words, words)
    draw_weapon(c, fighter, index, icon.center, rect.h - 6)
    c.text(c.say.word(weapon.name), above.trim(right=34), 14, ink)
    c.text(str(weapon.power), above.trim(right=11), 13, SOFT, align="right")
    c.text(facts, below, 12, SOFT, PLAIN)


def _cells(row: Region, levels: range) -> Iterable[tuple[int, Region]]:
    return zip(levels, row.trim(left=LABEL).equal_columns(len(levels)), strict=True)


def _draw_row(c: Canvas, row: Region, rating: Rating, levels: range, ink: str) -> None:
    c.fill(row.foot(1), RULE)
    by_level, reached = dict(enumerate(targets(rating), 1)), False
    for level, place in _cells(row, levels):
        c.fill(place.left_end(1), FADED)
        if level in by_level and not reached:
            reached = by_level[level] >= VALUES[-1]
            number = f"{min(by_level[level], VALUES[-1]):02}"
            c.text(number, place.inset(1.5, 0), 14, SOFT if reached else ink, align="centre")
