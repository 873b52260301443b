"""An attack before the dice: each term, the exact chance, and the spread of damage."""

from game.battle.numbers import numbers
from game.battle.shots import Shot
from game.referee.words import Phrase
from game.text.narration import mark
from game.text.sums import with_terms
from game.ui.kit import art, emblems, stats
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARDBOARD, DAMAGE, INK, RULE, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, HEAVY, PLAIN
from game.ui.table.panel import ROOM, open_panel

LINE = 20
_SUM, _RULE, _ODDS = ROOM.rows(56, 1, REST, gap=4.5)
_CHANCE, _DIVIDER, _SPREAD = _ODDS.columns(150, 1, REST, gap=8.5)
_CROSS, _WHY_NOT, _, _ADVICE = ROOM.trim(top=20).rows(84, 60, REST, 48)


def percent(chance: float) -> str:
    """Never 0 or 100 unless it is certain."""
    return f"{round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))}%"


def draw_forecast(c: Canvas, shot: Shot, why_not: Phrase | None) -> None:
    target = shot.target
    defence = numbers(target, shot.rules, shot.exchange).defence.total
    name = f"{mark(target.id)} {c.say.word(target.design.name)}"
    subject = f"{c.say.word(shot.mount.card.name)} → {name}"
    note = c.say("forecast.target", durability=target.durability, defence=defence)
    open_panel(c, c.say("forecast.title"), subject, note)
    if why_not:
        c.emblem(emblems.CROSS, _CROSS.center, 54)
        c.paragraph(c.say.word(why_not), _WHY_NOT, 20, DAMAGE, BOLD, "centre")
        c.paragraph(c.say("forecast.try"), _ADVICE, 14, SOFT, align="centre")
        return
    lethal = target.durability + defence
    _draw_sum(c, shot)
    c.fill(_RULE, RULE)
    _draw_chance(c, shot, lethal)
    c.fill(_DIVIDER.inset(0, 2), RULE)
    _draw_spread(c, shot, lethal)


def _draw_sum(c: Canvas, shot: Shot) -> None:
    (first, base), *others = shot.value.terms.items()
    items = [
        ("", f"term.{first}", base, INK),
        *(("−" if value < 0 else "＋", f"term.{name}", abs(value), INK) for name, value in others),
        ("＝", "number.attack", shot.value.total, BLUE),
        ("＋", "forecast.dice", None, INK),
        (c.say("forecast.against"), "number.evasion", shot.evasion.total, DAMAGE),
    ]
    needs = (max(c.width(c.say(key), 12), 62 if n is None else 34) + 10 for _, key, n, _ in items)
    places = _SUM.inset(-6, 0).columns(*shares(needs))
    for place, (sign, key, value, ink) in zip(places, items, strict=True):
        label, number = place.rows(18, REST, gap=2)
        c.text(sign, Region.around(number.midleft, 22), 14, SOFT, align="centre")
        c.text(c.say(key), label.inset(1, 0), 12, SOFT, align="centre")
        if value is None:
            for die in number.centred(60).equal_columns(2):
                c.picture(art.die("white", None, c.px(38)), die.center)
        else:
            c.text(c.say.word(value), number.inset(8, 0), 25, ink, HEAVY, "centre")
        tip = c.say(f"tip.{key}")
        if key == "number.evasion":
            tip = f"{c.say(key)} {with_terms(shot.evasion, c.say)}\n{tip}"
        c.tip(place, tip)


def _draw_chance(c: Canvas, shot: Shot, lethal: int) -> None:
    title, number, needs, results = _CHANCE.rows(LINE, 56, 24, 48, gap=4)
    chance, total = shot.chance(), sum(shot.rolls.values())
    c.text(c.say("forecast.chance"), title, 14, SOFT)
    c.number(percent(float(chance)), number, 46, BLUE, "left")
    c.tip(number, c.say("tip.chance", ways=int(chance * total), total=total))
    key = "sure" if shot.needs <= min(shot.rolls) else "needs" if chance else "never"
    c.text(c.say(f"forecast.{key}", n=shot.needs), needs, 15)
    mean = "mean", f"{shot.mean_damage():.1f}", INK
    kill = "lethal", percent(float(shot.chance(lethal))), DAMAGE
    for row, (name, value, ink) in results.rows_for((mean, kill)):
        stats.line(c, row, c.say(f"forecast.{name}"), value, (13, 16), (SOFT, ink))
        c.tip(row, c.say(f"tip.{name}"))


def _draw_spread(c: Canvas, shot: Shot, lethal: int) -> None:
    formula, chart = _SPREAD.rows(LINE, REST, gap=2)
    labels, bars = chart.columns(50, REST, gap=2)
    _, damage, roll = labels.rows(REST, LINE, LINE)
    c.text(c.say("forecast.formula", n=shot.power.total), formula, 14)
    power = with_terms(shot.power, c.say)
    c.tip(formula, f"{c.say('number.damage')} {power}\n{c.say('tip.formula')}")
    c.text(c.say("forecast.tile"), chart.head(16).left_end(120), 12, SOFT, PLAIN)
    c.text(c.say("forecast.damage"), damage, 12)
    c.text(c.say("forecast.roll"), roll, 12, SOFT)
    total = sum(shot.rolls.values())
    # An opposed roll has 21 totals; the rarest, a pixel high, would not leave room for the rest.
    rolls = {roll: ways for roll, ways in shot.rolls.items() if ways * 36 * 2 >= total}
    for bar, (rolled, ways) in bars.columns_for(rolls.items(), gap=2):
        tiles, damage, roll = bar.rows(REST, LINE, LINE)
        amount = shot.damage_on(rolled)
        kills = amount is not None and amount >= lethal
        fill = CARDBOARD if amount is None else DAMAGE if kills else "#3b8fd0"
        for tile in range(round(ways * 36 / total)):
            c.box(tiles.trim(bottom=3 + 15 * tile).foot(13), BoxStyle(fill, INK, 1, 3))
        words = c.say("forecast.miss") if amount is None else str(amount)
        c.text(words, damage, 14, DAMAGE if kills else INK, align="centre")
        c.text(c.say.word(rolled), roll, 12, SOFT, PLAIN, "centre")
