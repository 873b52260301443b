"""Before a league battle: what each profile risks, and what it can earn."""

from collections.abc import Sequence
from functools import partial

from game.league.collection import CardRef
from game.league.ladder import Opponent
from game.league.lineup import lineup
from game.league.pairing import Entrant, Pairing
from game.referee.problems import NotAllowed, Problem
from game.referee.sides import SIDES, Side
from game.text.players import player_name
from game.ui import routes
from game.ui.app import App
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GAIN, INK, RULE, SIDE, SOFT
from game.ui.kit.layout import Region, part, rows
from game.ui.kit.typeset import BOLD
from game.ui.kit.widgets import Button
from game.ui.league import parts
from game.ui.league.profile_store import ProfileStore
from game.ui.league.thumbnails import MapThumbnails
from game.ui.scene import Scene

_SIDES = {Side.CHALLENGER: Region(14, 190, 610, 644), Side.DEFENDER: Region(976, 190, 610, 644)}
_MIDDLE = Region(640, 190, 320, 644)


class StakesScene(Scene):
    """One profile against an opponent or, with no opponent, any two of these against each other."""

    def __init__(
        self, app: App, store: Sequence[ProfileStore], opponent: Opponent | None = None
    ) -> None:
        super().__init__(app)
        self._choice, self._opponent, self._thumbnails = store, opponent, MapThumbnails(app)
        sides = (opponent.side.enemy,) if opponent else SIDES
        self._store = dict(zip(sides, store, strict=False))
        self._on_loan = {each.path: self._is_ruined(each) for each in store}
        self._peeking: Side | None = None

    def _is_ruined(self, store: ProfileStore) -> bool:
        return not lineup(store.profile, self.app.library).squad.designs

    @property
    def pairing(self) -> Pairing:
        sides: dict[Side, Entrant | Opponent] = {
            side: Entrant(store.profile, self._on_loan[store.path])
            for side, store in self._store.items()
        }
        if self._opponent:
            sides[self._opponent.side] = self._opponent
        return Pairing(self._choice[0].ladder, self.app.library, sides)

    def _turn(self, side: Side, by: int) -> None:
        """To the next profile. If that is the enemy's, the two change sides."""
        was = self._store[side]
        self._store[side] = self._choice[(self._choice.index(was) + by) % len(self._choice)]
        if self._store[side] is self._store[side.enemy]:
            self._store[side.enemy] = was
        self._peeking = None

    def _peek(self, side: Side, on: bool) -> None:
        self._peeking = side if on else None

    def _begin(self) -> None:
        files = {side: store.path for side, store in self._store.items()}
        try:
            self.app.go(routes.LeagueBattle(self.pairing, files), replace=True)
        except NotAllowed as refused:
            self.app.pop()
            self.app.notify(refused.why)

    def _fault(self, c: Canvas, pairing: Pairing) -> str:
        if isinstance(leaf := self._thumbnails.leaf(pairing.map), Problem):
            return c.say.word(leaf.cause)
        library = self.app.library
        return c.say.word(next(pairing.setup(leaf.board, (), library.types).faults(), ""))

    def draw(self, c: Canvas) -> None:
        pairing = self.pairing
        note = c.say("stakes.versus", one=pairing.name(SIDES[0]), other=pairing.name(SIDES[1]))
        widgets.header(c, c.say("stakes.title"), note)
        if fault := self._fault(c, pairing):
            parts.draw_speech(c, c.say("stakes.wait"), DAMAGE, fault)
        else:
            parts.draw_speech(c, c.say("stakes.call"), INK, c.say("stakes.words"))
        for side, rect in _SIDES.items():
            widgets.sheet(c, rect)
            room, who = rect.inflate(-40, -28), pairing.sides[side]
            c.emblem(emblems.BADGE[side], (room.x + 14, room.y + 20), 30)
            c.text(c.say(f"side.{side}"), part(room, 38, 0, 140, 40), 22, SIDE[side])
            name, place = c.say.word(pairing.name(side)), part(room, 180, 3, 0, 34)
            if self._opponent:
                c.text(name, place, 21, align="right")
            else:
                turn = partial(self._turn, side)
                widgets.stepper(c, place, name, partial(turn, -1), partial(turn, 1))
            c.rule(room.x, room.y + 44, room.w, INK, 2)
            if isinstance(who, Opponent):
                self._draw_opponent(c, part(room, 0, 46, 0, 0), who)
            else:
                self._draw_entrant(c, part(room, 0, 46, 0, 0), pairing, side)
        self._draw_terms(c, pairing)
        widgets.footer(c, [self.back_button()])
        begin = Button(c.say("stakes.begin"), None if fault else self._begin, "return", main=True)
        widgets.button(c, part(widgets.FOOTER, -340, 0, 0, 0), begin)

    def _draw_opponent(self, c: Canvas, room: Region, opponent: Opponent) -> None:
        parts.draw_portrait(c, part(room, 0, 22, 190, 190), opponent.face)
        speech = part(room, 218, 42, 0, 150)
        widgets.bubble(c, speech, "", c.say.word(opponent.words), (speech.x, speech.centery), 20)
        squad = opponent.squad
        c.text(c.say.word(squad.name), part(room, 0, 240, 0, 34), 21, align="centre")
        known = opponent.id in self._choice[0].profile.beaten
        parts.draw_parade(c, part(room, 0, 290, 0, 170), squad.designs, opponent.side, known)
        figures = [
            (c.say("league.level"), player_name(c.say, opponent.level)),
            (c.say("league.units"), str(len(squad.designs))),
            (c.say("league.cost"), str(squad.cost)),
        ]
        parts.draw_figures(c, part(room, 0, -68, 0, 0), figures)

    def _draw_entrant(self, c: Canvas, room: Region, pairing: Pairing, side: Side) -> None:
        store, fielded, on_loan = (
            self._store[side],
            pairing.lineup(side),
            pairing.entrants[side].on_loan,
        )
        designs, units = fielded.squad.designs, part(room, 0, 0, 0, 400)
        # Which units a side fields is a secret from the other player.
        face_up = self._opponent is not None or self._peeking is side
        if face_up:
            for index, row in enumerate(rows(units, max(len(designs), 4))[: len(designs)]):
                left = designs[index].frame.durability - sum(fielded.damage[index : index + 1])
                parts.draw_unit_row(c, row, designs[index], left, side)
        else:
            parts.draw_parade(c, units, designs, side, face_up=False)
        c.rule(room.x, units.bottom, room.w, RULE)
        cards = [CardRef("pilot", pilot.id) for each in designs for pilot in each.pilots]
        pilots = len(cards)
        cards += (CardRef("equipment", mount.card.id) for each in designs for mount in each.mounts)
        if on_loan:
            words = c.say("stakes.nothing")
        elif face_up:
            worth = sum(map(store.shop.price, cards))
            words = c.say("stakes.cards", pilots=pilots, cards=len(cards) - pilots, worth=worth)
            if left_out := sum(own.in_squad for own in store.profile.frames) - len(designs):
                words += c.say("stakes.left_out", n=left_out)
        else:
            words = c.say("stakes.all_aboard")
        ink = GAIN if on_loan else DAMAGE
        c.paragraph(words, part(room, 0, 404, 0, 50), 17, ink, BOLD, middle=True)
        lend, tip = partial(self._on_loan.__setitem__, store.path), c.say("stakes.basic.tip")
        widgets.tick_box(c, part(room, 0, 458, 350, 34), c.say("stakes.basic"), on_loan, lend, tip)
        if not self._opponent:
            peek, tip = partial(self._peek, side), c.say("stakes.peek.tip")
            widgets.tick_box(
                c, part(room, -200, 458, 0, 34), c.say("stakes.peek"), face_up, peek, tip
            )
        purse = pairing.stake(side).purse
        figures = [
            (c.say("league.if_won"), f"+{purse.win}"),
            (c.say("league.if_lost"), f"+{purse.loss}"),
            (c.say("league.salvage"), f"+{purse.salvage}%"),
        ]
        parts.draw_figures(c, part(room, 0, -68, 0, 0), figures, gold=0)

    def _draw_terms(self, c: Canvas, pairing: Pairing) -> None:
        widgets.sheet(c, _MIDDLE)
        room = _MIDDLE.inflate(-32, -40)
        self._thumbnails.draw(c, part(room, 0, 0, 0, 230), pairing.map)
        for place, term in zip(
            rows(part(room, 0, 246, 0, 0), 4, 4),
            ("cards", "damage", "points", "pause"),
            strict=True,
        ):
            c.rule(place.x, place.y, place.w, RULE)
            c.text(c.say(f"stakes.term.{term}"), part(place, 0, 4, 0, 24), 16)
            c.paragraph(c.say(f"stakes.term.{term}.words"), part(place, 0, 28, 0, 0), 14, SOFT)
