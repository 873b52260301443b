import pytest

from game.duel import commands as c
from game.duel import damage
from game.duel import events as e
from game.duel.cards import Trait
from game.duel.checks import Check, Rating, Reading, check, readings, targets
from game.duel.decisions import PickCall
from game.duel.prices import price
from game.referee.decisions import Faces, IllegalCommand
from tests.duels import A1, duel, last, member, of, roll

STANDARD = Rating(10, 128)


@pytest.mark.parametrize(("value", "level"), [(5, 9), (6, 8), (20, 7), (21, 6), (81, 4)])
def test_example_1_the_level_is_the_highest_whose_target_is_reached(value, level):
    assert check(STANDARD, Reading(value)) == Check(value, level)


def test_example_2_matching_digits_are_dramatic():
    assert check(STANDARD, Reading(33)) == Check(33, 7, dramatic=True)


def test_example_3_piloting_is_added_to_every_target():
    assert check(Rating(10, 128, 4), Reading(24)).level == 7
    assert targets(Rating(10, 128, 4))[-5:] == (84, 44, 24, 14, 9)


def test_example_4_a_value_at_the_durability_fumbles():
    assert check(STANDARD, Reading(70), 70) == Check(70, 0, fumble=True)
    assert check(STANDARD, Reading(69), 70) == Check(69, 5)


def test_example_5_the_die_left_over_is_the_new_relic_die():
    match = duel([member(user=True)])
    match.submit(Faces((1,)))
    roll(match, 72).submit(c.Pick(12))
    roll(match, 50)
    assert (of(match, A1).position.value, of(match, A1).relic_die) == (12, 7)


def test_example_6_halves_round_up_while_they_are_above_two_and_a_half():
    assert [check(Rating(11, 128), Reading(value)).level for value in (3, 6)] == [10, 9]
    assert targets(Rating(13, 128))[-3:] == (13, 7, 3)
    assert targets(Rating(5, 128))[-1] == 5


def test_a_failure_and_a_fumble_are_never_dramatic():
    assert check(Rating(10, 1), Reading(55)) == Check(55, 0)
    assert check(STANDARD, Reading(77), 70) == Check(77, 0, fumble=True)


def test_a_doubled_scale_is_one_level_more():
    for value in range(100):
        assert (
            check(Rating(7, 256), Reading(value)).level
            == check(Rating(7, 128), Reading(value)).level + 1
        )


def test_only_a_relic_user_has_a_choice():
    assert readings((7, 2), None) == (Reading(72),)
    assert [each.value for each in readings((7, 2), 1)] == [12, 17, 21, 27, 71, 72]


def test_three_equal_dice_are_not_asked_about():
    match = duel([member(user=True)])
    match.submit(Faces((4,)))
    assert not isinstance(roll(match, 44).pending, PickCall)
    assert last(match, e.PositionPicked).reading == Reading(44, 4)


@pytest.mark.parametrize("command", [c.Pick(11), c.Pick(12.0), c.Pass(), Faces((1, 2))])
def test_a_pick_must_be_two_of_the_three_dice(command):
    match = duel([member(user=True)])
    match.submit(Faces((1,)))
    before = list(roll(match, 72).events)
    with pytest.raises(IllegalCommand):
        match.submit(command)
    assert match.events == before


def test_the_dice_run_from_0_to_9():
    assert {face for seed in range(60) for face in duel(seed=seed).roll().faces} == set(range(10))
    with pytest.raises(IllegalCommand):
        duel().submit(Faces((10, 1)))


def test_the_damage_table():
    assert [damage.loss(5 + n, 0, 5) for n in range(-2, 6)] == [1, 1, 5, 10, 20, 30, 50, 80]
    assert damage.loss(11, 0, 5) == damage.loss(12, 0, 0) == damage.EXPLOSION
    assert (damage.loss(5, 5, 6), damage.loss(5, 6, 7), damage.loss(5, 5, 0)) == (1, 0, 5)


def test_no_weapon_costs_less_than_the_flat_cost():
    assert price(1, -3, True, []).total == 3
    assert price(20, 0, False, list(Trait)).total == 10
