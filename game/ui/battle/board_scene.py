"""What a battle and its replay have in common: a stage, and getting about on its board."""

import gc

from game.battle.grid import Cell
from game.ui.app import App
from game.ui.battle.table import BattleTable
from game.ui.kit.canvas import Canvas, Point
from game.ui.scene import Scene


class BoardScene(Scene):
    table: BattleTable

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # The last table's pictures are large but few, so the collector would not come for them.
        gc.collect()

    @property
    def moving(self) -> bool:
        return self.table.playback.playing

    def animate(self, c: Canvas) -> None:
        self.table.animate(c)

    def point(self, at: Point) -> None:
        if self.table.board.point(at) and not self.table.playback.playing:
            self.app.redraw()

    def drag(self, start: Point, by: Point) -> bool:
        if dragged := self.table.board.drag(start, by):
            self.app.redraw()
        return dragged

    def scroll(self, at: Point, by: int) -> None:
        self.table.board.scroll(at, by)

    def click(self, at: Point) -> None:
        if cell := self.table.board.camera.cell_at(at):
            if self.table.instruments.measuring:
                self.table.instruments.measure_from(cell)
            else:
                self.click_cell(cell)

    def click_cell(self, cell: Cell) -> None:
        """With the ruler put away."""

    def move_cursor(self, key: str, start: Cell | None = None) -> bool:
        return self.table.board.press(key, start or self.table.board.camera.cells.center)
