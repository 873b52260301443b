"""Assertions about rates, which luck alone does not get through."""

from functools import cache
from math import exp, lgamma, log

from game.referee.sides import Side

FLUKE = 0.01
"""The greatest chance with which a rate that is not good enough may pass."""


def chance_of(hits, tries, rate):
    """Of exactly so many, if each try hits at this rate."""
    ways = lgamma(tries + 1) - lgamma(hits + 1) - lgamma(tries - hits + 1)
    return exp(ways + hits * log(rate) + (tries - hits) * log(1 - rate))


@cache
def hits_needed(tries, rate):
    """The fewest that this rate reaches with less than `FLUKE`; over `tries` if there is none."""
    hits, chance = tries, 0
    while (chance := chance + chance_of(hits, tries, rate)) < FLUKE:
        hits -= 1
    return hits + 1


def assert_rate_above(rate, hits, tries):
    needed = hits_needed(tries, rate)
    assert hits >= needed, f"{hits} of {tries}, but it takes {needed} to rule out {rate:.1%}"


def assert_beats(winner_of, better, worse, games, rate=0.5):
    """`winner_of(challenger, defender, seed)` plays a game.

    The players take the sides in turn, so that a side's advantage helps neither. Each game has its
    own seed, since the two games of a swapped pair are not independent.
    """
    as_challenger = [winner_of(better, worse, seed) for seed in range(0, games, 2)]
    as_defender = [winner_of(worse, better, seed) for seed in range(1, games, 2)]
    won = as_challenger.count(Side.CHALLENGER) + as_defender.count(Side.DEFENDER)
    assert_rate_above(rate, won, games)
