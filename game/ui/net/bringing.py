"""A guest's choice of squad or team: one of their own, or the one that the host has laid ready."""

from functools import partial

from game.duel.fighters import Fighter
from game.files.document import MAX_BYTES
from game.files.duel.library import inspect_duel_library
from game.files.duel.teams import read_team, team_paths
from game.files.reading import read_text
from game.files.squad_writing import squad_text
from game.files.unreadable import read_each
from game.net.protocol import Welcome
from game.referee.sides import Side, UnitId
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.duel import pieces
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import CONTROL, GAP
from game.ui.stronghold.squad_picker import SquadPicker

_CHOICE = 76


class Bringing:
    def __init__(self, app: App, side: Side, welcome: Welcome) -> None:
        self._side, self.may_bring = side, welcome.may_bring
        rules = welcome.house_rules
        self._squads = SquadPicker(app, side, rules) if rules else None
        library = None if rules else inspect_duel_library()
        self._teams = [
            *read_each(
                lambda path: (read_team(path, library), read_text(path, MAX_BYTES)), team_paths()
            )[0].values()
        ] if library else []  # fmt: skip
        self._at = 0
        # Teams differ in size, and the host's offer is the one that it means to be fair.
        self.own = welcome.may_bring and self._squads is not None

    @property
    def fault(self) -> Phrase | None:
        return self._squads.fault if self.own and self._squads else None

    def squad_text(self) -> str | None:
        if not self.own:
            return None
        return squad_text(self._squads.squad) if self._squads else self._teams[self._at][1]

    def _turn(self, by: int) -> None:
        self._at = (self._at + by) % len(self._teams)

    def draw(self, c: Canvas, rect: Region) -> None:
        if self.may_bring and (self._squads or self._teams):
            choice, rect = rect.rows(_CHOICE, REST, gap=GAP)
            options = {True: c.say("net.bring.own"), False: c.say("net.bring.offered")}
            place = widgets.sheet(c, choice).centred(height=CONTROL)
            widgets.chooser(c, place, options, self.own, partial(setattr, self, "own"))
        if not self.own:
            words = c.say("net.bring.offered.words" if self.may_bring else "net.squad_is_given")
            c.paragraph(words, widgets.sheet(c, rect), 17, SOFT, align="centre", middle=True)
        elif self._squads:
            self._squads.draw(c, rect, c.say("net.bring.squad"))
        else:
            self._draw_team(c, widgets.sheet(c, rect, c.say("net.bring.team")))

    def _draw_team(self, c: Canvas, room: Region) -> None:
        team = self._teams[self._at][0]
        name, figures, words = room.rows(CONTROL, REST, 42, gap=8)
        widgets.cycler(c, name, c.say.word(team.name), self._turn)
        for number, (place, member) in enumerate(figures.columns_for(team.members), 1):
            fighter = Fighter(UnitId(self._side, number), member.relic, member.pilot)
            pieces.figure(c, fighter, place.center, min(place.size))
        c.paragraph(c.say.word(team.description), words, 14, SOFT, align="centre", middle=True)
