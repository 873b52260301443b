"""How a battle came out."""

from functools import partial

from game.battle.cards import Equipment, Pilot
from game.battle.tally import Luck, Tally
from game.battle.units import Unit
from game.battle.views import View
from game.host.replay import Replay
from game.referee.dice import TWO_D6
from game.referee.sides import SIDES, Onlooker, Side
from game.text.players import player_name
from game.ui import routes
from game.ui.app import App
from game.ui.board import pieces
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, GOLD, INK, RULE, SIDE, SOFT
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY, PLAIN
from game.ui.kit.widgets import Button
from game.ui.scene import Scene

_COLUMNS = (250, 110, 64, 64, 230)


class BattleResultScene(Scene):
    def __init__(self, app: App, replay: Replay[View], printed: PrintedMap | None) -> None:
        super().__init__(app)
        self._replay, self._watch = replay, routes.Watch(replay, printed=printed)
        self._view = replay.seats[Onlooker.REFEREE].view
        self._tally = Tally(self._view.events)

    def draw(self, c: Canvas) -> None:
        view, outcome = self._view, self._view.outcome
        assert outcome is not None
        widgets.header(c, c.say("result.title"), c.say.word(view.board.name))
        widgets.referee(c, (250, 128), 112)
        speech = Region(320, 86, 1020, 78)
        c.box(speech, BoxStyle(CARD, INK, 1.8, 16, shadow=4))
        c.emblem(emblems.BADGE[outcome.winner], (speech.x + 44, speech.centery), 46)
        wins = c.say("result.wins", side=c.say(f"side.{outcome.winner}"))
        used = c.text(wins, part(speech, 82, 0, 420, 0), 36, SIDE[outcome.winner], HEAVY)
        tied = len({each.total for each in outcome.scores.values()}) == 1
        key = "tie" if tied and outcome.ended_by == "score" else outcome.ended_by
        why = c.say(f"result.{key}", loser=c.say(f"side.{outcome.winner.enemy}"), turn=view.turn)
        c.paragraph(why, part(speech, used + 108, 4, -16, -4), 19, middle=True)
        for rect, side in zip(columns(Region(14, 190, 1572, 644), 2, 20), SIDES, strict=True):
            self._draw_side(c, rect, side)
        items = [
            Button(c.say("ui.done"), self.back, "return", main=True),
            Button(c.say("result.replay"), partial(self.app.go, self._watch), "r"),
        ]
        widgets.footer(c, items)

    def _draw_side(self, c: Canvas, rect: Region, side: Side) -> None:
        assert self._view.outcome is not None
        widgets.sheet(c, rect)
        room, score = rect.inflate(-40, -28), self._view.outcome.scores[side]
        c.emblem(emblems.BADGE[side], (room.x + 14, room.y + 20), 30)
        name = f"{c.say(f'side.{side}')}　{c.say.word(self._replay.squads[side])}"
        c.text(name, part(room, 38, 0, -130, 40), 22, SIDE[side])
        player = self._replay.info.players[side]
        c.text(player_name(c.say, player), part(room, -120, 0, 0, 40), 15, SOFT, align="right")
        c.rule(room.x, room.y + 44, room.w, INK, 2)
        parts = {name: score.terms.get(name, 0) for name in ("destroyed", "crippled", "objectives")}
        figures = [*parts.items(), ("total", score.total)]
        for place, sign, (name, value) in zip(
            columns(part(room, 0, 52, 0, 66), 4, 26), " ＋＋＝", figures, strict=True
        ):
            c.box(place, widgets.CHIT._replace(fill=GOLD) if name == "total" else widgets.WELL)
            c.text(sign, Region(place.x - 26, place.y, 26, place.h), 17, SOFT, align="centre")
            c.text(c.say(f"result.{name}"), part(place, 4, 3, -4, 20), 14, SOFT, align="centre")
            c.text(str(value), part(place, 4, 24, -4, -4), 29, face=HEAVY, align="centre")
            c.tip(place, c.say(f"result.{name}.tip"))
        heads = columns(part(room, 0, 126, 0, 22), _COLUMNS, 6)
        for place, key in zip(
            heads[1:],
            ("number.durability", "result.dealt", "result.taken", "result.lost"),
            strict=True,
        ):
            c.text(c.say(key), place, 13, SOFT, align="centre")
        units = [unit for id, unit in self._view.units.items() if id.side is side]
        for row, unit in zip(
            rows(part(room, 0, 150, 0, 336), max(len(units), 7)), units, strict=False
        ):
            self._draw_unit(c, row, unit)
        self._draw_luck(c, part(room, 0, 494, 0, 0), self._tally.luck[side], side)

    def _draw_unit(self, c: Canvas, row: Region, unit: Unit) -> None:
        c.rule(row.x, row.y, row.w, RULE)
        name, durability, dealt, taken, lost = columns(row, _COLUMNS, 6)
        centre, design = (name.x + 52, row.centery), unit.design
        widgets.badge(c, *unit.id, (name.x + 11, row.centery), 20)
        c.picture(pieces.figure_of(unit, c.px(row.h + 4)), centre, 1 if unit.durability else 0.35)
        if not unit.durability:
            c.emblem(emblems.CROSS, centre, 26)
        used = c.text(c.say.word(design.name), part(name, 84, 0, -26, 0), 17)
        if design.leader:
            c.emblem(emblems.STAR, (name.x + used + 98, row.centery), 19)
        ink = INK if unit.durability else DAMAGE
        c.text(
            f"{unit.durability} / {design.frame.durability}", durability, 16, ink, align="centre"
        )
        c.text(str(self._tally.dealt[unit.id]), dealt, 18, face=HEAVY, align="centre")
        c.text(str(self._tally.taken[unit.id]), taken, 18, face=HEAVY, align="centre")
        gone: list[Pilot | Equipment] = [design.pilots[seat] for seat in sorted(unit.dead)]
        gone += (design.mounts[index].card for index in sorted(unit.lost))
        for place, card in zip(columns(lost, max(len(gone), 6)), gone, strict=False):
            picture = art.face if isinstance(card, Pilot) else art.icon
            c.picture(picture(card.art or card.id, c.px(min(36, row.h))), place.center)
            c.tip(place, c.say.word(card.name))

    def _draw_luck(self, c: Canvas, rect: Region, luck: Luck, side: Side) -> None:
        c.rule(rect.x, rect.y, rect.w, INK, 2)
        c.text(c.say("result.dice"), part(rect, 0, 8, 340, 28), 18)
        count = luck.rolls.total()
        values = {
            "mean": f"{luck.mean:.1f}",
            "hits": luck.hits,
            "odds": f"{luck.expected_hits:.1f}",
        }
        words = c.say("result.luck" if count else "result.no_rolls", n=count, **values)
        c.paragraph(words, part(rect, 0, 40, 340, 0), 15)
        chart = part(rect, 360, 10, 0, -20)
        unit = chart.h / max(*luck.rolls.values(), count / 6, 1)
        for place, (roll, ways) in zip(columns(chart, len(TWO_D6), 5), TWO_D6.items(), strict=True):
            if height := luck.rolls[roll] * unit:
                c.box(
                    Region(place.x, place.bottom - height, place.w, height),
                    BoxStyle(SIDE[side], INK, 1, 2),
                )
            c.box(
                around((place.centerx, place.bottom - unit * count * ways / 36), place.w + 3, 4),
                BoxStyle(GOLD, INK, 0.8, 1),
            )
            c.text(
                str(roll), Region(place.x, place.bottom + 3, place.w, 16), 12, SOFT, PLAIN, "centre"
            )
        c.tip(chart, c.say("result.chart.tip"))
