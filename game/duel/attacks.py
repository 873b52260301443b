"""The attack phase: each relic's go, and the six steps of an attack."""

from game.duel import damage
from game.duel import events as e
from game.duel.decisions import AttackCall, OffsetCall, Step, checking
from game.duel.events import Purpose
from game.duel.public_state import Exchange, PublicState, Shot
from game.duel.shots import pierces


def go(state: PublicState) -> Step | None:
    """None once every relic has had its go."""
    for each in state.in_order:
        if not each.done:
            able = any(each.ready_for(enemy) for enemy in state.enemies(each.id))
            return AttackCall(*each.id) if able else e.GoEnded(each.id, held=False)
    return None


def due(state: PublicState, exchange: Exchange) -> Step:
    if step := _hit_and_power(state, exchange.latest):
        return step
    if not exchange.attack.powered:
        return e.AttackEnded()
    return _offset(state, exchange) or _armour_and_damage(state, exchange) or e.AttackEnded()


def _hit_and_power(state: PublicState, shot: Shot) -> Step | None:
    if shot.hit is None:
        return checking(state.fighters[shot.fired.relic], Purpose.HIT, state)
    if shot.hit.hit and shot.powered is None:
        aim = state.aim(shot)
        power = aim.power_check(shot.hit.check.value)
        return e.PowerChecked(shot.fired.relic, power, aim.power_total(power))
    return None


def _offset(state: PublicState, exchange: Exchange) -> Step | None:
    attack, offset = exchange.attack, exchange.offset
    if offset is None:
        target, attacker = state.fighters[attack.fired.target], state.fighters[attack.fired.relic]
        if not exchange.declined and target.ready_for(attacker):
            return OffsetCall(*target.id, attacker.id)
    elif offset.powered and not exchange.pierced:  # noqa: SIM102 (the rule reads better alone)
        if pierces(offset.powered.check.dramatic, offset.power, attack.power):
            return e.Pierced(offset.fired.relic)
    return None


def _armour_and_damage(state: PublicState, exchange: Exchange) -> Step | None:
    victim = state.fighters[exchange.victim]
    if exchange.armour is None:
        return checking(victim, Purpose.ARMOUR, state)
    if exchange.damage is None:
        numbers = (*exchange.powers, exchange.armour.level)
        loss = damage.loss(*numbers)
        return e.Damaged(victim.id, *numbers, loss, max(victim.durability - loss, 0))
    if not victim.durability and not victim.fate:
        return e.Destroyed(victim.id, exploded=exchange.damage.loss == damage.EXPLOSION)
    return None
