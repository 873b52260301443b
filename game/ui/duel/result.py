"""How a duel came out."""

from functools import partial

from game.duel.fighters import Fighter
from game.duel.tally import Tally
from game.duel.views import View
from game.host.replay import Replay
from game.referee.sides import SIDES, Onlooker, Side
from game.text.duel import outcome_words, verdict
from game.text.players import player_name
from game.ui import routes
from game.ui.app import App
from game.ui.duel import pieces
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, GOLD, INK, RULE, SIDE, SOFT, mixed
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.kit.widgets import Button
from game.ui.scene import Scene


class DuelResultScene(Scene):
    def __init__(self, app: App, replay: Replay[View]) -> None:
        super().__init__(app)
        view = replay.seats[Onlooker.PUBLIC].view
        self._replay, self._watch = replay, routes.Watch(replay)
        self._state, self._tally = view.state, Tally(view.state.setup, view.events)

    def draw(self, c: Canvas) -> None:
        outcome = self._state.outcome
        assert outcome is not None
        widgets.header(c, c.say("duel.result.title"))
        widgets.referee(c, (250, 128), 112)
        c.box(speech := Region(320, 86, 1020, 78), BoxStyle(CARD, INK, 1.8, 16, shadow=4))
        winner = outcome.winner
        if winner:
            c.emblem(emblems.BADGE[winner], (speech.x + 44, speech.centery), 46)
        ink, words = SIDE[winner] if winner else INK, c.say.word(verdict(outcome))
        used = c.text(words, part(speech, 82, 0, 420, 0), 36, ink, HEAVY)
        why = outcome_words(outcome, self._state, c.say)
        c.paragraph(why, part(speech, used + 108, 4, -16, -4), 19, middle=True)
        for rect, side in zip(columns(Region(14, 190, 1572, 644), 2, 20), SIDES, strict=True):
            self._draw_side(c, rect, side, side is winner)
        items = [
            Button(c.say("ui.done"), self.back, "return", main=True),
            Button(c.say("result.replay"), partial(self.app.go, self._watch), "r"),
        ]
        widgets.footer(c, items)

    def _draw_side(self, c: Canvas, rect: Region, side: Side, won: bool) -> None:
        widgets.sheet(c, rect)
        room, team = rect.inflate(-40, -28), self._state.setup.team(side)
        c.emblem(emblems.BADGE[side], (room.x + 14, room.y + 20), 30)
        name = f"{c.say(f'side.{side}')}　{c.say.word(team.name)}"
        c.text(name, part(room, 38, 0, -130, 40), 22, SIDE[side])
        player = player_name(c.say, self._replay.info.players[side])
        c.text(player, part(room, -120, 0, 0, 40), 15, SOFT, align="right")
        c.rule(room.x, room.y + 44, room.w, INK, 2)
        own = [each for each in self._state.fighters.values() if each.id.side is side]
        for place, fighter in zip(
            columns(part(room, 0, 54, 0, 400), len(own), 8), own, strict=True
        ):
            self._draw_relic(c, around(place.center, min(place.w, 260), place.h), fighter, won)
        c.rule(room.x, room.y + 464, room.w, INK, 2)
        places = (it for row in rows(part(room, 0, 476, 0, 0), 2, 8) for it in columns(row, 4, 8))
        for place, (moment, times) in zip(places, self._tally.moments[side].items(), strict=True):
            c.box(place, widgets.WELL)
            c.text(c.say(f"moment.{moment}"), part(place, 4, 3, -4, 20), 14, SOFT, align="centre")
            c.text(
                str(times), part(place, 4, 24, -4, -4), 27, INK if times else RULE, HEAVY, "centre"
            )

    def _draw_relic(self, c: Canvas, rect: Region, fighter: Fighter, won: bool) -> None:
        centre, size, fate = (rect.centerx, rect.y + 112), min(rect.w + 10, 240), fighter.fate
        glow = mixed(GOLD, CARD, 0.4) if won and not fate else FADED
        c.emblem(emblems.burst(glow), centre, size * 0.95)
        pieces.figure(c, fighter, centre, size, 0.35 if fate else 1)
        if fate and fate != "left":
            c.emblem(emblems.CROSS, centre, 64)
        colour = GAIN if fate is None else SOFT if fate == "left" else DAMAGE
        words = c.say(f"duel.chit.{fate}" if fate else "duel.result.standing")
        widgets.tag(c, words, (rect.centerx, rect.y + 222), colour, CARD, 15)
        name, pilot, gauge, *totals = rows(part(rect, 6, 242, -6, 0), 5)
        widgets.badge(c, *fighter.id, (name.x + 12, name.centery), 21)
        c.text(c.say.word(fighter.relic.name), part(name, 32, 0, 0, 0), 19)
        c.picture(art.face(fighter.pilot.art, c.px(30)), (pilot.x + 12, pilot.centery))
        c.text(c.say.word(fighter.pilot.name), part(pilot, 32, 0, 0, 0), 15, SOFT)
        pieces.gauge(c, part(gauge, 0, 8, -50, 15), fighter)
        c.text(str(fighter.durability), gauge, 18, face=HEAVY, align="right")
        figures = {"result.dealt": self._tally.dealt, "result.taken": self._tally.taken}
        for row, (key, counts) in zip(totals, figures.items(), strict=True):
            c.rule(row.x, row.y, row.w, RULE)
            c.text(c.say(key), part(row, 0, 0, -56, 0), 14, SOFT)
            c.text(str(counts[fighter.id]), row, 18, face=HEAVY, align="right")
