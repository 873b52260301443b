"""Before a league battle: what each profile risks, and what it can earn."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NoReturn

from game.battle.cards import Equipment, Pilot
from game.battle.squads import Design
from game.files.campaigns.battlefields import Battlefield, on_map
from game.files.unreadable import or_problem
from game.league.campaign import Mission
from game.league.collection import CardRef
from game.league.pairing import Opponent, Pairing
from game.referee.problems import BadInput, NotAllowed, Problem
from game.referee.sides import SIDES, Side
from game.text.goals import WayToWin
from game.ui import routes
from game.ui.app import App
from game.ui.kit import art, headings, standees, stats, widgets
from game.ui.kit.canvas import LEADING, Canvas
from game.ui.kit.colours import DAMAGE, GAIN, SOFT
from game.ui.kit.cycling import next_of
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.typeset import BOLD
from game.ui.kit.widgets import CONTROL, GAP, Button
from game.ui.league.durability import draw_durability
from game.ui.league.opponents import draw_greeting, strength, ways_to_win
from game.ui.league.profile_store import ProfileStore
from game.ui.league.thumbnails import MapThumbnails
from game.ui.scenario import goals
from game.ui.scene import Scene

_LEFT, _TERMS, _RIGHT = headings.BODY.columns(REST, 320, REST, gap=16)
_NAME, _PEEK = 390, 200
_GREETING, _SQUAD = 190, 220
_UNITS, _RISK, _MAP = 400, 50, 230
_GOAL, _MOST_GOALS = 62, 5


class StakesScene(Scene):
    """One profile on a mission or, with no mission, any two of these against each other."""

    def __init__(
        self, app: App, stores: Sequence[ProfileStore], mission: Mission | None = None
    ) -> None:
        super().__init__(app)
        self._choice, self._mission, self._thumbnails = stores, mission, MapThumbnails()
        self._home = cache(partial(or_problem, self._home_of))
        found = stores[0].battlefield(mission) if mission else None
        self._opponent = found.opponent if isinstance(found, Battlefield) else None
        sides = (self._opponent.side.enemy,) if self._opponent else SIDES
        self._stores = dict(zip(sides, stores, strict=False))
        self._on_loan = {each.path: not each.lineup.squad.designs for each in stores}
        self._peeking: Side | None = None

    def _home_of(self, store: ProfileStore) -> Battlefield:
        return on_map(store.profile.home, store.printed, store.campaign.rules)

    @property
    def _battlefield(self) -> Battlefield | Problem:
        """Between two profiles, the defender brings the map and the rules."""
        if self._mission:
            return self._choice[0].battlefield(self._mission)
        return self._home(self._stores[Side.DEFENDER])

    @property
    def pairing(self) -> Pairing:
        entrants = {side: it.entrant(self._on_loan[it.path]) for side, it in self._stores.items()}
        if isinstance(found := self._battlefield, Battlefield):
            return found.pairing(entrants)
        return Pairing({**entrants}, partial(_refuse, found))

    def _turn(self, side: Side, by: int) -> None:
        """To the next profile. If that is the enemy's, the two change sides."""
        was = self._stores[side]
        self._stores[side] = next_of(self._choice, was, by)
        if self._stores[side] is self._stores[side.enemy]:
            self._stores[side.enemy] = was
        self._peeking = None

    def _peek(self, side: Side, on: bool) -> None:
        self._peeking = side if on else None

    def _begin(self) -> None:
        files = {side: store.path for side, store in self._stores.items()}
        battlefield = self._battlefield
        assert isinstance(battlefield, Battlefield)
        try:
            self.app.go(routes.LeagueBattle(battlefield, self.pairing, files), replace=True)
        except NotAllowed as refused:
            self.app.pop()
            self.app.notify(refused.why)

    def _fault(self, c: Canvas, pairing: Pairing) -> str:
        try:
            return c.say.word(next(pairing.setup().faults(), ""))
        except BadInput as bad:
            return c.say.word(bad.problems[0].cause)

    def draw(self, c: Canvas) -> None:
        pairing = self.pairing
        note = c.say("stakes.versus", one=pairing.name(SIDES[0]), other=pairing.name(SIDES[1]))
        widgets.header(c, c.say("stakes.title"), note)
        if fault := self._fault(c, pairing):
            headings.announcement(c, c.say("stakes.wait"), fault, DAMAGE)
        else:
            headings.announcement(c, c.say("stakes.call"), c.say("stakes.words"))
        self._draw_side(c, _LEFT, pairing, Side.CHALLENGER)
        self._draw_side(c, _RIGHT, pairing, Side.DEFENDER)
        self._draw_terms(c)
        begin = Button(c.say("stakes.begin"), None if fault else self._begin, "return", main=True)
        self.draw_footer(c, go=begin)

    def _draw_side(self, c: Canvas, rect: Region, pairing: Pairing, side: Side) -> None:
        room = widgets.sheet(c, rect)
        heading, body, numbers = room.rows(headings.SIDE_HEADING, REST, stats.HEIGHT, gap=2)
        name = headings.side_heading(c, heading, side).right_end(_NAME).centred(height=CONTROL)
        if self._opponent:
            c.text(c.say.word(pairing.name(side)), name, 21, align="right")
        else:
            widgets.cycler(c, name, c.say.word(pairing.name(side)), partial(self._turn, side))
        if isinstance(who := pairing.sides[side], Opponent):
            self._draw_opponent(c, body, who)
            stats.row(c, numbers, strength(c, who))
        else:
            self._draw_entrant(c, body, pairing, side)
            reward = pairing.stake(side).purse
            gains = {
                "league.if_won": f"+{reward.win}",
                "league.if_lost": f"+{reward.loss}",
                "league.score_share": f"+{reward.score_share}%",
            }
            stats.row(c, numbers, gains, main="league.if_won")

    def _draw_opponent(self, c: Canvas, rect: Region, opponent: Opponent) -> None:
        greeting, squad = rect.trim(top=22).rows(_GREETING, _SQUAD, gap=28)
        journey = self._choice[0].journey
        draw_greeting(
            c, greeting, opponent.mission.rival, journey.heard(opponent.mission.before), 20
        )
        name, units = squad.rows(CONTROL, REST, gap=16)
        c.text(c.say.word(opponent.squad.name), name, 21, align="centre")
        known = journey.has_won(opponent.mission)
        standees.squad_row(c, units, opponent.squad.designs, opponent.side, known)

    def _draw_entrant(self, c: Canvas, rect: Region, pairing: Pairing, side: Side) -> None:
        store, fielded = self._stores[side], pairing.lineup(side)
        designs, on_loan = fielded.squad.designs, pairing.entrants[side].on_loan
        units, risk, options = rect.rows(_UNITS, _RISK, CONTROL, gap=4)
        # Which units a side fields is a secret from the other player.
        if face_up := self._opponent is not None or self._peeking is side:
            for index, (row, design) in enumerate(units.rows_for(designs, at_least=4)):
                _draw_unit(c, row, design, sum(fielded.damage[index : index + 1]), side)
        else:
            standees.squad_row(c, units, designs, side, face_up=False)
        widgets.rule_below(c, units)
        if on_loan:
            words = c.say("stakes.nothing")
        else:
            words = _at_risk(c, store, designs) if face_up else c.say("stakes.all_aboard")
        c.paragraph(words, risk, 17, GAIN if on_loan else DAMAGE, BOLD, middle=True)
        loan, peek = options.columns(REST, _PEEK, gap=GAP)
        lend = partial(self._on_loan.__setitem__, store.path)
        widgets.option(c, loan, "stakes.basic", on_loan, lend)
        if not self._opponent:
            widgets.option(c, peek, "stakes.peek", face_up, partial(self._peek, side))

    def _draw_terms(self, c: Canvas) -> None:
        widgets.sheet(c, _TERMS)
        thumbnail, terms = _TERMS.inset(16, 20).rows(_MAP, REST, gap=16)
        if isinstance(found := self._battlefield, Battlefield):
            self._thumbnails.draw(c, thumbnail, found)
            if found.scenario and (ways := ways_to_win(found)):
                _draw_goals(c, terms, ways, c.say.word(found.scenario.scenario.briefing.text))
                return
        keys = ("cards", "damage", "points", "pause")
        for row, key in terms.rows_for(keys, gap=4):
            widgets.rule_above(c, row)
            title, words = row.trim(top=4).rows(24, REST)
            c.text(c.say(f"stakes.term.{key}"), title, 16)
            c.paragraph(c.say(f"stakes.term.{key}.words"), words, 14, SOFT)


