"""Picking a squad for a stronghold, or against one."""

from functools import partial

from game.battle.cards import NO_WORDS
from game.battle.house_rules import HouseRules
from game.battle.squads import Squad, crew_faults, squad_faults
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui import routes
from game.ui.app import App
from game.ui.hangar.squad_files import stored_squads
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, SOFT
from game.ui.kit.layout import Region, part
from game.ui.kit.widgets import Button
from game.ui.league.parts import draw_parade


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

    def _edit(self) -> None:
        self._app.go(routes.Hangar(self.squad, rules=self._rules, left=self._take_up))

    def _take_up(self, built: Squad) -> None:
        others = stored_squads(self._app.library)[0].values()
        self._squads, self._at = [built, *(it for it in others if it.name != built.name)], 0

    def draw(self, c: Canvas, rect: Region) -> None:
        squad = self.squad
        name = c.say("laying.squad", name=squad.name, cost=squad.cost)
        turns = [partial(self._turn, by) for by in (-1, 1)]
        widgets.stepper(c, part(rect, 0, 0, -160, 34), name, turns[0], turns[1])
        widgets.button(
            c, part(rect, -146, 0, 0, 33), Button(c.say("league.hangar"), self._edit, "h")
        )
        draw_parade(c, part(rect, 0, 42, 0, -42), squad.designs, self._side)
        words = c.say.word(self.fault or squad.description)
        ink = DAMAGE if self.fault else SOFT
        c.paragraph(words, part(rect, 0, -42, 0, 0), 14, ink, align="centre", middle=True)
