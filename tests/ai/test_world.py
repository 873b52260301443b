"""What a side believes about the enemy, held against the truth."""

from random import Random

from game.ai.players import PLAYERS
from game.ai.world import world_of
from game.battle import commands as c
from game.battle.decisions import ActionCall, MoveCall
from game.battle.events import Contact
from game.battle.match import Battle
from game.referee.sides import SIDES
from tests.ai import kit
from tests.ai.kit import CHALLENGER, DEFENDER, design

WIDE = " ".join(line[:5] + "." * 8 + line[5:] for line in kit.FIELD.split())


def moments(seed):
    battle = Battle.begin(kit.skirmish(WIDE, turns=10), seed)
    players = dict.fromkeys(SIDES, PLAYERS["rookie"](seed))
    while battle.pending:
        if isinstance(battle.pending, MoveCall | ActionCall):
            yield battle.state, battle.view(battle.pending.side)
        battle.step(players)


def test_every_sampled_world_agrees_with_the_view():
    hidden = set()
    for state, view in moments(1):
        world = world_of(view, Random(len(view.events)))
        foes = world.combatants[view.side.enemy]
        assert sorted(p.place for p in foes if p.contact is Contact.BLIP) == list(view.blips)
        assert {p.unit.id for p in foes} == {u.id for u in state.standing(view.side.enemy)}
        cells = [cell for side in SIDES for p in world.combatants[side] for cell in p.place.cells]
        assert len(cells) == len(set(cells))
        for unseen in (p for p in foes if p.contact is Contact.HIDDEN):
            hidden.add(unseen.place)
            assert not any(world.sees(friend, unseen) for friend in world.combatants[view.side])
    assert len(hidden) > 3


def test_the_sheet_of_a_unit_out_of_sight_is_remembered():
    checked = 0
    for state, view in (moment for seed in range(4) for moment in moments(seed)):
        for foe in world_of(view).combatants[view.side.enemy]:
            if foe.unit.id in view.roster and foe.unit.id not in view.units:
                guess, truth = foe.unit, state.units[foe.unit.id]
                assert (guess.durability, guess.lost) == (truth.durability, truth.lost)
                assert (guess.out_until, guess.spent) == (truth.out_until, truth.spent)
                checked += truth.durability < truth.design.frame.durability
    assert checked


def test_a_blip_keeps_the_name_that_it_was_seen_with():
    theirs = [design(judgement=2), design(leader=True, judgement=1)]
    battle = kit.scene("C.....D.... ......D....", [design(leader=True)], theirs)
    battle.submit(c.Manoeuvre(2, (9, 0)))
    battle.submit(c.Manoeuvre(1, (9, 1)))
    view = battle.view(CHALLENGER)
    assert len(view.blips) == 2
    names = {p.place.cell: p.unit.id.number for p in world_of(view).combatants[DEFENDER]}
    assert names == {(9, 0): 2, (9, 1): 1}


def test_a_guessed_unit_has_the_counts_that_the_referee_gave_it():
    checked = 0
    for state, view in (moment for seed in range(4) for moment in moments(seed)):
        for foe in world_of(view).combatants[view.side.enemy]:
            guess, truth = foe.unit, state.units[foe.unit.id]
            if (
                foe.contact is not Contact.IDENTIFIED
                and guess.id in view.roster
                and guess.conscious
            ):
                assert (guess.moves_on, guess.acts_on) == (truth.moves_on, truth.acts_on)
                assert guess.to_move == truth.to_move
                # Only a dash out of sight takes an action that the count has not.
                assert guess.to_act == truth.to_act or truth.dashed
                checked += 1
    assert checked > 10
