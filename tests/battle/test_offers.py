"""The weapon, target and pilot that an action opens with."""

from game.battle.decisions import ActionCall
from game.battle.forecast import Effect, Forecast
from game.battle.match import Battle
from game.battle.offers import offers
from game.battle.prospects import threats
from tests import tables as t
from tests.games import rookies, table

ROCKET, CANNON = t.gun("rocket", damage=20, uses=1), t.gun("cannon", damage=25)
GUNNER, NOVICE = t.pilot(), t.pilot(skills={"humanoid": 0})


def offered(attacker, enemies, **changes):
    match = t.acting(t.battle({(0, 0): attacker}, enemies))
    view = match.view(t.CHALLENGER)
    view.units[t.D1] = view.units[t.D1]._replace(**changes)
    return offers(match.pending, view)


def weapon(offer):
    return offer.best and offer.best.shot.mount.card.id


def test_a_one_use_rocket_at_28_is_not_offered_over_a_rifle_at_42():
    both = t.design(cards={"hip": t.gun("rocket", accuracy=9, damage=20, uses=1), "head": t.RIFLE})
    (offer,) = offered(both, {(7, 0): t.design(evasion=14)})
    assert [round(100 * each.shot.chance()) for each in offer.shots] == [42, 28]
    assert weapon(offer) == "rifle"


def test_a_one_use_weapon_is_offered_when_it_alone_can_hurt_or_kill():
    both = t.design(cards={"hip": ROCKET, "head": t.RIFLE})
    assert weapon(*offered(both, {(7, 0): t.design(defence=7)})) == "rocket"
    assert weapon(*offered(both, {(7, 0): t.design(cards={}, durability=6)})) == "rocket"
    assert weapon(*offered(both, {(2, 0): t.design(cards={})}, durability=1)) == "rifle"


def test_the_only_weapon_is_not_offered_if_that_spends_a_use_on_a_long_chance():
    far = {(7, 0): t.design(evasion=17)}
    (offer,) = offered(t.design(cards={"hip": ROCKET}), far)
    assert 0 < offer.shots[0].hurt < 0.1 and offer.best is None
    assert weapon(*offered(t.design(cards={"hip": CANNON}), far)) == "cannon"


def test_a_sure_hit_on_a_shield_is_not_offered_over_a_likely_wound():
    walled = t.design(cards=dict.fromkeys(("chest", "waist"), t.card(guard=30)), evasion=5)
    (offer,) = offered(t.design(), {(2, 0): walled, (5, 0): t.design()})
    assert offer.best.shot.target.id == t.D2
    assert offer.shots[1].of_effect(Effect.GUARD) == 1


def test_the_gunner_is_offered_the_cannon_before_a_novice_on_the_same_count():
    crew = t.design(NOVICE, GUNNER, cards={"hip": CANNON, "head": t.RIFLE})
    found = offered(crew, {(4, 0): t.design()})
    assert [(each.seat, weapon(each)) for each in found] == [(1, "cannon"), (0, "rifle")]


def test_a_novice_called_first_leaves_the_only_weapon_to_the_gunner_but_an_equal_does_not():
    for skill, expected in ((0, None), (4, "cannon")):
        crew = t.design(t.pilot(8, skills={"humanoid": skill}), GUNNER, cards={"hip": CANNON})
        (offer,) = offered(crew, {(4, 0): t.design()})
        assert weapon(offer) == expected


def test_an_enemy_that_cannot_hurt_from_where_it_stands_threatens_by_moving_closer():
    view = t.battle({(0, 0): t.design(evasion=17)}, {(7, 0): t.design()}).view(t.CHALLENGER)
    (threat,) = threats(view, view.units[t.C1])
    assert threat.after_moving and threat.forecast.shot.distance == 3


def test_no_default_of_a_game_is_a_trap():
    met, kinds = set(), {"kept a use", "spent a use", "left to another", "not the likeliest hit"}
    for seed in range(30):
        if seed >= 3 and met == kinds:
            break
        battle, players = Battle.begin(table(), seed), rookies(seed)
        while call := battle.pending:
            if isinstance(call, ActionCall):
                met |= check_default(call, battle.view(call.side))
            battle.step(players)
    assert met == kinds


def check_default(call, view):
    offer, met = offers(call, view)[0], set()
    unit, best = offer.unit, offer.best

    def shots(seat):
        return [Forecast(view.shot(each)) for each in call.attacks(view, unit, seat)]

    for mount, better in offer.left_to.items():
        assert better.shot.seat in unit.to_act - {offer.seat} and better.hurt
        assert not best or best.shot.mount_index != mount
        met.add("left to another")
    own = [each for each in shots(offer.seat) if each.shot.mount_index not in offer.left_to]
    for each in (each for each in own if each.hurt and not best):
        assert each.shot.weapon.uses and each.hurt < 0.25 and view.turn < view.last_turn
    assert not best or best.hurt
    for other in own if best else ():
        if other.shot.weapon.uses is None:
            assert best.worth >= other.worth
            if unit.uses_left(best.shot.mount_index) == 1 and other.hurt:
                assert best.worth > 1.3 * other.worth or view.turn == view.last_turn
        met |= {"kept a use"} if other.worth > best.worth else set()
        met |= {"not the likeliest hit"} if other.shot.chance() > best.shot.chance() else set()
    if best:
        met |= {"spent a use"} if best.shot.weapon.uses else set()
        # A pilot with nothing else to fire is never robbed of a weapon that they use better.
        for seat in unit.to_act - {offer.seat}:
            theirs = [each for each in shots(seat) if each.hurt]
            if {each.shot.mount_index for each in theirs} == {best.shot.mount_index}:
                assert max(each.worth for each in theirs) <= best.worth
    return met
