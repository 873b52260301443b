"""What a scenario's conditions and effects mean at the table."""

from dataclasses import replace

import pytest

from game.ai.veteran import Veteran
from game.battle import events as e
from game.battle.commands import Attack, Deploy, Manoeuvre, PlaceObstacle
from game.battle.course import score_by_turn
from game.battle.decisions import ActionCall, MoveCall
from game.battle.match import Battle
from game.battle.scenario.progress import known_facts
from game.referee.decisions import IllegalCommand
from game.referee.sides import SIDES, Onlooker, UnitId
from tests.scenarios.kit import begun, idle, setup_of

CHALLENGER, DEFENDER = SIDES
MOTHER, SENTRY = UnitId(CHALLENGER, 2), UnitId(DEFENDER, 2)
NEXT_DOOR = {"squad": "guards.yaml", "start": {"Chief": "doorstep"}}
RAID = "arrive: {side: defender, squad: raiders.yaml, area: well}"


def goal(when):
    return f"goals: {{won: {{winner: challenger, when: {when}}}}}\n"


def ending(battle):
    return battle.state.outcome.ended_by, battle.state.turn


def asked(kind, side=CHALLENGER):
    return lambda battle: isinstance(battle.pending, kind) and battle.pending.side is side


def happened(battle, kind):
    return [each for each in battle.events if isinstance(each, kind)]


@pytest.mark.parametrize(
    ("when", "events", "expected"),
    [
        ("{turn: 3}", "", ("won", 3)),
        ("{turn: 5}", "", ("score", 4)),
        ("{held: {area: post, side: defender, turns: 4}}", "", ("won", 4)),
        ("{held: {area: post, side: challenger}}", "", ("score", 4)),
        (
            "{held: {area: post, side: defender, turns: 2}}",
            "{when: {turn: 2}, leave: {side: defender}}",
            ("score", 4),
        ),
        ("{flag: b}", "{when: {flag: a}, set: b}, {when: {turn: 2}, set: a}", ("won", 2)),
        ("{turn: 2, not: {in_area: {area: well, side: defender}}}", "", ("won", 2)),
        (
            "{in_area: {area: well, side: defender, count: 2}}",
            f"{{when: {{turn: 2}}, {RAID}}}",
            ("score", 4),
        ),
        (
            "{in_area: {area: well, side: defender, unit: ox}}",
            f"{{when: {{turn: 2}}, {RAID}}}",
            ("won", 2),
        ),
        (
            "{destroyed: {side: defender, unit: Raider}}",
            f"{{when: {{turn: 3}}, {RAID}}}",
            ("score", 4),
        ),
        (
            "{destroyed: {side: defender}}",
            "{when: {turn: 1}, leave: {side: defender}}",
            ("score", 4),
        ),
        ("{demolished: hut}", "{when: {turn: 3}, terrain: {area: hut, to: sand}}", ("won", 3)),
        ("{sighted: {side: defender}}", "", ("score", 4)),
    ],
)
def test_a_goal_ends_the_battle_as_soon_as_it_is_true(tmp_path, when, events, expected):
    assert ending(idle(begun(tmp_path, f"{goal(when)}events: [{events}]"))) == expected


def test_the_first_true_goal_wins_and_time_goes_to_the_side_named(tmp_path):
    two = (
        "goals: {a: {winner: defender, when: {turn: 2}}, b: {winner: challenger, when: {turn: 2}}}"
    )
    assert ending(idle(begun(tmp_path, two))) == ("a", 2)
    outcome = idle(begun(tmp_path, at_the_end="challenger")).state.outcome
    assert (outcome.winner, outcome.ended_by) == (CHALLENGER, "time")


def test_events_fire_in_order_and_then_again_from_the_top(tmp_path):
    events = (
        "events: [{when: {flag: a}, set: c}, {when: {turn: 1}, set: a}, {when: {flag: a}, set: b}]"
    )
    assert [it.trigger for it in happened(idle(begun(tmp_path, events)), e.Fired)] == [1, 2, 0]


@pytest.mark.parametrize(("ends_it", "expected"), [(True, "leader"), (False, "won")])
def test_a_leaders_fall_comes_after_the_events_and_before_any_goal(tmp_path, ends_it, expected):
    fallen = "{destroyed: {side: defender, unit: Chief}}"
    text = f"{goal(fallen)}events: [{{when: {fallen}, say: Alas}}]"
    battle = idle(
        begun(tmp_path, text, defender=NEXT_DOOR, leader_ends_it=ends_it), asked(ActionCall)
    )
    battle.submit(Attack(2, 0, 0, 1))
    while battle.state.attack:
        battle.step({DEFENDER: TakesIt()})
    assert ending(battle) == (expected, 1)
    assert happened(battle, e.Said)


