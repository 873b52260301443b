"""Each trait, by a worked example. Random play holds them to the forecast and to secrecy."""

from dataclasses import replace

import pytest

from game.battle import commands as c
from game.battle import events as e
from game.battle.cards import Condition, Exchange
from game.battle.course import turning_points
from game.battle.decisions import MoveCall
from game.battle.events import Contact
from game.battle.forecast import Forecast
from game.battle.house_rules import HouseRules
from game.battle.last_known import last_known
from game.battle.match import Battle
from game.battle.numbers import numbers
from game.battle.squads import squad_faults, squad_warnings
from game.battle.state import State
from game.referee.sides import Onlooker
from game.text.catalogue import Catalogue
from game.text.narration import Narrator
from tests import tables as t
from tests.host.test_following import check_every_event
from tests.tables import C1, C2, CHALLENGER, D1, D2, D3, DEFENDER, design, pilot

FIRE = c.Attack(1, 0, 0, 1)


def armed(when=None, **traits):
    card = replace(t.RIFLE, traits=traits, when=Condition(**when or {}))
    return design(cards={"left_arm": card})


def at_four(attacker, target=None):
    """An attack value of 10 against evasion 12."""
    return t.acting(t.battle({(0, 0): attacker}, {(4, 0): target or design(cards={})}))


@pytest.mark.parametrize(("piercing", "terms"), [(1, 1), (4, 4), (9, 5)])
def test_piercing_ignores_defence_and_armour_but_no_guard(piercing, terms):
    target = design(cards={"torso": t.card(armour=3), "chest": t.card(guard=2)})
    match = at_four(armed(piercing=piercing), target)
    match.submit(FIRE)
    t.roll(match, 11, 7)
    match.submit(c.Defend("torso", guard=1))
    expected = {"damage": 9, "defence": -2, "armour": -3, "piercing": terms, "guard": -2}
    assert t.last(match, e.Struck).penetration.terms == expected
    assert match.state.units[D1].durability == 20 - 2 - terms


@pytest.mark.parametrize(("precision", "aimed"), [(2, 7), (5, 10), (9, 10)])
def test_precision_gives_back_no_more_than_aiming_took(precision, aimed):
    view = at_four(armed(precision=precision)).view(CHALLENGER)
    assert view.shot(replace(FIRE, aimed_at="hip")).value.total == aimed
    assert view.shot(FIRE).value.total == 10


def test_a_weapons_traits_are_its_own_and_those_of_other_cards_and_the_pilot_are_shared():
    ace = pilot(abilities=(replace(t.ability({"aimed": True}), traits={"piercing": 4}),))
    cards = {
        "left_arm": replace(t.RIFLE, traits={"piercing": 1, "stun": 1}),
        "right_arm": t.RIFLE,
        "head": t.card(traits={"piercing": 2}),
    }
    view = at_four(design(ace, cards=cards)).view(CHALLENGER)
    assert view.shot(FIRE).traits == {"piercing": 3, "stun": 1}
    assert view.shot(c.Attack(1, 0, 1, 1, "hip")).traits == {"piercing": 6}


def test_equipment_modifies_only_while_its_condition_holds():
    net = t.card(modifiers={"evasion": 2}, when=Condition(melee=False, moved=False))
    unit, rules = t.unit(design(cards={"head": net})), HouseRules()
    cases = (unit, False), (unit, True), (unit.at((1, 0)), False)
    found = [numbers(it, rules, Exchange(melee, 1)).evasion.total for it, melee in cases]
    assert found == [14, 12, 12]


@pytest.mark.parametrize(("roll", "stunned"), [(6, False), (7, True)])
def test_stun_gets_past_a_sacrifice_and_costs_one_action(roll, stunned):
    match = at_four(armed(stun=2), design(cards={"torso": t.RIFLE}))
    match.submit(FIRE)
    t.roll(match, roll, 7)
    match.submit(c.Defend("torso", sacrifice=0))
    outs = [it for it in match.events if isinstance(it, e.KnockedOut)]
    assert outs == [e.KnockedOut(D1, 0, 7, 6, until=1, stun=True)] * stunned
    assert match.state.units[D1].durability == 20


