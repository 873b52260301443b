"""The name plate at the foot of each relic's stack."""

from game.duel.fighters import Fighter
from game.ui.duel import dice, pieces
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, FADED, GOLD, INK, SOFT
from game.ui.kit.layout import REST, Region


def draw_weapon(c: Canvas, fighter: Fighter, index: int, centre: Point, size: float) -> None:
    used = index in fighter.used
    c.picture(art.icon(fighter.weapons[index].art, c.px(size)), centre, 0.3 if used else 1)
    if used:
        c.emblem(emblems.CROSS, centre, size * 0.62)


def draw_plate(c: Canvas, rect: Region, fighter: Fighter, shown: bool) -> None:
    """`shown` is whether its sheet is the one on the table."""
    style = widgets.CHIT._replace(fill=FADED if fighter.fate else CARD, depth=3, rough=True)
    if shown:
        c.box(rect.inflate(6, 7).move(0, 1), widgets.CHIT._replace(fill=GOLD, radius=8, depth=0))
    c.box(rect, style)
    heading, durability, weapons = rect.inset(6, 4).rows(26, 22, REST)
    badge, name = heading.columns(18, REST, gap=5)
    number, gauge = durability.columns(38, REST, gap=4)
    ink, die = SOFT if fighter.fate else INK, fighter.relic_die
    widgets.badge(c, *fighter.id, badge.center, 19)
    c.text(c.say.word(fighter.relic.name), name, 17 if rect.w > 150 else 14, ink)
    c.number(fighter.durability, number, 17, ink, "right")
    pieces.gauge(c, gauge.centred(height=13), fighter)
    places = weapons.trim(top=4).equal_columns(max(len(fighter.weapons) + (die is not None), 3))
    size = min(places[0].w, 34)
    for index, place in enumerate(places[: len(fighter.weapons)]):
        draw_weapon(c, fighter, index, place.center, size)
    if die is not None:
        dice.die(c, die, places[-1].center, size + 4, "gold")
