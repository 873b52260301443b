"""The chance to hurt in small, with what can stop it: on tags and in lists."""

from game.battle.forecast import Effect, Forecast
from game.referee.dice import percent
from game.ui.board.tags import Tag
from game.ui.kit import emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle, star_path

FILLS = {
    Effect.MISS: FADED,
    Effect.ABSORBED: "#a59c90",
    Effect.GUARD: "#8fc1e8",
    Effect.SACRIFICE: "#f2a431",
    Effect.THROUGH: DAMAGE,
}
INKS = {Effect.GUARD: "#1f6aa8", Effect.SACRIFICE: "#a85f00", Effect.THROUGH: DAMAGE}
EMBLEMS = {
    Effect.GUARD: emblems.SHIELD,
    Effect.SACRIFICE: emblems.shape("M-31 -42H31V42H-31Z", FILLS[Effect.SACRIFICE])
    + emblems.shape("M6 -42L-10 -12L12 8L-4 42", None),
    Effect.THROUGH: emblems.shape(star_path(8, 47, 30), "#f0522a", INK, 5),
}
WIDTH, HEIGHT = 66, 24
_EMBLEM, _BAR = 17, 6


def likeliest(forecast: Forecast) -> Effect | None:
    """Of the ways in which it can hurt. Of two as likely, the milder."""
    return max(reversed(forecast.split), key=forecast.split.__getitem__) if forecast.hurt else None


def draw_odds(c: Canvas, rect: Region, forecast: Forecast) -> None:
    """The emblem of its likeliest effect, the chance, and below them a bar of the split."""
    above, bar = rect.rows(REST, _BAR, gap=1)
    emblem, figure = above.columns(_EMBLEM, REST, gap=1)
    if effect := likeliest(forecast):
        c.emblem(EMBLEMS[effect], emblem.center, _EMBLEM)
    c.number(percent(forecast.hurt), figure, 14, INK if effect else SOFT, "right")
    c.fill(bar, CARD)
    left = bar.x
    for each, chance in forecast.split.items():
        if chance:
            c.fill(Region(left, bar.y, bar.w * float(chance), bar.h), FILLS[each])
            left += bar.w * float(chance)
    c.box(bar, BoxStyle(None, INK, 1, 1))


def odds_tag(forecast: Forecast) -> Tag:
    effect = likeliest(forecast)
    emblem, paper = (EMBLEMS[effect], CARD) if effect else ("", FADED)
    return Tag(forecast.shot.target.place, percent(forecast.hurt), emblem=emblem, colour=paper)


def splash_tags(c: Canvas, forecast: Forecast) -> list[Tag]:
    """What any hit costs each unit around the target."""
    tags = []
    for unit, penetration in forecast.splash:
        friend = unit.id.side is forecast.shot.attacker.id.side
        words = c.say(
            "forecast.splash_friend" if friend else "forecast.splash", n=penetration.total
        )
        tags.append(
            Tag(unit.place, words=words, colour=FILLS[Effect.SACRIFICE] if friend else CARD)
        )
    return tags


def odds_tip(c: Canvas, forecast: Forecast) -> str:
    parts = (
        f"{c.say(f'effect.{it.name.lower()}')} {percent(n)}" for it, n in forecast.split.items()
    )
    return "\n".join([f"{c.say('forecast.hurt')} {percent(forecast.hurt)}", *parts])


def weapon_words(c: Canvas, forecast: Forecast) -> str:
    """Its name, and its uses if they are limited."""
    shot = forecast.shot
    name, left = shot.mount.card.name, shot.attacker.uses_left(shot.mount_index)
    return c.say.word(name) if left is None else c.say("forecast.limited", weapon=name, n=left)
