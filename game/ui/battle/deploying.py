"""Deploying a squad in its zone."""

from functools import partial

from game.battle.commands import Deploy, Ready
from game.battle.decisions import DeploymentCall
from game.battle.grid import Cell, Footprint
from game.battle.units import Unit
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.ui.battle.prompt import PlacingPrompt, PromptContext, corner_at, unit_at
from game.ui.board import marks, pieces
from game.ui.board.crowd import occupied
from game.ui.board.standees import standee
from game.ui.board.tags import draw_note
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import SIDE
from game.ui.kit.cycling import next_of
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel
from game.ui.table.prompt import Speech

_NAME, _EMBLEM = 20, 22


class DeploymentPrompt(PlacingPrompt):
    def __init__(self, context: PromptContext, decision: DeploymentCall) -> None:
        super().__init__(context)
        self._decision, self._squad = decision, list(self.view.squad.values())
        self._waiting = [unit for unit in self._squad if not unit.deployed]
        self.unit = max(self._waiting, key=lambda unit: unit.place.size, default=None)
        if self._waiting == self._squad:
            zone = list(self.view.board.grid.each(self.view.board.zones[decision.side]))
            self.camera.show(Footprint(*zone[len(zone) // 2]))

    def call(self) -> Speech:
        if self.unit:
            return None, Phrase("call.deploy", name=self.unit.design.name)
        return None, Phrase("call.deployed")

    def _pick(self, unit: Unit) -> None:
        self.unit = unit

    def _next_unit(self) -> None:
        self.unit = next_of(self._squad, self.unit)

    def suggest(self, command: Command) -> None:
        if isinstance(command, Deploy):
            self.unit = self.view.squad[command.unit]
            half = (self.unit.place.size - 1) // 2
            self.board.cursor = command.to[0] + half, command.to[1] + half

    def _command(self, unit: Unit, cell: Cell) -> Deploy:
        places, grid = self._decision.places(self.view, unit), self.view.board.grid
        corner = corner_at(cell, unit.place.size, lambda at: places & grid.bit(at))
        return Deploy(unit.id.number, corner)

    def click(self, cell: Cell) -> None:
        there = unit_at(self.view, cell)
        if there and there is not self.unit and there.id.side is self._decision.side:
            self.unit = there
        elif self.unit:
            self.context.answer(self._command(self.unit, cell))

    def press(self, key: str) -> bool:
        if key == "d" and not self._waiting:  # The button shows Enter by now, but D still serves.
            self.context.answer(Ready())
            return True
        return super().press(key)

    def cancel(self) -> bool:
        if redeploying := bool(self.unit and not self._waiting):
            self.unit = None
        return redeploying

    def buttons(self) -> list[Button]:
        done = None if self._waiting else self.answering(Ready())
        return [
            self.button("deployed", done, "d" if self.unit else "return", main=True),
            self.button("arrange", self.context.arrange if self._waiting else None, "a"),
            self.button("next_unit", self._next_unit, "tab"),
        ]

    def draw_under(self, c: Canvas) -> None:
        if self.unit:
            grid, places = self.view.board.grid, self._decision.places(self.view, self.unit)
            cells = grid.covered(places, self.unit.place.size)
            marks.area(c, self.camera, grid, cells, SIDE[self._decision.side], 0.2)

    def draw_over(self, c: Canvas) -> None:
        unit, cell = self.unit, self.board.cursor
        if not (unit and cell) or unit_at(self.view, cell) not in (None, unit):
            return
        command = self._command(unit, cell)
        place, why = unit.place.at(command.to), self._decision.refusal(command, self.view)
        standee(c, self.camera, unit._replace(place=place), opacity=0.35 if why else 0.85)
        if why:
            draw_note(c, self.camera, occupied(self.view), place, c.say.word(why))

    def draw_panel(self, c: Canvas) -> None:
        note = c.say("panel.waiting", n=len(self._waiting))
        room = open_panel(c, c.say("panel.deployment"), c.say(f"side.{self._decision.side}"), note)
        units = self.draw_advice(c, room, c.say("panel.deployment_help"))
        across = max(4, -(-len(self._squad) // 2))
        for place, unit in zip(units.inset(0, 2).grid(across, 2, 7), self._squad, strict=False):
            self._draw_unit(c, place, unit)

    def _draw_unit(self, c: Canvas, rect: Region, unit: Unit) -> None:
        name = c.say.word(unit.design.name)
        widgets.choice(c, rect, Button(name, partial(self._pick, unit)), unit is self.unit)
        figure, caption = rect.inset(3, 2).rows(REST, _NAME)
        top, second = rect.inset(3).rows(_EMBLEM, _EMBLEM)
        c.picture(pieces.figure_of(unit, c.px(min(74, rect.w))), figure.center)
        c.text(name, caption, 13, align="centre")
        widgets.badge(c, *unit.id, top.left_end(_EMBLEM).center, 19)
        if unit.deployed:
            c.emblem(emblems.TICK, top.right_end(_EMBLEM).center, 20)
        if unit.design.leader:
            c.emblem(emblems.STAR, second.left_end(_EMBLEM).center, 19)
