"""Placing obstacles, within a budget."""

from functools import partial

from game.battle.cards import ObstacleCard
from game.battle.commands import PlaceObstacle, Ready
from game.battle.decisions import ObstacleCall
from game.battle.grid import Cell, Footprint
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.text.terrain import obstacle_facts
from game.ui.battle.prompt import PlacingPrompt, PromptContext
from game.ui.board import marks, pieces
from game.ui.board.crowd import occupied
from game.ui.board.printed_map import obstacle_stamp
from game.ui.board.tags import draw_note
from game.ui.kit import art, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GAIN
from game.ui.kit.cycling import next_of
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button, Pages
from game.ui.table.panel import open_panel
from game.ui.table.prompt import Speech

_FACTS, _PAGER, _CARD_LINE, _LARGEST_CELL = 28, 140, 22, 34


class ObstaclePrompt(PlacingPrompt):
    def __init__(self, context: PromptContext, decision: ObstacleCall) -> None:
        super().__init__(context)
        self._decision, self._turns, self._pages = decision, 0, Pages(6)
        self._affordable = [c for c in self.view.obstacle_cards if c.cost <= self.view.budget]
        last = [each.card for each in self.view.obstacles[-1:] if each.card in self._affordable]
        self._card: ObstacleCard | None = None
        # The pointer is still there after a card is put down, where a refusal would seem its own.
        self._placed_from = self.board.cursor if self.view.obstacles else None
        if self._affordable:
            self._pick((last or self._affordable)[0])

    def call(self) -> Speech:
        return None, Phrase("call.obstacles" if self._card else "call.obstacles_done")

    def _pick(self, card: ObstacleCard) -> None:
        self._card = card
        self._pages.page = self.view.obstacle_cards.index(card) // self._pages.size

    def _next_card(self) -> None:
        self._pick(next_of(self._affordable, self._card))

    def suggest(self, command: Command) -> None:
        if isinstance(command, PlaceObstacle):
            self._pick(next(card for card in self._affordable if card.id == command.card))
            self._turns, self.board.cursor = command.quarter_turns, command.corner
            self.camera.show(Footprint(*command.corner))

    def _rotate(self) -> None:
        self._turns = (self._turns + 1) % 4

    def click(self, cell: Cell) -> None:
        if self._card:
            self.context.answer(PlaceObstacle(self._card.id, cell, self._turns))

    def buttons(self) -> list[Button]:
        return [
            self.button("obstacles_done", self.answering(Ready()), "d", not self._card),
            self.button("arrange", self.context.arrange if self._card else None, "a"),
            self.button("next_card", self._next_card if self._card else None, "tab"),
            self.button("rotate", self._rotate if self._card else None, "w"),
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
        if why and corner == self._placed_from:
            return
        cells, board = self._card.cells(corner, self._turns), self.view.board
        marks.area(c, self.camera, board.grid, board.grid.of(cells), DAMAGE if why else GAIN, 0.4)
        for cell in cells:
            pieces.obstacle(c, self.camera, board, self._card, cell, 0.5 if why else 1)
        if why:
            draw_note(c, self.camera, occupied(self.view), Footprint(*max(cells)), c.say.word(why))

    def draw_panel(self, c: Canvas) -> None:
        budget = c.say("panel.budget", n=self.view.budget)
        room = open_panel(c, c.say("panel.obstacles"), note=budget)
        hidden = self._card and self._card.hidden
        advice = c.say("panel.mines_help" if hidden else "panel.obstacles_help")
        body = self.draw_advice(c, room, advice)
        cards, details = body.trim(top=4).rows(REST, _FACTS, gap=10)
        facts, pager = details.columns(REST, _PAGER, gap=10)
        shown = self._pages.of(self.view.obstacle_cards)
        for place, card in cards.columns_for(shown, at_least=self._pages.size, gap=7):
            self._draw_card(c, place, card)
        if self._card:
            terrain = self.view.board.terrains.get(self._card.terrain)
            mine = c.say("fact.mine", n=self._card.traits.get("mine", 0))
            c.text(c.say.word(obstacle_facts(terrain, c.say)) if terrain else mine, facts, 16)
        self._pages.draw(c, pager)

    def _draw_card(self, c: Canvas, rect: Region, card: ObstacleCard) -> None:
        name, pick = c.say.word(card.name), partial(self._pick, card)
        affordable = card in self._affordable
        widgets.choice(c, rect, Button(name, pick if affordable else None), card is self._card)
        title, shape, cost = rect.inset(3, 4).rows(_CARD_LINE, REST, _CARD_LINE, gap=2)
        c.text(name, title, 14, align="centre")
        self._draw_shape(c, shape.inset(3, 0), card, 1 if affordable else 0.3)
        stats.line(c, cost.inset(5, 0), c.say("card.cost"), card.cost, (12, 18))

    def _draw_shape(self, c: Canvas, rect: Region, card: ObstacleCard, opacity: float) -> None:
        cells = card.cells((0, 0), self._turns if card is self._card else 0)
        across, down = (max(axis) + 1 for axis in zip(*cells, strict=True))
        side = min(rect.w / across, rect.h / down, _LARGEST_CELL)
        squares = rect.centred(side * across, side * down).grid(across, down)
        for square in (squares[y * across + x] for x, y in cells):
            if not card.hidden:
                c.fill(square.inset(0.5), self.view.board.terrains[card.terrain].colour + "70")
            if stamp := obstacle_stamp(card):
                c.picture(art.drawing(stamp, c.px(side * 1.6)), square.center, opacity)
