from fractions import Fraction
from math import comb

import pytest

from game.referee.sides import Side
from tests.chance import assert_beats, hits_needed


@pytest.mark.parametrize("tries", [0, 6, 7, 20, 41])
@pytest.mark.parametrize("rate", [Fraction(1, 2), Fraction(4, 5), Fraction(1, 36)], ids=str)
def test_the_hits_needed_are_the_fewest_that_luck_gives_once_in_a_hundred(tries, rate):
    def at_least(hits):
        counts = range(hits, tries + 1)
        return sum(comb(tries, n) * rate**n * (1 - rate) ** (tries - n) for n in counts)

    needed = hits_needed(tries, float(rate))
    assert at_least(needed) < Fraction(1, 100) <= at_least(needed - 1)


@pytest.mark.parametrize("winner", [*Side, None])
def test_neither_a_side_s_advantage_nor_a_draw_counts_for_a_player(winner):
    with pytest.raises(AssertionError, match="it takes 16"):
        assert_beats(lambda *_: winner, "one", "other", games=20)
