"""The ladder, the opponent picked on it, and the squad that would go."""

from functools import partial

from game.league.ladder import Opponent
from game.league.lineup import lineup
from game.referee.sides import Side
from game.text.players import player_name
from game.ui import routes
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARD, DAMAGE, FADED, GOLD, INK, SIDE, SOFT, TIMBER, mixed
from game.ui.kit.layout import Region, around, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.kit.widgets import Button, Pages
from game.ui.league import parts
from game.ui.league.profile_store import ProfileStore
from game.ui.league.thumbnails import MapThumbnails

_LADDER, _OPPONENT = Region(14, 80, 440, 758), Region(474, 86, 1112, 500)
_SQUAD = Region(474, 606, 1112, 226)
_LOCK = emblems.shape("M-18 -4V-20A18 18 0 0 1 18 -20V-4", None, SOFT, 10) + emblems.shape(
    "M-30 -4H30V40H-30Z", SOFT, None
)


class LadderTab:
    def __init__(self, store: ProfileStore) -> None:
        self._store, self._thumbnails, self.pages = store, MapThumbnails(store.app), Pages(10)
        self.turn_to_next()

    def turn_to_next(self) -> None:
        ladder = self._store.ladder
        self.picked = ladder.next_opponent(self._store.profile) or ladder.opponents[-1]
        self.step(0, 0)

    def step(self, across: int, down: int) -> None:
        opponents = self._store.ladder.opponents
        at = max(0, min(opponents.index(self.picked) - down, len(opponents) - 1))
        self.picked, self.pages.page = opponents[at], at // self.pages.size

    def buttons(self) -> list[Button]:
        store, opponent, app = self._store, self.picked, self._store.app
        if not store.ladder.is_open(store.profile, opponent):
            return [Button(app.say("league.locked"), None)]
        key = "challenge" if opponent.map else "defend"
        label = app.say(
            "league.rematch" if opponent.id in store.profile.beaten else f"league.{key}"
        )
        return [
            Button(
                label, partial(app.go, routes.Stakes([store.path], opponent)), "return", main=True
            )
        ]

    def draw(self, c: Canvas) -> None:
        for x in (_LADDER.x + 26, _LADDER.right - 46):
            c.box(
                Region(x, _LADDER.y, 20, _LADDER.h), BoxStyle(TIMBER, INK, 1.8, 6, 3, 4, rough=True)
            )
        opponents = self._store.ladder.opponents
        room = part(_LADDER, 0, 14, 0, -14 if len(opponents) <= self.pages.size else -54)
        places = reversed(rows(room, self.pages.size, 13))
        for place, opponent in zip(places, self.pages.of(opponents), strict=False):
            self._draw_rung(c, place, opponent, opponents.index(opponent) + 1)
        if len(opponents) > self.pages.size:
            c.box(strip := part(_LADDER, 120, -42, -120, 0), widgets.CHIT)
            self.pages.draw(c, strip.inflate(-8, -8))
        self._draw_opponent(c, self.picked)
        self._draw_squad(c)

    def _draw_rung(self, c: Canvas, rect: Region, opponent: Opponent, number: int) -> None:
        store, name = self._store, c.say.word(opponent.name)
        is_open = store.ladder.is_open(store.profile, opponent)
        lit = c.hotspot(rect, partial(setattr, self, "picked", opponent), label=name)
        fill = (
            GOLD if opponent is self.picked else CARD if is_open or lit else mixed(FADED, SOFT, 0.2)
        )
        c.box(rect, widgets.PANEL._replace(fill=fill, shadow=3))
        c.text(str(number), part(rect, 6, 0, 44, 0), 24, INK if is_open else SOFT, HEAVY, "centre")
        photo = around((rect.x + 80, rect.centery), rect.h - 10, rect.h - 10)
        parts.draw_portrait(c, photo, opponent.face, parts.SKY if is_open else FADED)
        c.text(name, part(rect, 116, 6, -50, 28), 18)
        role = c.say("league.you_challenge" if opponent.map else "league.you_defend")
        c.emblem(emblems.BADGE[opponent.side.enemy], (rect.x + 123, rect.bottom - 17), 16)
        about = c.say("league.rung", role=role, level=player_name(c.say, opponent.level))
        c.text(about, part(rect, 135, -28, -50, 22), 13, SOFT)
        mark = (rect.right - 28, rect.centery)
        if opponent.id in store.profile.beaten:
            c.emblem(emblems.TICK, mark, 32)
        else:
            c.emblem(emblems.LEFT if is_open else _LOCK, mark, 28)

    def _draw_opponent(self, c: Canvas, opponent: Opponent) -> None:
        store, squad = self._store, opponent.squad
        widgets.sheet(c, _OPPONENT, c.say.word(opponent.name))
        room = part(_OPPONENT, 24, 74, -24, -18)
        role = c.say("league.you_challenge.words" if opponent.map else "league.you_defend.words")
        c.text(
            role, part(_OPPONENT, 500, 18, -24, 34), 16, SIDE[opponent.side.enemy], align="right"
        )
        parts.draw_portrait(c, part(room, 0, 0, 170, 170), opponent.face)
        speech = part(room, 198, 20, 402, 130)
        widgets.bubble(c, speech, "", c.say.word(opponent.words), (speech.x, speech.centery), 20)
        known = opponent.id in store.profile.beaten
        used = c.text(c.say.word(squad.name), part(room, 0, 182, 280, 28), 18)
        if not known:
            c.text(
                c.say("league.unknown_squad"), part(room, used + 14, 182, 590 - used, 28), 14, SOFT
            )
        parts.draw_parade(c, part(room, 0, 212, 600, 120), squad.designs, opponent.side, known)
        self._thumbnails.draw(c, part(room, 624, 0, 0, 330), opponent.map or store.profile.home)
        purse = store.ladder.reward(store.profile, opponent)
        figures = [
            (c.say("league.level"), player_name(c.say, opponent.level)),
            (c.say("league.units"), str(len(squad.designs))),
            (c.say("league.cost"), str(squad.cost)),
            (c.say("league.if_lost"), f"+{purse.loss}"),
            (c.say("league.if_won"), f"+{purse.win}"),
        ]
        parts.draw_figures(c, part(room, 0, -66, 0, 0), figures, gold=4)

    def _draw_squad(self, c: Canvas) -> None:
        store, library = self._store, self._store.app.library
        fielded = lineup(store.profile, library)
        designs, limit = fielded.squad.designs, store.ladder.rules.cost_limit
        widgets.sheet(c, _SQUAD)
        about = part(_SQUAD, 24, 16, 236, -14)
        c.text(c.say("league.your_squad"), part(about, 0, 0, 0, 32), 21)
        cost = c.say("league.squad_cost", n=len(designs), cost=fielded.squad.cost, limit=limit)
        c.text(cost, part(about, 0, 34, 0, 24), 15, DAMAGE if fielded.squad.cost > limit else SOFT)
        notes = {
            "paused": bool(store.paused),
            "ruined": not designs,
            "missing": bool(store.profile.missing(library)),
            "worn": store.shop.is_worn(store.profile),
            "champion": store.ladder.next_opponent(store.profile) is None,
            "ready": True,
        }
        note = next(name for name, holds in notes.items() if holds)
        ink = INK if note in ("ready", "champion") else DAMAGE
        c.paragraph(c.say(f"league.note.{note}"), part(about, 0, 70, 0, 0), 15, ink)
        shown = designs or store.ladder.basic_squad.designs
        places = parts.draw_parade(c, part(_SQUAD, 276, 14, -16, -44), shown, Side.CHALLENGER)
        for place, design, damage in zip(places, designs, fielded.damage, strict=False):
            full = design.frame.durability
            boxes = around((place.centerx, _SQUAD.bottom - 28), min(place.w - 8, 110), 28)
            widgets.pips(c, boxes, full - damage, full, BLUE)
