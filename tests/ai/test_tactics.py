"""Positions with one right answer, which `veteran` and `ace` must both find."""

from dataclasses import replace

import pytest

from game.battle import commands as c
from game.battle.cards import Weapon
from game.battle.decisions import DefenceCall, MoveCall
from game.battle.match import Battle
from game.referee.decisions import Faces
from tests.ai import kit
from tests.ai.kit import CANNON, CHALLENGER, JUNK, MORTAR, RIFLE, SHIELD, design

pytestmark = pytest.mark.parametrize("player", ["veteran", "ace"])


def our_move(battle, number=1):
    """Everybody before this unit of the challenger's stays."""
    while True:
        decision, view = kit.asked(battle)
        assert isinstance(decision, MoveCall)
        unit = decision.units(view)[0]
        if unit.id == (CHALLENGER, number):
            return battle
        battle.submit(c.Stay(unit.id.number))


def struck(target, gun, faces, others=()):
    """The defender's first unit is hit on the arm from 2 cells away."""
    ours = [design(gun, leader=True, judgement=9), *others]
    battle = kit.scene(
        "C.D" + "." * 20 + " C" + "." * 21 + "D", ours, [target, design(leader=True, judgement=1)]
    )
    kit.all_stay(battle).submit(c.Attack(1, 0, 0, 1))
    battle.submit(Faces(faces))
    battle.submit(Faces((3, 3)))
    assert isinstance(battle.pending, DefenceCall)
    return battle


def test_aims_where_nothing_can_be_sacrificed(player):
    ours = [design(CANNON, leader=True, judgement=9)]
    theirs = [design(JUNK, JUNK, SHIELD, leader=True, evasion=3)]
    assert kit.choice(kit.all_stay(kit.scene("C.D", ours, theirs)), player).aimed_at == "foot"


def test_draws_the_shield_before_the_big_shot(player):
    ours = [design(CANNON, leader=True, judgement=9), design(RIFLE, judgement=9)]
    battle = kit.all_stay(kit.scene("C..D C...", ours, [design(SHIELD, leader=True)]))
    assert kit.choice(battle, player) == c.Attack(2, 0, 0, 1)


def test_prefers_the_leader(player):
    ours = [design(CANNON, leader=True, judgement=9)]
    theirs = [design(RIFLE), design(RIFLE, leader=True)]
    assert kit.choice(kit.all_stay(kit.scene("..D C.. ..D", ours, theirs)), player).target == 2


def test_scans_for_the_mortar(player):
    ours = [design(leader=True, judgement=9), design(MORTAR, judgement=4)]
    battle = kit.scene("C.#..D C.#...", ours, [design(leader=True, judgement=1)])
    assert kit.choice(kit.all_stay(battle), player) == c.Scan(1, 0, (5, 0))


def test_fires_from_cover(player):
    ours = [design(RIFLE, leader=True, judgement=9, mobility=1, speed=1)]
    battle = kit.scene("..... C...D r....", ours, [design(RIFLE, leader=True, judgement=1)])
    assert kit.choice(our_move(battle), player) == c.Manoeuvre(1, (0, 2))


def test_takes_the_objective_on_the_last_turn(player):
    squad = [design(RIFLE, leader=True)]
    battle = kit.scene("*....C" + "." * 25 + "D", squad, squad, turns=1)
    assert kit.choice(battle, player) == c.Dash(1, (0, 0))


def test_a_frail_leader_gets_out_of_the_line_of_fire(player):
    ours = [design(RIFLE, leader=True, judgement=9, durability=4)]
    theirs = [design(CANNON, SHIELD, leader=True, judgement=1, durability=30)]
    battle = our_move(kit.scene("C...D ..#.. ..#..", ours, theirs))
    battle.submit(kit.choice(battle, player))
    assert not battle.view(CHALLENGER.enemy).enemies


def test_a_large_unit_takes_the_gap_that_it_fits(player):
    drawing = """
        CC......*........................D
        CC#####.....######################
        ..#####...........................
        ..................................
        ..................................
    """
    ours = [design(leader=True, size=2)]
    battle = kit.scene(drawing, ours, [design(leader=True)])
    while battle.pending:
        decision, view = kit.asked(battle)
        idle = (o for o in decision.options(view) if isinstance(o, c.Stay | c.Pass))
        battle.submit(kit.choice(battle, player) if decision.side is CHALLENGER else next(idle))
    assert battle.state.points[CHALLENGER] > 0


def test_a_large_unit_goes_round_to_an_enemy_behind_a_gap_that_it_does_not_fit(player):
    """The straight way ends at the rock. The long one ends at the gap, with a line through it."""
    drawing = """
        CC..####..#
        CC..####D.#
        ..######.##
        ..######..#
        ..........#
        ..........#
    """
    ours = [design(RIFLE, leader=True, size=2)]
    battle = kit.scene(drawing, ours, [design(leader=True)])
    while battle.pending and not battle.state.attack:
        decision, view = kit.asked(battle)
        idle = (o for o in decision.options(view) if isinstance(o, c.Stay | c.Pass))
        battle.submit(kit.choice(battle, player) if decision.side is CHALLENGER else next(idle))
    assert battle.state.attack


def test_sacrifices_the_card_that_it_needs_least(player):
    battle = struck(design(RIFLE, JUNK), CANNON, (3, 3))
    assert kit.choice(battle, player).sacrifice == 1


def test_takes_a_scratch_and_keeps_its_only_weapon(player):
    assert kit.choice(struck(design(RIFLE), RIFLE, (1, 2)), player).sacrifice is None


def test_keeps_the_shield_for_the_cannon_still_to_fire(player):
    battle = struck(design(RIFLE, SHIELD), RIFLE, (1, 2), [design(CANNON, judgement=2)])
    assert kit.choice(battle, player).guard is None
    assert kit.choice(struck(design(RIFLE, SHIELD), RIFLE, (1, 2)), player).guard == 1


def test_a_league_makes_cards_dearer_to_lose(player):
    battle = struck(design(RIFLE, JUNK), RIFLE, (4, 4))
    assert kit.choice(battle, player).sacrifice == 1
    assert kit.choice(battle, player, card_worth=3).sacrifice is None


def test_a_league_keeps_a_rocket_from_a_poor_shot(player):
    rocket = kit.card("rocket", weapon=Weapon(10, 20, 1, 8, uses=1))
    ours = [design(rocket, leader=True, judgement=9)]
    battle = kit.all_stay(kit.scene("C...D", ours, [design(leader=True)]))
    assert isinstance(kit.choice(battle, player), c.Attack)
    assert not isinstance(kit.choice(battle, player, card_worth=20), c.Attack)


def test_digs_in_within_range_of_the_objective(player):
    setup = replace(kit.skirmish(), obstacle_cards=kit.OBSTACLES[:1])
    x, y = kit.choice(Battle.begin(setup, 1), player).corner
    assert abs(x - 9) + abs(y - 2) <= 3