def splashing(friend=None):
    challengers = {(0, 0): armed(splash=7), (4, 2): friend or design(sight=0, sensor=0)}
    unseen = design(cards={}, stealth=40)
    defenders = {(4, 0): design(cards={}), (6, 0): unseen, (7, 0): unseen}
    return t.acting(t.battle(challengers, defenders, t.board(".....#%...", *["." * 10] * 3)))


def test_splash_reaches_friends_and_hidden_units_and_the_forecast_has_only_the_known():
    match = splashing()
    view = match.view(CHALLENGER)
    forecast = Forecast(view.shot(FIRE), view.units.values())
    assert [(it.unit.id, it.penetration.total) for it in forecast.splash] == [(C2, 5)]
    assert forecast.worth < Forecast(view.shot(FIRE)).worth
    match.submit(FIRE)
    t.roll(match, 3, 7)
    left = {id: match.state.units[id].durability for id in (C1, C2, D1, D2, D3)}
    assert left == {C1: 20, C2: 15, D1: 20, D2: 17, D3: 20}
    assert D2 in match.view(CHALLENGER).units and D3 not in match.view(CHALLENGER).units


def test_a_miss_splashes_nobody():
    match = splashing()
    match.submit(FIRE)
    t.roll(match, 2)
    assert not any(isinstance(it, e.Blasted) for it in match.events)


def test_a_side_that_splashes_its_own_leader_to_death_loses():
    match = splashing(design(leader=True, durability=5))
    match.submit(FIRE)
    t.roll(match, 3, 7)
    assert (match.state.outcome.winner, match.state.outcome.ended_by) == (DEFENDER, "leader")
    (point,) = turning_points(match.view(CHALLENGER), 1)
    assert (point.kind, point.side, point.blast.unit) == ("leader", DEFENDER, C2)


@pytest.mark.parametrize(("x", "contact"), [(3, "identified"), (4, "blip"), (8, "hidden")])
def test_jamming_shortens_sight_and_leaves_a_blip_in_the_rest(x, contact):
    jamming = design(cards={"head": t.card(traits={"jamming": 4})}, stealth=40)
    match = t.acting(t.battle({(0, 0): design()}, {(x, 0): jamming}))
    assert match.state.contacts[D1] is Contact(contact)


def test_a_scan_lets_a_friend_attack_a_jamming_unit():
    jamming = design(cards={"head": t.card(traits={"jamming": 6})})
    match = t.acting(t.battle({(0, 0): design(), (0, 1): design()}, {(4, 0): jamming}))
    assert t.refusal(match, FIRE) == "not_identified"
    match.submit(c.Scan(2, 0, (4, 0)))
    assert FIRE in match.pending.options(match.view(CHALLENGER))


def test_smoke_blocks_sight_until_the_next_turn_ends_and_its_uses_run_out():
    match = at_four(design(cards={"hip": t.SMOKE}), design())
    assert t.refusal(match, c.FireAtCell(1, 0, 0, (3, 1))) == "too_far"
    match.submit(c.FireAtCell(1, 0, 0, (2, 0)))
    assert t.refusal(match, FIRE) == "no_line"
    t.finish_turn(match)
    assert match.state.contacts[C1] is match.state.contacts[D1] is Contact.BLIP
    assert last_known(match.view(DEFENDER), C1).uses_left(0) == 1
    t.finish_turn(match)
    assert match.state.contacts[D1] is Contact.IDENTIFIED
    t.acting(match).submit(c.FireAtCell(1, 0, 0, (0, 0)))
    assert match.state.units[C1].lost == {0}


