"""Where the defender may put obstacles."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.battle.board import Board
from game.battle.cards import Frame, ObstacleCard
from game.battle.deployment import has_room
from game.battle.grid import MAX_SIZE, Cell, Cells
from game.referee.sides import Side
from game.referee.words import Phrase


@dataclass(frozen=True)
class Obstacle:
    card: ObstacleCard
    cells: tuple[Cell, ...]


def obstacle_area(board: Board) -> Cells:
    """The map's own, or else every cell nearer to the defender's zone than to the challenger's."""
    grid = board.grid
    if board.obstacle_area is not None:
        return grid.of(board.obstacle_area)
    defender, challenger = board.zones[Side.DEFENDER], board.zones[Side.CHALLENGER]
    nearer = 0
    for _ in range(grid.width + grid.height):
        nearer |= defender & ~challenger
        if defender | challenger == grid.all:
            break
        defender, challenger = grid.spread(defender), grid.spread(challenger)
    return nearer


def forbidden(board: Board, placed: Sequence[Obstacle]) -> dict[str, Cells]:
    """The cells where no obstacle may go, by the key of the reason."""
    grid = board.grid
    open_cells = sum(cells for id, cells in board.painted.items() if board.terrains[id].open_to_all)
    return {
        "refusal.obstacle_taken": grid.of(cell for each in placed for cell in each.cells),
        "refusal.obstacle_zone": board.zones[Side.CHALLENGER],
        "refusal.obstacle_objective": grid.of(c for each in board.objectives for c in each.cells),
        "refusal.obstacle_area": grid.all & ~obstacle_area(board),
        "refusal.obstacle_ground": grid.all & ~open_cells,
    }


def harm(
    board: Board, obstacle: Obstacle, frame_types: Sequence[str], squad: Sequence[Frame]
) -> Phrase | None:
    """What an obstacle would cut off. Every type and size counts: the enemy's squad is secret."""
    if obstacle.card.hidden:
        return None
    grid, terrain = board.grid, board.terrains[obstacle.card.terrain]
    if terrain.open_to_all:
        return None
    after = board.with_terrain(obstacle.cells, terrain.id)
    start, own = board.zones[Side.CHALLENGER], grid.of(obstacle.cells)
    # Types that can enter the same cells fare alike, so one stands for them all.
    alike = {tuple(each.ground(k, 1).passable for each in (board, after)): k for k in frame_types}
    for was, now in alike:
        reached = grid.flood(start, now)
        if reached != now and grid.flood(start, was) & ~reached & ~own:
            return Phrase("refusal.obstacle_cuts_off")
    for size in range(1, MAX_SIZE + 1):
        if any(board.has_route(k, size) for k in alike.values() if not after.has_route(k, size)):
            return Phrase("refusal.obstacle_route", size=size)
    return None if has_room(after, Side.DEFENDER, squad) else Phrase("refusal.obstacle_room")
