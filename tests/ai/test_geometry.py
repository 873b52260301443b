"""Walking distances, as the players plan by them."""

from random import Random

import pytest

from game.ai.geometry import NO_WAY, Geometry
from game.ai.lines import Lines
from game.battle.grid import Footprint
from game.battle.sight import line_of_sight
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


@pytest.mark.parametrize("seed", range(12))
def test_lines_to_many_places_are_the_referee_s(seed):
    random = Random(seed)
    rocks = random.choice([0.03, 0.1, 0.3])
    rows = ["".join(".#"[random.random() < rocks] for _ in range(26)) for _ in range(14)]
    board = kit.board(" ".join(rows))
    size, other_size, limit = random.randint(1, 4), random.randint(1, 3), random.randint(5, 18)
    everywhere = list(board.grid.each(board.grid.inside(board.cells, 4)))
    places = random.sample(everywhere, 40)
    lines = Lines(Geometry(board).blockers, places, size)
    for cell in random.sample(everywhere, 5):
        start, ends = Footprint(*cell, other_size), [Footprint(*it, size) for it in places]
        truth = [start.distance(end) <= limit and line_of_sight(board, start, end) for end in ends]
        assert lines.clear(start, [start.distance(end) for end in ends], limit) == truth
