import pytest

from game.duel import commands as c
from game.duel import decisions as d
from game.duel import odds
from game.duel.checks import Rating
from game.duel.dominance import only_sensible
from game.duel.events import Purpose
from game.files.settings import Settings
from game.host.duels import standing_order
from game.referee.decisions import Faces
from tests.duels import A1, B1, BLADE, GUN, duel, hold, hurt, member, mixed, play, roll, weapon


def answer(match, kind):
    assert isinstance(match.pending, kind)
    return only_sensible(match.pending, match.state)


def user_shot(die, faces, theirs=BLADE):
    """A relic user's hit pick, against rank 4."""
    match = duel([member(GUN, user=True)], [member(theirs)])
    match.submit(Faces((die,)))
    roll(match, 12).submit(c.Pick(12))
    hold(roll(match, 90)).submit(c.Attack(0, 1))
    return roll(match, faces)


def test_a_hit_pick_is_obvious_only_if_the_best_result_keeps_the_lowest_die():
    assert answer(user_shot(7, 11), d.PickCall) is None  # 11 is stronger, and 71 keeps a 1.
    assert answer(user_shot(0, 3), d.PickCall) is None  # 00 is dramatic, and 30 keeps a 0.
    assert answer(user_shot(8, 99), d.PickCall) == c.Pick(99)  # Dramatic, and keeps the 8.


def test_a_hit_that_may_be_pierced_is_not_obviously_better_than_a_miss():
    for theirs, expected in ((BLADE, c.Pick(99)), (GUN, None)):
        match = user_shot(8, 99, theirs)
        match.state = match.state.having(match.state.fighters[B1]._replace(rank=5))
        assert answer(match, d.PickCall) == expected


@pytest.mark.parametrize(
    ("attack", "durability", "expected"),
    [(19, 100, c.Pick(25)), (12, 100, None), (12, 20, c.Pick(15))],
)
def test_an_armour_pick_is_obvious_if_the_die_costs_nothing_or_the_others_fall(
    attack, durability, expected
):
    match = duel([member(weapon(20 if attack == 12 else 5))], [member(BLADE, user=True)])
    match.submit(Faces((1,)))
    roll(match, 99).submit(c.Pick(99))
    hold(roll(match, 15)).submit(c.Attack(0, 1))
    roll(hurt(match, B1, durability), attack, 25)
    assert answer(match, d.PickCall) == expected


def test_a_lower_relic_die_is_never_worse():
    def at_least(level, *check):
        return sum(n for each, n in odds.levels(*check).items() if each >= level)

    for base, durability in ((4, 100), (10, 100), (17, 60), (20, 25)):
        for level in range(12):
            counts = [at_least(level, Rating(base, 128, 4), durability, die) for die in range(10)]
            assert counts == sorted(counts, reverse=True)


@pytest.mark.parametrize(
    ("ours", "theirs", "stance", "expected"),
    [
        (GUN, BLADE, c.Pass(), c.Refuse()),
        (BLADE, GUN, c.Pass(), c.Pass()),
        (BLADE, GUN, c.Withdraw(), None),
        (BLADE, BLADE, c.Pass(), None),
    ],
)
def test_an_approach_is_obvious_if_only_one_side_gains_by_melee(ours, theirs, stance, expected):
    match = roll(duel([member(ours)], [member(theirs)]), 15, 30)
    match.submit(c.Approach(1))
    match.submit(stance)
    assert answer(match, d.RefusalCall) == expected


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ([GUN, GUN], [BLADE], c.Attack(0, 1)),
        ([GUN, weapon(20, -1)], [BLADE], None),
        ([GUN], [GUN], None),
        ([weapon(hit=-9)], [GUN], c.Pass()),
    ],
)
def test_an_attack_is_obvious_if_it_is_free_or_hopeless(ours, theirs, expected):
    match = hold(roll(duel([member(*ours)], [member(*theirs)]), 15, 30))
    assert answer(match, d.AttackCall) == expected


@pytest.mark.parametrize(
    ("theirs", "done", "expected"),
    [([GUN], True, c.Offset(0)), ([GUN], False, None), ([GUN, GUN], True, None)],
)
def test_an_offset_is_obvious_if_there_is_nothing_to_save_it_for(theirs, done, expected):
    match = hold(roll(duel([member(GUN)], [member(*theirs)]), 15 if done else 50, 30))
    if done:
        match.submit(c.Pass())
    match.submit(c.Attack(0, 1))
    assert roll(match, 12).pending.relic == A1
    assert answer(match, d.OffsetCall) == expected


def test_every_order_is_legal_and_none_makes_a_position_pick():
    settings, given = Settings(), set()
    settings.challenger.duel = "ai"

    def look(match):
        if isinstance(call := match.pending, d.Call):
            view = match.view(call.side)
            order = standing_order(settings, call, view)
            assert order in (None, "ai", *call.candidates(view))
            if order and isinstance(call, d.PickCall):
                given.add((call.purpose, order == "ai"))

    for seed in range(8):
        play(mixed(seed), "random", "random", look)
    assert given == {(it, ai) for it in (Purpose.HIT, Purpose.ARMOUR) for ai in (False, True)}
