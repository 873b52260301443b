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


def ranks(fighter: Fighter) -> Mapping[int, float]:
    """The chance of each position rank that it is at all likely to get."""
    found = odds.levels(fighter.position_rating, fighter.durability, fighter.relic_die)
    likely = {rank: rolls for rank, rolls in found.items() if rolls >= RARE}
    return {rank: rolls / sum(likely.values()) for rank, rolls in likely.items()}


def ranks_from_dice(fighter: Fighter) -> Mapping[int, float]:
    """Where its dice are already rolled, it is taken to pick the best of them."""
    if not fighter.dice:
        return ranks(fighter)
    checks = every_check(fighter.position_rating, fighter.durability)
    return {max(checks[each.value].level for each in fighter.readings): 1.0}


class RoundForecast:
    """For one decision: it takes durabilities and relic dice to stay as they are."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self._harms: dict[object, list[float]] = {}

    def _harm(self, me: Fighter, target: Fighter, rank: int) -> list[float]:
        """Of each weapon, at a target that has this rank left."""
        away = me.withdrawn + target.withdrawn
        key = me.id, me.form, target.id, target.form, rank + away, me.in_melee_with(target)
        if key not in self._harms:
            target, ready = target._replace(rank=rank), me._replace(rank=1).ready_for(target)
            weapons = range(len(me.weapons))
            self._harms[key] = [harm(me, it, target) if it in ready else 0 for it in weapons]
        return self._harms[key]

    def balance(self, order: Sequence[Fighter]) -> float:
        """What the side gains if each relic fires all it has. Offsets are left out."""
        ranks, hurt, gained = [each.rank for each in order], [0.0] * len(order), 0.0
        for at, me in enumerate(order):
            enemies = [n for n, each in enumerate(order) if each.id.side is not me.id.side]
            shots = []
            for harms in zip(*(self._harm(me, order[n], ranks[n]) for n in enemies), strict=True):
                if best := max(harms):
                    worth = best + SPREAD * (sum(harms) / len(harms) - best)
                    shots.append((worth, enemies[harms.index(best)]))
            # One that is hit first may be gone by its go, and fumbles more if it is not.
            whole = (1 if me.relic_die is None else USER) * max(me.durability / DURABILITY, 0.3)
            fit = max(0.0, 1 - hurt[at] / whole)
            for worth, target in sorted(shots, reverse=True)[: me.rank]:
                hurt[target] += fit * worth
                gained += fit * worth if me.id.side is self._side else -fit * worth
                ranks[at] -= 1
        return gained

    def gain(self, side: Side, before: Sequence[Fighter], after: Sequence[Fighter]) -> float:
        change = self.balance(after) - self.balance(before)
        return change if side is self._side else -change

    def prospects(self, me: Fighter, own: Mapping[int, float], enemies: Sequence[Fighter]) -> float:
        """Of a round whose positions are not yet shown, against each enemy in turn."""
        total, mine = 0.0, _at_each(me, own)
        for enemy in enemies:
            for (us, p), (them, q) in product(mine, _at_each(enemy, ranks_from_dice(enemy))):
                total += p * q * self._face_off(us, them)
        return total / len(enemies)

    def _face_off(self, us: tuple[Fighter, ...], them: tuple[Fighter, ...]) -> float:
        """The higher of the two chooses the range. Level, either may refuse, and may go first."""
        if us[0].rank == them[0].rank:
            return (self.balance((us[0], them[0])) + self.balance((them[0], us[0]))) / 2
        if us[0].rank > them[0].rank:
            return max(map(self.balance, zip(us, them, strict=True)))
        return min(map(self.balance, zip(them, us, strict=True)))


def _at_each(
    fighter: Fighter, chances: Mapping[int, float]
) -> list[tuple[tuple[Fighter, ...], float]]:
    """For each rank, the relic at a distance and in melee range, and the chance."""
    return [
        (tuple(fighter._replace(rank=rank, melee=melee) for melee in (0, 1)), chance)
        for rank, chance in chances.items()
    ]
