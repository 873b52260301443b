"""Walking distances, as the players plan by them."""

from game.ai.geometry import NO_WAY, Geometry
from game.battle.units import Unit, UnitId
from tests.ai import kit

POCKET = """
    CC..####D.#
    CC..####..#
    ..######.##
    ..........#
    ..........#
"""


def walks(size):
    geometry = Geometry(kit.board(POCKET))
    unit = Unit.fresh(UnitId(kit.CHALLENGER, 1), kit.design(size=size))
    goal = geometry.board.zones[kit.DEFENDER]
    return geometry.walk(unit, goal), geometry.approach(unit, goal)


def test_a_unit_that_fits_the_gap_walks_through_it():
    walk, approach = walks(1)
    assert walk[0, 0] == approach[0, 0] == 14


def test_a_unit_too_large_for_the_gap_makes_for_its_mouth_and_not_for_the_wall():
    walk, approach = walks(2)
    assert walk[0, 3] > walk[2, 0] > NO_WAY
    assert approach[2, 0] > approach[0, 3] > approach[7, 3] == 0
