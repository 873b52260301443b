"""An attack before the dice: each term, the chance to hurt, and what each roll comes to."""

from collections import Counter

from game.battle.forecast import Effect, Forecast, RollOutcome
from game.battle.numbers import numbers
from game.battle.shots import Shot
from game.referee.dice import TWO_D6, percent
from game.referee.words import Phrase
from game.text.cards import trait_meanings, trait_names
from game.text.narration import mark
from game.text.sums import with_terms
from game.ui.battle.odds import EMBLEMS, FILLS, INKS, likeliest, weapon_words
from game.ui.kit import art, emblems, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARD, DAMAGE, GOLD, INK, KNOCKED_OUT, RULE, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, HEAVY, PLAIN
from game.ui.table.panel import ROOM, open_panel
from game.ui.table.places import PANEL

LINE, _SMALL_LINE, _TILE = 19, 16, 12
_SUM, _RULE, _ODDS, _GRAVE = ROOM.trim(bottom=-2).rows(52, 1, REST, 23, gap=4)
_CHANCE, _DIVIDER, _SPREAD = _ODDS.columns(176, 1, REST, gap=7)
_CROSS, _WHY_NOT, _, _ADVICE = ROOM.trim(top=20).rows(84, 60, REST, 48)


def draw_forecast(c: Canvas, forecast: Forecast, why_not: Phrase | None) -> None:
    shot, target = forecast.shot, forecast.shot.target
    defence = numbers(target, shot.rules, shot.exchange).defence.total
    subject = f"{weapon_words(c, forecast)} → {mark(target.id)} {c.say.word(target.design.name)}"
    note = c.say("forecast.target", durability=target.durability, defence=defence)
    open_panel(c, c.say("forecast.title"), subject, note)
    _draw_traits(c, shot)
    if why_not:
        c.emblem(emblems.CROSS, _CROSS.center, 54)
        c.paragraph(c.say.word(why_not), _WHY_NOT, 20, DAMAGE, BOLD, "centre")
        c.paragraph(c.say("forecast.try"), _ADVICE, 14, SOFT, align="centre")
        return
    _draw_sum(c, shot)
    c.fill(_RULE, RULE)
    _draw_hurt(c, forecast)
    c.fill(_DIVIDER.inset(0, 2), RULE)
    _draw_spread(c, forecast)
    _draw_grave(c, forecast)


def _draw_traits(c: Canvas, shot: Shot) -> None:
    """Across the top edge of the panel. The figures below have counted them already."""
    room = PANEL.inset(12, 0).head(20).move(0, -11)
    for name, tip in zip(trait_names(shot.traits), trait_meanings(shot.traits, c.say), strict=True):
        place = room.right_end(c.width(words := c.say.word(name), 14) + 16)
        c.box(place, BoxStyle(GOLD, INK, 1.2, 5))
        c.text(words, place, 14, align="centre")
        c.tip(place, tip)
        room = room.trim(right=place.w + 5)


def _draw_sum(c: Canvas, shot: Shot) -> None:
    (first, base), *others = shot.value.terms.items()
    items = [
        ("", f"term.{first}", base, INK),
        *(("−" if value < 0 else "＋", f"term.{name}", abs(value), INK) for name, value in others),
        ("＝", "number.attack", shot.value.total, BLUE),
        ("＋", "forecast.dice", None, INK),
        (c.say("forecast.against"), "number.evasion", shot.evasion.total, DAMAGE),
    ]
    needs = (max(c.width(c.say(key), 12), 76 if n is None else 34) + 10 for _, key, n, _ in items)
    places = _SUM.inset(-6, 0).columns(*shares(needs))
    for place, (sign, key, value, ink) in zip(places, items, strict=True):
        label, number = place.rows(18, REST, gap=2)
        c.text(sign, Region.around(number.midleft, 22), 14, SOFT, align="centre")
        c.text(c.say(key), label.inset(1, 0), 12, SOFT, align="centre")
        if value is None:
            for die in number.centred(54).equal_columns(2):
                c.picture(art.die("white", None, c.px(34)), die.center)
        else:
            c.text(c.say.word(value), number.inset(8, 0), 25, ink, HEAVY, "centre")
        tip = c.say(f"tip.{key}")
        if key == "number.evasion":
            tip = f"{c.say(key)} {with_terms(shot.evasion, c.say)}\n{tip}"
        c.tip(place, tip)


def _draw_hurt(c: Canvas, forecast: Forecast) -> None:
    title, headline, parts = _CHANCE.rows(LINE, REST, 3 * LINE + 3)
    effect = likeliest(forecast)
    c.text(c.say("forecast.hurt"), title, 14, SOFT)
    number, emblem = headline.columns(REST, 36, gap=2)
    used = c.number(percent(forecast.hurt), number, 40, INKS[effect] if effect else SOFT, "left")
    if effect:
        c.emblem(EMBLEMS[effect], (number.x + used + 2 + emblem.w / 2, emblem.centery), 32)
    c.tip(title.union(headline), c.say("tip.hurt"))
    for row, (each, chance) in parts.rows_for(forecast.split.items()):
        name, (emblem, words) = each.name.lower(), row.columns(17, REST, gap=3)
        c.emblem(EMBLEMS[each], emblem.center, 17, 1 if chance else 0.35)
        inks = (INK, INKS[each]) if chance else (SOFT, SOFT)
        stats.line(c, words, c.say(f"effect.{name}"), percent(chance), (13, 14), inks)
        c.tip(row, c.say(f"tip.effect.{name}"))


