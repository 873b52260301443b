"""How a battle came out."""

from game.battle.cards import Equipment, Pilot
from game.battle.tally import Luck, Tally
from game.battle.units import Unit
from game.battle.views import View
from game.host.replay import Replay
from game.referee.dice import TWO_D6
from game.referee.sides import Onlooker, Side
from game.ui import routes
from game.ui.app import App
from game.ui.board import pieces
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import art, emblems, headings, standees, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GOLD, INK, SIDE, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import GAP
from game.ui.table.result_scene import ResultScene

_COLUMNS = shares((250, 110, 64, 64, 230))
_COLUMN_NAMES = ("number.durability", "result.dealt", "result.taken", "result.lost")
_UNITS, _NAMES, _SIGN, _LUCK_WORDS, _AXIS = 360, 22, 26, 340, 16
_BADGE, _FIGURE = 22, 60


class BattleResultScene(ResultScene):
    def __init__(self, app: App, replay: Replay[View], printed: PrintedMap | None) -> None:
        super().__init__(app, routes.Watch(replay, printed=printed))
        self._view = replay.seats[Onlooker.REFEREE].view
        assert self._view.outcome is not None
        self._outcome, self._tally = self._view.outcome, Tally(self._view.events)

    def draw_verdict(self, c: Canvas) -> None:
        view, outcome = self._view, self._outcome
        widgets.header(c, c.say("result.title"), c.say.word(view.board.name))
        wins = c.say("result.wins", side=c.say(f"side.{outcome.winner}"))
        tied = len({each.total for each in outcome.scores.values()}) == 1
        key = "tie" if tied and outcome.ended_by == "score" else outcome.ended_by
        why = c.say(f"result.{key}", loser=c.say(f"side.{outcome.winner.enemy}"), turn=view.turn)
        headings.verdict(c, wins, why, outcome.winner)

    def draw_side(self, c: Canvas, rect: Region, side: Side) -> None:
        score, units, luck = rect.rows(stats.HEIGHT, _UNITS, REST, gap=8)
        self._draw_score(c, score, side)
        names, rows = units.rows(_NAMES, REST, gap=2)
        for place, key in zip(names.columns(*_COLUMNS, gap=6)[1:], _COLUMN_NAMES, strict=True):
            c.text(c.say(key), place, 13, SOFT, align="centre")
        own = [unit for id, unit in self._view.units.items() if id.side is side]
        for row, unit in rows.rows_for(own, at_least=7):
            self._draw_unit(c, row, unit)
        _draw_luck(c, luck, self._tally.luck[side], side)

    def _draw_score(self, c: Canvas, rect: Region, side: Side) -> None:
        score = self._outcome.scores[side]
        terms = {name: score.terms.get(name, 0) for name in ("destroyed", "crippled", "objectives")}
        terms["total"] = score.total
        for place, sign, name in zip(rect.equal_columns(4, _SIGN), " ＋＋＝", terms, strict=True):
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


def _draw_luck(c: Canvas, rect: Region, luck: Luck, side: Side) -> None:
    widgets.rule_above(c, rect, heavy=True)
    about, chart = rect.trim(top=8).columns(_LUCK_WORDS, REST, gap=GAP)
    title, words = about.rows(28, REST, gap=4)
    c.text(c.say("result.dice"), title, 18)
    count = luck.rolls.total()
    values = {"mean": f"{luck.mean:.1f}", "hits": luck.hits, "odds": f"{luck.expected_hits:.1f}"}
    c.paragraph(c.say("result.luck" if count else "result.no_rolls", n=count, **values), words, 15)
    _draw_rolls(c, chart.trim(top=2), luck, side)


def _draw_rolls(c: Canvas, rect: Region, luck: Luck, side: Side) -> None:
    """A bar for how often each roll came, and a mark for how often it should."""
    bars, count = rect.trim(bottom=_AXIS + 2), luck.rolls.total()
    scale = bars.h / max(*luck.rolls.values(), count / 6, 1)
    for column, roll in bars.columns_for(TWO_D6, gap=5):
        if height := luck.rolls[roll] * scale:
            c.box(column.foot(height), BoxStyle(SIDE[side], INK, 1, 2))
        expected = column.foot(scale * count * TWO_D6[roll] / 36).midtop
        c.box(Region.around(expected, column.w + 3, 4), BoxStyle(GOLD, INK, 0.8, 1))
        c.text(str(roll), column.foot(_AXIS).move(0, _AXIS + 3), 12, SOFT, PLAIN, "centre")
    c.tip(bars, c.say("result.chart.tip"))
