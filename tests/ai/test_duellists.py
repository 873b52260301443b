import pytest

from game.ai.duel.players import DUELLISTS
from game.duel import commands as c
from game.duel import decisions as d
from game.duel.cards import Trait
from game.referee.decisions import Faces
from tests.chance import assert_beats
from tests.duels import B1, BLADE, GUN, duel, hold, hurt, member, mixed, play, roll, sheet, weapon


def choice(match, player="veteran"):
    call = match.pending
    return DUELLISTS[player](0).choose(call, match.view(call.side))


def about_to_pick(die, faces):
    """For a hit on rank 6, which any value up to 40 reaches."""
    match = duel([member(user=True)])
    match.submit(Faces((die,)))
    roll(match, 12).submit(c.Pick(12))
    hold(roll(match, 30)).submit(c.Attack(0, 1))
    return roll(match, faces)


def test_the_rookie_takes_the_lowest_value_and_the_veteran_the_greatest_power():
    assert choice(about_to_pick(9, 30), "rookie") == c.Pick(3)
    assert choice(about_to_pick(9, 30)) == c.Pick(30)


def test_the_veteran_keeps_the_low_die_when_nothing_can_hit():
    assert choice(about_to_pick(5, 98)) in (c.Pick(89), c.Pick(98))


def test_the_rookie_fires_everything():
    def check(match):
        if isinstance(match.pending, d.AttackCall | d.OffsetCall):
            assert choice(match, "rookie") != c.Pass()

    assert play(mixed(), until=check).state.outcome


def test_the_veteran_closes_in_with_a_blade_and_keeps_a_blade_away():
    match = roll(duel([member(BLADE)], [member(GUN)]), 15, 30)
    match.submit(c.Pass())
    assert choice(match) == c.Approach(1)
    match = roll(duel([member(BLADE)]), 30, 15)
    match.submit(c.Approach(1))
    match.submit(c.Pass())
    assert choice(match) == c.Refuse()


def test_the_veteran_withdraws_when_only_the_enemy_would_shoot():
    match = roll(duel([member(weapon(1, -3), hit=1)]), 15, 30)
    match.submit(c.Pass())
    assert choice(match) == c.Withdraw()


def test_the_veteran_holds_back_a_poor_shot_that_would_cost_it_its_rank():
    ours, theirs = member(weapon(1, -2)), member(weapon(20), weapon(20))
    assert choice(hold(roll(duel([ours], [theirs]), 15, 30))) == c.Pass()


def test_the_veteran_offsets_with_its_interceptor_and_finishes_off_the_weak():
    match = hold(roll(duel(None, [member(GUN, weapon(traits=[Trait.INTERCEPTOR]))]), 15, 30))
    hurt(match, B1, 60).submit(c.Attack(0, 1))
    assert choice(roll(match, 21)) == c.Offset(1)
    match = hold(roll(duel(None, [member(), member()]), 15, 30, 31))
    assert choice(hurt(match, B1, 10)).target == 1


def test_the_veteran_takes_the_better_form():
    assert choice(duel([member(other=sheet(GUN, GUN, position=20))])) == c.TakeForm(1)
    assert choice(duel([member(other=sheet(GUN, GUN, position=2))])) == c.TakeForm(0)


@pytest.mark.parametrize(("better", "worse"), [("rookie", "random"), ("veteran", "rookie")])
def test_each_player_beats_the_one_below(better, worse):
    def winner_of(challenger, defender, seed):
        return play(mixed(seed), challenger, defender).state.outcome.winner

    assert_beats(winner_of, better, worse, games=40)
