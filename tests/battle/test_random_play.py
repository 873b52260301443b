"""What must hold in every game, tried on seeded random play over a crowded board."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.ai.random_player import RandomPlayer
from game.battle import commands as c
from game.battle import events as e
from game.battle.cards import Condition
from game.battle.contacts import renewal
from game.battle.events import Contact
from game.battle.imagining import imagine
from game.battle.match import Battle
from game.battle.numbers import numbers
from game.battle.sight import in_sight
from game.battle.state import State
from game.referee.decisions import Concede, Faces, Roll
from game.referee.sides import SIDES, Onlooker
from tests import tables as t
from tests.tables import design, pilot

SEEDS = range(36)
ROWS = (
    "CCCC...#....~DDDD",
    "CCCC.%.#..*..DDDD",
    "CCCC.....~~..DDDD",
    "CCCC..o......DDDD",
    "CCCC.*...#.%.DDDD",
    "CCCC....#....DDDD",
    "CCCC~~.......DDDD",
)
NEAR = {"sight": 2, "sensor": 4, "durability": 9, "evasion": 8}
LURKER = pilot(3, abilities=(t.ability({"moved": False}, stealth=2, sight=2),))
MORTAR, RADAR = t.gun(indirect=True, uses=2, damage=20), t.card(modifiers={"sensor": 3}, weight=11)
SHELL = replace(MORTAR, traits={"splash": 6, "demolition": 1, "piercing": 3})
DART = replace(t.RIFLE, traits={"stun": 1, "precision": 3})
JAMMER = t.card(traits={"jamming": 1}, modifiers={"evasion": 1}, when=Condition(moved=True))
DESIGNS = (
    design(
        pilot(5, 3), cards={"left_arm": t.RIFLE, "right_arm": t.SHIELD}, **NEAR | {"defence": 6}
    ),
    design(LURKER, cards={"head": RADAR, "hip": t.RIFLE}, stealth=1, **NEAR),
    design(pilot(5, 2), cards={"torso": t.card(armour=2), "chest": MORTAR}, **NEAR),
    design(pilot(8), pilot(3, 2), size=2, type="tank", **NEAR),
    design(pilot(6), pilot(6), cards={"hip": MORTAR, "head": t.RIFLE}, size=3, **NEAR),
)
WITH_TRAITS = (
    design(pilot(5, 3), cards={"left_arm": DART, "right_arm": t.SHIELD, "hip": t.SMOKE}, **NEAR),
    design(LURKER, cards={"head": JAMMER, "hip": DART}, **NEAR | {"sight": 4, "sensor": 1}),
    design(pilot(5, 2), cards={"torso": t.card(armour=2), "chest": SHELL, "hip": JAMMER}, **NEAR),
    design(pilot(8), pilot(3, 2), cards={"hip": SHELL}, size=2, type="tank", **NEAR),
    design(pilot(6), pilot(6), cards={"hip": SHELL, "head": DART}, size=3, **NEAR),
)


def setup(seed):
    rules = {"turns": 6, "fog": seed % 6 != 5, "opposed_roll": seed % 4 == 3}
    rules["open_contacts"] = seed % 5 in (1, 2)
    if seed % 3 == 2:
        return t.setup(t.board(*ROWS), WITH_TRAITS, WITH_TRAITS, (t.WALL, t.MINES), **rules)
    return t.setup(t.board(*ROWS), DESIGNS, DESIGNS, (t.WALL, t.PIT), **rules)


@cache
def played(seed):
    """The finished battle, and its state and number of events at each decision."""
    match, moments = Battle.begin(setup(seed), seed), []
    players = dict.fromkeys(SIDES, RandomPlayer(seed))
    while match.pending and len(moments) < 2000:
        moments.append((match.state.copy(), len(match.events)))
        match.step(players)
    return match, moments


def test_these_games_reach_every_kind_of_event():
    """Those of scenarios are reached in tests/scenarios/test_seats.py."""
    reached = {type(each) for seed in SEEDS for each in played(seed)[0].events}
    assert reached == {*e.EVENTS} - {*e.SCENARIO_EVENTS}


@pytest.mark.parametrize("seed", SEEDS)
def test_every_game_ends_and_units_stand_apart_on_ground_that_they_can_enter(seed):
    match, moments = played(seed)
    assert match.state.outcome
    for state, _ in moments:
        units = [unit for unit in state.units.values() if unit.on_board]
        cells = [(cell, unit.design.frame.type) for unit in units for cell in unit.place.cells]
        assert len(cells) == len(dict(cells))
        assert all(state.board.terrain_at(cell).cost_for(kind) for cell, kind in cells)


@pytest.mark.parametrize("seed", SEEDS)
def test_folding_the_events_gives_the_same_state_and_views(seed):
    match, moments = played(seed)
    state, done = State.start(setup(seed)), 0
    for expected, length in moments:
        for event in match.events[done:length]:
            state.apply(event)
        assert state == expected
        done = length
    loaded = Battle(State.start(setup(seed)), seed, match.events)
    assert all(loaded.view(viewer) == match.view(viewer) for viewer in (*SIDES, *Onlooker))


def senses(rules, watcher, target):
    reach = numbers(watcher, rules).sensor.total - numbers(target, rules).stealth.total
    return watcher.place.distance(target.place) <= reach


def plain_contact(state, unit):
    watchers, rules = state.standing(unit.id.side.enemy), state.rules
    sights = {each.id: numbers(each, rules).sight.total for each in watchers}
    seeing = [it for it in watchers if in_sight(state.board, it.place, sights[it.id], unit.place)]
    jamming = numbers(unit, rules).jamming
    plain = any(
        each.place.distance(unit.place) <= max(1, numbers(each, rules).sight.total - jamming)
        for each in seeing
    )
    if plain or unit.exposed or unit.id in state.scanned or not rules.fog:
        return Contact.IDENTIFIED
    sensed = any(senses(rules, each, unit) for each in watchers)
    return Contact.BLIP if seeing or sensed else Contact.HIDDEN


@pytest.mark.parametrize("seed", SEEDS)
def test_contacts_are_up_to_date_after_every_step_and_action(seed):
    state = State.start(setup(seed))
    for event in played(seed)[0].events:
        state.apply(event)
        if state.turn and isinstance(event, e.Stepped | e.Called):
            for unit in (unit for side in SIDES for unit in state.standing(side)):
                assert state.contacts[unit.id] is plain_contact(state, unit)
            assert renewal(state) is e.NO_CHANGE


def with_other_secrets(state, side, random):
    """Unidentified enemies are other machines with other numbers, and hidden ones have moved."""
    other = state.copy()
    secret = [u for u in state.standing(side.enemy) if state.contacts[u.id] != Contact.IDENTIFIED]
    for unit, id in zip(secret, random.sample([u.id for u in secret], len(secret)), strict=True):
        changed = replace(unit.design, leader=not unit.design.leader)
        other.units[id] = unit._replace(id=id, design=changed, durability=1, evading=True)
        other.contacts[id] = state.contacts[unit.id]
    for unit in other.standing(side.enemy):
        moved = unit._replace(place=unit.place.at((random.randrange(14), random.randrange(5))))
        if other.contacts[unit.id] is plain_contact(other, moved) is Contact.HIDDEN:
            other.units[unit.id] = moved
    if not state.rules.open_contacts:
        other.contacts |= {unit.id: random.choice(list(Contact)) for unit in state.standing(side)}
    if side is t.CHALLENGER:
        other.obstacles = tuple(each for each in state.obstacles if not each.card.hidden)
    other.markers = tuple(marker for marker in state.markers if marker.side is side)
    return other


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if setup(seed).rules.fog])
def test_a_changed_secret_changes_no_view_and_no_option(seed):
    for state, _ in played(seed)[1][::3]:
        true = Battle(state, seed)
        for side in SIDES:
            false = Battle(with_other_secrets(state, side, Random(seed)), seed + 1)
            assert false.view(side) == true.view(side)
            assert false.view(Onlooker.PUBLIC) == true.view(Onlooker.PUBLIC)
            if state.turn and (call := true.pending).side is side:
                assert false.pending.options(false.view(side)) == call.options(true.view(side))


@pytest.mark.parametrize("seed", range(6))
def test_a_side_is_told_the_same_whatever_its_undetected_enemies_are_and_do(seed):
    """Two enemies trade numbers, gear and the lead, and a third walks elsewhere out of reach."""

    def story(swapped):
        blips = {
            (6, 0): design(leader=swapped),
            (6, 2): design(leader=not swapped, evasion=swapped),
        }
        far = {(29, 7 * swapped): design(cards={"hip": t.SHIELD} if swapped else {})}
        enemies = dict(sorted((blips | far).items(), reverse=swapped))
        match = t.battle({(0, 0): design(sight=0, sensor=9, speed=1)}, enemies, turns=3)
        random, told = Random(seed), []
        while call := match.pending:
            view = match.view(call.side)
            told.append((match.view(t.CHALLENGER), match.view(Onlooker.PUBLIC)))
            if call.side is t.CHALLENGER:
                told.append(call.options(view))
            if call.side is t.CHALLENGER or view.phase is e.Phase.ACTION:
                t.idle(match)
                continue
            unit = min(call.units(view), key=lambda each: each.place)
            step = (unit.place.x + random.choice((-1, 1)), unit.place.y)
            if unit.place.x > 20:
                step = (unit.place.x - 1 - swapped, unit.place.y)
            match.submit(c.Manoeuvre(unit.id.number, step))
        return told

    assert story(False) == story(True)


def any_command(random):
    def small():
        return random.randrange(-1, 6)

    cell, at = (random.randrange(-2, 19), small()), random.choice(["hip", "torso", "tail"])
    return random.choice(
        [
            c.PlaceObstacle(random.choice(["wall", "moat"]), cell, small()),
            c.Deploy(small(), cell),
            c.Ready(),
            c.Manoeuvre(small(), cell, random.choice([None, (), ((small(), small()),)])),
            c.Dash(small(), cell),
            c.Stay(small()),
            c.Attack(small(), small(), small(), small(), random.choice([None, at])),
            c.Scan(small(), small(), cell),
            c.FireAtCell(small(), small(), small(), cell),
            c.Evade(small(), small()),
            c.Pass(small(), small()),
            c.Defend(at, small(), small()),
            Faces((small(), 7)),
        ]
    )


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_listed_options_are_legal_and_an_illegal_command_changes_nothing(seed):
    random = Random(seed)
    for state, _ in played(seed)[1][::2]:
        match = Battle(state, seed)
        call, view = match.pending, match.view(match.pending.side)
        for command in (any_command(random) for _ in range(12)):
            if why := call.refusal(command, view):
                assert f"refusal.{t.refusal(match, command)}" == why.key
        if state.turn:
            assert not any(call.refusal(option, view) for option in call.options(view))


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_battle_imagined_from_a_view_and_right_guesses_offers_the_same(seed):
    for state, _ in played(seed)[1][::5]:
        true = Battle(state, seed)
        if state.turn and not isinstance(call := true.pending, Roll):
            view = true.view(call.side)
            dream = imagine(view, state.standing(call.side.enemy), 0)
            assert dream.pending == call
            assert call.options(dream.view(call.side)) == call.options(view)


@pytest.mark.parametrize("seed", range(8))
def test_every_viewer_knows_the_score_that_the_battle_would_end_with(seed):
    match, moments = played(seed)
    for _, length in moments[::25]:
        battle = Battle(State.start(setup(seed)), seed, match.events[:length])
        views = [battle.view(viewer) for viewer in (*SIDES, *Onlooker)]
        battle.submit(Concede(SIDES[0]))
        for view in views:
            assert {side: view.score(side) for side in SIDES} == battle.state.outcome.scores
