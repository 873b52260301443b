import pytest

from game.battle import commands as c
from game.battle import events as e
from game.battle.decisions import ActionCall
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.movement import Reach
from tests import tables as t
from tests.tables import C1, CHALLENGER, design


def reach(rows, friends=(), enemies=(), **frame):
    others = ([Footprint(*cell) for cell in cells] for cells in (friends, enemies))
    return Reach(t.board(*rows), HouseRules(), t.unit(design(**frame)), *others)


def ends(found):
    return set(found.grid.each(found.manoeuvres))


@pytest.mark.parametrize(
    ("rows", "frame", "furthest"),
    [
        ([".~~...."], {}, 2),
        ([".~~...."], {"type": "tank"}, 4),
        (["..o...."], {"type": "tank"}, 1),
        ([".o....."], {"mobility": 1}, 1),
        ([".......", "..~...."], {"size": 2}, 2),
    ],
)
def test_a_step_costs_the_dearest_cell_and_a_single_one_is_always_allowed(rows, frame, furthest):
    assert ends(reach(rows, **frame)) == {(x, 0) for x in range(1, furthest + 1)}


def test_friends_are_passed_through_and_enemies_are_not():
    found = reach(["......"], friends=[(1, 0)], enemies=[(3, 0)])
    assert ends(found) == set(found.dashes) == {(2, 0)}


def test_a_dash_is_straight_and_a_diagonal_costs_twice():
    lines = {(n, 0) for n in range(1, 6)} | {(0, n) for n in range(1, 6)} | {(1, 1), (2, 2)}
    assert set(reach(["." * 8] * 8, speed=5).dashes) == lines
    assert not reach([".o."], speed=2).dashes


def test_the_cells_beside_a_diagonal_may_hold_friends_but_not_enemies_or_rock():
    assert (1, 1) in reach(["..", ".."], friends=[(1, 0)]).dashes
    assert (1, 1) not in reach(["..", ".."], enemies=[(1, 0)]).dashes
    assert (1, 1) not in reach(["..", "#."]).dashes


def test_the_cheapest_path_is_taken_unless_another_is_traced():
    match = t.battle({(0, 0): design()}, {(4, 1): design()}, t.board(".o...", "....."))
    assert t.refusal(match, c.Manoeuvre(1, (3, 0))) == "manoeuvre"
    assert t.refusal(match, c.Manoeuvre(1, (2, 1), via=((1, 0), (2, 0)))) == "manoeuvre"
    assert t.refusal(match, c.Manoeuvre(1, (2, 1), via=((0, 1),))) == "manoeuvre"
    assert match.view(CHALLENGER).reach(match.state.units[C1]).manoeuvre_path((1, 1))[0] == (0, 1)
    events = match.submit(c.Manoeuvre(1, (1, 1), via=((1, 0),)))
    assert [each.to for each in events if isinstance(each, e.Stepped)] == [(1, 0), (1, 1)]


def test_a_hidden_enemy_stops_a_dash_where_the_unit_may_stand_and_it_is_still_a_dash():
    blind = {"sight": 0, "sensor": 0}
    challengers = {(0, 0): design(**blind), (2, 0): design(t.pilot(4), **blind)}
    match = t.battle(challengers, {(4, 0): design()})
    match.submit(c.Stay(2))
    assert e.Blocked(C1) in match.submit(c.Dash(1, (6, 0)))
    assert match.state.units[C1].place.cell == (3, 0)
    assert ActionCall(CHALLENGER, 5) not in t.finish_turn(match)


def test_a_blocked_walk_does_not_end_on_a_friend():
    found = reach(["......"], friends=[(2, 0)], enemies=[(3, 0)])
    assert found.walk(((1, 0), (2, 0), (3, 0), (4, 0))) == ((1, 0),)
