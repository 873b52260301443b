"""The veteran's attacks and offsets: a shot spends a rank, and a weapon that could have offset."""

from collections.abc import Iterator
from itertools import combinations

from game.ai.duel.worth import harm, mean_saving, saving
from game.duel import commands as c
from game.duel import odds
from game.duel.fighters import Fighter
from game.duel.public_state import PublicState
from game.referee.decisions import Command

ANSWERED = 0.5
"""The share of an offset's gain that is counted against an attack: it costs the enemy too."""
LATER = 0.75
"""What an attack still to come this round is worth, against one now."""


def spent(me: Fighter, *weapons: int) -> Fighter:
    return me._replace(rank=me.rank - len(weapons), used=me.used.union(weapons))


def exposure(me: Fighter, state: PublicState) -> float:
    """What the enemies still to go will cost it, less what its unused weapons can offset."""
    allies = sum(each.id.side is me.id.side for each in state.in_order)
    cost, savings = 0.0, dict.fromkeys(range(len(me.weapons)), 0.0)
    for enemy in (each for each in state.enemies(me.id) if not each.done):
        weapons = enemy.ready_for(me)[: enemy.rank]
        cost += sum(harm(enemy, weapon, me) for weapon in weapons)
        for held in me.ready_for(enemy):
            # A weapon offsets once, but can wait for the hit that is worth it.
            each = sorted(
                (mean_saving(me, held, enemy, weapon) for weapon in weapons), reverse=True
            )
            savings[held] = max(savings[held], sum(it / 2**n for n, it in enumerate(each)))
    best = sorted(savings.values(), reverse=True)[: me.rank]
    # The enemy shares its fire out, but leans on whoever is easiest.
    return float((cost - sum(it / 2**n for n, it in enumerate(best))) / allies**0.7)


def _gain(me: Fighter, weapon: int, target: Fighter) -> float:
    answer = max((mean_saving(target, it, me, weapon) for it in target.ready_for(me)), default=0)
    return harm(me, weapon, target) - ANSWERED * answer


def _best_shots(me: Fighter, state: PublicState) -> dict[int, tuple[float, int]]:
    """For each weapon that can fire, its gain and the number of its best target."""
    found: dict[int, tuple[float, int]] = {}
    for enemy in state.enemies(me.id):
        for weapon in me.ready_for(enemy):
            shot = _gain(me, weapon, enemy), enemy.id.number
            found[weapon] = max(found.get(weapon, shot), shot)
    return found


def _plans(me: Fighter, state: PublicState) -> Iterator[tuple[float, Command]]:
    """Each set of weapons that it could fire in its go: the worth, and how it begins."""
    shots = _best_shots(me, state)
    yield -exposure(me, state), c.Pass()
    for count in range(1, min(len(shots), me.rank) + 1):
        for weapons in combinations(shots, count):
            first = max(weapons, key=shots.__getitem__)
            gain = sum(shots[each][0] for each in weapons)
            yield gain - exposure(spent(me, *weapons), state), c.Attack(first, shots[first][1])


def attack(me: Fighter, state: PublicState) -> Command:
    return max(_plans(me, state), key=lambda plan: plan[0])[1]


def rest_of_round(me: Fighter, state: PublicState) -> float:
    """What it has still to gain and lose, once the attack under way is over."""
    harms = (
        max(
            (harm(me, weapon, it) for it in state.enemies(me.id) if weapon in me.ready_for(it)),
            default=0,
        )
        for weapon in range(0 if me.done else len(me.weapons))
    )
    return LATER * sum(sorted(harms, reverse=True)[: me.rank]) - exposure(me, state)


def offset(me: Fighter, attacker: Fighter, power: int, state: PublicState) -> Command:
    # What it would keep its weapons for is lost if this hit is the end of it.
    lives = 1 - odds.chance_to_fall(
        odds.offset_odds(me, None, attacker, power).taken, me.durability
    )
    worths: dict[Command, float] = {c.Pass(): lives * rest_of_round(me, state)}
    for weapon in me.ready_for(attacker):
        later = lives * rest_of_round(spent(me, weapon), state)
        worths[c.Offset(weapon)] = saving(me, weapon, attacker, power) + later
    return max(worths, key=worths.__getitem__)
