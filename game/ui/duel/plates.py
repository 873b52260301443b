"""The name plate at the foot of each relic's stack."""

from game.duel.fighters import Fighter
from game.ui.duel import dice, pieces
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, FADED, GOLD, INK, SOFT
from game.ui.kit.layout import Region, columns, part
from game.ui.kit.typeset import HEAVY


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
    room, ink = rect.inflate(-12, -8), SOFT if fighter.fate else INK
    widgets.badge(c, *fighter.id, (room.x + 9, room.y + 13), 19)
    c.text(
        c.say.word(fighter.relic.name), part(room, 23, 0, 0, 26), 17 if rect.w > 150 else 14, ink
    )
    c.text(str(fighter.durability), part(room, 0, 26, 38, 22), 17, ink, HEAVY, "right")
    pieces.gauge(c, part(room, 42, 31, 0, 13), fighter)
    row, die = part(room, 0, 52, 0, 0), fighter.relic_die
    places = columns(row, max(len(fighter.weapons) + (die is not None), 3))
    size = min(places[0].w, 34)
    for index, place in enumerate(places[: len(fighter.weapons)]):
        draw_weapon(c, fighter, index, place.center, size)
    if die is not None:
        dice.die(c, die, (places[-1].centerx + 1, row.centery), size + 4, "gold")
