import pytest

from game.battle import commands as c
from game.battle.decisions import DeploymentCall, ObstacleCall
from game.battle.match import Battle
from game.referee.problems import BadInput
from tests import tables as t
from tests.tables import CHALLENGER, DEFENDER, PIT, WALL, design

FIELD = ("CC......*.DD", "CC.....o..DD", *["CC........DD"] * 4)


def begin(rows=FIELD, defenders=None, cards=(WALL, PIT), **fields):
    defenders = defenders or [design()]
    return Battle.begin(t.setup(t.board(*rows, **fields), [design()], defenders, cards), 1)


def test_the_defender_sets_up_first_and_the_challenger_sees_only_obstacles():
    match = begin()
    assert match.pending == ObstacleCall(DEFENDER)
    match.submit(c.PlaceObstacle("wall", (9, 0), quarter_turns=1))
    match.submit(c.Ready())
    assert match.pending == DeploymentCall(DEFENDER)
    assert t.refusal(match, c.Ready()) == "not_deployed"
    match.submit(c.Deploy(1, (10, 0)))
    match.submit(c.Ready())
    assert match.pending == DeploymentCall(CHALLENGER)
    view = match.view(CHALLENGER)
    assert (view.obstacles[0].cells, view.budget) == (((9, 0), (9, 1)), 6)
    assert view.board.terrain_at((9, 1)).blocks_sight
    assert (list(view.units), view.blips) == ([t.C1], ())


@pytest.mark.parametrize(
    ("card", "cell", "why"),
    [
        ("pit", (1, 0), "obstacle_zone"),
        ("pit", (5, 0), "obstacle_area"),
        ("pit", (8, 0), "obstacle_objective"),
        ("pit", (7, 1), "obstacle_ground"),
        ("pit", (6, 0), "obstacle_taken"),
        ("pit", (12, 0), "off_board"),
        ("wall", (8, 4), "budget"),
        ("moat", (8, 4), "no_card"),
    ],
)
def test_where_an_obstacle_may_not_go(card, cell, why):
    match = begin(obstacle_budget=2)
    match.submit(c.PlaceObstacle("pit", (6, 0)))
    assert t.refusal(match, c.PlaceObstacle(card, cell)) == why


def test_an_obstacle_may_not_cut_off_a_cell_a_size_or_the_defenders_room():
    assert t.refusal(begin(["C.......D"]), c.PlaceObstacle("wall", (5, 0))) == "obstacle_cuts_off"
    wide = ["CC.......DD", "CC.......DD"]
    assert t.refusal(begin(wide), c.PlaceObstacle("wall", (6, 0))) == "obstacle_route"
    full = begin(["C.......DDD"], [design()] * 2)
    assert t.refusal(full, c.PlaceObstacle("wall", (9, 0))) == "obstacle_room"


def test_a_route_is_kept_for_a_type_that_nobody_fields():
    match = begin(["C.....o..D", "C........D"])
    assert t.refusal(match, c.PlaceObstacle("wall", (6, 1))) == "obstacle_cuts_off"


@pytest.mark.parametrize("fields", [{"obstacle_budget": 0}, {"obstacle_area": ((5, 0), (6, 0))}])
def test_the_defender_is_not_asked_for_obstacles_where_none_can_go(fields):
    assert begin(["C.......D"], cards=(WALL,), **fields).pending == DeploymentCall(DEFENDER)


def test_a_whole_footprint_deploys_in_its_zone_and_leaves_room_for_the_rest():
    match = begin(["C..DDD", "C..DDD"], [design(), design(size=2)], cards=())
    assert t.refusal(match, c.Deploy(2, (2, 0))) == "outside_zone"
    assert t.refusal(match, c.Deploy(1, (4, 0))) == "no_room_left"
    match.submit(c.Deploy(1, (3, 0)))
    assert t.refusal(match, c.Deploy(2, (3, 0))) == "occupied"
    assert match.pending.options(match.view(DEFENDER)) == [c.Deploy(2, (4, 0))]


def test_a_unit_deploys_only_where_its_type_can_go():
    assert t.refusal(begin([".o."], [design(type="tank")], ()), c.Deploy(1, (1, 0))) == "impassable"


def test_a_squad_that_does_not_fit_is_refused_before_set_up():
    with pytest.raises(BadInput) as bad:
        begin(defenders=[design(size=3)])
    assert [each.cause.values["fault"].key for each in bad.value.problems] == ["squad.no_room"]


def test_a_side_may_take_back_its_own_set_up():
    match = begin()
    before = match.view(DEFENDER)
    match.submit(c.PlaceObstacle("pit", (6, 0)))
    assert not match.can_take_back(CHALLENGER)
    match.take_back(DEFENDER)
    assert match.view(DEFENDER) == before


def test_the_challenger_gets_a_head_start_once_and_all_know_it():
    board = t.board("C........D", head_start=7)
    match = t.battle({(0, 0): design()}, {(9, 0): design()}, board)
    t.finish_turn(match)
    for viewer in (CHALLENGER, DEFENDER):
        view = match.view(viewer)
        assert (view.turn, view.score(CHALLENGER).total, view.score(DEFENDER).total) == (2, 7, 0)
