"""Two aids that answer no decision: the enemy's known reach, and a line-of-sight ruler."""

from game.battle.grid import Cell, Footprint
from game.battle.prospects import known_reach
from game.battle.sight import line_of_sight
from game.battle.views import View
from game.ui.app import App
from game.ui.battle.prompt import unit_at
from game.ui.board import marks
from game.ui.board.crowd import occupied
from game.ui.board.tags import draw_note
from game.ui.board.widget import BoardWidget
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, GAIN, INK
from game.ui.kit.widgets import Button

_ENEMY_MOVES = "#6b1d0a"


class Instruments:
    def __init__(self, app: App, board: BoardWidget) -> None:
        self._app, self._board = app, board
        self._showing_reach = self.measuring = False
        self._from: Cell | None = None

    def _toggle_reach(self) -> None:
        self._showing_reach = not self._showing_reach

    def _toggle_ruler(self) -> None:
        self.measuring, self._from = not self.measuring, self._board.cursor

    def put_away(self) -> bool:
        """Says whether the ruler was out."""
        was, self.measuring = self.measuring, False
        return was

    def measure_from(self, cell: Cell | None) -> None:
        self._from = cell

    def tools(self) -> list[Button]:
        say, reach, ruler = self._app.say, self._showing_reach, self.measuring
        return [
            Button(say("tool.reach"), self._toggle_reach, "t", say("tool.reach.tip"), reach),
            Button(say("tool.ruler"), self._toggle_ruler, "r", say("tool.ruler.tip"), ruler),
        ]

    def draw_under(self, c: Canvas, view: View) -> None:
        if self._showing_reach:
            pointed = unit_at(view, self._board.cursor)
            moves, fire = known_reach(view, [pointed] if pointed in view.enemies else view.enemies)
            marks.area(c, self._board.camera, view.board.grid, fire, DAMAGE, 0.2)
            marks.area(c, self._board.camera, view.board.grid, moves, _ENEMY_MOVES, 0.22)

    def draw_over(self, c: Canvas, view: View) -> None:
        camera, cursor = self._board.camera, self._board.cursor
        if not (self.measuring and cursor):
            return
        if self._from is None:
            draw_note(c, camera, occupied(view), Footprint(*cursor), c.say("ruler.start"))
            return
        start, end = (
            unit.place if (unit := unit_at(view, cell)) else Footprint(*cell)
            for cell in (self._from, cursor)
        )
        clear = line_of_sight(view.board, start, end)
        for colour, width in ((INK, 7), (CARD, 5), (GAIN if clear else DAMAGE, 3)):
            c.stroke(camera.centre(start), camera.centre(end), colour, width)
        marks.brackets(c, camera, start, CARD)
        words = c.say("ruler.clear" if clear else "ruler.blocked", n=start.distance(end))
        draw_note(c, camera, occupied(view), end, words)
