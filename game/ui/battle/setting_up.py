"""Placing obstacles, and deploying."""

from functools import partial

from game.battle.cards import ObstacleCard
from game.battle.commands import Deploy, PlaceObstacle, Ready
from game.battle.decisions import DeploymentCall, ObstacleCall
from game.battle.grid import Cell, Footprint
from game.battle.units import Unit
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.ui.battle.prompt import BattlePrompt, PromptContext, anchored, unit_at
from game.ui.board import marks, pieces
from game.ui.board.printed_map import obstacle_stamp
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, GOLD, SIDE, SOFT
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.typeset import HEAVY
from game.ui.kit.widgets import CHIT, Button, Pages
from game.ui.table.panel import open_panel


class ObstaclePrompt(BattlePrompt):
    def __init__(self, context: PromptContext, decision: ObstacleCall) -> None:
        super().__init__(context)
        self._decision, self._turns, self._pages = decision, 0, Pages(5)
        self._affordable = [c for c in self.view.obstacle_cards if c.cost <= self.view.budget]
        last = [each.card for each in self.view.obstacles[-1:] if each.card in self._affordable]
        self._card: ObstacleCard | None = None
        for card in (last or self._affordable)[:1]:
            self._pick(card)

    def call(self) -> tuple[Phrase | None, Phrase]:
        return None, Phrase("call.obstacles" if self._card else "call.obstacles_done")

    def _pick(self, card: ObstacleCard) -> None:
        self._card = card
        self._pages.page = self.view.obstacle_cards.index(card) // self._pages.size

    def _next(self) -> None:
        at = self._affordable.index(self._card) if self._card else -1
        self._pick(self._affordable[(at + 1) % len(self._affordable)])

    def suggest(self, command: Command) -> None:
        if isinstance(command, PlaceObstacle):
            self._pick(next(card for card in self._affordable if card.id == command.card))
            self._turns, self.board.cursor = command.quarter_turns, command.corner
            self.camera.show(Footprint(*command.corner))

    def _turn(self) -> None:
        self._turns = (self._turns + 1) % 4

    def click(self, cell: Cell) -> None:
        if self._card:
            self.context.answer(PlaceObstacle(self._card.id, cell, self._turns))

    def press(self, key: str) -> bool:
        if placing := key in ("return", "space") and self.board.cursor:
            self.click(placing)
        return bool(placing)

    def buttons(self) -> list[Button]:
        return [
            self.button(
                "obstacles_done", partial(self.context.answer, Ready()), "d", not self._card
            ),
            self.button("arrange", self.context.arrange if self._card else None, "a"),
            self.button("next_card", self._next if self._card else None, "tab"),
            self.button("rotate", self._turn if self._card else None, "w"),
        ]

    def draw_under(self, c: Canvas) -> None:
        grid = self.view.board.grid
        allowed = grid.all
        for cells in self.view.no_obstacles.values():
            allowed &= ~cells
        marks.area(c, self.camera, grid, allowed, GAIN, 0.12)

    def draw_over(self, c: Canvas) -> None:
        if not (self._card and (corner := self.board.cursor)):
            return
        why = self._decision.refusal(PlaceObstacle(self._card.id, corner, self._turns), self.view)
        cells, board = self._card.cells(corner, self._turns), self.view.board
        marks.area(c, self.camera, board.grid, board.grid.of(cells), DAMAGE if why else GAIN, 0.4)
        for cell in cells:
            pieces.obstacle(c, self.camera, board, self._card, cell, 0.5 if why else 1)
        if why:
            marks.callout(c, self.camera, Footprint(*max(cells)), c.say.word(why))

    def draw_panel(self, c: Canvas) -> None:
        room = open_panel(
            c, c.say("panel.obstacles"), note=c.say("panel.budget", n=self.view.budget)
        )
        places = columns(part(room, 0, 4, 0, 150), self._pages.size, 7)
        for place, card in zip(places, self._pages.of(self.view.obstacle_cards), strict=False):
            name, open_ = c.say.word(card.name), card in self._affordable
            lit = c.hotspot(place, partial(self._pick, card) if open_ else None, label=name)
            c.box(place, CHIT._replace(fill=GOLD if card is self._card else CARD if lit else FADED))
            c.text(name, part(place, 3, 4, -3, 22), 14, align="centre")
            self._draw_shape(c, card, part(place, 6, 28, -6, -28), 1 if open_ else 0.3)
            c.text(c.say("card.cost"), part(place, 8, -26, 40, 22), 12, SOFT)
            c.text(str(card.cost), part(place, -40, -26, -8, 22), 18, face=HEAVY, align="right")
        if self._card:
            terrain = self.view.board.terrains[self._card.terrain]
            facts = [
                c.say("board.impassable")
                if terrain.cost is None
                else c.say("board.cost", n=terrain.cost)
            ]
            facts += [c.say("board.cover", n=terrain.cover)] if terrain.cover else []
            facts += [c.say("board.blocks_sight")] if terrain.blocks_sight else []
            c.text(c.say.word(tuple(facts)), part(room, 0, 164, -150, 28), 16)
        self._pages.draw(c, part(room, -140, 164, 0, 28))
        c.paragraph(c.say("panel.obstacles_help"), part(room, 0, -36, 0, 0), 13, SOFT, middle=True)

    def _draw_shape(self, c: Canvas, card: ObstacleCard, rect: Region, opacity: float) -> None:
        cells = card.cells((0, 0), self._turns if card is self._card else 0)
        width, height = (max(axis) + 1 for axis in zip(*cells, strict=True))
        side = min(rect.w / width, rect.h / height, 34)
        whole = around(rect.center, side * width, side * height)
        for x, y in cells:
            square = part(whole, x * side, y * side, side, side)
            c.fill(square.inflate(-1, -1), self.view.board.terrains[card.terrain].colour + "70")
            if stamp := obstacle_stamp(card):
                c.picture(art.drawing(stamp, c.px(side * 1.6)), square.center, opacity)


