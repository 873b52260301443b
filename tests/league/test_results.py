from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from game.ai.veteran import Veteran
from game.battle import events as e
from game.battle.decisions import DefenceCall
from game.battle.match import Battle
from game.battle.numbers import numbers
from game.league.collection import CardRef
from game.league.debrief import Cause
from game.league.results import apply_result
from game.referee.decisions import Concede
from game.referee.problems import BadInput
from game.referee.sides import SIDES
from game.sim.league import thrifty_veteran
from tests import tables as t
from tests.chance import assert_rate_above
from tests.league.kit import (
    BOARD,
    HIGH,
    LOW,
    after_battle,
    damaged,
    fought,
    journey,
    pairing,
    profile,
)
from tests.tables import C1, C2, CHALLENGER


def test_a_profile_loses_just_the_cards_that_the_battle_took_and_keeps_its_damage():
    causes, wrecks = Counter(), 0
    for seed in range(8):
        before = damaged(profile(), 0, 3)
        after, battle = after_battle(before, seed)
        units = [unit for id, unit in battle.state.units.items() if id.side is CHALLENGER]
        gone = Counter(CardRef("pilot", u.design.pilots[seat].id) for u in units for seat in u.dead)
        gone.update(
            CardRef("equipment", u.design.mounts[at].card.id) for u in units for at in u.lost
        )
        assert after.collection + gone == before.collection
        assert [12 - own.damage for own in after.frames] == [unit.durability for unit in units]
        assert [fate.before for fate in after.debrief.fates] == [12, 9, 12]
        spent = [it for it in battle.events if isinstance(it, e.Consumed)]
        assert after.debrief.count("consumed") == sum(it.unit.side is CHALLENGER for it in spent)
        assert sum(map(after.debrief.count, get_args(Cause))) == gone.total()
        causes.update({cause: after.debrief.count(cause) for cause in get_args(Cause)})
        wrecks += sum(not unit.durability for unit in units)
    assert all(causes[cause] for cause in get_args(Cause)) and wrecks


def test_a_result_is_applied_once_and_only_when_the_battle_is_over():
    match = pairing(before := profile())
    stake, (setup, battle) = match.stake(CHALLENGER), fought(match)
    once = apply_result(before, stake, CHALLENGER, setup, battle)
    assert once.battles == 1
    assert apply_result(once, stake, CHALLENGER, setup, battle) == once
    assert apply_result(before, stake, CHALLENGER, setup, Battle.begin(setup, 1)) == before


def test_both_profiles_come_out_of_a_hot_seat_battle_with_a_prize_and_a_share_of_their_scores():
    match = pairing(profile("one"), profile("other"))
    setup, battle = fought(match)
    outcome = battle.state.outcome
    for side, entrant in match.entrants.items():
        after = apply_result(entrant.profile, match.stake(side), side, setup, battle)
        prize = 80 if side is outcome.winner else 40
        assert after.points == 50 + prize + outcome.scores[side].total // 2
        assert (after.wins, after.beaten) == (side is outcome.winner, ())


@pytest.mark.parametrize(("quitter", "points", "beaten"), [(0, 50, ()), (1, 150, ("low",))])
def test_conceding_pays_nothing_and_a_win_opens_the_next_mission(quitter, points, beaten):
    match = pairing(before := profile())
    battle = Battle.begin(setup := match.setup(), 1)
    battle.submit(Concede(SIDES[quitter]))
    after = apply_result(before, match.stake(CHALLENGER), CHALLENGER, setup, battle)
    assert (after.points, after.beaten, after.frames) == (points, beaten, before.frames)
    assert journey(after).is_open(HIGH.mission) == bool(beaten)
    assert journey(after).reward(LOW.mission).win == (60 if beaten else 100)


def test_a_ruined_profile_fields_the_basic_squad_and_earns_without_losing_anything():
    ruined = damaged(profile(points=0), 12, 12, 12)
    with pytest.raises(BadInput):
        Battle.begin(pairing(ruined).setup(), 1)
    after, _ = after_battle(ruined, on_loan=True)
    assert after.frames == ruined.frames
    assert after.points >= 50 and after.debrief.on_loan


def test_a_damaged_frame_enters_with_its_penalty_and_a_wreck_stays_at_home():
    setup = pairing(damaged(profile(), 12, 9, 6)).setup()
    units = Battle.begin(setup, 1).state.units
    assert [units[id].durability for id in (C1, C2)] == [3, 6]
    assert [numbers(units[id], setup.rules).mobility.total for id in (C1, C2)] == [1, 3]
    assert [design.leader for design in setup.challenger.designs] == [False, True]
    wrecked = replace(setup, damage={CHALLENGER: (12, 0)})
    assert [fault.values["fault"].key for fault in wrecked.faults()] == ["league.wrecked"]


def test_the_ai_that_plays_for_a_profile_takes_a_scratch_rather_than_lose_a_dear_card():
    heirloom, gun = t.card("heirloom", cost=30), t.gun(damage=10)
    target = t.design(cards=dict.fromkeys(("chest", "waist"), heirloom), evasion=11)
    setup = t.setup(BOARD, [t.design(cards={"left_arm": gun})], [target])
    keeps_more = Counter()
    for seed in range(40):
        battle, given_up = Battle.begin(setup, seed), Counter()
        while decision := battle.pending:
            if isinstance(decision, DefenceCall):
                for player in (Veteran, thrifty_veteran):
                    choice = player(seed).choose(decision, battle.view(decision.side))
                    given_up[player] += choice.sacrifice is not None
            battle.step(dict.fromkeys(SIDES, Veteran(seed)))
        if given_up[thrifty_veteran] != given_up[Veteran]:
            keeps_more[min(given_up, key=given_up.get)] += 1
    assert_rate_above(0.5, keeps_more[thrifty_veteran], keeps_more.total())


def test_only_two_profiles_play_with_open_contacts():
    against = (profile("Momo"), LOW)
    setups = (pairing(profile(), each).setup() for each in against)
    assert [each.rules.open_contacts for each in setups] == [True, False]
