"""What a cell stands for while a unit is to move."""

from random import Random

import pytest

from game.battle import commands as c
from game.ui.battle.move_cells import MoveCells
from tests import tables as t


def cells_of(unit, at, rows, others=()):
    own = {at: unit} | dict.fromkeys(others, t.design())
    view = t.battle(own, {(len(rows[0]) - 1, 0): t.design()}, t.board(*rows)).view(t.CHALLENGER)
    return view, MoveCells(view, view.units[t.C1])


def test_the_green_cell_at_the_edge_of_a_whale_s_reach_is_a_manoeuvre():
    rows = ["." * 7 + ("#" if y in (2, 3, 5, 6, 7) else ".") + "." * 11 for y in range(11)]
    view, cells = cells_of(t.design(size=3, mobility=3, speed=5), (3, 3), rows)
    i6 = (5, 8)
    assert cells.green & view.board.grid.bit(i6)
    assert (3, 7) in view.reach(view.units[t.C1]).dashes
    assert cells.move_at(i6) == c.Manoeuvre(1, (3, 6))


@pytest.mark.parametrize("size", [1, 2, 3])
def test_green_never_dashes_and_every_move_has_a_cell(size):
    for seed in range(25):
        random = Random(seed)
        rows = [
            "".join(
                "." if (8 <= x <= 11 and 8 <= y <= 11) or not y else random.choice("." * 20 + "#~%")
                for x in range(20)
            )
            for y in range(20)
        ]
        unit = t.design(size=size, mobility=random.randint(1, 5), speed=random.randint(2, 9))
        view, cells = cells_of(unit, (8, 8), rows, [(11, 9)])
        grid, own = view.board.grid, view.units[t.C1]
        reach = view.reach(own)
        for cell in grid.each(cells.green):
            move = cells.move_at(cell)
            assert isinstance(move, c.Manoeuvre) or (move is None and own.place.covers(cell))
            assert move is None or own.place.at(move.to).covers(cell)
        assert all(cells.move_at(cell) == dash for cell, dash in cells.arrows.items())
        ends = {*grid.each(reach.manoeuvres), *reach.dashes}
        assert {move.to for move in map(cells.move_at, grid.each(grid.all)) if move} == ends
