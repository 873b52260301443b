"""Positions that turn on one trait, which `veteran` and `ace` must both understand."""

from dataclasses import replace

import pytest

from game.ai.hints import advise
from game.battle import commands as c
from game.battle.board import Terrain
from game.battle.cards import Condition, ObstacleCard, Weapon
from game.battle.match import Battle
from game.battle.sight import line_of_sight
from tests.ai import kit
from tests.ai.kit import CANNON, CHALLENGER, DEFENDER, JUNK, RIFLE, design

pytestmark = pytest.mark.parametrize("player", ["veteran", "ace"])

CLUSTER = kit.card("cluster", weapon=Weapon(14, 8, 1, 9), traits={"splash": 9})
SMOKE = kit.card("smoke", launcher=Weapon(0, 0, 0, 6, uses=2), traits={"smoke": 1})
CHARGE = kit.card("charge", launcher=Weapon(0, 0, 1, 4, uses=1), traits={"demolition": 2})


def first_action(player, drawing, ours, theirs):
    return kit.choice(kit.all_stay(kit.scene(drawing, ours, theirs)), player)


def test_pierces_the_armoured_and_hits_the_bare_harder(player):
    piercer = kit.card("piercer", weapon=Weapon(12, 10, 1, 8), traits={"piercing": 7})
    ours = [design(piercer, kit.card("gun", weapon=Weapon(12, 14, 1, 8)), leader=True, judgement=9)]
    for defence, weapon in (7, 0), (0, 1):
        theirs = [design(leader=True, defence=defence, durability=40)]
        assert first_action(player, "C.D", ours, theirs).weapon == weapon


def test_stuns_what_it_cannot_scratch(player):
    arc = kit.card("arc", weapon=Weapon(12, 2, 1, 8), traits={"stun": 3})
    ours = [design(RIFLE, arc, leader=True, judgement=9)]
    assert first_action(player, "C.D", ours, [design(CANNON, leader=True, defence=9)]).weapon == 1


def test_aims_only_with_the_card_that_makes_it_pay(player):
    theirs = [design(JUNK, leader=True)]
    for aid, aim in (JUNK, None), (kit.card("sight", traits={"precision": 7}), "foot"):
        ours = [design(RIFLE, aid, leader=True, judgement=9)]
        assert first_action(player, "C.D", ours, theirs).aimed_at == aim


def test_splashes_the_crowd(player):
    drawing = "......D ....... ....... C...... ....... ....... ......D ......D"
    theirs = [design(RIFLE), design(RIFLE), design(RIFLE, leader=True, evasion=30)]
    ours = [design(CLUSTER, leader=True, judgement=9, sight=12)]
    assert first_action(player, drawing, ours, theirs).target == 2


def test_holds_a_splash_that_would_reach_its_own_leader(player):
    theirs = [design(leader=True, durability=60)]
    ours = [design(CLUSTER, RIFLE, judgement=9), design(leader=True, judgement=1, durability=6)]
    assert first_action(player, "C....D .....C", ours, theirs).weapon == 1


def test_scans_a_jammer_that_is_in_plain_sight(player):
    jammer = kit.card("jammer", traits={"jamming": 6})
    ours = [design(judgement=9), design(CANNON, leader=True, judgement=4)]
    theirs = [design(jammer, leader=True, judgement=1)]
    assert first_action(player, "C...D C....", ours, theirs) == c.Scan(1, 0, (4, 0))


def test_keeps_still_under_a_net(player):
    net = kit.card("net", modifiers={"evasion": 8}, when=Condition(moved=False))
    theirs = [design(CANNON, leader=True, judgement=1)]
    for card, move in (net, c.Stay(1)), (JUNK, c.Manoeuvre(1, (0, 1))):
        ours = [design(RIFLE, card, leader=True, judgement=9, mobility=1, speed=1)]
        battle = kit.scene("C...D r....", ours, theirs)
        battle.submit(c.Stay(1))
        assert kit.choice(battle, player) == move


def test_lays_smoke_between_a_cannon_and_its_leader(player):
    ours = [design(SMOKE, judgement=9), design(leader=True, judgement=1, durability=6)]
    battle = kit.all_stay(kit.scene("C....D C.....", ours, [design(CANNON, leader=True)]))
    assert advise(*kit.asked(battle), 0)[1].key == "advice.smoke"
    battle.submit(kit.choice(battle, player))
    leader, cannon = (battle.state.units[id].place for id in ((CHALLENGER, 2), (DEFENDER, 1)))
    assert not line_of_sight(battle.state.board, cannon, leader)


def test_lays_no_smoke_before_its_own_cannon(player):
    ours = [design(SMOKE, judgement=9), design(CANNON, leader=True, judgement=8)]
    theirs = [design(RIFLE, leader=True)]
    assert not isinstance(first_action(player, "C....D C.....", ours, theirs), c.FireAtCell)


def test_demolishes_the_wall_that_bars_the_way(player, monkeypatch):
    wall = Terrain("rock", kit.name("wall"), None, blocks_sight=True, strength=2, leaves="sand")
    monkeypatch.setitem(kit.TERRAINS, "rock", wall)
    drawing = "C#*" + "." * 20 + "D" + (" .#" + "." * 22) * 6 + " " + "." * 24
    ours = [design(CHARGE, judgement=9), design(leader=True, judgement=1)]
    battle = kit.all_stay(kit.scene(drawing.replace(" .#", " C#", 1), ours, [design(leader=True)]))
    assert advise(*kit.asked(battle), 0)[1].key == "advice.demolition"
    battle.submit(kit.choice(battle, player))
    assert (1, 0) in battle.state.board.demolished


def test_lays_mines_beside_the_objective(player):
    mines = ObstacleCard("mines", kit.name("mines"), ((0, 0),), "", 2, {"mine": 8})
    setup = replace(kit.skirmish(), obstacle_cards=(mines,))
    x, y = kit.choice(Battle.begin(setup, 1), player).corner
    assert min(abs(x - 9) + abs(y - row) for row in (2, 3)) == 1