def _draw_grave(c: Canvas, forecast: Forecast) -> None:
    """A knock-out and a kill: the chance whatever the target does, and without a sacrifice."""
    both = ("knock_out", forecast.knock_out, KNOCKED_OUT), ("kill", forecast.kill, INK)
    for place, (name, chance, fill) in _GRAVE.columns_for(both, gap=6):
        forced, at_most = chance(True), chance(False)
        c.box(place, BoxStyle(fill, INK, 1, 5) if at_most else widgets.WELL)
        room, ink = place.inset(7, 0), CARD if at_most else SOFT
        room = room.trim(left=c.text(c.say(f"forecast.{name}"), room, 13, ink) + 5)
        used = c.number(percent(forced), room, 14, GOLD if forced else ink, "left")
        if percent(at_most) != percent(forced):
            words = c.say("forecast.unless", percent=percent(at_most))
            c.text(words, room.trim(left=used + 4), 12, ink, align="right")
        c.tip(place, c.say(f"tip.{name}", forced=percent(forced), at_most=percent(at_most)))


def _draw_spread(c: Canvas, forecast: Forecast) -> None:
    shot = forecast.shot
    formula, chart = _SPREAD.rows(LINE, REST, gap=1)
    labels, bars = chart.columns(50, REST, gap=1)
    _, damage, roll = labels.rows(REST, _SMALL_LINE, _SMALL_LINE)
    c.text(c.say("forecast.formula", n=shot.power.total), formula, 13)
    power = with_terms(shot.power, c.say)
    c.tip(formula, f"{c.say('number.damage')} {power}\n{c.say('tip.formula')}")
    c.text(c.say("forecast.damage"), damage, 12)
    c.text(c.say("forecast.roll"), roll, 12, SOFT)
    c.tip(bars.trim(top=2 * _SMALL_LINE), c.say("tip.tiles"))
    _draw_corners(c, chart.head(2 * _SMALL_LINE), forecast)
    total = sum(shot.rolls.values())
    # An opposed roll has 21 totals; the rarest, a pixel high, would not leave room for the rest.
    rolls = {roll: ways for roll, ways in shot.rolls.items() if ways * 36 * 2 >= total}
    for bar, (rolled, ways) in bars.columns_for(rolls.items(), gap=2):
        tiles, damage, roll = bar.rows(REST, _SMALL_LINE, _SMALL_LINE)
        amount, outcomes = shot.damage_on(rolled), forecast.by_roll[rolled]
        _draw_tiles(c, tiles, round(ways * 36 / total), outcomes)
        if len(rolls) > len(TWO_D6) and rolled % 2:
            continue  # Every other label is all that the narrower piles have room for.
        if kills := any(it.kills for it in outcomes):
            c.box(damage.inset(-1, 0), BoxStyle(INK, None, radius=3))
        words = c.say("forecast.miss") if amount is None else str(amount)
        c.text(words, damage.inset(-1, 0), 13, GOLD if kills else INK, align="centre")
        c.text(c.say.word(rolled), roll.inset(-1, 0), 12, SOFT, PLAIN, "centre")


def _draw_corners(c: Canvas, rect: Region, forecast: Forecast) -> None:
    """The chance to hit, and the part of it that comes to nothing, where the tiles leave room."""
    shot, left, right = forecast.shot, rect.left_end(122), rect.right_end(84)
    chance, total = shot.chance(), sum(shot.rolls.values())
    key = "sure" if shot.needs <= min(shot.rolls) else "needs" if chance else "never"
    above, below = left.equal_rows(2)
    c.text(c.say("forecast.hit", percent=percent(chance)), above, 13)
    c.text(c.say(f"forecast.{key}", n=shot.needs), below, 12, SOFT, PLAIN)
    c.tip(left, c.say("tip.chance", ways=int(chance * total), total=total))
    if absorbed := forecast.of_effect(Effect.ABSORBED):
        above, below = right.equal_rows(2)
        c.text(c.say("effect.absorbed"), above, 12, SOFT, align="right")
        used = c.text(percent(absorbed), below, 12, SOFT, align="right")
        swatch = below.trim(right=used + 4).right_end(14).inset(0, 3)
        c.box(swatch, BoxStyle(FILLS[Effect.ABSORBED], INK, 1, 2))
        c.tip(right, c.say("tip.effect.absorbed"))


def _draw_tiles(c: Canvas, rect: Region, count: int, outcomes: Counter[RollOutcome]) -> None:
    """The location decides the effect, so each has its share of the pile, the gravest lowest."""
    effects = sorted((it.effect for it in outcomes.elements()), reverse=True)
    for index in range(count):
        tile = rect.trim(bottom=1 + _TILE * index).foot(_TILE - 1)
        own = effects[index * len(effects) // count : (index + 1) * len(effects) // count]
        c.box(tile, BoxStyle(FILLS[own[0]], INK, 1, 2))
        inside = tile.inset(1)
        for effect in sorted(set(own) - {own[0]}, reverse=True):
            share = 1 - own.index(effect) / len(own)
            c.fill(inside.right_end(inside.w * share), FILLS[effect])
