"""Putting the units that have a start in their places, before anybody sets up."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.battle.board import Board
from game.battle.deployment import places_near
from game.battle.events import PlacedAtStart
from game.battle.obstacles import obstacle_area
from game.battle.scenario.conditions import Area, Units
from game.battle.squads import Squad
from game.battle.units import UnitId
from game.referee.sides import SIDES, Side


def stage(
    board: Board, squads: Mapping[Side, Squad], starts: Sequence[tuple[Units, Area]]
) -> tuple[Board, tuple[PlacedAtStart, ...]]:
    """The board comes back without their cells wherever their enemy, not seeing them, sets up."""
    wanted = {
        UnitId(units.side, number): (design.frame, area.cells)
        for units, area in starts
        for number, design in enumerate(squads[units.side].designs, 1)
        if units.includes(UnitId(units.side, number), design)
    }
    found = zip(wanted, places_near(board, [*wanted.values()]), strict=True)
    places, grid = {id: place for id, place in found if place}, board.grid
    taken = {side: grid.under_all(places[id] for id in places if id.side is side) for side in SIDES}
    if (allowed := obstacle_area(board)) & taken[Side.CHALLENGER]:
        board = replace(board, obstacle_area=tuple(grid.each(allowed & ~taken[Side.CHALLENGER])))
    if any(board.zones[side] & taken[side.enemy] for side in SIDES):
        allowed = obstacle_area(board)
        first, second = (tuple(grid.each(board.zones[it] & ~taken[it.enemy])) for it in SIDES)
        area = tuple(grid.each(allowed))
        board = replace(board, challenger_zone=first, defender_zone=second, obstacle_area=area)
    return board, tuple(PlacedAtStart(id, place.cell) for id, place in places.items())