def _draw_goals(c: Canvas, rect: Region, ways: list[WayToWin], story: str) -> None:
    """So that the squad can be chosen for them."""
    *rows, rest = rect.rows(*[_GOAL] * min(len(ways), _MOST_GOALS), REST, gap=6)
    for row, way in zip(rows, ways, strict=False):
        goals.draw_way(c, row, way, 15)
        c.tip(row, goals.tip_of(c, way))
    if len(c.lines(story, rest.w, 14)) * 14 * LEADING <= rest.h:
        c.paragraph(story, rest, 14, SOFT)
    else:
        c.text(c.say("stakes.story"), rest.head(CONTROL), 14, SOFT, align="centre")
        c.tip(rest, story)


def _refuse(problem: Problem, squads: object) -> NoReturn:
    raise BadInput([problem])


def _at_risk(c: Canvas, store: ProfileStore, designs: Sequence[Design]) -> str:
    pilots = [CardRef("pilot", pilot.id) for each in designs for pilot in each.pilots]
    cards = [CardRef("equipment", mount.card.id) for each in designs for mount in each.mounts]
    worth = sum(map(store.shop.price, pilots + cards))
    words = c.say("stakes.cards", pilots=len(pilots), cards=len(cards), worth=worth)
    left_out = sum(own.in_squad for own in store.profile.frames) - len(designs)
    return words + c.say("stakes.left_out", n=left_out) if left_out else words


def _draw_unit(c: Canvas, row: Region, design: Design, damage: int, side: Side) -> None:
    """With every card that it takes along."""
    widgets.rule_above(c, row)
    frame, size = design.frame, min(row.h - 2, 88)
    figure, about = row.columns(size, REST, gap=6)
    standees.standee(c, frame, side, figure.center, size)
    name, durability, cards = about.columns(*shares((13, 16, 19)), gap=8)
    standees.name(c, name, design, 16)
    draw_durability(c, durability.centred(height=46), frame, frame.durability - damage, side)
    aboard: list[Pilot | Equipment] = [*design.pilots, *(each.card for each in design.mounts)]
    places = cards.centred(height=38).equal_columns(max(len(aboard), 5))
    for place, card in zip(places, aboard, strict=False):
        c.picture(art.of(card, c.px(min(place.h, place.w + 8))), place.center)
        c.tip(place, c.say.word(card.name))
