from collections import Counter
from dataclasses import replace

import pytest

from game.ai.outfitting import fill, worth
from game.battle.cards import Condition, Hardpoint
from game.battle.hangar import SquadEditor, used
from game.battle.house_rules import HouseRules
from game.battle.loadout import best_address, loadout, mounted
from game.battle.squads import Design, Squad
from tests.tables import RIFLE, SHIELD, frame, named, pilot

FRAME = frame(seats=1, hardpoints=tuple(Hardpoint("hand", 10, at) for at in ("head", "torso")))
ACE, HAND = replace(pilot(10), id="ace", cost=3), replace(pilot(2), id="hand", cost=3)
CARDS = [FRAME, ACE, HAND, replace(RIFLE, cost=5), replace(SHIELD, cost=5)]
EMPTY = Squad(named("squad"), ())


@pytest.mark.parametrize("limit", [14, 19, 60, 210])
def test_a_filled_squad_can_be_fielded(limit):
    rules = HouseRules(cost_limit=limit)
    squad = fill(EMPTY, CARDS, rules)
    assert list(SquadEditor(squad, rules).faults(squad)) == []
    assert len(squad.designs) == max(1, min(7, limit // 19))


def test_what_was_chosen_stays():
    chosen = mounted(Design(FRAME, (), leader=True, nickname=named("Red")), (1,), CARDS[-1])
    first = fill(replace(EMPTY, designs=(chosen,)), CARDS, HouseRules()).designs[0]
    assert (first.leader, first.nickname) == (True, chosen.nickname)
    assert loadout(first) == {(0,): CARDS[-2], (1,): CARDS[-1]}
    assert first.pilots


def test_no_more_is_used_than_is_in_stock():
    inventory = Counter({("frame", "frame"): 3, ("pilot", "hand"): 2, ("equipment", "rifle"): 2})
    squad = fill(EMPTY, CARDS, HouseRules(), inventory)
    assert len(squad.designs) == 2
    assert not used(squad.designs) - inventory


@pytest.mark.parametrize("trait", ["piercing", "stun"])
def test_a_trait_counts_on_paper_where_its_condition_can_hold(trait):
    def with_rifle(**fields):
        bare = Design(FRAME, (ACE,))
        rifle = replace(RIFLE, weapon=replace(RIFLE.weapon, damage=6), **fields)
        return worth(mounted(bare, best_address(bare, rifle), rifle), HouseRules())

    assert with_rifle(traits={trait: 2}) > with_rifle()
    assert with_rifle(traits={trait: 2}, when=Condition(melee=True)) == with_rifle()