def test_demolition_opens_a_wall_to_sight_and_to_steps():
    wall = t.board(*["..#..."] * 4)
    match = t.acting(t.battle({(0, 1): armed(demolition=1)}, {(5, 1): design()}, wall))
    assert t.refusal(match, c.FireAtCell(1, 0, 0, (1, 1))) == "nothing_to_demolish"
    match.submit(c.FireAtCell(1, 0, 0, (2, 1)))
    assert [row[2] for row in match.state.board.rows] == [".", ".", ".", "#"]
    assert match.state.contacts[D1] is Contact.IDENTIFIED
    t.wait_for(match, MoveCall, CHALLENGER).submit(c.Manoeuvre(1, (3, 1)))
    assert match.state.units[C1].place.cell == (3, 1)


FRAIL = design(pilot(endurance=4), stealth=40)
MINED = t.setup(t.board(*["CC......DD"] * 4), [FRAIL], [design(sight=0)], (t.MINES, t.PIT))


def mined(*corners):
    match = Battle.begin(MINED, 1)
    mines = [c.PlaceObstacle("mines", corner) for corner in corners]
    for command in (*mines, c.PlaceObstacle("pit", (7, 3)), c.Ready(), c.Deploy(1, (8, 1))):
        match.submit(command)
    for command in (c.Ready(), c.Deploy(1, (1, 0)), c.Ready()):
        match.submit(command)
    return match


def test_nobody_but_the_defender_learns_of_a_mine_even_by_the_budget():
    for viewer in (CHALLENGER, Onlooker.PUBLIC):
        assert mined((5, 0)).view(viewer) == mined().view(viewer)
        assert mined((5, 0)).seen(viewer).events == mined().seen(viewer).events
    assert mined((5, 0)).view(DEFENDER).budget == mined().view(DEFENDER).budget - 1


def test_a_mine_stops_the_challenger_once_and_spares_the_defender():
    match = mined((5, 0), (6, 0))
    match.submit(c.Dash(1, (7, 0)))
    match.submit(c.Manoeuvre(1, (6, 1)))
    ours, theirs = match.state.units[C1], match.state.units[D1]
    assert (ours.place.cell, ours.durability, theirs.durability) == ((5, 0), 15, 20)
    assert t.last(match, e.KnockedOut).until == 1
    assert [it.cells[0] for it in match.view(DEFENDER).obstacles] == [(6, 0), (7, 3)]
    lines = Narrator(match.view(Onlooker.PUBLIC), Catalogue("en")).lines()
    blast = next(it for it in lines if it.attack)
    assert (blast.text, blast.attack.outcome) == ("Mine → ●1 frame", "KO −5")
    check_every_event(State.start(MINED), match.events)


def test_a_named_pilot_in_two_seats_is_a_warning_unless_a_house_rule_forbids_it():
    twice, recruits = (t.squad(*[design(pilot(generic=it))] * 2) for it in (False, True))
    usual, strict = HouseRules(), HouseRules(unique_pilots=True)
    assert [it.key for it in squad_warnings(twice, usual)] == ["squad.repeated_pilot"]
    assert [*squad_faults(twice, strict)] == [*squad_warnings(twice, usual)]
    assert not [*squad_faults(twice, usual), *squad_faults(recruits, strict)]


@pytest.mark.parametrize(("penalty", "skill"), [(0, 4), (1, 3), (9, 0)])
def test_a_named_pilot_in_two_seats_has_less_skill_in_each(penalty, skill):
    crew = [pilot(), replace(pilot(), id="other"), pilot()]
    recruits = [design(pilot(generic=True))] * 2
    setup = t.setup(t.board(), [*map(design, crew)], recruits, repeated_pilot_penalty=penalty)
    skills = [it.design.pilots[0].skills["humanoid"] for it in State.start(setup).units.values()]
    assert skills == [skill, 4, skill, 4, 4]
    [warning] = squad_warnings(setup.challenger, setup.rules)
    assert (f"−{penalty} skill" in Catalogue("en").word(warning)) == bool(penalty)
