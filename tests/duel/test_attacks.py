import pytest

from game.duel import commands as c
from game.duel import decisions as d
from game.duel import events as e
from game.duel.cards import Trait
from game.referee.decisions import IllegalCommand
from game.referee.sides import Side
from tests.duels import A1, B1, BLADE, GUN, duel, hold, hurt, last, member, of, roll, weapon


def facing(ours=GUN, theirs=GUN, positions=(15, 30)):
    """By default the challenger has rank 7 and the defender rank 6."""
    return hold(roll(duel([member(ours, GUN)], [member(theirs, GUN)]), *positions))


def attack(match, value):
    match.submit(c.Attack(0, 1))
    return roll(match, value)


def offset(match, value):
    match.submit(c.Offset(0))
    return roll(match, value)


def refusal(match, command):
    with pytest.raises(IllegalCommand) as refused:
        match.submit(command)
    return refused.value.why.key


def test_example_7_the_hit_and_its_swapped_power():
    match = attack(facing(weapon(hit=-1)), 18)
    hit, power = last(match, e.HitChecked), last(match, e.PowerChecked)
    assert (hit.total.terms, hit.needed, hit.hit) == ({"level": 7, "modifier": -1}, 6, True)
    assert (power.check.value, power.power.total, of(match, A1).rank) == (81, 4, 6)


def test_a_miss_ends_the_attack_and_uses_the_weapon():
    match = attack(facing(weapon(hit=-1)), 21)
    assert match.pending == d.AttackCall(*A1)
    assert refusal(match, c.Attack(0, 1)) == "duel.refusal.used"


def test_example_8_power_7_against_armour_5():
    match = attack(facing(), 21)
    match.submit(c.Pass())
    assert last(roll(match, 60), e.Damaged) == e.Damaged(B1, 7, 0, 5, 20, 80)


def test_example_9_an_offset_stops_all_and_armour_lets_1_through():
    match = roll(offset(attack(facing(), 16), 13), 90)
    assert last(match, e.Damaged) == e.Damaged(B1, 5, 6, 4, 0, 100)
    match = attack(facing(), 16)
    match.submit(c.Pass())
    assert last(roll(match, 30), e.Damaged) == e.Damaged(B1, 5, 0, 6, 1, 99)


def test_example_10_a_dramatic_offset_pierces():
    match = offset(attack(facing(), 16), 11)
    assert match.pending.relic == A1
    assert last(roll(match, 90), e.Damaged) == e.Damaged(A1, 8, 5, 4, 30, 70)
    assert of(match, B1).durability == 100


@pytest.mark.parametrize(("traits", "victim"), [((), B1), ((Trait.INTERCEPTOR,), A1)])
def test_a_pierce_must_exceed_the_attack_and_an_interceptor_counts_first(traits, victim):
    match = roll(offset(attack(facing(theirs=weapon(traits=traits)), 21), 33), 90)
    assert last(match, e.Damaged).relic == victim


def test_an_offset_costs_a_rank_and_its_weapon_even_if_it_misses():
    match = offset(attack(facing(), 16), 90)
    assert (last(match, e.HitChecked).needed, last(match, e.HitChecked).hit) == (6, False)
    assert (of(match, B1).rank, of(match, B1).used) == (5, {0})
    assert last(roll(match, 90), e.Damaged).offset == 0


def test_sharp_weapons_gain_more_from_drama_and_an_interceptor_nothing_in_attack():
    match = attack(facing(weapon(traits=Trait)), 55)
    assert last(match, e.HitChecked).total.total == 5 + 3
    assert last(match, e.PowerChecked).power.total == 5 + 2


def test_power_cannot_fumble_and_an_armour_fumble_is_only_level_0():
    match = attack(hurt(hurt(facing(), A1, 30), B1, 90), 19)
    match.submit(c.Pass())
    assert last(roll(match, 95), e.Damaged) == e.Damaged(B1, 4, 0, 0, 50, 40)
    assert of(match, B1).ready_for(of(match, A1)) == [0, 1]


def test_a_fumble_misses_even_rank_0_and_ends_the_round_offsets_included():
    match = hurt(hurt(duel(), A1, 50), B1, 50)
    assert not last(attack(hold(roll(match, 15, 90)), 70), e.HitChecked).hit
    match = attack(hurt(facing(), A1, 50), 70)
    assert match.pending == d.AttackCall(*B1)
    assert attack(match, 15).pending == d.TenSided.of(of(match, A1), e.Purpose.ARMOUR)


def test_a_relic_at_rank_0_cannot_shoot():
    match = hold(roll(duel([member(scale=1)], [member(scale=1)]), 9, 90))
    attack(match, 9)
    assert match.pending.purpose == "armour"
    assert roll(match, 50).state.round == 2


def test_melee_weapons_work_only_in_melee_range():
    match = facing(BLADE, BLADE)
    assert refusal(match, c.Attack(0, 1)) == "duel.refusal.melee"
    match.submit(c.Attack(1, 1))
    assert refusal(roll(match, 15), c.Offset(0)) == "duel.refusal.melee"
    match = roll(duel([member(BLADE)]), 15, 30)
    match.submit(c.Pass())
    match.submit(c.Approach(1))
    assert last(attack(match, 15), e.HitChecked).hit


def test_each_withdrawal_takes_1_from_the_hit():
    match = roll(duel(), 31, 32)
    match.submit(c.Withdraw())
    match.submit(c.Withdraw())
    assert last(attack(match, 15), e.HitChecked).total.terms == {"level": 7, "withdrawal": -2}


def test_the_order_stays_as_ranks_fall():
    match = attack(facing(positions=(31, 32)), 90)
    assert of(match, A1).rank < of(match, B1).rank
    assert match.pending == d.AttackCall(*A1)


def test_a_result_of_6_explodes_and_the_last_relic_out_ends_the_duel():
    match = attack(facing(weapon(20)), 30)
    match.submit(c.Pass())
    assert last(roll(match, 90), e.Destroyed) == e.Destroyed(B1, exploded=True)
    assert (match.pending, match.state.outcome.winner) == (None, Side.CHALLENGER)


def test_a_pierce_can_end_the_attacker_in_its_own_go():
    match = roll(offset(attack(hurt(facing(), A1, 30), 16), 11), 90)
    assert (of(match, A1).fate, match.state.outcome.winner) == ("destroyed", Side.DEFENDER)


@pytest.mark.parametrize(
    "command", [c.Attack(9, 1), c.Attack(-1, 1), c.Attack(0, 2), c.Attack("0", 1), c.Offset(0)]
)
def test_nonsense_is_refused_and_changes_nothing(command):
    match = facing()
    before = match.state
    assert refusal(match, command)
    assert match.state is before
