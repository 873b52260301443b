from collections import Counter

import pytest

from game.battle import commands as c
from game.referee.decisions import Faces, IllegalCommand
from game.referee.dice import nth_roll
from game.referee.menu import Menu
from game.referee.sums import Sum
from tests import tables as t
from tests.chance import assert_rate_above


def attacking(**fields):
    match = t.acting(t.battle({(0, 0): t.design()}, {(4, 0): t.design()}, **fields))
    match.submit(c.Attack(1, 0, 0, 1))
    return match


def test_the_36_rolls_are_equally_likely():
    rolls = Counter(nth_roll(7, n, 2, 6) for n in range(7200))
    assert len(rolls) == 36
    # 66.6 is the 0.1% point of chi-squared with 35 degrees of freedom.
    assert sum((seen - 200) ** 2 / 200 for seen in rolls.values()) < 66.6


def test_no_roll_comes_a_tenth_too_seldom_or_too_often():
    rolls = Counter(nth_roll(7, n, 2, 6) for n in range(180_000))
    assert len(rolls) == 36
    assert_rate_above(0.9 / 36, min(rolls.values()), rolls.total())
    assert_rate_above(1 - 1.1 / 36, rolls.total() - max(rolls.values()), rolls.total())


def test_taking_back_gives_no_second_try_at_the_dice():
    match = attacking(practice=True)
    first = match.roll()
    match.submit(first)
    match.take_back(t.CHALLENGER)
    match.submit(c.Attack(1, 0, 0, 1, "head"))
    assert match.roll() == first


def test_nothing_is_taken_back_in_a_real_battle():
    with pytest.raises(IllegalCommand):
        attacking().take_back(t.CHALLENGER)


@pytest.mark.parametrize("faces", [(1,), (1, 2, 3), (0, 3), (7, 1), (True, 2), (1.0, 2)])
def test_real_dice_must_be_two_faces_of_a_die(faces):
    assert t.refusal(attacking(), Faces(faces)) == "faces"


def test_a_sum_names_each_term_that_counts():
    assert Sum(base=0, none=0, some=3).plus(some=2).terms == {"base": 0, "some": 5}
    assert Sum(base=5).halved("aimed").terms == {"base": 5, "aimed": -3}
    assert Sum(base=-2).at_least(1).terms == {"base": -2, "limit": 3}


def test_a_menu_reads_like_the_list_of_its_commands():
    menu = Menu()
    menu.offer(c.Ready())
    menu.offer_each(c.Pass, [])
    menu.offer_each(c.Stay, [1, 2])
    expected = [c.Ready(), c.Stay(1), c.Stay(2)]
    assert list(menu) == menu[:] == [menu[n] for n in range(len(menu))] == expected
    assert menu[-1] == c.Stay(2)
    with pytest.raises(IndexError):
        menu[3]
