"""Setting up a duel: the teams, and who plays each side."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.ai.duel.players import DUELLISTS
from game.ai.players import DEFAULT_PLAYER, HUMAN, REMOTE
from game.duel.cards import NO_WORDS, Pilot
from game.duel.fighters import Fighter
from game.duel.setup import MOST_RELICS, Member, Setup, Team
from game.files.duel.library import inspect_duel_library
from game.files.duel.teams import read_team, team_paths
from game.files.unreadable import read_each
from game.referee.problems import BadInput
from game.referee.sides import SIDES, Side, UnitId
from game.referee.words import Name
from game.text.catalogue import LANGUAGES, Catalogue
from game.text.duel import weapon_words
from game.ui import routes
from game.ui.app import App
from game.ui.duel import dice, pieces
from game.ui.duel.declaring import draw_bases
from game.ui.duel.sheet import pilot_words
from game.ui.kit import art, emblems, headings, pictures, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, FADED, GAIN, RULE, SOFT
from game.ui.kit.cycling import next_of
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import BUTTON, CONTROL, GAP, PAGE, Button
from game.ui.scene import Scene
from game.ui.scenes import player_names

_OPTIONS, _SIDES = PAGE.trim(top=-8, bottom=-4).rows(56, REST, gap=22)
_SIZES, _DIGIT = 440, 470
_PLAYERS, _TEAM, _TEAM_NAME = 516, 54, 260
_FIGURE, _RELIC, _BASES, _NAME, _PHOTO = 132, 372, 256, 30, 74


class DuelSetupScene(Scene):
    def __init__(self, app: App, hosting: bool = False) -> None:
        """Raises `BadInput` if no team can be read."""
        super().__init__(app)
        self._library = library = inspect_duel_library()
        teams, problems = read_each(partial(read_team, library=library), team_paths())
        self._ready, self._problems = list(teams.values()), [*library.problems, *problems]
        if not self._ready:
            raise BadInput(self._problems)
        # Of one size, the simplest to play comes first.
        self._ready.sort(key=lambda it: (len(it.members), [m.relic.transforms for m in it.members]))
        self.players = {
            Side.CHALLENGER: HUMAN,
            Side.DEFENDER: REMOTE if hosting else DEFAULT_PLAYER,
        }
        self.rules = library.rules
        self._names = player_names.PlayerNames(app, "duel", self.players)
        self.teams: dict[Side, Team] = {}
        self._set_size(len(self._ready[0].members))

    def _set_size(self, size: int) -> None:
        those = [each for each in self._ready if len(each.members) == size]
        self.teams = {side: those[n % len(those)] for n, side in enumerate(SIDES)}

    def _turn_team(self, side: Side, by: int) -> None:
        self.teams[side] = next_of(self._ready, self.teams[side], by)

    def _change(self, side: Side, at: int, *members: Member) -> None:
        """Puts these in one member's place. The team is then the player's own."""
        old = self.teams[side].members
        name = Name(*(Catalogue(each)("duel.laying.own_team") for each in LANGUAGES))
        self.teams[side] = Team(name, (*old[:at], *members, *old[at + 1 :]), NO_WORDS)

    def _free_pilots(self, side: Side, but: Member | None = None) -> list[Pilot]:
        taken = [each.pilot for each in self.teams[side].members if each is not but]
        return [each for each in self._library.pilots.values() if each not in taken]

    def _turn_relic(self, side: Side, at: int, by: int) -> None:
        member, relics = self.teams[side].members[at], list(self._library.relics.values())
        self._change(side, at, replace(member, relic=next_of(relics, member.relic, by)))

    def _turn_pilot(self, side: Side, at: int, by: int) -> None:
        member = self.teams[side].members[at]
        pilot = next_of(self._free_pilots(side, member), member.pilot, by)
        self._change(side, at, replace(member, pilot=pilot))

    def _add(self, side: Side) -> None:
        members, relics = self.teams[side].members, list(self._library.relics.values())
        added = Member(next_of(relics, members[-1].relic, 1), self._free_pilots(side)[0])
        self._change(side, len(members), added)

    def _set_digit(self, on: bool) -> None:
        self.rules = replace(self.rules, npc_digit=on)

    def _start(self) -> None:
        setup = Setup(self.teams[Side.CHALLENGER], self.teams[Side.DEFENDER], self.rules)
        self.app.go(routes.Duel(setup, self.players), replace=True)

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("duel.laying.title"), c.say("duel.laying.note"))
        self._names.draw_standing(c)
        self._draw_options(c)
        for rect, side in _SIDES.columns_for(SIDES, gap=GAP):
            self._draw_side(c, rect, side)
        rules = Button(c.say("title.rulebook"), partial(self.app.go, routes.Rulebook("duel")), "r")
        start = Button(c.say("duel.laying.start"), self._start, "return", main=True)
        self.draw_footer(c, rules, *self.problems_button(self._problems), go=start)

    def _draw_options(self, c: Canvas) -> None:
        c.box(_OPTIONS, widgets.SHEET)
        chooser, digit, balance = _OPTIONS.inset(22, 11).columns(_SIZES, _DIGIT, REST, gap=30)
        one, other = self.teams.values()
        sizes = {n: c.say("duel.laying.size", n=n) for it in self._ready for n in [len(it.members)]}
        size = len(one.members) if len(one.members) == len(other.members) else 0
        widgets.chooser(c, chooser, sizes, size, self._set_size)
        widgets.option(c, digit, "duel.laying.npc_digit", self.rules.npc_digit, self._set_digit)
        even = one.weight == other.weight
        words = c.say("duel.laying.even" if even else "duel.laying.uneven")
        c.text(words, balance, 15, GAIN if even else DAMAGE, align="right")

    def _draw_side(self, c: Canvas, rect: Region, side: Side) -> None:
        room, team = widgets.sheet(c, rect).inset(2, 0), self.teams[side]
        heading, about, members = room.rows(headings.SIDE_HEADING, _TEAM, REST, gap=8)
        line = headings.side_heading(c, heading, side, size=23)
        player = line.right_end(_PLAYERS).centred(height=CONTROL)
        choose = partial(self.players.__setitem__, side)
        widgets.keyed_chooser(
            c, player, "player", (HUMAN, REMOTE, *DUELLISTS), self.players[side], choose
        )
        name, description = about.columns(_TEAM_NAME, REST, gap=16)
        if self.players[side] == HUMAN:
            description, person = description.columns(REST, player_names.WIDTH - 30, gap=8)
            self._names.draw_name(c, person.centred(height=CONTROL), side)
        turn = partial(self._turn_team, side)
        widgets.cycler(c, name.centred(height=CONTROL), c.say.word(team.name), turn)
        c.paragraph(c.say.word(team.description), description, 14, SOFT, middle=True)
        for at, row in enumerate(members.equal_rows(MOST_RELICS, 6)):
            if at < len(team.members):
                self._draw_member(c, row, side, at)
                continue
            c.box(row, BoxStyle(None, RULE, 1.4, 7, dashed=True))
            if at == len(team.members) and self._free_pilots(side):
                add = Button(c.say("duel.laying.add"), partial(self._add, side))
                widgets.button(c, row.centred(240, BUTTON), add)

    def _draw_member(self, c: Canvas, row: Region, side: Side, at: int) -> None:
        members = self.teams[side].members
        fighter = Fighter(UnitId(side, at + 1), members[at].relic, members[at].pilot)
        c.box(row, widgets.WELL)
        figure, about = row.trim(left=4, right=8).columns(_FIGURE, REST, gap=6)
        c.emblem(emblems.burst(FADED), figure.center, row.h - 8)
        pieces.figure(c, fighter, figure.center, row.h + 4)
        widgets.badge(c, *fighter.id, row.move(17, 17).topleft, 21)
        c.tip(figure, c.say.word(fighter.relic.description))
        relic, divider, pilot = about.inset(0, 8).columns(_RELIC, 1, REST, gap=8.5)
        _draw_relic(c, relic.trim(bottom=-4), fighter, partial(self._turn_relic, side, at))
        c.fill(divider, RULE)
        _draw_pilot(c, pilot, fighter.pilot, partial(self._turn_pilot, side, at))
        if members[1:]:
            corner, words = figure.trim(bottom=4).foot(26).left_end(26), c.say("duel.laying.remove")
            remove = Button(words, partial(self._change, side, at), tip=words)
            widgets.chit(c, corner, remove, lit_fill=FADED)
            c.emblem(emblems.CROSS, corner.center, 16)


def _draw_relic(c: Canvas, rect: Region, fighter: Fighter, turn: Callable[[int], None]) -> None:
    relic, (name, sheets) = fighter.relic, rect.rows(_NAME, REST, gap=4)
    widgets.cycler(c, name, c.say.word(relic.name), turn)
    rows = sheets.equal_rows(max(len(relic.sheets), 2))
    for form, sheet in enumerate(relic.sheets):
        bases, weapons = rows[form].columns(_BASES, REST, gap=2)
        draw_bases(c, bases, fighter._replace(form=form))
        c.tip(bases, c.say.word(sheet.name))
        for slot, weapon in weapons.columns_for(sheet.weapons, at_least=3):
            c.picture(art.icon(weapon.art, c.px(min(slot.size) - 3)), slot.center)
            c.tip(slot, weapon_words(weapon, c.say))
    if not relic.transforms:
        c.paragraph(c.say.word(relic.description), rows[1], 14, SOFT, middle=True)


def _draw_pilot(c: Canvas, rect: Region, pilot: Pilot, turn: Callable[[int], None]) -> None:
    name, about = rect.rows(_NAME, REST, gap=10)
    widgets.cycler(c, name, c.say.word(pilot.name), turn)
    photo, words = about.head(_PHOTO).columns(_PHOTO, REST, gap=8)
    pictures.photo(c, photo, pilot.art)
    kind, numbers = words.rows(22, REST, gap=6)
    key = "duel.pilot.user" if pilot.relic_user else "duel.pilot.plain"
    c.text(c.say(key), kind, 14, GAIN if pilot.relic_user else SOFT)
    values = {each: getattr(pilot, each) for each in ("position", "hit", "power", "armour")}
    c.paragraph(c.say("duel.pilot.short", **values), numbers, 13, SOFT)
    if pilot.relic_user:
        dice.die(c, 0, photo.inset(8).bottomright, 28, "gold")
    c.tip(about, pilot_words(pilot, c.say))
