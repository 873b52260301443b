import pytest

from game.duel import commands as c
from game.duel import decisions as d
from game.duel import events as e
from game.referee.decisions import Concede, Faces
from game.referee.sides import Onlooker, Side
from tests.duels import (
    A1,
    A2,
    B1,
    B2,
    GUN,
    duel,
    finish_round,
    hold,
    hurt,
    last,
    member,
    of,
    roll,
    sheet,
)

TWO = [member(), member()]


def declare(match, **stances):
    """`A1=Withdraw()` and so on; the others declare nothing."""
    while isinstance(call := match.pending, d.StanceCall):
        name = f"{'A' if call.side is Side.CHALLENGER else 'B'}{call.number}"
        match.submit(stances.get(name, c.Pass()))
    return match


def test_the_challenger_transforms_first_and_durability_stays():
    changer = [member(other=sheet(GUN, position=20))]
    match = hurt(duel(changer, changer), A1, 60)
    assert match.pending == d.FormCall(*A1)
    match.submit(c.TakeForm(1))
    assert match.pending == d.FormCall(*B1)
    match.submit(c.TakeForm(0))
    roll(match, 19, 18)
    assert (of(match, A1).rank, of(match, A1).durability, of(match, B1).rank) == (8, 60, 7)


def test_higher_ranks_go_first_and_then_lower_digits():
    match = roll(duel(TWO, TWO), 29, 90, 31, 15)
    assert match.state.order == (B2, B1, A1, A2)


def test_allies_swap_only_among_the_places_that_they_hold():
    match = roll(duel(TWO), 21, 29, 25)
    assert match.pending == d.OrderCall(*A1, (1, 2))
    match.submit(c.Arrange((2, 1)))
    assert match.state.order == (A2, B1, A1)


def test_example_11_enemies_of_one_rank_and_digit_vanish_and_return():
    match = roll(duel(), 27, 37)
    assert last(match, e.Vanished).relics == (A1, B1)
    assert match.state.round == 2
    assert all(each.present for each in match.state.fighters.values())


def test_allies_alone_do_not_vanish_but_go_with_an_enemy():
    assert len(roll(duel(TWO), 27, 37, 38).state.in_order) == 3
    assert last(roll(duel(TWO, TWO), 27, 37, 27, 50), e.Vanished).relics == (A1, A2, B1)


def test_the_vanished_are_absent():
    match = roll(duel(TWO, TWO), 27, 15, 37, 50)
    assert match.pending.options(match.view(Side.DEFENDER)) == [
        c.Pass(),
        c.Approach(2),
        c.Withdraw(),
    ]
    attacks = hold(match).pending.options(match.view(Side.CHALLENGER))[:-1]
    assert {each.target for each in attacks} == {2}


def test_a_fumble_is_rank_0_and_keeps_its_digit():
    match = hurt(hurt(duel(), A1, 50), B1, 50)
    assert last(roll(match, 73, 93), e.Vanished).relics == (A1, B1)
    assert roll(match, 74, 93).state.order == (B1, A1)
    assert of(match, A1).rank == 0


@pytest.mark.parametrize(
    ("rule", "computer", "vanish"),
    [(True, Side.DEFENDER, True), (False, Side.DEFENDER, False), (True, None, False)],
)
def test_the_house_rule_gives_the_computer_digit_5_in_solo_play(rule, computer, vanish):
    match = roll(duel(computer=computer, npc_digit=rule), 25, 38)
    assert any(isinstance(each, e.Vanished) for each in match.events) == vanish


def picked(value):
    match = duel([member(user=True)], [member(), member(user=True)])
    match.submit(Faces((1,)))
    match.submit(Faces((2,)))
    roll(match, 72, 56).submit(c.Pick(value))
    return match


def test_a_position_pick_is_secret_until_all_are_shown():
    one, other = picked(12), picked(71)
    assert one.pending == d.PickCall(*B2, e.Purpose.POSITION)
    assert not of(one, B1).dice
    for viewer in (Side.DEFENDER, Onlooker.PUBLIC):
        assert one.view(viewer) == other.view(viewer)
    assert one.view(Side.CHALLENGER) != other.view(Side.CHALLENGER)
    one.submit(c.Pick(25))
    assert of(roll(one, 90), A1).position.value == 12


