"""What things are worth to the veteran, in relics: an unhurt one is 1."""

from collections.abc import Mapping
from functools import lru_cache

from game.duel import odds
from game.duel.cards import DURABILITY
from game.duel.fighters import Fighter
from game.duel.odds import ROLLS, Body
from game.duel.shots import Aim

STANDING = 0.2
"""A relic's worth for being in the duel at all. The rest goes with its durability."""
USER = 1.6
"""How many other relics a relic user is as good as."""
DIE = (0.11, 0.075, 0.05, 0.033, 0.02, 0.012, 0.006, 0.003, 0.001, 0.0)
"""Of holding each face as the relic die."""


def die_worth(face: int | None) -> float:
    return 0 if face is None else DIE[face]


def loss_worth(loss: int, body: Body) -> float:
    whole = 1 if body.relic_die is None else USER
    share = (1 - STANDING) * min(loss, body.durability) / DURABILITY
    return whole * (share + STANDING * (loss >= body.durability))


def mean_worth(chances: Mapping[int, float], body: Body) -> float:
    return sum(chance * loss_worth(loss, body) for loss, chance in chances.items())


@lru_cache(maxsize=20_000)
def blow(power: int, offset: int, body: Body) -> float:
    """What a hit costs this body, over all its armour rolls."""
    return mean_worth(odds.losses(power, offset, body), body) / ROLLS


@lru_cache(maxsize=50_000)
def _harm(aim: Aim, relic_die: int | None, body: Body) -> float:
    found = odds.effects(aim, relic_die).items()
    return sum(n * blow(effect.power, 0, body) for (effect, _), n in found if effect.hit) / ROLLS


def harm(shooter: Fighter, weapon: int, target: Fighter) -> float:
    """What an attack costs its target on average, if it is not offset."""
    return _harm(Aim.of(shooter, weapon, target), shooter.relic_die, Body.of(target))


@lru_cache(maxsize=50_000)
def _saving(aim: Aim, power: int, own: Body, other: Body) -> float:
    saved = 0.0
    for (effect, _), rolls in odds.effects(aim, own.relic_die, power).items():
        if effect.pierces:
            saved += rolls * (blow(power, 0, own) + blow(effect.power, power, other))
        elif effect.hit:
            saved += rolls * (blow(power, 0, own) - blow(power, effect.power, own))
    return saved / ROLLS


def saving(target: Fighter, weapon: int, attacker: Fighter, power: int) -> float:
    """What offsetting a hit of this power gains on average, a pierce included."""
    aim = Aim.of(target, weapon, attacker, offsets=True)
    return _saving(aim, power, Body.of(target), Body.of(attacker))


def cover(target: Fighter, weapon: int, attacker: Fighter, with_: int) -> float:
    """The same, of an attack that is yet to be rolled."""
    found = odds.effects(Aim.of(attacker, with_, target), attacker.relic_die).items()
    after = attacker._replace(rank=attacker.rank - 1)
    aim = Aim.of(target, weapon, after, offsets=True)
    own, other = Body.of(target), Body.of(attacker)
    return sum(n * _saving(aim, it.power, own, other) for (it, _), n in found if it.hit) / ROLLS
