from collections import Counter
from dataclasses import replace

import pytest

from game.battle.cards import Fitting, Hardpoint
from game.battle.hangar import Spot, SquadEditor, cleared, named
from game.battle.house_rules import HouseRules
from game.battle.inspection import displaced, remarks
from game.battle.loadout import loadout
from game.battle.squads import Squad
from game.referee.problems import NotAllowed
from tests import tables
from tests.tables import RIFLE, SHIELD, card, frame, gun, pilot

RACK = card("rack", ("outer",), hardpoints=(Hardpoint("hand", 12),))
KNIFE = gun("knife", melee=True, max_range=1)
HARDPOINTS = (
    Hardpoint("hand", 8, "left_arm"),
    Hardpoint("hand", 10, "right_arm"),
    Hardpoint("outer", 6, "back_a"),
    Hardpoint("outer", 6, "back_b"),
)
TROOPER = frame(hardpoints=HARDPOINTS)
ARMED = frame(
    id="armed", hardpoints=HARDPOINTS[:2], seats=1, standard=(Fitting(KNIFE, "left_arm"),)
)
ADA, BO = replace(pilot(), id="ada"), replace(pilot(), id="bo")


def at(*address, unit=0):
    return Spot("equipment", unit, address)


def bench_with(*cards, inventory=None, **rules):
    editor = SquadEditor(Squad(tables.named("squad"), ()), HouseRules(**rules), inventory)
    for each in cards:
        unit = max(len(editor.squad.designs) - 1, 0)
        editor.keep(editor.placed(each, editor.best_spot(each, unit)))
    return editor


def why(editor, *arguments):
    with pytest.raises(NotAllowed) as refused:
        editor.placed(*arguments)
    return refused.value.why.key


def test_a_weapon_goes_where_it_loses_least_accuracy():
    assert loadout(bench_with(TROOPER, RIFLE).squad.designs[0]) == {(1,): RIFLE}
    sharp = gun(accuracy=12)
    assert loadout(bench_with(TROOPER, RACK, sharp).squad.designs[0]) == {(2,): RACK, (2, 0): sharp}


def test_each_refusal_says_why():
    editor = bench_with(TROOPER, RACK, max_units=1)
    assert why(editor, RIFLE, at(3)) == "hangar.wrong_type"
    assert why(editor, ADA, at(0)) == "hangar.only_equipment"
    assert why(editor, TROOPER, Spot("frame", 1)) == "hangar.full"
    assert why(editor, pilot(skills={}), Spot("pilot", 0, (0,))) == "squad.no_skill"
    assert why(editor, RACK, at(2, 0), at(2)) == "hangar.own_hardpoint"


def test_a_carrier_takes_its_cards_along_when_it_moves_or_comes_off():
    editor = bench_with(TROOPER, RACK)
    editor.keep(editor.placed(RIFLE, at(2, 0)))
    assert loadout(editor.placed(RACK, at(3), at(2)).designs[0]) == {(3,): RACK, (3, 0): RIFLE}
    assert displaced(editor.squad, cleared(editor.squad, at(2))) == (RACK.name, RIFLE.name)


def test_a_moved_card_changes_places_with_the_one_there():
    editor = bench_with(TROOPER, RIFLE, SHIELD, ADA, BO)
    assert loadout(editor.placed(RIFLE, at(0), at(1)).designs[0]) == {(0,): RIFLE, (1,): SHIELD}
    seats = [Spot("pilot", 0, (seat,)) for seat in (1, 0)]
    assert editor.placed(ADA, *seats).designs[0].pilots == (BO, ADA)


def test_a_new_frame_keeps_the_crew_and_cards_that_it_has_room_for():
    editor = bench_with(TROOPER, RIFLE, RACK, ADA, BO)
    design = editor.placed(ARMED, Spot("frame", 0)).designs[0]
    assert (design.pilots, design.leader) == ((ADA,), True)
    assert loadout(design) == {(0,): KNIFE, (1,): RIFLE}


def test_only_cards_in_stock_can_be_played():
    inventory = Counter({("frame", "armed"): 1, ("equipment", "rifle"): 1})
    editor = bench_with(ARMED, RIFLE, inventory=inventory)
    assert loadout(editor.squad.designs[0]) == {(1,): RIFLE}
    assert why(editor, RIFLE, at(0)) == why(editor, ARMED, Spot("frame", 1)) == "hangar.none_left"
    assert loadout(editor.placed(RIFLE, at(0), at(1)).designs[0]) == {(0,): RIFLE}


def test_the_first_unit_leads_when_the_leader_goes():
    squad = cleared(bench_with(TROOPER, ARMED, TROOPER).squad, Spot("frame", 0))
    assert [design.leader for design in squad.designs] == [True, False]


def test_undo_and_redo_walk_the_changes_and_a_new_change_ends_the_redo():
    editor = bench_with(TROOPER, RIFLE)
    armed = editor.squad
    editor.undo()
    assert not editor.squad.designs[0].mounts
    editor.redo()
    assert editor.squad == armed
    editor.undo()
    editor.keep(named(editor.squad, 0, "Red"))
    assert not editor.future


def test_faults_and_remarks():
    editor = bench_with(TROOPER, cost_limit=10)
    assert [each.key for each in editor.faults(editor.squad)] == ["hangar.unit_fault", "squad.cost"]
    heavy = replace(gun(accuracy=13), weight=13)
    design = bench_with(TROOPER, heavy, pilot(skills={"tank": 4})).squad.designs[0]
    found = {each.key: each.values for each in remarks(design, HouseRules())}
    assert found.keys() == {"hangar.overweight", "hangar.wrong_skill", "hangar.tracking"}
    assert found["hangar.overweight"] == {"n": 3, "mobility": 2, "speed": 4}
    assert found["hangar.tracking"]["n"] == 3
