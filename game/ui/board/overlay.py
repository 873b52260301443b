"""What the referee makes of a map, laid over it: terrain, zones, sight, and where a size can go."""

from game.battle.board import Board
from game.battle.grid import MAX_SIZE, Footprint
from game.battle.obstacles import obstacle_area
from game.battle.sight import cells_in_sight
from game.files.library import Library
from game.referee.sides import Side
from game.ui.board import marks
from game.ui.board.widget import BoardWidget
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GAIN, GOLD, INK
from game.ui.kit.cycling import next_of

LAYERS = ("terrain", "zones", "sight", "sizes")
SIGHT = 12
# A terrain's own colour is too like the picture under it.
_INKS = {
    "sand": "#f0d9a4", "road": "#8f8f8f", "dune": "#f08c00", "ruins": "#8e44ad",
    "quicksand": "#d6336c", "oasis": "#1c9ed6", "rock": "#2b1f1c",
}  # fmt: skip


class MapOverlay:
    def __init__(self, library: Library) -> None:
        self._types = list(library.types)
        self.shown, self.type, self.size = {"zones"}, self._types[0], 2

    def toggle(self, layer: str) -> None:
        self.shown ^= {layer}

    def show_type(self, frame_type: str) -> None:
        self.shown, self.type = self.shown | {"sizes"}, frame_type

    def show_size(self, size: int) -> None:
        self.shown, self.size = self.shown | {"sizes"}, size

    def next_type(self) -> None:
        self.show_type(next_of(self._types, self.type))

    def next_size(self) -> None:
        self.show_size(self.size % MAX_SIZE + 1)

    @staticmethod
    def colour(board: Board, terrain: str) -> str:
        return _INKS.get(terrain, board.terrains[terrain].colour)

    def draw(self, c: Canvas, widget: BoardWidget, objectives: bool = True) -> None:
        board, camera = widget.printed.board, widget.camera
        grid = board.grid
        if "terrain" in self.shown:
            for id, cells in board.painted.items():
                marks.area(c, camera, grid, cells, self.colour(board, id), 0.5)
        if "sizes" in self.shown:
            passable = board.ground(self.type, self.size).passable
            start = grid.touching(board.zones[Side.CHALLENGER], self.size)
            reached = grid.covered(grid.flood(start, passable), self.size)
            marks.area(c, camera, grid, reached, GAIN, 0.22)
            marks.area(c, camera, grid, board.cells & ~reached, DAMAGE, 0.35)
        if "sight" in self.shown and widget.cursor:
            seen = cells_in_sight(board, Footprint(*widget.cursor), SIGHT)
            marks.area(c, camera, grid, board.cells & ~seen, INK, 0.4)
            marks.area(c, camera, grid, seen, GOLD, 0)
        if "zones" in self.shown:
            marks.area(c, camera, grid, obstacle_area(board), "#e8862a", 0)
            widget.draw_zones(c)
            if objectives:
                widget.draw_objectives(c)
