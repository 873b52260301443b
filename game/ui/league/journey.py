"""The campaign's map, the mission picked on it, and the squad that would go."""

from dataclasses import replace
from functools import partial

from game.battle.house_rules import HouseRules
from game.battle.squads import Squad
from game.files.campaigns.battlefields import Battlefield
from game.league.campaign import DIFFICULTIES, DifficultyId, Mission
from game.league.collection import KINDS, Definition, of_kind
from game.referee.problems import Problem
from game.referee.sides import Side
from game.ui import routes
from game.ui.hangar import cards
from game.ui.kit import standees, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, DAMAGE, INK, SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import CONTROL, GAP, PAGE, Button, Pages
from game.ui.league.desert import Desert
from game.ui.league.new_profile import difficulty_words
from game.ui.league.opponents import draw_greeting, strength, ways_to_win
from game.ui.league.profile_store import ProfileStore
from game.ui.league.talk import talk
from game.ui.league.thumbnails import MapThumbnails, draw_problem
from game.ui.scenario import goals

_LEFT, _MISSION = PAGE.columns(REST, 450, gap=GAP)
_MAP, _SQUAD = _LEFT.rows(REST, 164, gap=GAP)
_ABOUT_SQUAD, _BOXES, _DIFFICULTY = 330, 22, 270
_LINE, _GREETING, _GOAL, _STOCK, _MOST_STOCK = 24, 108, 46, 72, 8


