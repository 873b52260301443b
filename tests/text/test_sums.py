from game.referee.sums import Sum
from game.text.catalogue import Catalogue
from game.text.sums import spelt


def test_a_limit_is_worded_as_a_limit_and_not_as_a_term():
    stopped = Sum(damage=9, defence=-2, guard=-10).at_least(0)
    assert spelt(stopped, Catalogue("en")) == "damage 9 − defence 2 − guard 10 (at least 0)"
    fast = Sum(frame=9, equipment=3).at_most(10)
    assert spelt(fast, Catalogue("ja")) == "機体9＋装備3（最高10）"
