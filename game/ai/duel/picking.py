"""The veteran's picks: what a reading does now, against the die that it leaves."""

from game.ai.duel import shooting
from game.ai.duel.forecast import RoundForecast
from game.ai.duel.worth import die_worth, hit_worth, loss_worth
from game.duel import damage, odds
from game.duel.checks import Reading, check
from game.duel.events import Purpose
from game.duel.fighters import Fighter
from game.duel.odds import Body
from game.duel.public_state import Exchange, PublicState

LOW_DIGIT = 0.001
"""Of each step down of the units digit, which wins ties."""


def pick(me: Fighter, purpose: Purpose, state: PublicState) -> Reading:
    if state.exchange is None:
        worths = _for_position(me, state)
    elif purpose is Purpose.HIT:
        worths = [_for_hit(me, each, state, state.exchange) for each in me.readings]
    else:
        worths = [_for_armour(me, each, state.exchange) for each in me.readings]
    both = zip(worths, me.readings, strict=True)
    return max(both, key=lambda each: each[0] + die_worth(each[1].kept))[1]


def _for_position(me: Fighter, state: PublicState) -> list[float]:
    levels = [check(me.position_rating, each, me.durability).level for each in me.readings]
    forecast = RoundForecast(me.id.side)
    by_rank = {
        rank: forecast.prospects(me, {rank: 1}, state.enemies(me.id)) for rank in set(levels)
    }
    both = zip(levels, me.readings, strict=True)
    return [by_rank[level] - LOW_DIGIT * (each.value % 10) for level, each in both]


def _for_hit(me: Fighter, reading: Reading, state: PublicState, exchange: Exchange) -> float:
    shot = exchange.latest
    against = exchange.attack.power if shot.fired.offsets else None
    effect = odds.effect_by_value(state.aim(shot), against)[reading.value]
    other = Body.of(state.fighters[shot.fired.target])
    if against is None:
        worth = hit_worth(effect.power, 0, other) if effect.hit else 0
    elif effect.pierces:
        worth = hit_worth(effect.power, against, other)
    else:
        worth = -hit_worth(against, effect.power, Body.of(me)._replace(relic_die=reading.kept))
    if not effect.steady:
        lost = shooting.rest_of_round(me._replace(fumbled=True), state)
        worth += lost - shooting.rest_of_round(me, state)
    return worth


def _for_armour(me: Fighter, reading: Reading, exchange: Exchange) -> float:
    level = check(me.armour_rating, reading, me.durability).level
    loss = damage.loss(*exchange.powers, level)
    # No die is worth keeping for a relic that is gone.
    return -loss_worth(loss, Body.of(me)) - (loss >= me.durability) * die_worth(reading.kept)
