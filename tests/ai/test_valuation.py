"""The planner's tables of harm, held to the referee over random cards, wear and rules."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.acting import response_of
from game.ai.harm import GUARD_COST
from game.ai.valuation import valuer_of
from game.ai.worth import LONGEST_OUT
from game.battle.cards import Ability, Condition, Hardpoint, Weapon
from game.battle.defence import Hit
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.shots import Shot, margin, shock
from game.battle.squads import Mount
from game.battle.units import Unit, UnitId
from game.referee.dice import TWO_D6
from tests.ai import kit

BOARD = kit.board("C..r..r..D")
WHENS = [
    *[Condition()] * 3,
    Condition(aimed=True),
    Condition(moved=False),
    Condition(damaged=True),
    Condition(min_range=4),
    Condition(melee=True),
]


def some(random, names, most):
    return {name: random.randint(1, most) for name in names if random.random() < 0.4}


def random_unit(random, side, x):
    def extras(numbers):
        traits = some(random, ("piercing", "precision", "stun", "splash"), 5)
        when = random.choice(WHENS)
        return {"modifiers": some(random, numbers, 2), "traits": traits, "when": when}

    weapon = Weapon(random.randint(8, 16), random.randint(5, 30), 1, 9, random.random() < 0.2)
    cards = [kit.card("gun", weapon=weapon, **extras(()))] + [
        kit.card("other", **some(random, ("guard", "armour"), 7), **extras(("evasion", "defence")))
        for _ in range(random.randint(0, 3))
    ]
    design = kit.design(
        seats=random.randint(1, 2), evasion=random.randint(6, 13), durability=random.randint(6, 20)
    )
    knack = Ability("knack", kit.name("knack"), **extras(("attack", "damage", "evasion")))
    pilots = [
        replace(it, endurance=random.randint(3, 8), abilities=(knack,)) for it in design.pilots
    ]
    mounts = [
        Mount(it, Hardpoint("hand", 14, random.choice(list(kit.SHEET.by_id)))) for it in cards
    ]
    design = replace(
        design, pilots=tuple(pilots), mounts=tuple(mounts), leader=random.random() < 0.3
    )
    others = range(1, len(cards))
    return Unit.fresh(UnitId(side, 1), design)._replace(
        place=Footprint(x, 0),
        durability=random.randint(1, design.frame.durability),
        lost=frozenset(i for i in others if random.random() < 0.2),
        guarded=frozenset(i for i in others if cards[i].guard and random.random() < 0.3),
        acts_on=(5,) * len(pilots),
        moved=random.random() < 0.5,
    )


def least_harm(shot, valuation, roll, locations):
    """Of the ways that the referee offers. A guard must save something to be worth its shield."""
    by = margin(shot.value.total, roll, shot.evasion.total)
    traits = shot.traits.get("piercing", 0), shock(by, shot.traits)
    hit = Hit(
        shot.rules, shot.target, shot.exchange, shot.damage_on(roll), locations, 1, 9, *traits
    )

    def harm(result):
        return valuation.worth - valuation.after(response_of(result)).worth

    def at(location):
        results = [hit.result(each) for each in hit.legal() if each.location == location]
        return harm(
            min(results, key=lambda it: harm(it) + GUARD_COST * (it.choice.guard is not None))
        )

    return min(map(at, locations))


@pytest.mark.parametrize("seed", range(120))
def test_expected_harm_is_the_mean_of_what_the_referee_would_offer(seed):
    random = Random(seed)
    rules, distance = HouseRules(opposed_roll=seed % 4 == 0), random.randint(1, 8)
    attacker = random_unit(random, kit.CHALLENGER, 0)
    target = random_unit(random, kit.DEFENDER, distance)
    own, valuation = (
        valuer_of(it.design, BOARD, rules).valuation(it, 1, 3, 50 * it.design.leader)
        for it in (attacker, target)
    )
    cover, aim = BOARD.cover(target.place), random.choice([None, None, *kit.SHEET.by_id])
    shot = Shot(BOARD, rules, attacker, 0, 0, target, aim)
    where = {(aim,): 36} if aim else {}
    for roll, ways in {} if aim else TWO_D6.items():
        where[kit.SHEET.hit_by(roll)] = where.get(kit.SHEET.hit_by(roll), 0) + ways
    truth = sum(
        ways * location_ways * least_harm(shot, valuation, roll, locations)
        for roll, ways in shot.rolls.items()
        if roll >= shot.needs
        for locations, location_ways in where.items()
    ) / (36 * sum(shot.rolls.values()))

    (gun,) = own.arms.guns
    firing = gun.at[distance][bool(aim)]
    at = aim and valuation.table(firing).at(aim)
    assert valuation.expected(firing, cover, at) == pytest.approx(truth)
    assert valuation.valuer.rolls.chance(valuation.edge(firing, cover)) == float(shot.chance())
    best = max(valuation.expected(each, cover) for each in gun.at[distance])
    assert valuation.by_distance(own.arms, cover).seen[distance] == pytest.approx(best)
    assert valuation.harm_at(own.arms, distance, cover, True) == pytest.approx(best)


@pytest.mark.parametrize("seed", range(40))
def test_what_is_left_after_a_hit_is_what_the_referee_leaves(seed):
    random, rules = Random(seed), HouseRules()
    target = random_unit(random, kit.DEFENDER, 1)
    valuation = valuer_of(target.design, BOARD, rules).valuation(target, 1, 3, 0)
    amount, shock = random.randint(1, 16), random.choice([0, 6, 9])
    for result in Hit(rules, target, None, amount, ("arm", "foot"), 1, 9, 0, shock).results:
        left = valuation.after(response_of(result)).unit
        out = {each.seat: min(each.until, LONGEST_OUT) for each in result.knock_outs}
        assert left.durability == result.durability
        assert left.lost == target.lost.union(result.cards_lost)
        assert {seat: until for seat, until in enumerate(left.out_until) if until} == out
