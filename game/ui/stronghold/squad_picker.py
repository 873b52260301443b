"""Picking a squad for a stronghold, or against one."""

from functools import partial

from game.battle.cards import NO_WORDS
from game.battle.house_rules import HouseRules
from game.battle.squads import Squad, crew_faults, squad_faults
from game.hangar.squad_files import stored_squads
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.kit import standees, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import CONTROL, Button

_HANGAR, _WORDS = 146, 42


class SquadPicker:
    def __init__(self, app: App, side: Side, rules: HouseRules) -> None:
        self._app, self._side, self._rules = app, side, rules
        self._squads = list(stored_squads(app.library)[0].values()) or [Squad(NO_WORDS, ())]
        self._at = 0

    @property
    def squad(self) -> Squad:
        return self._squads[self._at % len(self._squads)]

    @property
    def fault(self) -> Phrase | None:
        crews = (it for each in self.squad.designs for it in crew_faults(each.frame, each.pilots))
        return next(squad_faults(self.squad, self._rules), None) or next(crews, None)

    def _turn(self, by: int) -> None:
        self._at += by

    def _pick_built(self, built: Squad) -> None:
        others = stored_squads(self._app.library)[0].values()
        self._squads, self._at = [built, *(it for it in others if it.name != built.name)], 0

    def draw(self, c: Canvas, sheet: Region, title: str) -> None:
        squad, fault = self.squad, self.fault
        controls, rest = widgets.sheet(c, sheet, title).trim(bottom=-10).rows(CONTROL, REST, gap=8)
        name, hangar = controls.columns(REST, _HANGAR, gap=14)
        widgets.cycler(c, name, c.say("laying.squad", name=squad.name, cost=squad.cost), self._turn)
        edit = partial(self._app.go, routes.Hangar(squad, rules=self._rules, left=self._pick_built))
        widgets.button(c, hangar, Button(c.say("league.hangar"), edit, "h"))
        units, words = rest.rows(REST, _WORDS)
        standees.squad_row(c, units, squad.designs, self._side)
        about, ink = c.say.word(fault or squad.description), DAMAGE if fault else SOFT
        c.paragraph(about, words, 14, ink, align="centre", middle=True)
