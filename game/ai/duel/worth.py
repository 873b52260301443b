"""What things are worth to the veteran, in relics: an unhurt one is 1."""

from collections.abc import Mapping
from functools import lru_cache

from game.duel import odds
from game.duel.cards import DURABILITY
from game.duel.fighters import Fighter
from game.duel.odds import ROLLS, Body
from game.duel.shots import Aim, pierces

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
def hit_worth(power: int, offset: int, body: Body) -> float:
    """What a hit costs this body, over all its armour rolls."""
    return mean_worth(odds.losses(power, offset, body), body) / ROLLS


@lru_cache(maxsize=20_000)
def _harm(aim: Aim, relic_die: int | None, body: Body) -> float:
    found = odds.powers(aim, relic_die).items()
    return sum(rolls * hit_worth(power, 0, body) for (power, _), rolls in found) / ROLLS


def harm(shooter: Fighter, weapon: int, target: Fighter) -> float:
    """What an attack costs its target on average, if it is not offset."""
    return _harm(Aim.of(shooter, weapon, target), shooter.relic_die, Body.of(target))


@lru_cache(maxsize=20_000)
def _saving(aim: Aim, power: int, own: Body, other: Body) -> float:
    saved, bare = 0.0, hit_worth(power, 0, own)
    for (plain, dramatic), rolls in odds.powers(aim, own.relic_die).items():
        if pierces(dramatic >= 0, dramatic + aim.interceptor, power):
            saved += rolls * (bare + hit_worth(dramatic + aim.interceptor, power, other))
        else:
            saved += rolls * (bare - hit_worth(power, plain + aim.interceptor, own))
    return saved / ROLLS


def saving(target: Fighter, weapon: int, attacker: Fighter, power: int) -> float:
    """What offsetting a hit of this power gains on average, a pierce included."""
    aim = Aim.of(target, weapon, attacker, offsets=True)
    return _saving(aim, power, Body.of(target), Body.of(attacker))


@lru_cache(maxsize=20_000)
def _mean_saving(attack: Aim, offset: Aim, own: Body, other: Body) -> float:
    found = odds.powers(attack, other.relic_die).items()
    return sum(rolls * _saving(offset, power, own, other) for (power, _), rolls in found) / ROLLS


def mean_saving(target: Fighter, weapon: int, attacker: Fighter, with_: int) -> float:
    """The same, of an attack that is yet to be rolled."""
    offset = Aim.of(target, weapon, attacker, offsets=True)._replace(needed=attacker.rank - 1)
    return _mean_saving(Aim.of(attacker, with_, target), offset, Body.of(target), Body.of(attacker))
