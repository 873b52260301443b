"""A view follows from its viewer's events, and all of them go through JSON."""

import json
from functools import cache

import pytest

from game.ai.duel.players import DUELLISTS
from game.ai.random_player import RandomPlayer
from game.battle import following
from game.battle.events import SCENARIO_EVENTS
from game.battle.history import History
from game.battle.state import State
from game.duel import views as duel_views
from game.files import codec
from game.files.rule_sets import BATTLE, DUEL
from game.host.host import Host
from game.referee.decisions import Concede, Roll
from game.referee.seat import Waiting
from game.referee.sides import SIDES, Onlooker
from game.referee.timeline import Timeline
from tests.battle import test_random_play as crowded
from tests.duels import mixed
from tests.games import played

VIEWERS = (*SIDES, *Onlooker)


def check_every_event(start, events):
    """After each true event, and so in the middle of moves and attacks too."""
    history = History(start)
    views = {viewer: history.view(viewer) for viewer in VIEWERS}
    for event in events:
        had = {viewer: len(history.seen(viewer).events) for viewer in VIEWERS}
        history.write(event)
        for viewer in VIEWERS:
            for seen in history.seen(viewer).events[had[viewer] :]:
                views[viewer] = following.follow(views[viewer], seen)
            folded, true = views[viewer], history.view(viewer)
            assert folded == true
            # A player may go through these in order.
            assert ([*folded.units], [*folded.roster]) == ([*true.units], [*true.roster])


@pytest.mark.parametrize("seed", crowded.SEEDS)
def test_every_view_of_a_crowded_battle_follows_from_its_events(seed):
    check_every_event(State.start(crowded.setup(seed)), crowded.played(seed)[0].events)


@pytest.mark.parametrize("seed", [1, 2])
def test_every_view_of_a_shipped_battle_follows_from_its_events(seed):
    setup, battle = played(seed)
    check_every_event(State.start(setup), battle.events)


@pytest.mark.parametrize("seed", range(12))
def test_every_view_of_a_duel_follows_from_its_events(seed):
    duel, players = mixed(seed), dict.fromkeys(SIDES, DUELLISTS["random"](seed))
    timelines = [Timeline(seat, duel_views.follow) for seat in Host(duel).seats.values()]
    while duel.pending:
        duel.step(players)
        for each in timelines:
            each.seek(None)
            assert each.view == duel.view(each.seat.viewer)


def test_following_leaves_the_view_before_as_it_was():
    battle = crowded.played(0)[0]
    view = opening = battle.opening(SIDES[0])
    for event in battle.seen(SIDES[0]).events:
        view = following.follow(view, event)
    assert opening == battle.opening(SIDES[0]) != view


@pytest.mark.parametrize("decisions", range(36, 44))
def test_a_timeline_goes_back_and_notices_a_take_back(decisions):
    battle = played(decisions=decisions)[1]
    battle.practice, side = True, next(it.side for it in reversed(battle.choices) if it.side)
    timeline = Timeline(seat := Host(battle).seats[side], following.follow)
    timeline.seek(None)
    seat.take_back()
    for _ in range(12):
        battle.step(dict.fromkeys(SIDES, RandomPlayer(7)))
    timeline.seek(None)
    assert timeline.view == seat.view
    timeline.seek(0)
    assert timeline.view == seat.opening


def through_json(rules, message):
    return codec.decode(rules, json.loads(json.dumps(codec.encode(message))))


@cache
def messages(rules):
    """Of seeded random games, by class."""
    found = {Concede: [Concede(SIDES[0])], Waiting: [Waiting(SIDES[1])]}
    for seed in range(12 if rules is BATTLE else 30):
        match = crowded.Battle.begin(crowded.setup(seed), seed) if rules is BATTLE else mixed(seed)
        player, some = RandomPlayer(seed), []
        while decision := match.pending:
            view = match.view(decision.side)
            command = match.roll() if isinstance(decision, Roll) else player.choose(decision, view)
            some += [decision, command, *[view] * (len(match.events) % 40 == 0)]
            match.submit(command)
        for viewer in VIEWERS:
            some += [match.view(viewer), *match.seen(viewer).events]
        for each in (*some, *match.events):
            found.setdefault(type(each), []).append(each)
    return found


@pytest.mark.parametrize("rules", [BATTLE, DUEL], ids=lambda rules: rules.id)
def test_views_events_decisions_and_commands_go_through_json(rules):
    found = messages(rules)
    # A duel's rolls are all `TenSided`.
    # A scenario's events go through JSON in its own tests.
    assert {*found, Roll} == {*codec._kinds(rules).values()} - {*SCENARIO_EVENTS}
    for some in found.values():
        for message in some[:: -(-len(some) // 40)]:
            assert repr(type(back := through_json(rules, message))) == repr(type(message))
            assert back == message


def test_a_view_from_json_offers_the_same_options():
    battle = played(decisions=60)[1]
    decision, view = battle.pending, battle.view(battle.pending.side)
    far_decision, far_view = (through_json(BATTLE, each) for each in (decision, view))
    assert far_decision.options(far_view) == decision.options(view)


@pytest.mark.parametrize(
    "data",
    [
        [],
        {},
        {"command": "Leave"},
        {"command": "Stay"},
        {"command": "Stay", "unit": "one"},
        {"command": ["Stay"], "unit": 1},
        {"event": "Stay", "unit": 1},
        {"command": "Stay", "event": "Stayed", "unit": 1},
        {"view": "View"},
    ],
)
def test_what_is_no_message_of_these_rules_is_refused(data):
    with pytest.raises(ValueError):
        codec.decode(BATTLE, data)
