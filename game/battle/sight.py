"""Lines between cells, and line of sight between footprints."""

from functools import lru_cache

from game.battle.board import Board
from game.battle.cards import Weapon
from game.battle.grid import Cell, Cells, Footprint


def crossings(dx: int, dy: int) -> tuple[list[Cell], list[tuple[Cell, Cell]]]:
    """What a line from the centre of (0, 0) to that of (dx, dy) meets between its ends.

    Gives the cells that it passes through, and the two that it only touches at each corner.
    """
    step_x, step_y = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    inside, corners = [], []
    x = y = 0
    while (x, y) != (dx, dy):
        # Which grid line comes next, compared in whole numbers so that corners are exact.
        lead = (2 * abs(x) + 1) * abs(dy) - (2 * abs(y) + 1) * abs(dx)
        if lead == 0:
            corners.append(((x + step_x, y), (x, y + step_y)))
        x, y = x + step_x * (lead <= 0), y + step_y * (lead >= 0)
        inside.append((x, y))
    return inside[:-1], corners


@lru_cache(maxsize=20_000)
def _ray(dx: int, dy: int, stride: int) -> tuple[Cells, Cells, tuple[Cells, ...]]:
    """The crossings as sets of cells, counted from the top left of the line's outline.

    Gives those passed through, all those touched, and the two touched at each corner.
    """
    left, top = min(0, dx), min(0, dy)

    def bits(cells: list[Cell]) -> Cells:
        return sum(1 << ((y - top) * stride + x - left) for x, y in cells)

    inside, corners = crossings(dx, dy)
    pairs = tuple(bits(list(pair)) for pair in corners)
    return bits(inside), sum(pairs), pairs


def clear_line(board: Board, start: Cell, end: Cell) -> bool:
    (x, y), (ex, ey), stride = start, end, board.grid.stride
    inside, touched, corners = _ray(ex - x, ey - y, stride)
    blockers = board.blockers >> ((y if y < ey else ey) * stride + (x if x < ex else ex))
    if blockers & inside:
        return False
    return not (blockers & touched and any(blockers & two == two for two in corners))


def line_of_sight(board: Board, one: Footprint, other: Footprint) -> bool:
    if clear_line(board, one[:2], other[:2]):
        return True
    if one.size == other.size == 1:
        return False
    ends = other.cells
    return any(clear_line(board, start, end) for start in one.cells for end in ends)


def in_sight(board: Board, watcher: Footprint, sight: int, place: Footprint) -> bool:
    """Whether a watcher would identify a unit standing there."""
    distance = watcher.distance(place)
    return distance <= 1 or (distance <= sight and line_of_sight(board, watcher, place))


def cells_in_sight(board: Board, watcher: Footprint, sight: int) -> Cells:
    if (watcher, sight) not in board.sights:
        grid, under = board.grid, board.grid.under(watcher)
        seen, near = grid.within(under, 1), grid.within(under, sight)
        for start in watcher.cells:
            seen |= grid.of(end for end in grid.each(near & ~seen) if clear_line(board, start, end))
        board.sights[watcher, sight] = seen
    return board.sights[watcher, sight]


def field_of_fire(board: Board, place: Footprint, weapon: Weapon) -> Cells:
    grid, under = board.grid, board.grid.under(place)
    cells = grid.within(under, weapon.max_range)
    if weapon.min_range:
        cells &= ~grid.within(under, weapon.min_range - 1)
    return cells if weapon.indirect else cells & cells_in_sight(board, place, weapon.max_range)
