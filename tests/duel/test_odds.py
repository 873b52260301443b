"""The odds against the referee itself, over every roll."""

from collections import Counter
from copy import copy

import pytest

from game.duel import commands as c
from game.duel import decisions as d
from game.duel import events as e
from game.duel import odds
from game.duel.cards import Trait
from game.duel.shots import Aim
from game.referee.decisions import Faces
from tests.duels import A1, B1, duel, hold, hurt, last, member, of, roll, weapon

ARMED = member(weapon(15, -1, traits=Trait), piloting=4)


def branches(match):
    """One for each roll."""
    for value in range(100):
        branch = copy(match)
        branch._events, branch.choices = [], []
        yield roll(branch, value)


def count_losses(match):
    """By who takes them, of 10,000 pairs of rolls. Like armour checks are played once."""
    found, known = {A1: Counter(), B1: Counter()}, {}
    for branch in branches(match):
        if isinstance(branch.pending, d.OffsetCall):
            branch.submit(c.Pass())
        if exchange := branch.state.exchange:
            key = exchange.victim, exchange.powers
            if key not in known:
                known[key] = Counter(last(each, e.Damaged).loss for each in branches(branch))
            found[exchange.victim] += known[key]
    return {id: {loss: n / 10_000 for loss, n in it.items() if loss} for id, it in found.items()}


def hurting(chances):
    assert sum(chances.values()) == pytest.approx(1)
    return {loss: chance for loss, chance in chances.items() if loss}


def table():
    return hurt(hurt(hold(roll(duel([ARMED], [ARMED]), 15, 30)), A1, 80), B1, 65)


def test_the_odds_of_an_attack_are_what_the_referee_does():
    match = table()
    told = odds.attack_odds(of(match, A1), 0, of(match, B1))
    match.submit(c.Attack(0, 1))
    checks = [last(each, e.HitChecked) for each in branches(match)]
    assert (told.hit, told.fumble) == (sum(each.hit for each in checks) / 100, 0.2)
    assert hurting(told.dealt) == count_losses(match)[B1]


def test_the_odds_of_an_offset_are_what_the_referee_does():
    match = table()
    match.submit(c.Attack(0, 1))
    power = roll(match, 16).state.exchange.attack.power
    told = odds.offset_odds(of(match, B1), 0, of(match, A1), power)
    match.submit(c.Offset(0))
    assert told.pierce == sum(each.state.exchange.pierced for each in branches(match)) / 100 > 0
    assert {A1: hurting(told.dealt), B1: hurting(told.taken)} == count_losses(match)


def test_a_relic_user_is_counted_as_hitting_whenever_any_pick_would():
    match = duel([member(user=True)])
    match.submit(Faces((6,)))
    roll(match, 12).submit(c.Pick(12))
    hold(roll(match, 30))
    me, target = of(match, A1), of(match, B1)
    match.submit(c.Attack(0, 1))
    hits = 0
    for branch in branches(match):
        if isinstance(call := branch.pending, d.PickCall):
            picks = call.candidates(branch.view(call.side))
            hits += any(call.outcome(each, branch.state).hit for each in picks)
        else:
            hits += last(branch, e.HitChecked).hit
    assert odds.attack_odds(me, 0, target).hit == hits / 100


@pytest.mark.parametrize("relic_die", [None, 0, 4, 9])
def test_the_quick_count_of_powers_agrees_with_the_full_one(relic_die):
    match = table()
    aim, full, quick = Aim.of(of(match, A1), 0, of(match, B1)), Counter(), Counter()
    for (effect, _), rolls in odds.effects(aim, relic_die).items():
        full[effect.power] += rolls * effect.hit
    for (power, _), rolls in odds.powers(aim, relic_die).items():
        quick[power] += rolls
    assert +full == quick
