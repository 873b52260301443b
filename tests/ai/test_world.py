"""What a side believes about the enemy, held against the truth."""

from random import Random

import pytest

from game.ai.acting import response_of
from game.ai.players import PLAYERS
from game.ai.valuation import valuer_of
from game.ai.world import world_of
from game.battle import commands as c
from game.battle.decisions import ActionCall, MoveCall
from game.battle.defence import Hit
from game.battle.events import Contact
from game.battle.match import Battle
from game.referee.sides import SIDES
from tests.ai import kit
from tests.ai.kit import CANNON, CHALLENGER, DEFENDER, JUNK, RIFLE, SHIELD, design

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


@pytest.mark.parametrize("opposed", [False, True])
@pytest.mark.parametrize("aim", [None, "foot", "arm"])
def test_expected_harm_is_the_mean_of_what_the_referee_would_offer(opposed, aim):
    ours, theirs = (
        [design(CANNON, leader=True)],
        [design(RIFLE, SHIELD, JUNK, leader=True, evasion=8)],
    )
    view = kit.all_stay(kit.scene("C..D", ours, theirs, opposed_roll=opposed)).view(CHALLENGER)
    shot = view.shot(c.Attack(1, 0, 0, 1, aim))
    target = shot.target
    valuation = valuer_of(target.design, view.board, view.rules).valuation(target, 1, 5, 0)

    def least_harm(amount, locations):
        results = Hit(view.rules, target, shot.exchange, amount, locations, 1, 10).results
        return min(valuation.worth - valuation.after(response_of(each)).worth for each in results)

    where = {n: (aim,) if aim else kit.SHEET.hit_by(n) for n in range(2, 13)}
    least = sum(
        ways * (6 - abs(n - 7)) * least_harm(amount, locations)
        for amount, ways in shot.ways.items()
        for n, locations in where.items()
    ) / (36 * sum(shot.rolls.values()))
    edge = shot.value.total - shot.evasion.total
    expected = valuation.expected(edge, shot.power.total, valuation.table.protections.get(aim))
    # A shield is kept back from a hit that it would save next to nothing of.
    assert expected == pytest.approx(least, abs=0.15)
    assert expected > 1