class TakesIt:
    def choose(self, decision, view):
        return next(it for it in decision.options(view) if it.sacrifice is None)


def test_only_a_whole_move_counts_but_a_glimpse_on_the_way_is_a_sighting(tmp_path):
    text = """
events:
  - {when: {in_area: {area: doorstep, side: challenger}}, set: passed}
  - {when: {sighted: {side: challenger, unit: 母}}, set: seen}
"""
    ridge = {"squad": "guards.yaml", "start": {"Sentry": "ridge"}}
    battle = idle(begun(tmp_path, text, defender=ridge), asked(MoveCall))
    assert not battle.state.flags
    battle.submit(Manoeuvre(2, (3, 3), via=((2, 1), (3, 1), (3, 2))))
    assert battle.state.contacts[MOTHER] is not e.Contact.IDENTIFIED
    assert battle.state.flags == {"seen"}


def test_arrivals_get_counts_when_they_are_next_fixed_and_never_lead(tmp_path):
    come = "arrive: {side: defender, squad: guards.yaml, area: well}"
    moved = "{in_area: {area: doorstep, side: challenger}}"
    text = f"events: [{{when: {{turn: 1}}, {come}}}, {{when: {moved}, {come}}}]"
    battle = idle(begun(tmp_path, text), asked(MoveCall))
    battle.submit(Manoeuvre(2, (2, 1)))
    new = battle.state.standing(DEFENDER)[2:]
    assert [(it.to_move, it.design.leader) for it in new] == [(True, False)] * 2 + [
        (False, False)
    ] * 2
    assert {it.place.cell for it in new} == {(10, 0), (11, 0), (10, 1), (11, 1)}
    idle(battle, lambda battle: battle.state.turn == 2)
    assert all(it.to_move for it in battle.state.standing(DEFENDER))


def test_the_ground_changes_around_units_and_cuts_the_line_of_sight(tmp_path):
    text = "events: [{when: {turn: 2}, terrain: {area: wall, to: rock}}]"
    battle = idle(begun(tmp_path, text, defender={"squad": "guards", "start": {"Sentry": "ridge"}}))
    column = [battle.state.board.terrain_at((7, y)).id for y in range(7)]
    assert column == ["rock", "sand", *["rock"] * 5]


def test_a_unit_that_leaves_is_not_scored_and_points_are(tmp_path):
    effects = "leave: {side: defender, area: post}, points: {side: defender, add: -3}"
    text = f"events: [{{when: {{turn: 2}}, {effects}}}]"
    setup = replace(setup_of(tmp_path, text), damage={DEFENDER: (0, 8)})
    battle = idle(Battle.begin(setup, 1))
    assert [it.unit for it in happened(battle, e.Left)] == [SENTRY]
    scores = {side: it.total for side, it in battle.state.outcome.scores.items()}
    assert (
        scores == {CHALLENGER: 0, DEFENDER: -3} == score_by_turn(battle.view(Onlooker.REFEREE))[-1]
    )


def test_a_start_is_fixed_and_nobody_sets_up_on_it(tmp_path):
    camp = {"squad": "convoy.yaml", "start": {"Mother": "camp", "Scout": "well"}}
    battle = begun(
        tmp_path, goal("{demolished: ridge}"), challenger=camp, rules={"obstacle_budget": 9}
    )
    card = next(it.id for it in battle.state.obstacle_cards if len(it.cells((0, 0), 0)) == 1)
    battle.submit(PlaceObstacle(card, (14, 3)))
    for cell in (15, 5), (10, 0), (19, 0):
        with pytest.raises(IllegalCommand):
            battle.submit(PlaceObstacle(card, cell))
    battle.submit(battle.pending.options(battle.view(DEFENDER))[0])
    for command in Deploy(2, (18, 3)), Deploy(1, (19, 0)):
        with pytest.raises(IllegalCommand):
            battle.submit(command)
    battle.submit(Deploy(1, (19, 1)))


def test_progress_says_only_what_the_viewer_knows(tmp_path):
    text = goal(
        "{in_area: {area: post, side: defender}, held: {area: post, side: defender, turns: 3}}"
    )
    battle = idle(begun(tmp_path, text), lambda battle: battle.state.turn == 3)
    there, held = battle.view(CHALLENGER).victory.goals[0].when.parts
    known = [known_facts(battle.view(side)) for side in SIDES]
    assert [*map(there.progress, known)] == [(0, 1, None), (1, 1, True)]
    assert [*map(held.progress, known)] == [(2, 3, False)] * 2


def test_veteran_takes_a_unit_to_the_area_that_its_goal_names(tmp_path):
    battle = begun(tmp_path, goal("{in_area: {area: well, side: challenger, unit: Mother}}"))
    while idle(battle, asked(MoveCall)).pending:
        battle.step({CHALLENGER: Veteran(1)})
    assert ending(battle)[0] == "won"
