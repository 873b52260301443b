"""The course of a battle on the result screen: the score by turn, and the turning points."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count, pairwise

from game.battle.course import Scores, TurningPoint
from game.battle.views import View
from game.referee.sides import SIDES, Side
from game.text.lines import Named, worded
from game.text.narration import MARKS, named
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import FADED, GOLD, INK, RULE, SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import Button
from game.ui.table.log import draw_words

MOST_POINTS = 4
_TITLE, _AXIS, _SCALE, _TOTALS, _LABEL = 26, 18, 40, 56, 20
_MOST_LABELS = 16


def _open_sheet(c: Canvas, rect: Region, title: str, note: str = "") -> Region:
    heading, room = widgets.sheet(c, rect).rows(_TITLE, REST, gap=6)
    used = c.text(title, heading, 19)
    c.text(note, heading.trim(left=used + 20), 13, SOFT, align="right")
    return room


def _step(highest: int) -> int:
    """Between the chart's rules, so that there are no more than four."""
    steps = (int(n * 10**power) for power in count() for n in (1, 2, 5))
    return next(step for step in steps if step * 4 >= highest)


def draw_chart(
    c: Canvas, rect: Region, scores: Sequence[Scores], points: Sequence[TurningPoint]
) -> None:
    room = _open_sheet(c, rect, c.say("result.by_turn"), c.say("result.by_turn.note"))
    plot, turns = room.trim(_SCALE, 8, _TOTALS, _AXIS + 6), max(len(scores) - 1, 1)
    highest = max(4, *(score for each in scores for score in each.values()))
    width = plot.w / turns

    def spot(turn: int, score: int) -> Point:
        return plot.x + width * turn, plot.bottom - plot.h * score / highest

    for score in range(0, highest + 1, _step(highest)):
        y = spot(0, score)[1]
        c.rule(plot.x, y, plot.w, FADED if score else RULE, 1.5)
        c.text(str(score), Region(room.x, y - 8, _SCALE - 12, 16), 12, SOFT, PLAIN, "right")
    turning = {point.turn for point in points}
    for turn, each in enumerate(scores[1:], 1):
        column = Region(spot(turn, 0)[0] - width / 2, plot.y, width, room.bottom - plot.y)
        label = Region.around(column.foot(_AXIS).center, 26, _AXIS)
        if turn in turning:
            c.box(label, widgets.WELL._replace(fill=GOLD))
        if turn in turning or turn % -(-turns // _MOST_LABELS) == 0:
            c.text(str(turn), label, 13, INK if turn in turning else SOFT, align="centre")
        values = {side.value: each[side] for side in SIDES}
        c.tip(column.clip(room), c.say("result.by_turn.tip", turn=turn, **values))
    # The wider line and marks lie beneath, so that both show where the scores are level.
    for side, line, mark in ((Side.CHALLENGER, 5, 18), (Side.DEFENDER, 3, 14)):
        spots = [spot(turn, each[side]) for turn, each in enumerate(scores)]
        for start, end in pairwise(spots):
            c.stroke(start, end, SIDE[side], line)
        for each_spot in spots[1:]:
            c.emblem(emblems.BADGE[side], each_spot, min(mark, width))
    # The totals stand apart even when they are level.
    upper, lower = sorted(SIDES, key=lambda side: -scores[-1][side])
    top = min(spot(0, scores[-1][upper])[1], plot.bottom - _LABEL)
    for side, y in ((upper, top), (lower, max(spot(0, scores[-1][lower])[1], top + _LABEL))):
        place = Region(plot.right + 12, y - _LABEL / 2, _TOTALS - 8, _LABEL)
        c.number(scores[-1][side], place, 18, SIDE[side], "left")


def draw_turning_points(
    c: Canvas,
    rect: Region,
    view: View,
    points: Sequence[TurningPoint],
    watch: Callable[[TurningPoint], object],
) -> None:
    note = c.say("result.turning.note") if points else ""
    room = _open_sheet(c, rect, c.say("result.turning"), note)
    if not points:
        c.text(c.say("result.turning.none"), room, 16, SOFT, align="centre")
    for number, (row, point) in enumerate(room.rows_for(points, MOST_POINTS, gap=6), 1):
        _draw_point(c, row, view, point, Button("", partial(watch, point), str(number)))


def _side(c: Canvas, side: Side) -> Named:
    return Named(f"{MARKS[side]} {c.say(f'side.{side}')}", side)


def _draw_point(c: Canvas, row: Region, view: View, point: TurningPoint, item: Button) -> None:
    values: dict[str, object] = {"side": _side(c, point.side)}
    if point.units:
        values["attacker"], values["target"] = (named(view, id, c.say) for id in point.units)
    if point.blast:
        values["attacker"] = c.say("told.by_mine" if point.blast.mine else "told.by_splash")
    words = worded(c.say, f"result.turning.{point.kind}", values)
    widgets.chit(c, row, item._replace(label=words.text), lit_fill=FADED)
    key, turn, figure, text, lead, gain = row.inset(8, 0).columns(24, 78, 38, REST, 82, 54, gap=6)
    widgets.keycap(c, item.key, key.x, key.centery)
    c.text(c.say("result.turning.turn", turn=point.turn), turn, 14, SOFT)
    if point.units:
        target = point.units[1]
        c.picture(art.standee_of(view.roster[target].frame, target.side, c.px(38)), figure.center)
    else:
        c.emblem(emblems.BADGE[point.side], figure.center, 22)
    draw_words(c, text, words, 16)
    if point.takes_lead:
        widgets.stamp(
            c, lead.centred(height=22), c.say("result.turning.lead"), SIDE[point.side], 13
        )
    if point.gain and view.victory.by_score:
        c.number(f"+{point.gain}", gain, 18, SIDE[point.side], "right")