def test_the_lowest_declares_first():
    match, asked = roll(duel(TWO), 10, 90, 30), []
    while isinstance(match.pending, d.StanceCall):
        asked.append(match.pending.relic)
        match.submit(c.Pass())
    assert asked == [A2, B1, A1]


def test_only_a_target_of_at_least_the_same_rank_may_refuse():
    match = declare(roll(duel(), 15, 30), A1=c.Approach(1))
    assert of(match, A1).in_melee_with(of(match, B1))
    for answer, near in ((c.Refuse(), False), (c.Pass(), True)):
        match = declare(roll(duel(), 31, 32), A1=c.Approach(1))
        assert match.pending == d.RefusalCall(*B1, A1)
        match.submit(answer)
        assert of(match, A1).in_melee_with(of(match, B1)) == near


def test_two_that_approach_each_other_are_not_asked():
    match = declare(roll(duel(), 31, 32), A1=c.Approach(1), B1=c.Approach(1))
    assert isinstance(match.pending, d.AttackCall)


def test_melee_range_is_transitive_and_lasts_one_round():
    apart = {"A1": c.Approach(1), "A2": c.Approach(2)}
    match = declare(roll(duel(TWO, TWO), 4, 15, 50, 90), **apart)
    assert not of(match, A1).in_melee_with(of(match, B2))
    match = declare(roll(duel(TWO, TWO), 4, 15, 50, 90), **apart, B1=c.Approach(2))
    match.submit(c.Pass())
    assert of(match, A1).in_melee_with(of(match, B2))
    assert not any(each.melee for each in finish_round(match).state.fighters.values())


def test_only_a_higher_enemy_may_block_a_withdrawal():
    assert of(declare(roll(duel(), 32, 31), A1=c.Withdraw()), A1).withdrawn
    for answer, withdrawn in ((c.Block(), False), (c.Pass(), True)):
        match = declare(roll(duel(), 50, 31), A1=c.Withdraw())
        assert match.pending == d.BlockCall(*B1, A1)
        match.submit(answer)
        assert of(match, A1).withdrawn == withdrawn


def test_a_relic_in_melee_range_does_not_withdraw():
    match = declare(roll(duel(), 50, 31), A1=c.Withdraw(), B1=c.Approach(1))
    assert last(match, e.Caught).relic == A1
    assert not of(match, A1).withdrawn


def withdrawing(match, **more):
    return declare(roll(match, 31, 32), A1=c.Withdraw(), **more)


def test_a_relic_may_leave_after_two_withdrawals_running():
    match = withdrawing(finish_round(withdrawing(duel())))
    assert match.pending == d.LeaveCall(*A1)
    match.submit(c.Leave())
    outcome = match.state.outcome
    assert (outcome.winner, outcome.ended_by, outcome.got_away) == (Side.DEFENDER, "cleared", (A1,))


@pytest.mark.parametrize("between", [(27, 37), (31, 32)])
def test_vanishing_or_a_round_without_breaks_the_run(between):
    match = finish_round(roll(finish_round(withdrawing(duel())), *between))
    assert isinstance(withdrawing(match).pending, d.AttackCall)


def test_if_everyone_leaves_it_is_a_draw():
    match = withdrawing(finish_round(withdrawing(duel(), B1=c.Withdraw())), B1=c.Withdraw())
    match.submit(c.Leave())
    match.submit(c.Leave())
    assert (match.state.outcome.winner, match.state.outcome.got_away) == (None, (A1, B1))


@pytest.mark.parametrize(("durability", "winner"), [(100, None), (99, Side.DEFENDER)])
def test_after_round_20_the_higher_durability_wins(durability, winner):
    match = hurt(duel(), A1, durability)
    while match.pending:
        roll(match, 27, 37)
    assert match.state.round == 20
    assert (match.state.outcome.winner, match.state.outcome.ended_by) == (winner, "durability")


def test_either_side_may_concede_at_any_time():
    match = picked(12)
    match.submit(Concede(Side.CHALLENGER))
    assert (match.pending, match.state.outcome.winner) == (None, Side.DEFENDER)
