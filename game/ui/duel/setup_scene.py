"""Laying the table for a duel: the teams, and who plays each side."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.ai.duel.players import DUELLISTS
from game.ai.players import DEFAULT_PLAYER, HUMAN
from game.duel.cards import NO_WORDS, Pilot
from game.duel.fighters import Fighter
from game.duel.setup import MOST_RELICS, Member, Setup, Team
from game.files.duel.library import inspect_duel_library
from game.files.duel.teams import read_team, team_paths
from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES, Side, UnitId
from game.referee.words import Name
from game.text.catalogue import LANGUAGES, Catalogue
from game.text.duel import weapon_words
from game.ui import routes
from game.ui.app import App
from game.ui.duel import dice, pieces
from game.ui.duel.declaring import draw_bases
from game.ui.duel.sheet import pilot_words
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, INK, RULE, SIDE, SOFT
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button
from game.ui.scene import Scene

T = TypeVar("T")

_OPTIONS, _SIDES = Region(14, 78, 1572, 56), Region(14, 156, 1572, 680)


def _turned(items: Sequence[T], now: T, by: int) -> T:
    return items[(items.index(now) + by) % len(items) if now in items else 0]


class DuelSetupScene(Scene):
    def __init__(self, app: App) -> None:
        """Raises `BadInput` if no team can be read."""
        super().__init__(app)
        self._library = library = inspect_duel_library()
        self._problems: list[Problem] = list(library.problems)
        self._ready: list[Team] = []
        for path in team_paths():
            try:
                self._ready.append(read_team(path, library))
            except BadInput as bad:
                self._problems += bad.problems
        if not self._ready:
            raise BadInput(self._problems)
        # Of one size, the simplest to play comes first.
        self._ready.sort(key=lambda it: (len(it.members), [m.relic.transforms for m in it.members]))
        self.players = {Side.CHALLENGER: HUMAN, Side.DEFENDER: DEFAULT_PLAYER}
        self.rules = library.rules
        self.teams: dict[Side, Team] = {}
        self._set_size(len(self._ready[0].members))

    def _set_size(self, size: int) -> None:
        those = [each for each in self._ready if len(each.members) == size]
        self.teams = {side: those[n % len(those)] for n, side in enumerate(SIDES)}

    def _turn_team(self, side: Side, by: int) -> None:
        self.teams[side] = _turned(self._ready, self.teams[side], by)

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
        self._change(side, at, replace(member, relic=_turned(relics, member.relic, by)))

    def _turn_pilot(self, side: Side, at: int, by: int) -> None:
        member = self.teams[side].members[at]
        pilot = _turned(self._free_pilots(side, member), member.pilot, by)
        self._change(side, at, replace(member, pilot=pilot))

    def _add(self, side: Side) -> None:
        members, relics = self.teams[side].members, list(self._library.relics.values())
        added = Member(_turned(relics, members[-1].relic, 1), self._free_pilots(side)[0])
        self._change(side, len(members), added)

    def _set_digit(self, on: bool) -> None:
        self.rules = replace(self.rules, npc_digit=on)

    def _start(self) -> None:
        setup = Setup(self.teams[Side.CHALLENGER], self.teams[Side.DEFENDER], self.rules)
        self.app.go(routes.Duel(setup, self.players), replace=True)

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("duel.laying.title"), c.say("duel.laying.note"))
        self._draw_options(c)
        for rect, side in zip(columns(_SIDES, 2, 20), SIDES, strict=True):
            self._draw_side(c, rect, side)
        rules = Button(c.say("title.rulebook"), partial(self.app.go, routes.Rulebook("duel")), "r")
        items = [self.back_button(), rules]
        if self._problems:
            words = c.say("laying.problems", n=len(self._problems))
            items.append(Button(words, partial(self.app.go, routes.Problems(self._problems)), "p"))
        widgets.button_row(c, part(widgets.FOOTER, 0, 0, 900, 0), items, 260)
        start = Button(c.say("duel.laying.start"), self._start, "return", main=True)
        widgets.button(c, part(widgets.FOOTER, -340, 0, 0, 0), start)

    def _draw_options(self, c: Canvas) -> None:
        c.box(_OPTIONS, widgets.SHEET)
        room, (one, other) = _OPTIONS.inflate(-44, -22), self.teams.values()
        sizes = {n: c.say("duel.laying.size", n=n) for it in self._ready for n in [len(it.members)]}
        size = len(one.members) if len(one.members) == len(other.members) else 0
        widgets.chooser(c, part(room, 0, 0, 440, 0), sizes, size, self._set_size)
        label, tip = c.say("duel.laying.npc_digit"), c.say("duel.laying.npc_digit.tip")
        widgets.tick_box(
            c, part(room, 470, 0, 470, 0), label, self.rules.npc_digit, self._set_digit, tip
        )
        even = one.weight == other.weight
        words = c.say("duel.laying.even" if even else "duel.laying.uneven")
        c.text(words, part(room, 960, 0, 0, 0), 15, GAIN if even else DAMAGE, align="right")

    def _draw_side(self, c: Canvas, rect: Region, side: Side) -> None:
        widgets.sheet(c, rect)
        room, team = rect.inflate(-44, -28), self.teams[side]
        c.emblem(emblems.BADGE[side], (room.x + 13, room.y + 20), 28)
        c.text(c.say(f"side.{side}"), part(room, 36, 2, 170, 36), 23, SIDE[side])
        names = {name: c.say(f"player.{name}") for name in (HUMAN, *DUELLISTS)}
        choose = partial(self.players.__setitem__, side)
        widgets.chooser(c, part(room, 216, 3, 0, 33), names, self.players[side], choose)
        c.rule(room.x, room.y + 45, room.w, INK, 2)
        less, more = (partial(self._turn_team, side, by) for by in (-1, 1))
        widgets.stepper(c, part(room, 0, 56, 300, 34), c.say.word(team.name), less, more)
        c.paragraph(c.say.word(team.description), part(room, 316, 52, 0, 42), 14, SOFT, middle=True)
        for at, row in enumerate(rows(part(room, 0, 102, 0, 0), MOST_RELICS, 6)):
            if at < len(team.members):
                self._draw_member(c, row, side, at)
                continue
            c.box(row, BoxStyle(None, RULE, 1.4, 7, dashed=True))
            if at == len(team.members) and self._free_pilots(side):
                add = Button(c.say("duel.laying.add"), partial(self._add, side))
                widgets.button(c, around(row.center, 240, 40), add)

    def _draw_member(self, c: Canvas, row: Region, side: Side, at: int) -> None:
        members = self.teams[side].members
        relic, pilot = members[at].relic, members[at].pilot
        fighter = Fighter(UnitId(side, at + 1), relic, pilot)
        c.box(row, widgets.WELL)
        picture = part(row, 4, 0, 132, 0)
        c.emblem(emblems.burst(FADED), picture.center, row.h - 8)
        pieces.figure(c, fighter, picture.center, row.h + 4)
        widgets.badge(c, *fighter.id, (row.x + 17, row.y + 17), 21)
        c.tip(picture, c.say.word(relic.description))
        less, more = (partial(self._turn_relic, side, at, by) for by in (-1, 1))
        widgets.stepper(c, part(row, 142, 8, 372, 30), c.say.word(relic.name), less, more)
        forms = rows(part(row, 142, 42, 372, -4), max(len(relic.sheets), 2))
        for form, (place, sheet) in enumerate(zip(forms, relic.sheets, strict=False)):
            draw_bases(c, part(place, 0, 0, 256, 0), fighter._replace(form=form))
            c.tip(part(place, 0, 0, 256, 0), c.say.word(sheet.name))
            slots = columns(part(place, 258, 0, 0, 0), max(len(sheet.weapons), 3))
            for slot, weapon in zip(slots, sheet.weapons, strict=False):
                c.picture(art.icon(weapon.art, c.px(min(slot.size) - 3)), slot.center)
                c.tip(slot, weapon_words(weapon, c.say))
        if not relic.transforms:
            c.paragraph(c.say.word(relic.description), forms[1], 14, SOFT, middle=True)
        self._draw_pilot(c, part(row, 532, 8, -8, -8), pilot, side, at)
        if members[1:]:
            corner = part(row, 4, -30, 26, 26)
            lit = c.hotspot(
                corner,
                partial(self._change, side, at),
                label=c.say("duel.laying.remove"),
                tip=c.say("duel.laying.remove"),
            )
            c.box(corner, widgets.CHIT._replace(fill=FADED if lit else CARD))
            c.emblem(emblems.CROSS, corner.center, 16)

    def _draw_pilot(self, c: Canvas, rect: Region, pilot: Pilot, side: Side, at: int) -> None:
        c.fill(Region(rect.x - 9, rect.y, 1, rect.h), RULE)
        less, more = (partial(self._turn_pilot, side, at, by) for by in (-1, 1))
        widgets.stepper(c, part(rect, 0, 0, 0, 30), c.say.word(pilot.name), less, more)
        c.box(frame := part(rect, 0, 40, 74, 74), BoxStyle("#bcd8e0", INK, 1.2, 5))
        c.picture(art.face(pilot.art, c.px(74)), frame.center)
        kind = c.say("duel.pilot.user" if pilot.relic_user else "duel.pilot.plain")
        c.text(kind, part(rect, 82, 40, 0, 22), 14, GAIN if pilot.relic_user else SOFT)
        numbers = {name: getattr(pilot, name) for name in ("position", "hit", "power", "armour")}
        c.paragraph(c.say("duel.pilot.short", **numbers), part(rect, 82, 68, 0, 46), 13, SOFT)
        if pilot.relic_user:
            dice.die(c, 0, (frame.right - 8, frame.bottom - 8), 28, "gold")
        c.tip(part(rect, 0, 38, 0, 0), pilot_words(pilot, c.say))
