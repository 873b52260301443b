"""The forecast, against every roll and every defence played through the referee."""

from collections import Counter
from fractions import Fraction
from itertools import islice, takewhile

import pytest

from game.ai.random_player import RandomPlayer
from game.battle import commands as c
from game.battle import events as e
from game.battle.cards import ATTACK_TRAITS
from game.battle.decisions import ActionCall, DefenceCall
from game.battle.forecast import Effect, Forecast, RollOutcome
from game.battle.match import Battle
from game.referee.decisions import Faces, Roll
from game.referee.dice import TWO_D6
from game.referee.sides import SIDES
from tests.battle.test_random_play import setup as crowded
from tests.games import rookies, table


def after(battle, command):
    """A copy that has gone on, and holds only the attack's events."""
    copy = Battle(battle.state.copy(), 0)
    copy.submit(command)
    return copy


def consequences(events, battle):
    """The events of each way in which the target can meet a hit."""
    if not isinstance(battle.pending, DefenceCall):
        return [events]
    return [after(battle, way).events for way in battle.view(battle.pending.side).hit.legal()]


def outcome_of(ways):
    def first(kind, events):
        return next((it for it in events if isinstance(it, kind)), None)

    def lost(events):
        damaged = first(e.Damaged, events)
        return damaged.before - damaged.after if damaged else 0

    if not first(e.Struck, ways[0]):
        return RollOutcome(Effect.MISS)
    ways = [list(takewhile(lambda it: not isinstance(it, e.AttackEnded), each)) for each in ways]
    taken = [each for each in ways if not first(e.Sacrificed, each)]
    best = min(
        taken,
        key=lambda it: (
            first(e.Struck, it).penetration.total,
            first(e.Struck, it).guard is not None,
        ),
    )
    stuns = all(first(e.KnockedOut, each) for each in ways)
    if not lost(best):
        effect = Effect.ABSORBED if first(e.Struck, best).guard is None else Effect.GUARD
        return RollOutcome(effect, stuns=stuns)
    effect = Effect.SACRIFICE if len(taken) < len(ways) else Effect.THROUGH
    knocks_out = any(isinstance(it, e.KnockedOut) and not it.stun for it in best)
    stuns &= not (knocks_out and effect is Effect.THROUGH)
    return RollOutcome(effect, lost(best), knocks_out, bool(first(e.Destroyed, best)), stuns)


def every_outcome(battle):
    if not (isinstance(battle.pending, Roll) and battle.state.attack):
        return Counter({outcome_of(consequences(battle.events, battle)): Fraction(1)})
    found = Counter()
    for total, ways in TWO_D6.items():
        rolled = after(battle, Faces((total // 2, total - total // 2)))
        for outcome, chance in every_outcome(rolled).items():
            found[outcome] += chance * ways / 36
    return found


def attacks(setup, players, seed):
    """Each that is made in a game, and the same aimed."""
    battle = Battle.begin(setup, seed)
    while decision := battle.pending:
        if isinstance(decision, ActionCall):
            view = battle.view(decision.side)
            if isinstance(chosen := players[decision.side].choose(decision, view), c.Attack):
                yield view.shot(chosen), after(battle, chosen)
        battle.step(players)


def test_every_figure_of_the_forecast_is_what_the_referee_then_does():
    games = [attacks(crowded(n), dict.fromkeys(SIDES, RandomPlayer(n)), n) for n in (0, 1, 2, 3, 8)]
    games.append(attacks(table(), rookies(), 1))
    met = set()
    for shot, declared in (each for game in games for each in islice(game, 0, 60, 4)):
        forecast, played = Forecast(shot), every_outcome(declared)

        def chance(holds, played=played):
            return sum(share for it, share in played.items() if holds(it))

        assert {it: forecast.chance(it.__eq__) for it in played} == played
        assert forecast.hurt == 1 - chance(lambda it: it.effect in (Effect.MISS, Effect.ABSORBED))
        assert forecast.kill(forced=False) == chance(lambda it: it.kills)
        assert forecast.knock_out(forced=True) == chance(
            lambda it: it.stuns or (it.knocks_out and it.effect is Effect.THROUGH)
        )
        assert forecast.mean_loss == pytest.approx(sum(it.loss * p for it, p in played.items()))
        met |= {it.effect for it in played} | {"aimed" if shot.aimed_at else "unaimed"}
        met |= {name for it in played for name in RollOutcome._fields[2:] if getattr(it, name)}
        met |= shot.traits.keys()
        met |= {"opposed"} if shot.rules.opposed_roll else set()
    assert met == {
        *Effect,
        "aimed",
        "unaimed",
        "kills",
        "knocks_out",
        "stuns",
        "opposed",
        *ATTACK_TRAITS,
    }
