"""Calls with one sensible answer: one that is as good as every other in every way."""

from collections.abc import Mapping

from game.duel import commands as c
from game.duel import damage, odds
from game.duel import decisions as d
from game.duel.checks import Reading, check
from game.duel.events import Purpose, Stance
from game.duel.fighters import Fighter
from game.duel.public_state import Exchange, PublicState
from game.duel.shots import Aim
from game.referee.decisions import Command

Merits = tuple[int, ...]
"""More of each is better, and none makes up for another."""
_WORST_DIE = 10


def only_sensible(call: d.Call, state: PublicState) -> Command | None:
    """None where a player could want either of two answers.

    That is always so of a position pick, since any rank and digit may vanish with an enemy's. So
    whether a player is asked tells nothing of the duel's one secret.
    """
    me = state.fighters[call.relic]
    match call:
        case d.PickCall(purpose=purpose) if state.exchange:
            merits = _of_hit if purpose is Purpose.HIT else _of_armour
            return _best({c.Pick(it.value): merits(me, it, state) for it in me.readings})
        case d.RefusalCall():
            return _to_approach(me, state)
        case d.AttackCall() | d.OffsetCall():
            return _to_firing(call, me, state)
    return None


def _best(options: Mapping[Command, Merits]) -> Command | None:
    most = tuple(map(max, zip(*options.values(), strict=True)))
    return next((option for option, merits in options.items() if merits == most), None)


def _exchange(state: PublicState) -> Exchange:
    assert state.exchange is not None
    return state.exchange


def _of_hit(me: Fighter, reading: Reading, state: PublicState) -> Merits:
    exchange = _exchange(state)
    against = exchange.attack.power if exchange.offset else None
    effect = odds.effect_by_value(state.aim(exchange.latest), against)[reading.value]
    power = effect.power if effect.hit else 0
    if against is not None and not effect.pierces:
        power = min(power, against + 1)  # That much stops it all.
    may_fire_again = effect.steady and any(map(me.ready_for, state.enemies(me.id)))
    safe = not (against is None and effect.hit and _may_be_pierced(me, power, state))
    return effect.pierces, effect.hit, power, safe, may_fire_again, -(reading.kept or 0)


def _may_be_pierced(me: Fighter, power: int, state: PublicState) -> bool:
    """Which can make a weak hit worse than a miss."""
    target = state.fighters[_exchange(state).attack.fired.target]
    aims = (Aim.of(target, weapon, me, offsets=True) for weapon in target.ready_for(me))
    return any(each.pierces for aim in aims for each in odds.effect_by_value(aim, power))


def _of_armour(me: Fighter, reading: Reading, state: PublicState) -> Merits:
    level = check(me.armour_rating, reading, me.durability).level
    left = me.durability - damage.loss(*_exchange(state).powers, level)
    return (left, -(reading.kept or 0)) if left > 0 else (0, -_WORST_DIE)


def _to_approach(me: Fighter, state: PublicState) -> Command | None:
    """Melee range spreads from relic to relic, so the whole of each side counts."""
    armed = {each.id.side for each in state.in_order if any(it.melee for it in each.weapons)}
    if me.id.side not in armed:
        return c.Refuse()
    return None if me.id.side.enemy in armed or me.stance is Stance.WITHDRAW else c.Pass()


def _to_firing(
    call: d.AttackCall | d.OffsetCall, me: Fighter, state: PublicState
) -> Command | None:
    offsets = isinstance(call, d.OffsetCall)
    enemies = state.enemies(me.id)
    targets = [state.fighters[call.attacker]] if isinstance(call, d.OffsetCall) else enemies
    aims = {
        (target.id, Aim.of(me, weapon, target, offsets))
        for target in targets
        for weapon in me.ready_for(target)
    }
    can_hit = any(it.hit for _, aim in aims for it in odds.effect_by_value(aim, None))
    if not can_hit:
        # A relic user may fire only to change the relic die.
        return None if me.pilot.relic_user else c.Pass()
    # Rank and weapons are worth keeping only against what may still come this round.
    threatened = any(each.ready_for(me) and not (offsets and each.done) for each in enemies)
    saving = threatened or (offsets and not me.done)
    return None if saving or len(aims) > 1 else call.offered(me, state)[0]
