"""Cards, squads and a unit's current numbers."""

from dataclasses import replace

import pytest

from game.battle.cards import Exchange, Fitting, Hardpoint
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.squads import crew_faults, mount_all, squad_faults
from tests import tables as t
from tests.tables import RIFLE, design, pilot


def now(of, exchange=None, **fields):
    return numbers(t.unit(of, **fields), HouseRules(), exchange)


def keys(faults):
    return [fault.key for fault in faults]


def test_a_neighbourhood_is_a_location_and_those_around_it():
    near = {"left_shoulder", "back_a", "head", "chest", "torso", "left_arm"}
    assert t.HUMANOID.neighbourhoods["left_shoulder"] == near


def test_a_hardpoint_takes_one_card_of_its_type():
    frame = t.frame(hardpoints=(Hardpoint("hand", 9, "head"), Hardpoint("outer", 7, "head")))
    either = t.card(fits=("hand", "outer"))
    wanted = [(either, "head"), (RIFLE, "head"), (RIFLE, "head"), (RIFLE, "hip")]
    mounts, faults = mount_all(frame, [Fitting(*each) for each in wanted])
    assert [(m.card, m.hardpoint.tracking) for m in mounts] == [(either, 7), (RIFLE, 9)]
    assert keys(fault for _, fault in faults) == ["squad.hardpoint_taken", "squad.no_hardpoint"]


def test_offered_hardpoints_lie_at_the_card_and_go_one_level_deep():
    rack = t.card("rack", hardpoints=(Hardpoint("hand", 5),))
    frame = t.frame(hardpoints=(Hardpoint("hand", 9, "hip"),))
    mounts, faults = mount_all(frame, [Fitting(rack, "hip", (rack, RIFLE))])
    assert [(m.location, m.carrier) for m in mounts] == [("hip", None), ("hip", 0)]
    assert keys(fault for _, fault in faults) == ["squad.cannot_carry"]


def test_who_may_take_a_seat():
    frame, unskilled = t.frame(seats=1), pilot(skills={})
    natural = replace(unskilled, abilities=(replace(t.ability(), waives_skill=True),))
    crews = [], [pilot(), pilot()], [unskilled], [natural], [pilot(skills={"tank": 1})]
    found = [keys(crew_faults(frame, crew)) for crew in crews]
    assert found == [["squad.no_pilot"], ["squad.seats"], ["squad.no_skill"], [], []]


@pytest.mark.parametrize(
    ("designs", "faults"),
    [
        ([design(pilot(6), cost=30)] * 7, []),
        ([design()] * 8, ["squad.size"]),
        ([design(leader=True)] * 2, ["squad.leaders"]),
        ([design(pilot(cost=6), cards={"hip": t.card(cost=5)}, cost=200)], ["squad.cost"]),
        ([design(pilot(6), pilot(7))], ["squad.judgement"]),
    ],
)
def test_the_limits_on_a_squad(designs, faults):
    assert keys(squad_faults(t.squad(*designs), HouseRules())) == faults


@pytest.mark.parametrize(("left", "penalty"), [(8, 0), (7, 1), (4, 1), (3, 3)])
def test_damage_penalties_compare_exactly(left, penalty):
    found = now(design(durability=15, defence=5), durability=left)
    assert [each.total + penalty for each in found[:4]] == [4, 6, 5, 12]
    assert found.sight.total == 7


@pytest.mark.parametrize(
    ("weight", "moves"), [(10, (4, 6)), (11, (3, 4)), (12, (3, 4)), (13, (2, 2))]
)
def test_overweight_counts_started_steps_and_goes_with_the_card(weight, moves):
    laden = design(cards={"hip": t.card(weight=weight)})
    assert (now(laden).mobility.total, now(laden).speed.total) == moves
    assert now(laden, lost=frozenset({0})).speed.total == 6


def test_numbers_have_floors_and_judgement_a_ceiling():
    curse = t.card(weight=99, modifiers={"defence": -9, "judgement": 9})
    found = now(design(cards={"hip": curse}))
    assert [each.total for each in (*found[:3], *found.judgement)] == [1, 1, 0, 10]


@pytest.mark.parametrize(
    ("when", "fields"),
    [
        ({"damaged": True}, {"durability": 19}),
        ({"moved": True}, {"moved": True}),
        ({"melee": True}, {"exchange": Exchange(True, 1)}),
        ({"max_range": 2}, {"exchange": Exchange(False, 2)}),
    ],
)
def test_an_ability_needs_its_condition_and_a_conscious_pilot(when, fields):
    able = design(pilot(abilities=(t.ability(when, evasion=3),)))
    found = now(able), now(able, **fields), now(able, out_until=(2,), **fields)
    assert [each.evasion.total for each in found] == [12, 15, 12]


def test_a_leaders_ability():
    commander = pilot(abilities=(t.ability({"leader": True}, sight=1),))
    assert [now(design(commander, leader=each)).sight.total for each in (False, True)] == [7, 8]
