"""What the defence screen offers first, and what it says will follow."""

import re

import pytest

from game.battle import commands as c
from game.battle import events as e
from game.battle.decisions import DefenceCall
from game.battle.match import Battle
from game.battle.scenario.victory import Victory
from game.battle.scoring import points_lost
from game.text.catalogue import LANGUAGES, Catalogue, entries
from game.text.defence import consequences, gravest
from game.ui.battle.defence_choice import DefenceChoice
from tests import tables as t
from tests.games import rookies, table


def struck(target, damage):
    """On the torso, for so much penetration if nothing is done."""
    attacker = t.design(t.pilot(7), cards={"hip": t.gun(damage=10 * (damage + 2), accuracy=8)})
    match = t.battle({(0, 0): attacker}, {(1, 0): target})
    t.acting(match, count=7).submit(c.Attack(1, 0, 0, 1))
    t.roll(match, 2, 7)
    return match


def test_a_knock_out_is_met_with_the_cheapest_card_on_any_page_but_not_the_last_weapon():
    cards = dict.fromkeys(("left_arm", "right_arm", "chest"), t.card(cost=5))
    cards |= {"torso": t.RIFLE, "waist": t.card(cost=1)}
    choice = DefenceChoice(struck(t.design(cards=cards), 7).view(t.DEFENDER).hit, print)
    assert choice.chosen.cards_lost == (4,)
    assert choice.chosen in choice.pages.of(choice.sacrifices)
    choice = DefenceChoice(struck(t.design(cards=cards), 6).view(t.DEFENDER).hit, print)
    assert choice.chosen is choice.take


def test_no_default_of_a_game_is_grave_if_anything_would_stop_it():
    met = set()
    for seed in range(3):
        battle, players = Battle.begin(table(), seed), rookies(seed)
        while call := battle.pending:
            if isinstance(call, DefenceCall):
                hit = battle.view(call.side).hit
                choice = DefenceChoice(hit, print)
                mild = [each for each in hit.results if not gravest(hit.target, each)]
                assert choice.chosen in mild or not mild
                free = [each for each in mild if not each.cards_lost]
                if best := min(free, key=lambda each: each.loss, default=None):
                    lost = [hit.target.design.mounts[it].card for it in choice.chosen.cards_lost]
                    saved = points_lost(hit.target, best.durability) - sum(it.cost for it in lost)
                    assert saved > 0 if lost else choice.chosen.loss == best.loss
                met.add((gravest(hit.target, choice.take), bool(choice.chosen.cards_lost)))
            battle.step(players)
    assert {(None, False), ("knock_out", False), ("knock_out", True)} <= met


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_pilot_of_a_crew_is_out_for_as_long_as_the_referee_then_says(language):
    early, late = t.pilot(9), t.pilot(3)
    match = struck(t.design(early, late), 8)
    hit = match.view(t.DEFENDER).hit
    take = DefenceChoice(hit, print).take
    words = consequences(hit.target, take, Catalogue(language))
    told = [it.until for it in match.submit(take.choice) if isinstance(it, e.KnockedOut)]
    assert told == [3, 2]
    assert re.findall(r"\d+", words) == ["2", "3"]


def test_a_knock_out_is_worded_one_way_everywhere():
    wording = {
        "ja": "第{until}ターンの終わりまで気絶",
        "en": "knocked out until the end of turn {until}",
    }
    found = [entry for entry in entries().values() if "{until}" in entry["en"]]
    assert len(found) >= 3
    assert all(
        wording[language] in entry[language].lower() for entry in found for language in wording
    )


def test_a_leader_s_fall_is_a_defeat_and_costs_points_only_where_the_scenario_says_so():
    hit, say = struck(t.design(), 99).view(t.DEFENDER).hit, Catalogue("en")
    unit, take = hit.target, DefenceChoice(hit, print).take
    goes_on, on_time = Victory(leader_ends_it=False), Victory((), t.DEFENDER, False)
    assert gravest(unit, take) == "defeat" != gravest(unit, take, goes_on)
    assert "battle is lost" in consequences(unit, take, say)
    assert "destroyed. The enemy scores" in consequences(unit, take, say, goes_on)
    assert "scores" not in consequences(unit, take, say, on_time)
