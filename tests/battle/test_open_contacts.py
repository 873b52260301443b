from dataclasses import replace
from random import Random

import pytest

from game.battle import commands as c
from game.battle import events as e
from game.battle.decisions import ActionCall, MoveCall
from game.battle.events import Contact
from game.battle.match import Battle
from game.battle.open_table import OpenTable, contact_on, is_face_down
from game.referee.sides import SIDES, Onlooker
from game.sim.hand_overs import hand_overs
from tests import games
from tests import tables as t
from tests.battle.test_random_play import SEEDS, played, setup

CHALLENGER, DEFENDER = SIDES
ALOUD = [seed for seed in SEEDS if setup(seed).rules.contacts_aloud]


def open_table(battle, side):
    return OpenTable(battle.view(Onlooker.PUBLIC), battle.view(side))


def calls(seed, kinds=(MoveCall, ActionCall)):
    battles = (Battle(state, seed) for state, _ in played(seed)[1])
    return (each for each in battles if isinstance(each.pending, kinds))


@pytest.mark.parametrize("seed", ALOUD)
def test_the_public_table_shows_each_unit_as_its_enemy_knows_it(seed):
    for battle in calls(seed):
        public, views = battle.view(Onlooker.PUBLIC), [battle.view(side) for side in SIDES]
        known = {id: u for it in views for id, u in it.units.items() if id.side is not it.viewer}
        assert public.units == known
        assert public.blip_sides == views[0].blip_sides | views[1].blip_sides
        for unit in (each for view in views for each in view.friends):
            assert contact_on(public, unit) is battle.state.contacts[unit.id]


def test_the_referee_takes_all_that_the_open_table_offers_and_some_of_it_face_down():
    face_down = set()
    for battle in (each for seed in ALOUD for each in calls(seed)):
        call, table = battle.pending, open_table(battle, battle.pending.side)
        for option in call.options(table.view)[::-1][::3]:
            assert call.refusal(table.command(option), battle.view(call.side)) is None
            face_down |= {type(option)} if is_face_down(table.view.squad[option.unit]) else set()
    assert face_down == {c.Stay, c.Manoeuvre, c.Dash, c.Evade, c.Pass}


def with_other_secrets(state, side, random):
    """Its units that are not face up trade numbers and change crews, and the hidden are gone."""
    other = state.copy()
    secret = [u for u in state.standing(side) if state.contacts[u.id] is not Contact.IDENTIFIED]
    for unit, id in zip(secret, random.sample([u.id for u in secret], len(secret)), strict=True):
        frame = replace(unit.design.frame, name=t.named("other"), evasion=1, sight=1)
        design, contact = replace(unit.design, frame=frame), state.contacts[unit.id]
        hidden = contact is Contact.HIDDEN
        other.units[id] = unit._replace(id=id, design=design, evading=True, deployed=not hidden)
        other.contacts[id] = contact
    return other


@pytest.mark.parametrize("seed", ALOUD)
def test_the_open_table_is_the_same_whatever_is_face_down_or_hidden(seed):
    for battle in calls(seed):
        side = battle.pending.side
        other = Battle(with_other_secrets(battle.state, side, Random(seed)), seed)
        assert open_table(other, side).view == open_table(battle, side).view


def test_a_hidden_friend_at_the_end_of_a_move_stops_it_short():
    mover, hidden = t.design(t.pilot(2)), t.design(t.pilot(9), stealth=30)
    battle = t.battle({(0, 0): mover, (3, 0): hidden}, {(11, 0): hidden}, open_contacts=True)
    table = open_table(battle, CHALLENGER)
    (unit,) = table.view.friends
    move = c.Manoeuvre(unit.id.number, (3, 0))
    assert is_face_down(unit) and move in battle.pending.options(table.view)
    events = battle.submit(table.command(move))
    assert e.Moved(t.C1, (2, 0)) in events and e.Blocked(t.C1) in events
    assert battle.view(Onlooker.PUBLIC).blip_sides == {unit.place.at((2, 0)): CHALLENGER}


def test_hand_overs_are_counted_for_set_up_and_for_hidden_moves():
    def count(**rules):
        designs = t.design(t.pilot(2), stealth=30), t.design(t.pilot(4), stealth=30)
        on = t.board(turns=2)
        battle = t.battle(
            dict(zip([(0, 0), (0, 2)], designs, strict=True)),
            dict(zip([(29, 0), (29, 2)], designs, strict=True)),
            on,
            **rules,
        )
        while battle.pending:
            t.idle(battle)
        return hand_overs(t.setup(on, designs, designs, **rules), battle)

    # The challenger is still seated from deploying when the first move is called.
    assert (count(), count(open_contacts=True), count(fog=False)) == (2 + 7, 2 + 3, 0)


def test_open_contacts_save_most_hand_overs():
    (fog, in_fog), (aloud, in_open) = (
        games.played(setup=games.table(open_contacts=on)) for on in (False, True)
    )
    assert hand_overs(aloud, in_open) * 4 < hand_overs(fog, in_fog)
