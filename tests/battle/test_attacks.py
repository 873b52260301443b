"""An attack from end to end, with the worked examples of the rules."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from game.battle import commands as c
from game.battle import events as e
from game.battle.cards import Hardpoint
from game.battle.decisions import ActionCall, DefenceCall, MoveCall
from game.battle.house_rules import HouseRules
from game.battle.match import Battle
from game.battle.shots import Shot, damage
from game.battle.squads import Mount
from game.referee.decisions import Faces, Roll
from tests import tables as t
from tests.tables import C1, CHALLENGER, D1, D2, DEFENDER, RIFLE, SHIELD, design, pilot


def duel(target, *attackers, **rules):
    """Challengers at distance 4 and about to act: a roll of 2 more than the margin is needed."""
    cells = ((0, 4), (8, 4), (4, 0))
    challengers = dict(zip(cells, attackers or (design(),), strict=False))
    defenders = {(4, 4): target, (29, 7): design(leader=True)}
    return t.acting(t.battle(challengers, defenders, **rules))


def strike(match, at, number=1):
    """Aimed for a margin of 1, so that a weapon of 10 N does N damage."""
    match.submit(c.Attack(number, 0, 0, 1, at))
    shot = t.last(match, e.AttackDeclared)
    t.roll(match, shot.evasion.total + 1 - shot.value.total)


def hitter(amount, judgement=5):
    return design(pilot(judgement), cards={"left_arm": t.gun(damage=10 * amount)})


def shot(attacker, target=None, at=(3, 0), aim=None, seat=0, on=None, **chits):
    other = t.unit(target, at, D1, **chits)
    return Shot(on or t.board(), HouseRules(), t.unit(attacker), seat, 0, other, aim)


def test_examples_1_to_3_are_one_turn():
    launcher = t.gun("launcher", damage=20, uses=1)
    armed = {"left_arm": RIFLE, "right_arm": SHIELD}
    match = t.battle(
        {(0, 0): design(pilot(3), cards={"back_a": launcher, "right_arm": SHIELD})},
        {
            (29, 7): design(pilot(1)),
            (4, 0): design(cards=armed, evasion=13),
            (3, 2): design(cards=armed),
        },
    )
    match.submit(c.Stay(1))  # The defender's leader takes no part.
    for side, count, number in ((CHALLENGER, 3, 1), (DEFENDER, 5, 2), (DEFENDER, 5, 3)):
        assert match.pending == MoveCall(side, count)
        match.submit(c.Stay(number))

    def outcome():
        hit, struck = t.last(match, e.HitRolled), t.last(match, e.Struck)
        return hit.margin, hit.damage, struck.location, struck.penetration.total

    assert match.pending == ActionCall(DEFENDER, 5)
    match.submit(c.Attack(2, 0, 0, 1))
    t.roll(match, 8, 6)
    assert match.pending == DefenceCall(CHALLENGER)
    match.submit(c.Defend("chest", guard=1))
    assert outcome() == (6, 6, "chest", 0)
    assert match.state.units[C1].guarded == {1}

    assert match.pending == ActionCall(DEFENDER, 5)
    match.submit(c.Attack(3, 0, 0, 1))
    t.roll(match, 5, 2)
    assert outcome() == (2, 2, "head", 0)

    assert match.pending == ActionCall(CHALLENGER, 3)
    match.submit(c.Attack(1, 0, 0, 2))
    t.roll(match, 9, 10)
    match.submit(c.Defend("waist", guard=1))
    assert outcome() == (6, 12, "waist", 0)
    assert t.last(match, e.Consumed) == e.Consumed(C1, (0,))
    assert match.state.units[C1].durability == match.state.units[D2].durability == 20


def test_example_4_damage_rounds_down():
    assert damage(6, 12) == 7


def test_example_5_tracking_caps_accuracy_and_aiming_halves():
    attacker = design(cards={"left_arm": t.gun(accuracy=12)}, tracking=8)
    assert (shot(attacker).value.total, shot(attacker, aim="head").value.total) == (9, 4)


def test_example_6_a_margin_of_0_misses():
    match = duel(design())
    match.submit(c.Attack(1, 0, 0, 1, "head"))
    t.roll(match, 7)
    hit = t.last(match, e.HitRolled)
    assert (hit.value, hit.evasion, hit.margin) == (5, 12, 0)
    assert match.state.attack is None
    assert match.state.units[D1].durability == 20


def test_examples_7_and_8_a_knock_out_and_then_a_death():
    match = duel(design(pilot(8)), hitter(11), hitter(13))
    strike(match, "left_foot")
    target = match.state.units[D1]
    assert match.pending == ActionCall(CHALLENGER, 5)
    assert (target.durability, target.damage_penalty, target.out_until) == (11, 0, (4,))
    t.finish_turn(match)
    strike(t.acting(match), "left_foot", 2)
    assert t.last(match, e.Destroyed) == e.Destroyed(D1, (0,))


@pytest.mark.parametrize(("judgement", "wakes_on"), [(3, 3), (5, 3), (8, 4)])
def test_this_turn_counts_only_if_the_pilots_action_is_to_come(judgement, wakes_on):
    match = duel(design(pilot(judgement)), hitter(10))
    strike(match, "hip")
    assert not match.state.units[D1].to_act
    while not match.state.units[D1].conscious:
        assert not match.state.units[D1].to_move
        t.finish_turn(match)
    assert match.state.turn == wakes_on


def test_a_second_knock_out_keeps_the_longer_time():
    match = duel(design(durability=50), hitter(13), hitter(9))
    strike(match, "hip")
    strike(match, "hip", 2)
    assert match.state.units[D1].out_until == (5,)


def test_the_whole_penetration_decides_who_dies_and_who_escapes():
    match = duel(design(pilot(endurance=6), pilot(endurance=7), durability=1), hitter(9))
    strike(match, "hip")
    assert t.last(match, e.Destroyed).deaths == (0,)


def test_a_pilot_knocked_out_earlier_dies_of_a_small_hit():
    match = duel(design(durability=10), hitter(11), hitter(1))
    strike(match, "hip")
    strike(match, "hip", 2)
    assert t.last(match, e.Destroyed).deaths == (0,)


def test_a_shield_guards_once_a_turn_and_may_then_be_sacrificed():
    match = duel(design(cards={"right_arm": SHIELD}), hitter(5), hitter(5))
    strike(match, "torso")
    assert t.refusal(match, c.Defend("torso", 0, 0)) == "defence"
    match.submit(c.Defend("torso", guard=0))
    strike(match, "torso", 2)
    assert t.refusal(match, c.Defend("torso", guard=0)) == "defence"
    match.submit(c.Defend("torso"))
    t.finish_turn(match)
    assert not match.state.units[D1].guarded

    match = duel(design(cards={"right_arm": SHIELD}), hitter(30))
    strike(match, "torso")
    match.submit(c.Defend("torso", 0, 0))
    assert (match.state.units[D1].lost, match.state.units[D1].durability) == ({0}, 20)


def test_an_unconscious_unit_may_sacrifice_but_not_guard():
    match = duel(design(cards={"right_arm": SHIELD}), hitter(9), hitter(5))
    strike(match, "left_foot")
    strike(match, "torso", 2)
    options = match.pending.options(match.view(DEFENDER))
    assert options == [c.Defend("torso"), c.Defend("torso", sacrifice=0)]


def test_armour_counts_only_at_its_own_location_and_the_target_picks_among_equals():
    match = duel(design(cards={"left_foot": t.card(armour=3)}))
    match.submit(c.Attack(1, 0, 0, 1))
    t.roll(match, 7, 11)
    results = match.view(DEFENDER).hit.results
    assert {(r.choice.location, r.loss) for r in results} == {("left_foot", 0), ("right_foot", 3)}
    assert t.refusal(match, c.Defend("head")) == "defence"


def test_a_sacrificed_card_takes_what_it_carries():
    rack = design(cards={"hip": t.card("rack")})
    carried = Mount(RIFLE, Hardpoint("hand", 5, "hip"), carrier=0)
    match = duel(replace(rack, mounts=(*rack.mounts, carried)), hitter(5))
    strike(match, "waist")
    match.submit(c.Defend("waist", sacrifice=0))
    assert match.state.units[D1].lost == {0, 1}


def test_a_miss_spends_a_use():
    match = duel(design(), design(cards={"left_arm": t.gun(uses=2)}))
    for lost in (set(), {0}):
        t.acting(match).submit(c.Attack(1, 0, 0, 1))
        t.roll(match, 2)
        assert match.state.units[C1].lost == lost
        t.finish_turn(match)
    assert t.refusal(t.acting(match), c.Attack(1, 0, 0, 1)) == "no_weapon"


def test_aiming_leaves_a_negative_value_as_it_is():
    attacker = design(cards={"left_arm": t.gun(accuracy=0)})
    assert shot(attacker, at=(7, 0), aim="head").value.total == -3


def test_skill_needs_its_type_and_only_the_firing_pilots_abilities_count():
    gunner = pilot(abilities=(t.ability({"min_range": 3}, attack=2, damage=5),))
    crewed = design(pilot(), gunner)
    shots = shot(crewed), shot(crewed, seat=1), shot(crewed, at=(2, 0), seat=1)
    assert [(s.value.total, s.power.total) for s in shots] == [(11, 10), (13, 15), (12, 10)]
    assert shot(design(type="tank")).value.total == 7


def test_evasion_adds_the_least_cover_and_evade():
    on = t.board("...%%", "...%~")
    found = shot(design(), design(size=2), on=on, evading=True).evasion
    assert found.terms == {"frame": 12, "cover": 1, "evade": 2}


@pytest.mark.parametrize(
    ("weapon", "why"),
    [
        ({"max_range": 2}, "refusal.too_far"),
        ({"min_range": 4}, "refusal.too_near"),
        ({}, "refusal.no_line"),
        ({"min_range": 3, "max_range": 3, "indirect": True}, None),
    ],
)
def test_range_and_line_of_sight(weapon, why):
    found = shot(design(cards={"left_arm": t.gun(**weapon)}), on=t.board(".#..")).impossible
    assert (found and found.key) == why


@pytest.mark.parametrize("opposed", [False, True])
@pytest.mark.parametrize("aim", [None, "hip"])
def test_the_preview_equals_the_referee_over_every_roll(opposed, aim):
    match = duel(design(evasion=14), design(cards={"head": t.gun(damage=13)}), opposed_roll=opposed)
    attack = c.Attack(1, 0, 0, 1, aim)
    preview = match.view(CHALLENGER).shot(attack)
    match.submit(attack)
    assert match.pending == (Roll(DEFENDER, "evasion") if opposed else Roll(CHALLENGER, "hit"))
    rolls = [Faces(faces) for faces in product(range(1, 7), repeat=2)]
    dealt = Counter()
    for throws in product(rolls, repeat=1 + opposed):
        trial = Battle(match.state, 0)
        for faces in throws:
            trial.submit(faces)
        hit = t.last(trial, e.HitRolled)
        dealt.update([hit.damage] if hit.margin >= 1 else [])
    assert dealt == preview.ways
    assert preview.chance() * 36 ** (1 + opposed) == dealt.total() > 0
