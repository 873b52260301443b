"""How the rest of a round is likely to go."""

from collections.abc import Mapping, Sequence
from itertools import product

from game.ai.duel.worth import USER, harm
from game.duel import odds
from game.duel.cards import DURABILITY
from game.duel.checks import every_check
from game.duel.fighters import Fighter
from game.referee.sides import Side

SPREAD = 0.3
"""How much of an attack's worth is taken from the mean over its targets, and not from the best."""
RARE = 4
"""Ranks that fewer rolls give are left out of a forecast."""


def balance(order: Sequence[Fighter], side: Side) -> float:
    """What a side gains if each relic still to go fires all it has. Offsets are left out."""
    now = {each.id: each for each in order}
    hurt, gained = dict.fromkeys(now, 0.0), 0.0
    for id in (each.id for each in order if not each.done):
        me, enemies = now[id], [each for each in now.values() if each.id.side is not id.side]
        # One that is hit first may be gone by its go, and fumbles more if it is not.
        whole = (1 if me.relic_die is None else USER) * max(me.durability / DURABILITY, 0.3)
        fit = max(0.0, 1 - hurt[id] / whole)
        shots = []
        for weapon in range(len(me.weapons)):
            harms = {e.id: harm(me, weapon, e) for e in enemies if weapon in me.ready_for(e)}
            if harms and (best := max(harms.values())):
                worth = best + SPREAD * (sum(harms.values()) / len(enemies) - best)
                shots.append((worth, max(harms, key=harms.__getitem__)))
        shots = sorted(shots, reverse=True)[: me.rank]
        for worth, target in shots:
            hurt[target] += fit * worth
            gained += fit * worth * (1 if id.side is side else -1)
        now[id] = me._replace(rank=me.rank - len(shots))
    return gained


def ranks(fighter: Fighter) -> Mapping[int, float]:
    """The chance of each position rank that it is at all likely to get."""
    found = odds.levels(fighter.position_rating, fighter.durability, fighter.relic_die)
    likely = {rank: rolls for rank, rolls in found.items() if rolls >= RARE}
    return {rank: rolls / sum(likely.values()) for rank, rolls in likely.items()}


def ranks_from_dice(fighter: Fighter) -> Mapping[int, float]:
    """Where its dice are already on the table, it is taken to pick the best of them."""
    if not fighter.dice:
        return ranks(fighter)
    checks = every_check(fighter.position_rating, fighter.durability)
    return {max(checks[each.value].level for each in fighter.readings): 1.0}


def _face_off(me: Fighter, enemy: Fighter) -> float:
    """The higher of the two chooses the range. Level, either may refuse, and go first."""
    side, near = me.id.side, (me._replace(melee=1), enemy._replace(melee=1))
    if me.rank == enemy.rank:
        return (balance((me, enemy), side) + balance((enemy, me), side)) / 2
    if me.rank > enemy.rank:
        return max(balance((me, enemy), side), balance(near, side))
    return min(balance((enemy, me), side), balance(near[::-1], side))


def prospects(me: Fighter, own_ranks: Mapping[int, float], enemies: Sequence[Fighter]) -> float:
    """Of a round whose positions are not yet shown, against each enemy in turn."""
    total = 0.0
    for enemy in enemies:
        for (mine, p), (theirs, q) in product(own_ranks.items(), ranks_from_dice(enemy).items()):
            total += p * q * _face_off(me._replace(rank=mine), enemy._replace(rank=theirs))
    return total / len(enemies)
