"""An attack before the dice: each term, the exact chance, and the spread of damage."""

from game.battle.numbers import numbers
from game.battle.shots import Shot
from game.referee.words import Phrase
from game.text.narration import mark
from game.text.sums import with_terms
from game.ui.kit import art, emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARDBOARD, DAMAGE, INK, RULE, SOFT
from game.ui.kit.layout import Region, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, HEAVY, PLAIN
from game.ui.table.panel import open_panel


def percent(chance: float) -> str:
    """Never 0 or 100 unless it is certain."""
    return f"{round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))}%"


def draw_forecast(c: Canvas, shot: Shot, why_not: Phrase | None) -> None:
    target = shot.target
    defence = numbers(target, shot.rules, shot.exchange).defence.total
    name = f"{mark(target.id)} {c.say.word(target.design.name)}"
    subject = f"{c.say.word(shot.mount.card.name)} → {name}"
    note = c.say("forecast.target", durability=target.durability, defence=defence)
    room = open_panel(c, c.say("forecast.title"), subject, note)
    if why_not:
        c.emblem(emblems.CROSS, (room.centerx, room.y + 62), 54)
        c.paragraph(c.say.word(why_not), part(room, 0, 104, 0, 60), 20, DAMAGE, BOLD, "centre")
        c.paragraph(c.say("forecast.try"), part(room, 0, -48, 0, 0), 14, SOFT, align="centre")
        return
    _draw_sum(c, shot, part(room, -room.w - 6, 0, room.w + 12, 56))
    c.rule(room.x, room.y + 60, room.w, RULE)
    lethal = target.durability + defence
    _draw_chance(c, shot, lethal, part(room, 0, 66, 150, 0))
    c.fill(part(room, 158, 68, 1, -2), RULE)
    _draw_spread(c, shot, lethal, part(room, 168, 66, 0, 0))


def _draw_sum(c: Canvas, shot: Shot, rect: Region) -> None:
    items = [
        (
            "" if not n else "−" if value < 0 else "＋",
            f"term.{name}",
            abs(value) if n else value,
            INK,
        )
        for n, (name, value) in enumerate(shot.value.terms.items())
    ]
    items += [("＝", "number.attack", shot.value.total, BLUE), ("＋", "forecast.dice", 0, "")]
    items += [(c.say("forecast.against"), "number.evasion", shot.evasion.total, DAMAGE)]
    needs = [max(c.width(c.say(key), 12), 34 if ink else 62) + 10 for _, key, _, ink in items]
    for place, (sign, key, value, ink) in zip(columns(rect, needs), items, strict=True):
        c.text(sign, Region(place.x - 11, place.y + 20, 22, 34), 14, SOFT, align="centre")
        c.text(c.say(key), part(place, 1, 0, -1, 18), 12, SOFT, align="centre")
        tip = c.say(f"tip.{key}")
        if ink:
            c.text(c.say.word(value), part(place, 8, 20, -8, 0), 25, ink, HEAVY, "centre")
        else:
            for dx in (-15, 15):
                c.picture(art.die("white", None, c.px(38)), (place.centerx + dx, place.y + 38))
        if key == "number.evasion":
            tip = f"{c.say(key)} {with_terms(shot.evasion, c.say)}\n{tip}"
        c.tip(place, tip)


def _draw_chance(c: Canvas, shot: Shot, lethal: int, rect: Region) -> None:
    chance, least = shot.chance(), min(shot.rolls)
    c.text(c.say("forecast.chance"), part(rect, 0, 0, 0, 20), 14, SOFT)
    c.text(percent(float(chance)), figure := part(rect, 0, 24, 0, 56), 46, BLUE, HEAVY)
    total = sum(shot.rolls.values())
    c.tip(figure, c.say("tip.chance", ways=int(chance * total), total=total))
    key = (
        "forecast.sure" if shot.needs <= least else "forecast.needs" if chance else "forecast.never"
    )
    c.text(c.say(key, n=shot.needs), part(rect, 0, 84, 0, 22), 15)
    figures = (
        ("mean", f"{shot.mean_damage():.1f}", INK),
        ("lethal", percent(float(shot.chance(lethal))), DAMAGE),
    )
    for index, (name, value, ink) in enumerate(figures):
        row = part(rect, 0, 112 + 24 * index, 0, 24)
        used = c.text(value, row, 16, ink, HEAVY, "right")
        c.text(c.say(f"forecast.{name}"), part(row, 0, 0, -used - 4, 0), 13, SOFT)
        c.tip(row, c.say(f"tip.{name}"))


def _draw_spread(c: Canvas, shot: Shot, lethal: int, rect: Region) -> None:
    c.text(c.say("forecast.formula", n=shot.power.total), top := part(rect, 0, 0, 0, 20), 14)
    c.tip(top, f"{c.say('number.damage')} {with_terms(shot.power, c.say)}\n{c.say('tip.formula')}")
    total = sum(shot.rolls.values())
    # An opposed roll has 21 totals; the rarest, a pixel high, would not leave room for the rest.
    rolls = {roll: ways for roll, ways in shot.rolls.items() if ways * 36 * 2 >= total}
    c.text(c.say("forecast.tile"), part(rect, 0, 22, 120, 16), 12, SOFT, PLAIN)
    c.text(c.say("forecast.damage"), part(rect, 0, -40, 50, 20), 12)
    c.text(c.say("forecast.roll"), part(rect, 0, -20, 50, 20), 12, SOFT)
    for place, (roll, ways) in zip(
        columns(part(rect, 52, 0, 0, 0), len(rolls), 2), rolls.items(), strict=True
    ):
        amount = shot.damage_on(roll)
        kills = amount is not None and amount >= lethal
        fill = CARDBOARD if amount is None else DAMAGE if kills else "#3b8fd0"
        for tile in range(round(ways * 36 / total)):
            c.box(
                Region(place.x, place.bottom - 56 - 15 * tile, place.w, 13),
                BoxStyle(fill, INK, 1, 3),
            )
        words = c.say("forecast.miss") if amount is None else str(amount)
        c.text(words, part(place, 0, -40, 0, 20), 14, DAMAGE if kills else INK, align="centre")
        c.text(c.say.word(roll), part(place, 0, -20, 0, 20), 12, SOFT, PLAIN, "centre")
