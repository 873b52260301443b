"""Fitting a squad into its zone."""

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
    grid = board.grid
    kinds = sorted(((frame.size, frame.type) for frame in frames), reverse=True)
    rooms = {kind: board.standing_room(side, kind[1], kind[0]) for kind in kinds}
    usable = 0
    for (size, _), room in rooms.items():
        usable |= grid.covered(room, size)
    if (usable & ~taken).bit_count() < sum(size * size for size, _ in kinds):
        return False
    tries = 0

    def pack(index: int, taken: Cells, last: Cell | None) -> bool:
        nonlocal tries
        if index == len(kinds):
            return True
        size = kinds[index][0]
        places = rooms[kinds[index]] & ~grid.touching(taken, size)
        if last is not None and kinds[index] == kinds[index - 1]:
            # Frames of one kind are alike, so only one order of them is tried.
            places &= -grid.bit(last)
        for cell in grid.each(places):
            tries += 1
            if tries > MAX_TRIES:
                return False
            if pack(index + 1, taken | grid.under(Footprint(*cell, size)), cell):
                return True
        return False

    return pack(0, taken, None)
