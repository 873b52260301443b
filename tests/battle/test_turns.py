"""The counts, and the end of a battle."""

import pytest

from game.battle import commands as c
from game.battle import events as e
from game.battle.board import Objective
from game.battle.decisions import ActionCall, MoveCall
from game.battle.scoring import holder, score
from game.referee.decisions import Concede
from tests import tables as t
from tests.tables import CHALLENGER, D1, DEFENDER, design, pilot

KILLER = design(cards={"left_arm": t.gun(damage=100)})


def test_moves_count_up_actions_count_down_and_the_challenger_goes_first():
    match = t.battle(
        {(0, 0): design(pilot(5)), (0, 1): design(pilot(10))},
        {(9, 0): design(pilot(1)), (9, 1): design(pilot(5))},
    )
    moves = (DEFENDER, 1), (CHALLENGER, 5), (DEFENDER, 5), (CHALLENGER, 10)
    actions = (CHALLENGER, 10), (CHALLENGER, 5), (DEFENDER, 5), (DEFENDER, 1)
    expected = [MoveCall(*each) for each in moves] + [ActionCall(*each) for each in actions]
    assert t.finish_turn(match) == t.finish_turn(match) == expected


def test_a_side_orders_its_own_units_and_each_moves_once_and_only_moves():
    match = t.battle({(0, 0): design(), (0, 1): design()}, {(3, 0): design()})
    assert t.refusal(match, c.Attack(1, 0, 0, 1)) == "not_now"
    match.submit(c.Manoeuvre(2, (1, 1)))
    assert t.refusal(match, c.Stay(2)) == "not_called"
    assert t.refusal(t.acting(match), c.Manoeuvre(1, (1, 0))) == "not_now"


def test_each_pilot_acts_but_a_weapon_fires_once():
    match = t.battle({(0, 0): design(pilot(2), pilot(7))}, {(4, 0): design()})
    assert match.pending == MoveCall(CHALLENGER, 2)
    assert t.refusal(t.acting(match, count=7), c.Pass(1, 0)) == "not_called"
    match.submit(c.Attack(1, 1, 0, 1))
    t.roll(match, 2)
    assert t.refusal(t.acting(match, count=2), c.Attack(1, 0, 0, 1)) == "fired"


def test_a_unit_evades_once_and_for_one_turn():
    match = t.acting(t.battle({(0, 0): design(pilot(), pilot())}, {(4, 0): design()}))
    match.submit(c.Evade(1, 0))
    assert t.refusal(match, c.Evade(1, 1)) == "evading"
    assert match.view(DEFENDER).shot(c.Attack(1, 0, 0, 1)).evasion.total == 14
    t.finish_turn(match)
    assert match.view(DEFENDER).shot(c.Attack(1, 0, 0, 1)).evasion.total == 12


def test_a_side_with_no_choice_is_not_called():
    walled_in = design(pilot(5), pilot(3))
    match = t.battle({(0, 0): walled_in}, {(19, 0): design()}, t.board(".#" + "." * 18))
    assert match.pending == MoveCall(DEFENDER, 5)
    t.acting(match).submit(c.Evade(1, 0))
    assert t.finish_turn(match) == [ActionCall(DEFENDER, 5)]


def test_the_first_conscious_pilot_moves_the_unit():
    crew = design(pilot(2, endurance=1), pilot(7, endurance=20))
    match = t.acting(t.battle({(0, 0): design()}, {(4, 0): crew}))
    match.submit(c.Attack(1, 0, 0, 1))
    t.roll(match, 10, 12)
    assert match.state.turn == 2
    assert match.state.units[D1].moves_on == 7


def test_counts_are_fixed_at_the_start_of_the_turn():
    computer = t.card(modifiers={"judgement": 2})
    match = t.battle({(0, 0): design(pilot(9))}, {(4, 0): design(cards={"hip": computer})})
    t.acting(match).submit(c.Attack(1, 0, 0, 1))
    t.roll(match, 8, 12)
    match.submit(c.Defend("hip", sacrifice=0))
    assert t.finish_turn(match) == [ActionCall(DEFENDER, 7)]
    assert match.pending == MoveCall(DEFENDER, 5)


@pytest.mark.parametrize("leader", [True, False])
def test_only_the_leaders_fall_ends_the_battle_and_a_wreck_blocks_nothing(leader):
    defenders = {(2, 0): design(leader=leader), (29, 7): design(leader=not leader)}
    match = t.acting(t.battle({(0, 0): KILLER}, defenders))
    match.submit(c.Attack(1, 0, 0, 1))
    t.roll(match, 12, 12)
    if leader:
        assert (match.state.outcome.winner, match.state.outcome.ended_by) == (CHALLENGER, "leader")
        assert t.refusal(match, c.Stay(1)) == "over"
    else:
        t.finish_turn(match)
        assert c.Manoeuvre(1, (2, 0)) in match.pending.options(match.view(CHALLENGER))


def test_a_side_may_concede_out_of_turn():
    match = t.battle({(0, 0): design()}, {(9, 0): design()})
    match.submit(Concede(DEFENDER))
    assert (match.state.outcome.winner, match.state.outcome.ended_by) == (CHALLENGER, "concession")


@pytest.mark.parametrize(
    ("row", "points", "winner"), [("*...", 9, CHALLENGER), ("....", 0, DEFENDER)]
)
def test_objectives_score_every_turn_and_the_defender_wins_a_tie(row, points, winner):
    match = t.battle({(0, 0): design()}, {(3, 0): design()}, t.board(row, turns=3))
    while match.pending:
        t.idle(match)
    outcome = t.last(match, e.BattleEnded).outcome
    assert (match.state.turn, outcome.winner, outcome.ended_by) == (3, winner, "score")
    assert outcome.scores[CHALLENGER].total == points


def test_an_objective_is_held_by_a_conscious_pilot_with_no_such_enemy():
    objective, own = Objective(((1, 1), (2, 1))), t.unit(design(size=2))
    assert holder(objective, [own, t.unit(at=(2, 1), id=D1)]) is None
    assert holder(objective, [own, t.unit(at=(2, 1), id=D1, out_until=(3,))]) is CHALLENGER


def test_the_destroyed_score_their_cost_and_the_crippled_half():
    enemies = [t.unit(durability=left) for left in (0, 10, 11)]
    enemies = [(each.design, each.durability) for each in enemies]
    assert score(enemies, 3).terms == {"destroyed": 11, "crippled": 5, "objectives": 3}
