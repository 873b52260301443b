"""The ladder, the opponent picked on it, and the squad that would go."""

from functools import partial

from game.battle.squads import Squad
from game.league.ladder import Opponent
from game.league.lineup import lineup
from game.referee.sides import Side
from game.text.players import player_name
from game.ui import routes
from game.ui.kit import emblems, pictures, standees, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARD, DAMAGE, FADED, GOLD, INK, SIDE, SOFT, TIMBER, mixed
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import GAP, PAGE, Button, Pages
from game.ui.league.opponents import draw_greeting, strength
from game.ui.league.profile_store import ProfileStore
from game.ui.league.thumbnails import MapThumbnails

_LADDER, _SHEETS = PAGE.columns(440, REST, gap=GAP)
_OPPONENT, _SQUAD = _SHEETS.rows(500, REST, gap=GAP)
_RAIL, _PAGER = 20, 42
_NUMBER, _FACE, _MARK = 44, 60, 44
_ABOUT_OPPONENT, _GREETING, _ABOUT_SQUAD, _BOXES = 600, 170, 236, 28
_LOCK = emblems.shape("M-18 -4V-20A18 18 0 0 1 18 -20V-4", None, SOFT, 10)
_LOCK += emblems.shape("M-30 -4H30V40H-30Z", SOFT, None)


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
        first = "challenge" if opponent.map else "defend"
        key = "rematch" if opponent.id in store.profile.beaten else first
        go = partial(app.go, routes.Stakes([store.path], opponent))
        return [Button(app.say(f"league.{key}"), go, "return", main=True)]

    def draw(self, c: Canvas) -> None:
        self._draw_ladder(c, _LADDER.inset(0, -6))
        self._draw_opponent(c, self.picked)
        self._draw_squad(c)

    def _draw_ladder(self, c: Canvas, rect: Region) -> None:
        for rail in rect.inset(26, 0).columns(_RAIL, REST, _RAIL)[::2]:
            c.box(rail, BoxStyle(TIMBER, INK, 1.8, 6, 3, 4, rough=True))
        opponents = self._store.ladder.opponents
        shown = self.pages.of(opponents)
        room = rect.trim(top=14, bottom=14 if self.pages.count == 1 else _PAGER + 12)
        rungs = reversed(room.equal_rows(self.pages.size, 13))
        for rung, opponent in zip(rungs, shown, strict=False):
            self._draw_rung(c, rung, opponent, opponents.index(opponent) + 1)
        self.pages.draw_on_chit(c, rect.foot(_PAGER).centred(200))

    def _draw_rung(self, c: Canvas, rect: Region, opponent: Opponent, rank: int) -> None:
        store, name = self._store, c.say.word(opponent.name)
        is_open = store.ladder.is_open(store.profile, opponent)
        item = Button(name, partial(setattr, self, "picked", opponent))
        fill = GOLD if opponent is self.picked else CARD if is_open else mixed(FADED, SOFT, 0.2)
        style = widgets.PANEL._replace(fill=fill, shadow=3)
        widgets.chit(c, rect, item, style, GOLD if opponent is self.picked else CARD)
        number, face, words, mark = rect.inset(6).columns(_NUMBER, _FACE, REST, _MARK)
        c.number(rank, number, 24, INK if is_open else SOFT)
        face = Region.around(face.center, rect.h - 10)
        pictures.portrait(c, face, opponent.face, pictures.SKY if is_open else FADED)
        above, below = words.trim(left=6).rows(REST, 22)
        c.text(name, above, 18)
        about = widgets.side_badge(c, below, opponent.side.enemy, 16, gap=3)
        role = c.say("league.you_challenge" if opponent.map else "league.you_defend")
        level = player_name(c.say, opponent.level)
        c.text(c.say("league.rung", role=role, level=level), about, 13, SOFT)
        if opponent.id in store.profile.beaten:
            c.emblem(emblems.TICK, mark.center, 32)
        else:
            c.emblem(emblems.LEFT if is_open else _LOCK, mark.center, 28)

    def _draw_opponent(self, c: Canvas, opponent: Opponent) -> None:
        profile, room = self._store.profile, widgets.sheet(c, _OPPONENT, c.say.word(opponent.name))
        role = c.say("league.you_challenge.words" if opponent.map else "league.you_defend.words")
        note = widgets.title_line(_OPPONENT).right_end(588)
        c.text(role, note, 16, SIDE[opponent.side.enemy], align="right")
        body, numbers = room.rows(REST, stats.HEIGHT, gap=10)
        about, thumbnail = body.columns(_ABOUT_OPPONENT, REST, gap=24)
        greeting, squad = about.rows(_GREETING, REST, gap=12)
        draw_greeting(c, greeting, opponent)
        name, units = squad.rows(30, REST)
        used = c.text(c.say.word(opponent.squad.name), name.left_end(280), 18)
        if not (known := opponent.id in profile.beaten):
            c.text(c.say("league.unknown_squad"), name.trim(left=used + 14), 14, SOFT)
        standees.squad_row(c, units, opponent.squad.designs, opponent.side, known)
        self._thumbnails.draw(c, thumbnail.trim(bottom=2), opponent.map or profile.home)
        reward = self._store.ladder.reward(profile, opponent)
        gains = {"league.if_lost": f"+{reward.loss}", "league.if_won": f"+{reward.win}"}
        stats.row(c, numbers, strength(c, opponent) | gains, main="league.if_won")

    def _draw_squad(self, c: Canvas) -> None:
        fielded = lineup(self._store.profile, self._store.app.library)
        designs = fielded.squad.designs
        widgets.sheet(c, _SQUAD)
        about, row = _SQUAD.trim(24, 14, 16, 14).columns(_ABOUT_SQUAD, REST, gap=16)
        self._draw_readiness(c, about, fielded.squad)
        units, boxes = row.rows(REST, _BOXES, gap=2)
        shown = designs or self._store.ladder.basic_squad.designs
        places = standees.squad_row(c, units, shown, Side.CHALLENGER)
        for place, design, damage in zip(places, designs, fielded.damage, strict=False):
            full = design.frame.durability
            under = Region.around((place.centerx, boxes.centery), min(place.w - 8, 110), boxes.h)
            widgets.pips(c, under, full - damage, full, BLUE)

    def _draw_readiness(self, c: Canvas, rect: Region, squad: Squad) -> None:
        store, limit = self._store, self._store.ladder.rules.cost_limit
        title, cost, words = rect.rows(36, 24, REST)
        c.text(c.say("league.your_squad"), title, 21)
        size = c.say("league.squad_cost", n=len(squad.designs), cost=squad.cost, limit=limit)
        c.text(size, cost, 15, DAMAGE if squad.cost > limit else SOFT)
        notes = {
            "paused": bool(store.paused),
            "ruined": not squad.designs,
            "missing": bool(store.profile.missing(store.app.library)),
            "worn": store.shop.is_worn(store.profile),
            "champion": store.ladder.next_opponent(store.profile) is None,
            "ready": True,
        }
        note = next(name for name, holds in notes.items() if holds)
        ink = INK if note in ("ready", "champion") else DAMAGE
        c.paragraph(c.say(f"league.note.{note}"), words.trim(top=12), 15, ink)
