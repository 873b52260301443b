"""Fitting a squad into its zone, and units into a scenario's areas."""

from collections.abc import Sequence

from game.battle.board import Board
from game.battle.cards import Frame
from game.battle.grid import Cell, Cells, Footprint
from game.referee.sides import Side

# Packing squares is hard in general: a zone that takes more tries than this counts as too small.
MAX_TRIES = 20_000


def places_for(board: Board, side: Side, frame: Frame, taken: Cells) -> Cells:
    room = board.standing_room(side, frame.type, frame.size)
    return room & ~board.grid.touching(taken, frame.size)


def has_room(board: Board, side: Side, frames: Sequence[Frame], taken: Cells = 0) -> bool:
    """Whether all these frames can stand in a zone at once, around the cells already taken."""
    if not frames:
        return True
    grid = board.grid
    kinds = sorted(((frame.size, frame.type) for frame in frames), reverse=True)
    rooms = {kind: board.standing_room(side, kind[1], kind[0]) for kind in set(kinds)}
    usable = 0
    for (size, _), room in rooms.items():
        usable |= grid.covered(room, size)
    if (usable & ~taken).bit_count() < sum(size * size for size, _ in kinds):
        return False
    # For each frame so far: the cells taken before it, and the places still to try for it.
    trail = [(taken, rooms[kinds[0]] & ~grid.touching(taken, kinds[0][0]))]
    for _ in range(MAX_TRIES):
        while trail and not trail[-1][1]:
            trail.pop()
        if not trail or len(trail) == len(kinds):
            return bool(trail)
        taken, places = trail[-1]
        place, last, kind = places & -places, kinds[len(trail) - 1], kinds[len(trail)]
        trail[-1] = taken, places ^ place
        taken |= grid.covered(place, last[0])
        places = rooms[kind] & ~grid.touching(taken, kind[0])
        # Frames of one kind are alike, so only one order of them is tried.
        trail.append((taken, places & -place if kind == last else places))
    return False


def places_near(
    board: Board, wanted: Sequence[tuple[Frame, Sequence[Cell]]], taken: Cells = 0
) -> list[Footprint | None]:
    """For each frame, a free place in its cells or as near as it fits. The largest choose first."""
    grid = board.grid
    found: list[Footprint | None] = [None] * len(wanted)
    for index, (frame, cells) in sorted(enumerate(wanted), key=lambda each: -each[1][0].size):
        size, area = frame.size, grid.of(cells)
        free = board.ground(frame.type, size).passable & ~grid.touching(taken, size)
        if free and area:
            near = grid.inside(area, size) & free or grid.touching(area, size)
            while not near & free:
                near = grid.spread(near)
            place = found[index] = Footprint(*next(grid.each(near & free)), size)
            taken |= grid.under(place)
    return found