class JourneyTab:
    def __init__(self, store: ProfileStore) -> None:
        self._store, self._thumbnails, self.pages = store, MapThumbnails(), Pages(1)
        self._missions = store.campaign.missions
        self._desert = Desert(_MAP, self._missions)
        self.turn_to_next()

    def turn_to_next(self) -> None:
        """To the mission that was just lost, or else to the furthest that is open."""
        ahead, last = self._store.journey.ahead, self._store.profile.debrief
        again = (each for each in ahead if last and each.id == last.mission)
        onward = (each for each in ahead if last and last.mission in each.after)
        self.picked = next(again, None) or next(onward, None) or [self._missions[-1], *ahead][-1]

    def step(self, across: int, down: int) -> None:
        at = self._missions.index(self.picked) + across - down
        self.picked = self._missions[max(0, min(at, len(self._missions) - 1))]

    @property
    def rules(self) -> HouseRules:
        """Of the picked mission."""
        found = self._store.battlefield(self.picked)
        return self._store.campaign.rules if isinstance(found, Problem) else found.rules

    def buttons(self) -> list[Button]:
        store, mission, say = self._store, self.picked, self._store.app.say
        if not store.journey.is_open(mission):
            why = "closed" if mission.id in store.journey.closed else "locked"
            return [Button(say(f"league.{why}"), None)]
        label = say("league.rematch" if store.journey.has_won(mission) else "league.set_out")
        can_go = not isinstance(store.battlefield(mission), Problem)
        return [Button(label, self._set_out if can_go else None, "return", main=True)]

    def _set_out(self) -> None:
        store, mission, last = self._store, self.picked, self._store.profile.debrief
        store.app.go(routes.Stakes([store.path], mission))
        heard = store.journey.has_won(mission) or (last and last.mission == mission.id)
        if mission.before[1:] and not heard:  # The stakes show a lone speech themselves.
            talk(store, mission.name, mission.before)

    def _set_difficulty(self, id: DifficultyId) -> None:
        self._store.change(lambda profile: replace(profile, difficulty=id), "paper")

    def draw(self, c: Canvas) -> None:
        store, mission = self._store, self.picked
        self._desert.draw(c, store.journey, mission, partial(setattr, self, "picked"))
        room = widgets.sheet(c, _MISSION, c.say.word(mission.name)).trim(top=-4)
        if isinstance(found := store.battlefield(mission), Problem):
            draw_problem(c, room, found)
        else:
            self._draw_mission(c, room, mission, found)
        self._draw_squad(c)

    def _draw_mission(self, c: Canvas, room: Region, mission: Mission, found: Battlefield) -> None:
        journey, opponent = self._store.journey, found.opponent
        assert opponent is not None
        rival, greeting, thumbnail, enemy, pay, stock = room.rows(
            _LINE, _GREETING, REST, stats.HEIGHT, stats.HEIGHT, _STOCK, gap=10
        )
        role = c.say(f"league.you.{opponent.side.enemy}")
        used = c.text(role, rival, 14, SIDE[opponent.side.enemy], align="right")
        c.text(c.say.word(opponent.name), rival.trim(right=used + 8), 18)
        said = (*(mission.won if journey.has_won(mission) else ()), *mission.before)
        draw_greeting(c, greeting, mission.rival, journey.heard(said), 17)
        if own := [way for way in ways_to_win(found) if way.winner is not opponent.side]:
            thumbnail, goal = thumbnail.rows(REST, _GOAL, gap=8)
            goals.draw_way(c, goal, own[0], 15)
        self._thumbnails.draw(c, thumbnail, found)
        if found.scenario and (story := c.say.word(found.scenario.scenario.briefing.text)):
            c.tip(thumbnail, story)
        stats.row(c, enemy, strength(c, opponent))
        reward = journey.reward(mission)
        gains = {
            "league.if_won": f"+{reward.win}",
            "league.if_lost": f"+{reward.loss}",
            "league.salvage": f"×{reward.salvage}",
        }
        stats.row(c, pay, gains, main="league.if_won")
        self._draw_stock(c, stock, mission)

    def _draw_stock(self, c: Canvas, rect: Region, mission: Mission) -> None:
        store, library = self._store, self._store.library
        if store.journey.has_won(mission):
            c.paragraph(c.say("league.rematch.words"), rect, 14, SOFT, middle=True)
            return
        fork = c.say("league.fork") if mission.fork and not store.journey.finished else ""
        opened = store.journey.opened_by(mission)
        every = (of_kind(library, kind).get(id) for id in opened for kind in KINDS)
        shown: list[Definition] = [*filter(None, every)]
        heading, row = rect.rows(_LINE, REST)
        c.text(c.say("league.opens") if shown else "", heading.left_end(170), 14, SOFT)
        c.text(fork, heading.trim(left=170), 14, DAMAGE, align="right")
        for place, card in row.columns_for(shown, _MOST_STOCK, gap=3):
            c.box(place, widgets.WELL)
            cards.draw_picture(c, card, place.center, min(place.size) - 2)
            c.tip(place, "\n".join(cards.card_words(card, library, c.say)))

    def _draw_squad(self, c: Canvas) -> None:
        fielded = self._store.lineup
        designs = fielded.squad.designs
        widgets.sheet(c, _SQUAD)
        about, row = _SQUAD.trim(22, 12, 16, 10).columns(_ABOUT_SQUAD, REST, gap=12)
        self._draw_readiness(c, about, fielded.squad)
        units, boxes = row.rows(REST, _BOXES, gap=2)
        shown = designs or self._store.campaign.basic_squad.designs
        places = standees.squad_row(c, units, shown, Side.CHALLENGER)
        for place, design, damage in zip(places, designs, fielded.damage, strict=False):
            full = design.frame.durability
            under = Region.around((place.centerx, boxes.centery), min(place.w - 8, 110), boxes.h)
            widgets.pips(c, under, full - damage, full, BLUE)

    def _draw_readiness(self, c: Canvas, rect: Region, squad: Squad) -> None:
        store, limit = self._store, self.rules.cost_limit
        title, words, difficulty = rect.rows(30, REST, CONTROL - 6, gap=4)
        used = c.text(c.say("league.your_squad"), title.left_end(130), 19)
        size = c.say("league.squad_cost", n=len(squad.designs), cost=squad.cost, limit=limit)
        c.text(size, title.trim(left=used + 10), 15, DAMAGE if squad.cost > limit else SOFT)
        notes = {
            "paused": bool(store.paused),
            "ruined": not squad.designs,
            "limit": bool(fault := store.fault(self.rules)),
            "missing": bool(store.profile.missing(store.printed)),
            "unarmed": not all(design.weapons for design in squad.designs),
            "worn": store.repairs.is_worn(store.profile),
            "champion": store.journey.finished,
            "spares": bool(store.profile.spares),
            "ready": True,
        }
        note = next(name for name, holds in notes.items() if holds)
        ink = INK if note in ("ready", "spares", "champion") else DAMAGE
        c.paragraph(c.say(f"league.note.{note}", fault=fault or ""), words, 15, ink)
        chosen, chooser = store.profile.difficulty, difficulty.left_end(_DIFFICULTY)
        c.tip(chooser, difficulty_words(c.say, store.campaign, chosen))
        widgets.keyed_chooser(
            c, chooser, "league.difficulty", DIFFICULTIES, chosen, self._set_difficulty
        )
