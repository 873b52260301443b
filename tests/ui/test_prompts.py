"""The parts of the prompts that need no window."""

from game.battle import commands as c
from game.battle import prospects
from game.battle.grid import Footprint
from game.ui.battle import aiming
from game.ui.battle.defence_choice import DefenceChoice
from tests import tables as t


def hit_on_the_torso(cards):
    attacker = t.design(cards={"hip": t.gun(damage=40)})
    match = t.battle({(0, 0): attacker}, {(1, 0): t.design(cards=cards)})
    t.acting(match).submit(c.Attack(1, 0, 0, 1))
    t.roll(match, 2, 7)
    return match.view(t.DEFENDER).hit


def test_the_best_shield_is_offered_first_and_the_others_in_turn():
    shields = {"left_arm": t.card(guard=2), "right_arm": t.card(guard=9), "chest": t.card(guard=5)}
    choice, guards = DefenceChoice(hit_on_the_torso(shields), print), []
    for _ in range(4):
        guards.append(choice.chosen.choice.guard)
        choice.next_guard()
    assert guards == [1, 2, 0, 1]


def test_a_hinted_sacrifice_turns_to_its_page_and_still_takes_two_clicks():
    cards = dict.fromkeys(("left_arm", "right_arm", "chest", "waist", "torso"), t.RIFLE)
    answers = []
    choice = DefenceChoice(hit_on_the_torso(cards), answers.append)
    last = choice.sacrifices[-1]
    choice.suggest(last.choice)
    assert last in choice.pages.of(choice.sacrifices) and choice.pages.page == 1
    choice.choose(last)
    assert answers == []
    choice.choose(last)
    assert answers == [last.choice]


def test_an_arrow_aims_at_the_next_location_and_stops_at_the_edge():
    assert aiming.next_location(t.unit(), "torso", 0, -1) == "chest"
    assert aiming.next_location(t.unit(), "torso", 1, 0) == "right_arm"
    assert aiming.next_location(t.unit(), "right_arm", 1, 0) == "right_arm"


def test_a_field_of_fire_has_a_least_range_and_only_indirect_fire_passes_a_rock():
    board = t.board("....#....")

    def columns(**fields):
        weapon = t.gun(min_range=2, max_range=6, **fields).weapon
        cells = prospects.field_of_fire(board, Footprint(0, 0), weapon)
        return {x for x, _ in board.grid.each(cells)} - {4}

    assert columns() == {2, 3}
    assert columns(indirect=True) == {2, 3, 5, 6}
