from dataclasses import replace

import pytest

from game.ai.players import PLAYERS
from game.battle import events as e
from game.referee.problems import BadInput
from game.sim import games
from game.sim.battles import BattleMatchup
from game.sim.games import Schedule, play
from game.sim.own_players import find_player
from game.sim.report import Report
from game.sim.statistics import Proportion, spread
from game.text.catalogue import LANGUAGES, Catalogue
from game.ui.heat_map import draw_heat
from tests.ai import kit
from tests.ai.kit import CANNON, CHALLENGER, DEFENDER, JUNK, design

MATCHUP = BattleMatchup(kit.skirmish())
SAY = Catalogue("en")


def report_of(matchup, schedule, order=list):
    report = Report(schedule)
    for scheduled in order(list(schedule)):
        report.add(play(matchup, None, scheduled))
    return report


def execution():
    """A cannon against a leader with one card, in a corridor where neither can move."""
    ours, theirs = (
        [design(CANNON, leader=True)],
        [design(JUNK, leader=True, evasion=0, durability=1)],
    )
    return BattleMatchup(kit.setup("CD", ours, theirs))


@pytest.mark.parametrize(
    ("swaps", "seeds", "challengers", "swapped"),
    [
        ((False, False), [7, 8, 9], "aaa", [False, False, False]),
        ((True, False), [7, 7, 8], "aba", [False, False, False]),
        ((False, True), [7, 7, 8], "aaa", [False, True, False]),
        ((True, True), [7, 7, 8], "aba", [False, True, False]),
    ],
)
def test_a_swap_repeats_each_seed_from_the_other_side(swaps, seeds, challengers, swapped):
    scheduled = list(Schedule("a", "b", 3, 7, *swaps))
    assert [each.seed for each in scheduled] == seeds
    assert "".join(each.players[CHALLENGER] for each in scheduled) == challengers
    assert [each.squads_swapped for each in scheduled] == swapped


def test_two_squads_of_one_name_are_counted_apart_but_a_mirror_is_one():
    setup, schedule = execution().setup, Schedule("rookie", "rookie", 4, 1, swap_squads=True)
    for defender, wins in (
        (
            replace(setup.defender, name=setup.challenger.name),
            {"challenger (1)": 4, "challenger (2)": 0},
        ),
        (setup.challenger, {"challenger": 4}),
    ):
        report = report_of(BattleMatchup(replace(setup, defender=defender)), schedule)
        assert report.as_json(SAY)["wins_by_squad"] == wins


def test_the_figures_of_games_with_one_possible_course():
    report = report_of(execution(), Schedule("rookie", "rookie", 4, 1, swap_squads=True))
    found = report.as_json(SAY)
    assert found["wins"] == {"challenger": 2, "defender": 2}
    assert found["wins_by_squad"] == {"challenger": 4, "defender": 0}
    assert found["ended_by"] == {"leader": 4}
    cards = {card["id"]: card for card in found["cards"]}
    assert (cards["cannon"]["fielded"], cards["cannon"]["won"]) == (4, 4)
    assert (cards["walker"]["fielded"], cards["walker"]["won"]) == (8, 4)
    assert cards["cannon"]["fired"] == found["shots"] == 4 + cards["junk"]["sacrificed"]
    assert (cards["junk"]["fired"], cards["junk"]["won"]) == (0, 0)
    assert cards["junk"]["sacrificed"] > 0
    assert report.falls == {(0, 0): 2, (1, 0): 2}
    assert report.fights == dict.fromkeys([(0, 0), (1, 0)], found["shots"])


def test_units_fall_where_their_wrecks_lie():
    rookie = PLAYERS["rookie"]
    battle = kit.play(MATCHUP.setup, rookie, rookie, 1)
    summary = MATCHUP.summarise(next(iter(Schedule("rookie", "rookie", 1, 1))), battle)
    wrecks = [u.place for u in battle.state.units.values() if not u.durability]
    assert wrecks
    assert sorted(summary.falls.elements()) == sorted(c for each in wrecks for c in each.cells)
    assert summary.shots == sum(isinstance(event, e.AttackDeclared) for event in battle.events)


def test_the_order_of_the_games_changes_nothing():
    schedule = Schedule("rookie", "tests.sim.players:Fragile", 6, 1, swap=True)
    one, other = (report_of(MATCHUP, schedule, order).as_json(SAY) for order in (list, reversed))
    for times in ("seconds", "cpu_seconds", "think_ms", "think_cpu_ms"):
        del one[times], other[times]
    assert repr(one) == repr(other)


def test_a_crash_is_unfinished_and_its_seed_repeats_it():
    report = report_of(MATCHUP, Schedule("tests.sim.players:Fragile", "rookie", 8, 1))
    assert 0 < report.unfinished < 8
    assert sum(report.wins.values()) == 8 - report.unfinished
    crash = report.as_json(SAY)["crashes"][-1]
    assert "ZeroDivisionError: on purpose (at players.py:" in crash["error"]
    again = report_of(MATCHUP, Schedule(crash["challenger"], crash["defender"], 1, crash["seed"]))
    assert again.unfinished == 1


@pytest.mark.parametrize(("player", "key"), [("Illegal", "illegal"), ("Fidget", "endless")])
def test_a_player_that_gets_nowhere_leaves_the_game_unfinished(player, key, monkeypatch):
    monkeypatch.setattr(games, "MAX_DECISIONS", 50)
    report = report_of(MATCHUP, Schedule("rookie", f"tests.sim.players:{player}", 1, 1))
    assert [error.key for _, error in report.crashes] == [f"simulate.{key}"]
    assert report.wins[DEFENDER] == report.wins[CHALLENGER] == 0


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("vetran", "“veteran”"),
        ("human", "no computer player"),
        ("", "no computer player"),
        ("nowhere:Thing", "No module named 'nowhere'"),
        (".relative:Thing", "cannot be made"),
        ("tests.sim.players:Absent", "no attribute 'Absent'"),
        ("tests.sim.players:os", "not callable"),
        ("tests.sim.players:Mute", "no method choose"),
    ],
)
def test_a_player_that_cannot_be_found_is_refused(name, says):
    with pytest.raises(BadInput) as refusal:
        find_player(name, PLAYERS)
    ja, en = (Catalogue(language).problem(refusal.value.problems[0]) for language in LANGUAGES)
    assert says in en
    assert name in ja


def test_intervals_and_spreads():
    assert Proportion(81, 100).interval == pytest.approx((0.7222, 0.8749), abs=1e-4)
    assert Proportion(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert Proportion(0, 0).interval == (0, 1)
    assert spread(range(100, 0, -1)) == (50, 95, 100)
    assert spread([4]) == (4, 4, 4)


def test_heat_is_drawn_on_its_cells_and_nowhere_else():
    import pygame

    report = Report(Schedule("a", "b", 1, 1))
    surface = pygame.Surface((130, 30))
    surface.fill("white")
    draw_heat(surface, (10, 0), 30, report)
    report.fights.update({(0, 0): 100, (1, 0): 4})
    report.falls[2, 0] = 1
    draw_heat(surface, (10, 0), 30, report)
    margin, hot, warm, cross, bare = (surface.get_at((x, 15)) for x in (5, 25, 55, 85, 115))
    assert margin == bare == pygame.Color("white")
    assert hot.g < warm.g < 255
    assert cross.r < 80
