from dataclasses import replace
from functools import reduce

import pytest

from game.league.collection import MOST_FRAMES, CardRef, OwnedFrame, Profile
from game.league.lineup import inventory, lineup, rearranged, unfit
from game.league.repairs import Repairs
from game.league.shop import Shop
from tests.league.kit import (
    ACE,
    CAMPAIGN,
    REPAIRS,
    SHOP,
    WALKER,
    cards,
    damaged,
    profile,
    refusal,
    walker,
)
from tests.tables import squad

GUN, RACK, ROCKET = (CardRef("equipment", id) for id in ("gun", "rack", "rocket"))


def without(who, index, *lost):
    own = who.frames[index]
    slots = tuple(replace(slot, lost=slot.card.id in lost) for slot in own.slots)
    return reduce(Profile.without_career, lost, who.with_frame(index, replace(own, slots=slots)))


def test_a_new_profile_fields_the_starting_squad():
    fielded = lineup(profile(), cards()).squad.designs
    for design, first in zip(fielded, CAMPAIGN.starting_squad.designs, strict=True):
        assert replace(design, mounts=(), pilots=()) == replace(first, mounts=(), pilots=())
        assert [it.skills for it in design.pilots] == [it.skills for it in first.pilots]
        assert sorted(design.mounts, key=repr) == sorted(first.mounts, key=repr)


def test_a_frame_is_bought_with_its_standard_equipment():
    after = SHOP.buy(profile(points=63), CardRef("frame", "walker"))
    assert (after.points, after.spares) == (0, (CardRef("equipment", "plate"),))
    assert after.frames[3:] == (OwnedFrame("walker"),)


def test_the_shop_says_why_it_will_not_sell():
    rich = profile(points=999)
    full = replace(rich, frames=rich.frames[:1] * MOST_FRAMES)
    assert refusal(SHOP.buy, profile(points=9), GUN) == "league.too_dear"
    assert refusal(SHOP.buy, rich, CardRef("pilot", "ace")) == "league.hired_already"
    assert refusal(SHOP.buy, rich, CardRef("pilot", "nobody")) == "league.undefined"
    assert refusal(SHOP.buy, full, CardRef("frame", "walker")) == "league.full"
    assert SHOP.buy(rich, CardRef("pilot", "recruit")).spares == (("pilot", "recruit No.3"),)


def test_repairs_go_as_far_as_the_points_reach_and_the_leader_comes_first():
    after = REPAIRS.repair_squad(damaged(profile(points=15), 4, 12, 2))
    assert ([own.damage for own in after.frames], after.points) == ([0, 9, 2], 1)
    assert refusal(REPAIRS.repair, after, 1) == "league.too_dear"
    assert REPAIRS.repair(damaged(profile(), 5), 0, most=1) == damaged(profile(points=48), 4)


def test_a_lost_card_is_replaced_from_the_spares_first_and_its_carrier_with_it():
    worn = replace(without(profile(), 1, "rack", "rocket"), spares=(ROCKET,))
    (slot,) = (at for at, it in enumerate(worn.frames[1].slots) if it.card == ROCKET)
    assert REPAIRS.is_worn(worn) and not REPAIRS.is_worn(profile())
    after = REPAIRS.replace_card(worn, 1, slot)
    assert replace(after, receipts=()) == profile(points=50 - SHOP.price(RACK))


def test_with_few_points_the_pilot_is_replaced_before_the_gun():
    after = REPAIRS.refit_squad(without(profile(points=11), 1, "gun", "recruit"))
    assert after.frames == without(profile(), 1, "gun").frames
    assert after.points == 5


def test_a_recruit_takes_a_dead_pilots_seat():
    bereft = without(profile(), 0, "ace")
    assert unfit(bereft.frames[0], cards()).key == "league.unfit.no_pilot"
    assert lineup(bereft, cards()).frames == (1, 2)
    after = REPAIRS.seat_recruit(bereft, 0)
    assert (after.points, REPAIRS.gaps(after), lineup(after, cards()).frames) == (44, [], (0, 1, 2))


def test_the_hangar_moves_cards_and_neither_makes_nor_mends_any():
    before = damaged(profile(), 5, 12, 1)
    assert inventory(before, cards())["frame", "walker"] == 2
    after = rearranged(before, squad(walker(), replace(walker(ACE), mounts=())), cards(), 7)
    assert after.collection == before.collection
    assert [(own.damage, own.in_squad) for own in after.frames] == [(1, 1), (5, 1), (12, 1)]
    assert GUN in after.spares and GUN in after.frames[2].cards
    for greedy in (squad(walker(ACE), walker(ACE)), squad(walker(), walker(), walker(ACE))):
        assert refusal(rearranged, before, greedy, cards(), 7) == "league.not_owned"


@pytest.mark.parametrize("gone", ["walker", "ace", "rack"])
def test_cards_whose_definitions_have_gone_are_kept_through_every_deal(gone):
    before, now = damaged(profile(), 3), cards(without=[gone])
    shop = Repairs(Shop(now, CAMPAIGN))
    assert [card.id for card in before.missing(now)] == [gone]
    after = shop.refit_squad(shop.repair_squad(before))
    after = rearranged(after, lineup(after, now, unmanned=True).squad, now, 7)
    assert after.collection == before.collection
    assert after.missing(cards()) == []


def test_a_card_whose_hardpoint_has_been_edited_away_stays_at_home():
    now = cards(walker=replace(WALKER, hardpoints=WALKER.hardpoints[1:]))
    fielded = lineup(profile(), now).squad.designs[0]
    assert sorted(mount.card.id for mount in fielded.mounts) == ["gun", "plate"]
