"""How a battle came out."""

from functools import partial

from game.battle.cards import Equipment, Pilot
from game.battle.course import TurningPoint, score_by_turn, turning_points
from game.battle.tally import Tally
from game.battle.units import Unit
from game.battle.views import View
from game.host.replay import Replay
from game.referee.sides import Side
from game.text.goals import ways_to_win
from game.text.narration import deciding_goal, ending
from game.ui import routes
from game.ui.app import App
from game.ui.battle import course
from game.ui.battle.luck import LuckDialog
from game.ui.battle.score import parts_of
from game.ui.board import pieces
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import art, emblems, headings, standees, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, INK, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.widgets import GAP, Button
from game.ui.scenario import goals
from game.ui.table.result_scene import ResultScene

_COLUMNS = shares((250, 110, 64, 64, 230))
_COLUMN_NAMES = ("number.durability", "result.dealt", "result.taken", "result.lost")
_NAMES, _SIGN, _SCORE, _COURSE = 20, 26, 60, 222
_BADGE, _FIGURE = 22, 60


class BattleResultScene(ResultScene):
    sheets, _course = headings.BODY.trim(top=-8).rows(REST, _COURSE, gap=GAP)

    def __init__(self, app: App, replay: Replay[View], printed: PrintedMap | None) -> None:
        super().__init__(app, routes.Watch(replay, printed=printed))
        self._view = next(iter(replay.seats.values())).view
        assert self._view.outcome is not None
        self._outcome, self._tally = self._view.outcome, Tally(self._view.events)
        self._ways = ways_to_win(self._view)
        self._scores = score_by_turn(self._view)
        self.turning_points = turning_points(self._view, course.MOST_POINTS)

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        points = self._course
        if self._view.victory.by_score:
            chart, points = points.equal_columns(2, GAP)
            course.draw_chart(c, chart, self._scores, self.turning_points)
        course.draw_turning_points(c, points, self._view, self.turning_points, self._watch_point)

    def _watch_point(self, point: TurningPoint) -> None:
        self.app.go(self._watch._replace(part=point.events))

    def more_buttons(self) -> list[Button]:
        dialog = LuckDialog(self.app, self._tally)
        return [Button(self.app.say("result.dice"), partial(self.app.push, dialog), "d")]

    def draw_verdict(self, c: Canvas) -> None:
        view, outcome = self._view, self._outcome
        widgets.header(c, c.say("result.title"), c.say.word((view.briefing or view.board).name))
        winner = self._watch.replay.info.names.get(outcome.winner)
        wins = c.say("result.wins", side=winner or c.say(f"side.{outcome.winner}"))
        key = ending(outcome)
        loser, goal = c.say(f"side.{outcome.winner.enemy}"), deciding_goal(view)
        why = c.say(f"result.{key}", loser=loser, turn=view.turn, goal=goal)
        headings.verdict(c, wins, why, outcome.winner)

    def draw_side(self, c: Canvas, rect: Region, side: Side) -> None:
        score, units = rect.trim(bottom=-6).rows(_SCORE, REST, gap=4)
        if self._ways and self._outcome.ended_by != "score":
            self._draw_ways(c, score, side)
        else:
            self._draw_score(c, score, side)
        names, rows = units.rows(_NAMES, REST, gap=2)
        for place, key in zip(names.columns(*_COLUMNS, gap=6)[1:], _COLUMN_NAMES, strict=True):
            c.text(c.say(key), place, 13, SOFT, align="centre")
        own = [unit for id, unit in self._view.units.items() if id.side is side]
        for row, unit in rows.rows_for(own, at_least=5):
            self._draw_unit(c, row, unit)

    def _draw_ways(self, c: Canvas, rect: Region, side: Side) -> None:
        """In place of a score that decided nothing. The one that did is first, and gold."""
        own, decided = [way for way in self._ways if way.winner is side], self._outcome.ended_by
        own.sort(key=lambda way: way.ended_by != decided)
        for row, way in rect.rows_for(own[: goals.MOST_ROWS], at_least=2, gap=2):
            c.tip(row, goals.tip_of(c, way))
            goals.draw_way(c, row, way, 15, lit=way.ended_by == decided)

    def _draw_score(self, c: Canvas, rect: Region, side: Side) -> None:
        score = self._outcome.scores[side]
        terms = parts_of(score) | {"total": score.total}
        signs = " " + "＋" * (len(terms) - 2) + "＝"
        for (place, name), sign in zip(rect.columns_for(terms, gap=_SIGN), signs, strict=True):
            c.text(sign, place.left_end(_SIGN).move(-_SIGN, 0), 17, SOFT, align="centre")
            stats.box(c, place, c.say(f"result.{name}"), terms[name], 29, main=name == "total")
            c.tip(place, c.say(f"result.{name}.tip"))

    def _draw_unit(self, c: Canvas, row: Region, unit: Unit) -> None:
        widgets.rule_above(c, row)
        who, durability, dealt, taken, lost = row.columns(*_COLUMNS, gap=6)
        badge, figure, name = who.columns(_BADGE, _FIGURE, REST, gap=1)
        design, left = unit.design, unit.durability
        widgets.badge(c, *unit.id, badge.center, 20)
        c.picture(pieces.figure_of(unit, c.px(row.h + 4)), figure.center, 1 if left else 0.35)
        if not left:
            c.emblem(emblems.CROSS, figure.center, 26)
        if unit.left:
            widgets.tag(c, c.say("result.left"), figure.center, SOFT)
        standees.name(c, name, design, 17)
        ink = INK if left else DAMAGE
        c.text(f"{left} / {design.frame.durability}", durability, 16, ink, align="centre")
        c.number(self._tally.dealt[unit.id], dealt, 18)
        c.number(self._tally.taken[unit.id], taken, 18)
        gone: list[Pilot | Equipment] = [design.pilots[seat] for seat in sorted(unit.dead)]
        gone += (design.mounts[index].card for index in sorted(unit.lost))
        for place, card in lost.columns_for(gone, at_least=6):
            c.picture(art.of(card, c.px(min(36, row.h))), place.center)
            c.tip(place, c.say.word(card.name))
