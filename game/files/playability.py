"""Whether a battle can be fought on a board, and what its maker should know about it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from game.battle.board import Board
from game.battle.grid import Cell, Cells
from game.referee.problems import Problem
from game.referee.sides import Side
from game.referee.words import Name, Phrase

SMALLEST_ZONE = 7
WALKER = "humanoid"
"""The frame type that a zone must have room for."""


def _warning(key: str, /, **values: object) -> Problem:
    return Problem(Phrase(key, **values), severity="warning")


def _zone(side: Side) -> Phrase:
    return Phrase(f"map.role.{side}_zone")


def _zone_problems(board: Board, label: Callable[[Cell], Phrase]) -> Iterator[Problem]:
    for side in Side:
        room = board.standing_room(side, WALKER, 1).bit_count()
        if board.zones[side] and room < SMALLEST_ZONE:
            yield Problem(Phrase("map.zone_small", zone=_zone(side), n=room, least=SMALLEST_ZONE))
    if shared := board.zones[Side.CHALLENGER] & board.zones[Side.DEFENDER]:
        first = label(next(board.grid.each(shared)))
        yield Problem(Phrase("map.zones_overlap", n=shared.bit_count(), cell=first))


def _reach(board: Board, side: Side, types: Mapping[str, Name]) -> Cells:
    """Where any frame of a side can get. The smallest gets wherever a larger one does."""
    reached = 0
    for frame_type in types:
        reached |= board.grid.flood(board.zones[side], board.ground(frame_type, 1).passable)
    return reached


def _first_sizes(
    types: Mapping[str, Name], largest: int, fails: Callable[[str, int], bool]
) -> Iterator[tuple[int, tuple[Name, ...]]]:
    """The smallest size that fails, with the types for which it is that size."""
    found = defaultdict(list)
    for frame_type, name in types.items():
        if size := next((n for n in range(1, largest + 1) if fails(frame_type, n)), 0):
            found[size].append(name)
    return ((size, tuple(found[size])) for size in sorted(found))


def _walled_in(
    board: Board, types: Mapping[str, Name], label: Callable[[Cell], Phrase]
) -> Iterator[Problem]:
    """Where a frame that could cross the board can be deployed, and then never cross it."""
    for side in Side:
        found = defaultdict(list)
        for frame_type, name in types.items():
            passable = board.ground(frame_type, 1).passable
            room = board.zones[side] & passable
            joined = board.grid.flood(board.zones[side.enemy] & passable, passable)
            if room & joined and room & ~joined:
                found[room & ~joined].append(name)
        for cells, names in found.items():
            first, n = label(next(board.grid.each(cells))), cells.bit_count()
            yield _warning("map.walled_in", zone=_zone(side), cell=first, n=n, types=tuple(names))


def _size_warnings(board: Board, types: Mapping[str, Name], largest: int) -> Iterator[Problem]:
    for size, names in _first_sizes(types, largest, lambda kind, n: not board.has_route(kind, n)):
        yield _warning("map.size_no_route", size=size, types=names)
    for side in Side:

        def cramped(frame_type: str, size: int, side: Side = side) -> bool:
            return not board.standing_room(side, frame_type, size)

        for size, names in _first_sizes(types, largest, cramped):
            yield _warning("map.size_no_room", size=size, types=names, zone=_zone(side))


def judge(
    board: Board,
    types: Mapping[str, Name],
    largest: int,
    cell_label: Callable[[Cell], Phrase],
    objective_labels: Sequence[Phrase],
) -> Iterator[Problem]:
    """`largest` is the size of the largest frame that there is a card for.

    The problems name no file. A zone with no cells is left to the caller, who knows why.
    """
    grid = board.grid
    zones = list(_zone_problems(board, cell_label))
    yield from zones
    reach = {side: _reach(board, side, types) for side in Side}
    connected = any(board.has_route(frame_type, 1) for frame_type in types)
    if all(reach.values()) and not connected:
        # The wall is where the challenger's ground ends, nearest to the defender.
        goal, ground = board.zones[Side.DEFENDER], reach[Side.CHALLENGER]
        while not goal & ground:
            goal = grid.spread(goal)
        yield Problem(Phrase("map.no_route", cell=cell_label(next(grid.each(goal & ground)))))
    for label, objective in zip(objective_labels, board.objectives, strict=True):
        cells, first = grid.of(objective.cells), cell_label(objective.cells[0])
        sides = [side for side in Side if reach[side] & cells]
        if all(reach.values()) and not sides:
            yield Problem(Phrase("map.objective_unreachable", cell=first), field=label)
        elif connected and len(sides) == 1:
            cause = Phrase("map.objective_one_sided", zone=_zone(sides[0]))
            yield Problem(cause, field=label, severity="warning")
    if connected and not zones:
        yield from _walled_in(board, types, cell_label)
        yield from _size_warnings(board, types, largest)
    if set(board.painted) == {"sand"}:
        yield _warning("map.all_sand")
