"""How a duel came out."""

from game.duel.fighters import Fighter
from game.duel.tally import Tally
from game.duel.views import View
from game.host.replay import Replay
from game.referee.sides import Onlooker, Side
from game.text.duel import outcome_words, verdict
from game.ui import routes
from game.ui.app import App
from game.ui.duel import pieces
from game.ui.kit import art, emblems, headings, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, GOLD, INK, RULE, SOFT, mixed
from game.ui.kit.layout import REST, Region
from game.ui.table.result_scene import ResultScene

_RELICS, _WIDEST, _FIGURE, _ICON, _NUMBER = 404, 260, 224, 24, 50


class DuelResultScene(ResultScene):
    def __init__(self, app: App, replay: Replay[View]) -> None:
        super().__init__(app, routes.Watch(replay))
        view = replay.seats[Onlooker.PUBLIC].view
        assert view.state.outcome is not None
        self._state, self._outcome = view.state, view.state.outcome
        self._tally = Tally(view.state.setup, view.events)

    def draw_verdict(self, c: Canvas) -> None:
        widgets.header(c, c.say("duel.result.title"))
        why = outcome_words(self._outcome, self._state, c.say)
        headings.verdict(c, c.say.word(verdict(self._outcome)), why, self._outcome.winner)

    def draw_side(self, c: Canvas, rect: Region, side: Side) -> None:
        relics, moments = rect.rows(_RELICS, REST, gap=8)
        own = [each for each in self._state.fighters.values() if each.id.side is side]
        for place, fighter in relics.inset(0, 2).columns_for(own, gap=8):
            figure, about = place.centred(min(place.w, _WIDEST)).rows(_FIGURE, REST, gap=18)
            _draw_fate(c, figure, fighter, side is self._outcome.winner)
            self._draw_numbers(c, about.inset(6, 0), fighter)
        widgets.rule_above(c, moments, heavy=True)
        counts = self._tally.moments[side].items()
        for place, (moment, n) in zip(moments.trim(top=12).grid(4, 2, 8), counts, strict=True):
            stats.box(c, place, c.say(f"moment.{moment}"), n, 27, INK if n else RULE)

    def _draw_numbers(self, c: Canvas, rect: Region, fighter: Fighter) -> None:
        relic, pilot, gauge, *totals = rect.equal_rows(5)
        badge, name = relic.columns(_ICON, REST, gap=8)
        widgets.badge(c, *fighter.id, badge.center, 21)
        c.text(c.say.word(fighter.relic.name), name, 19)
        face, name = pilot.columns(_ICON, REST, gap=8)
        c.picture(art.face(fighter.pilot.art, c.px(30)), face.center)
        c.text(c.say.word(fighter.pilot.name), name, 15, SOFT)
        pieces.gauge(c, gauge.trim(right=_NUMBER).centred(height=15), fighter)
        c.number(fighter.durability, gauge, 18, align="right")
        damage = {"result.dealt": self._tally.dealt, "result.taken": self._tally.taken}
        for row, key in zip(totals, damage, strict=True):
            widgets.rule_above(c, row)
            stats.line(c, row, c.say(key), damage[key][fighter.id], (14, 18))


def _draw_fate(c: Canvas, rect: Region, fighter: Fighter, won: bool) -> None:
    size, fate = min(rect.w + 10, 240), fighter.fate
    glow = mixed(GOLD, CARD, 0.4) if won and not fate else FADED
    c.emblem(emblems.burst(glow), rect.center, size * 0.95)
    pieces.figure(c, fighter, rect.center, size, 0.35 if fate else 1)
    if fate and fate != "left":
        c.emblem(emblems.CROSS, rect.center, 64)
    colour = GAIN if fate is None else SOFT if fate == "left" else DAMAGE
    words = c.say(f"duel.chit.{fate}" if fate else "duel.result.standing")
    widgets.tag(c, words, rect.midbottom, colour, CARD, 15)
