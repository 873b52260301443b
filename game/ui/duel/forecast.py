"""A shot before the dice: its chances in figures, and a chart of the loss."""

from collections.abc import Mapping

from game.duel import damage
from game.referee.dice import percent
from game.referee.sides import Side
from game.ui.kit import stats
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, INK, RULE, SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import PLAIN

_LOSSES = (0, 1, *damage.LOSSES, damage.EXPLOSION)
_BAR = "#3b8fd0"
_HEADLINE, _HEADLINE_LABEL, _TITLE, _CAPTION = 52, 48, 24, 18


def draw_figures(
    c: Canvas, rect: Region, side: Side, hit: float | None, others: Mapping[str, str]
) -> None:
    headline, rest = rect.rows(_HEADLINE, REST, gap=2)
    if hit is not None:
        label, figure = headline.columns(_HEADLINE_LABEL, REST)
        c.text(c.say("duel.odds.hit"), label.trim(top=6), 14, SOFT)
        c.number(percent(hit), figure, 40, SIDE[side], "right")
    for row, (name, value) in rest.rows_for(others.items()):
        stats.line(c, row, c.say(f"duel.odds.{name}"), value, (13, 16))
        c.tip(row, c.say(f"duel.odds.{name}.tip"))


def draw_chart(
    c: Canvas, rect: Region, title: str, chances: Mapping[int, float], durability: int
) -> None:
    heading, chart = rect.rows(_TITLE, REST, gap=_CAPTION)
    c.text(title, heading, 13, SOFT)
    for column, loss in chart.columns_for(_LOSSES, gap=3):
        room, caption = column.inset(-2, 0).rows(REST, _CAPTION, gap=2)
        fatal = loss >= durability
        if chance := chances.get(loss, 0):
            bar = room.foot(max(3, round(room.h * chance / max(chances.values()))))
            fill = DAMAGE if fatal else _BAR if loss else RULE
            c.box(bar.inset(4, 0), BoxStyle(fill, INK, 1.1, 3))
            c.text(percent(chance), bar.move(0, -_CAPTION).head(16), 12, INK, PLAIN, "centre")
        label = c.say("duel.odds.blast") if loss == damage.EXPLOSION else str(loss)
        c.text(label, caption, 13, DAMAGE if fatal else INK, align="centre")
    c.fill(chart.foot(_CAPTION + 2).head(1), SOFT)
    c.tip(rect, c.say("duel.odds.chart.tip"))
