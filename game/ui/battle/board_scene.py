"""What a battle and its replay have in common: a stage, and getting about on its board."""

import gc

from game.battle.grid import Cell
from game.ui.app import App
from game.ui.battle.stage import Stage
from game.ui.kit.canvas import Canvas, Point
from game.ui.scene import Scene


class BoardScene(Scene):
    stage: Stage

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # The last table's pictures are large but few, so the collector would not come for them.
        gc.collect()

    @property
    def moving(self) -> bool:
        return self.stage.playback.playing

    def animate(self, c: Canvas) -> None:
        self.stage.animate(c)

    def point(self, at: Point) -> None:
        if self.stage.board.point(at) and not self.stage.playback.playing:
            self.app.redraw()

    def drag(self, start: Point, by: Point) -> bool:
        if dragged := self.stage.board.drag(start, by):
            self.app.redraw()
        return dragged

    def scroll(self, at: Point, by: int) -> None:
        self.stage.board.scroll(at, by)

    def click(self, at: Point) -> None:
        if cell := self.stage.board.camera.cell_at(at):
            if self.stage.instruments.measuring:
                self.stage.instruments.measure_from(cell)
            else:
                self.click_cell(cell)

    def click_cell(self, cell: Cell) -> None:
        """With the ruler put away."""

    def move_cursor(self, key: str, start: Cell | None = None) -> bool:
        return self.stage.board.press(key, start or self.stage.board.camera.cells.center)
