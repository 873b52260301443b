"""A scenario's events in views, records and the log, over seeded games."""

import shutil

import pytest

from game.ai.players import PLAYERS
from game.battle import events as e
from game.battle.contacts import renewal
from game.battle.match import Battle
from game.battle.scenario.progress import known_facts
from game.battle.state import State
from game.files.records import Record, read_record, write_record
from game.files.rule_sets import BATTLE
from game.referee.sides import SIDES, Onlooker
from game.text.catalogue import LANGUAGES, Catalogue
from game.text.narration import Narrator
from game.text.transcript import transcript
from tests.host.test_following import check_every_event, through_json
from tests.scenarios.kit import begun, idle, setup_of

CHALLENGER, DEFENDER = SIDES
BUSY = """
briefing: {ja: 水がない。, en: No water.}
leader_ends_it: false
goals:
  cleared: {winner: challenger, text: "Clear {them}", when: {destroyed: {side: defender}}}
  kept:
    winner: defender
    when:
      all:
        - held: {area: post, side: defender, turns: 4}
        - any: [{flag: alarm}, {demolished: hut}, {sighted: {side: defender, unit: Ox}}]
        - not: {in_area: {area: camp, side: challenger}}
events:
  - {when: {turn: 1}, say: {text: "Go {now}", face: hand, to: challenger}, set: quiet}
  - {when: {turn: 2}, arrive: {side: challenger, squad: raiders, area: well}, set: alarm}
  - when: {any: [{sighted: {side: challenger}}, {turn: 3}]}
    arrive: {side: defender, squad: raiders, area: wall}
  - {when: {turn: 3}, terrain: {area: wall, to: rock}, points: {side: defender, add: 4}}
  - {when: {turn: 4}, say: Away, leave: {side: defender, unit: Raider}}
  - {when: {destroyed: {side: challenger, count: 1}}, leave: {side: challenger, unit: Ox}}
  - {when: {held: {area: gate, side: challenger}}, terrain: {area: hut, to: sand}}
"""
TABLES = [{}, {"open_contacts": True}, {"fog": False}]


def busy(folder, table):
    return setup_of(folder, BUSY, rules={"turns": 5, "obstacle_budget": 0, **table})


@pytest.mark.parametrize(
    ("player", "table"), [("ace", {}), ("veteran", {}), *(("random", it) for it in TABLES)]
)
def test_every_view_follows_from_its_events_and_progress_is_never_wrong(tmp_path, table, player):
    setup = busy(tmp_path, table)
    battle, players = (
        Battle.begin(setup, 3),
        {CHALLENGER: PLAYERS[player](1), DEFENDER: PLAYERS["rookie"](2)},
    )
    while battle.pending:
        battle.step(players)
        if battle.state.turn and not battle.state.attack:
            assert not renewal(battle.state).changes
        for goal in (
            setup.scenario.victory.goals if battle.pending and not battle.state.attack else ()
        ):
            assert not any(goal.when.progress(known_facts(battle.view(side))).met for side in SIDES)
    check_every_event(State.start(setup), battle.events)


def test_each_event_is_told_goes_through_json_and_is_kept_without_the_files(tmp_path):
    setup = busy(tmp_path / "mine", {})
    battle = idle(Battle.begin(setup, 1), lambda battle: battle.state.turn == 1)
    write_record(Record(setup, battle, dict.fromkeys(SIDES, "human")), tmp_path / "save.json")
    shutil.rmtree(tmp_path / "mine")
    record = read_record(tmp_path / "save.json")
    assert record.setup == setup
    assert idle(record.match).events == idle(battle).events
    view = battle.view(Onlooker.REFEREE)
    assert through_json(BATTLE, view) == view
    for say in map(Catalogue, LANGUAGES):
        told = {type(view.events[line.at]) for line in Narrator(view, say).lines()}
        assert told >= {*e.SCENARIO_EVENTS}
        text = "\n".join(transcript(setup, view, say))
        assert "Go {now}" in text and text.count("kept") == 2


@pytest.mark.parametrize("table", TABLES[:2])
@pytest.mark.parametrize(
    "secret",
    [
        "{when: {turn: 9}, say: Late, arrive: {side: defender, squad: raiders, area: gate}}",
        "{when: {turn: 2}, say: {text: Hush, to: defender}, set: hush}",
        "{when: {turn: 2}, arrive: {side: defender, squad: raiders, area: camp}}",
        "{when: {turn: 2}, leave: {side: defender, unit: Sentry}}",
        "{when: {held: {area: post, side: defender}}, set: held}",
    ],
)
def test_what_the_fog_hides_changes_nothing_that_the_others_get(tmp_path, table, secret):
    rules = {"turns": 3, "obstacle_budget": 0, **table}
    one, other = (idle(begun(tmp_path, f"events: [{it}]", rules=rules)) for it in ("", secret))
    for viewer in CHALLENGER, Onlooker.PUBLIC:
        assert one.seen(viewer).events == other.seen(viewer).events
        assert (one.opening(viewer), one.view(viewer)) == (
            other.opening(viewer),
            other.view(viewer),
        )