class DeploymentPrompt(BattlePrompt):
    def __init__(self, context: PromptContext, decision: DeploymentCall) -> None:
        super().__init__(context)
        self._decision = decision
        self._waiting = [unit for unit in self.view.squad.values() if not unit.deployed]
        self.unit = max(self._waiting, key=lambda unit: unit.place.size, default=None)
        if len(self._waiting) == len(self.view.squad):
            zone = list(self.view.board.grid.each(self.view.board.zones[decision.side]))
            self.camera.show(Footprint(*zone[len(zone) // 2]))

    def call(self) -> tuple[Phrase | None, Phrase]:
        if self.unit:
            return None, Phrase("call.deploy", name=self.unit.design.name)
        return None, Phrase("call.deployed")

    def _pick(self, unit: Unit) -> None:
        self.unit = unit

    def _next(self) -> None:
        self.unit = self.view.squad[
            (self.unit.id.number if self.unit else 0) % len(self.view.squad) + 1
        ]

    def suggest(self, command: Command) -> None:
        if isinstance(command, Deploy):
            self.unit = self.view.squad[command.unit]
            half = (self.unit.place.size - 1) // 2
            self.board.cursor = command.to[0] + half, command.to[1] + half

    def _command(self, unit: Unit, cell: Cell) -> Deploy:
        places, grid = self._decision.places(self.view, unit), self.view.board.grid
        return Deploy(
            unit.id.number, anchored(cell, unit.place.size, lambda at: places & grid.bit(at))
        )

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
        if placing := key in ("return", "space") and self.board.cursor:
            self.click(placing)
        return bool(placing)

    def cancel(self) -> bool:
        if held := bool(self.unit and not self._waiting):
            self.unit = None
        return held

    def buttons(self) -> list[Button]:
        done = None if self._waiting else partial(self.context.answer, Ready())
        return [
            self.button("deployed", done, "d" if self.unit else "return", main=True),
            self.button("arrange", self.context.arrange if self._waiting else None, "a"),
            self.button("next_unit", self._next, "tab"),
        ]

    def draw_under(self, c: Canvas) -> None:
        if self.unit:
            grid, places = self.view.board.grid, self._decision.places(self.view, self.unit)
            cells = grid.covered(places, self.unit.place.size)
            marks.area(c, self.camera, grid, cells, SIDE[self._decision.side], 0.2)

    def draw_over(self, c: Canvas) -> None:
        cell = self.board.cursor
        if not (self.unit and cell) or unit_at(self.view, cell) not in (None, self.unit):
            return
        command = self._command(self.unit, cell)
        place, why = self.unit.place.at(command.to), self._decision.refusal(command, self.view)
        pieces.standee(
            c, self.camera, self.unit._replace(place=place), opacity=0.35 if why else 0.85
        )
        if why:
            marks.callout(c, self.camera, place, c.say.word(why))

    def draw_panel(self, c: Canvas) -> None:
        note = c.say("panel.waiting", n=len(self._waiting))
        room = open_panel(c, c.say("panel.deployment"), c.say(f"side.{self._decision.side}"), note)
        squad = list(self.view.squad.values())
        across = max(4, -(-len(squad) // 2))
        places = [
            p for row in rows(part(room, 0, 2, 0, -38), 2, 7) for p in columns(row, across, 7)
        ]
        for place, unit in zip(places, squad, strict=False):
            name = c.say.word(unit.design.name)
            lit = c.hotspot(place, partial(self._pick, unit), label=name)
            c.box(place, CHIT._replace(fill=GOLD if unit is self.unit else CARD if lit else FADED))
            c.picture(pieces.figure_of(unit, c.px(min(74, place.w))), (place.centerx, place.y + 35))
            c.text(name, part(place, 3, -22, -3, 20), 13, align="centre")
            widgets.badge(c, *unit.id, (place.x + 14, place.y + 14), 19)
            if unit.deployed:
                c.emblem(emblems.TICK, (place.right - 14, place.y + 14), 20)
            if unit.design.leader:
                c.emblem(emblems.STAR, (place.x + 14, place.y + 36), 19)
        c.paragraph(c.say("panel.deployment_help"), part(room, 0, -36, 0, 0), 13, SOFT, middle=True)
