"""The position phase: ranks, order, vanishing, approach, withdrawal and leaving."""

from collections.abc import Mapping

from game.duel import events as e
from game.duel.checks import Reading, check
from game.duel.decisions import (
    BlockCall,
    LeaveCall,
    OrderCall,
    RefusalCall,
    StanceCall,
    Step,
    TenSided,
    checking,
)
from game.duel.events import Position, Purpose, Stance
from game.duel.fighters import Fighter
from game.duel.public_state import PublicState
from game.referee.sides import SIDES, Side, UnitId

NPC_DIGIT = 5
RUN_TO_LEAVE = 2


def due(state: PublicState, picks: Mapping[UnitId, Reading]) -> Step | None:
    """None once the phase is over."""
    if not state.order:
        return _checks(state, picks)
    order = state.in_order
    lowest_first = order[::-1]
    return (
        _vanishing(order)
        or _arranging(order)
        or next((StanceCall(*each.id) for each in lowest_first if each.stance is None), None)
        or _approaches(state, lowest_first)
        or _withdrawals(state, lowest_first)
        or _leaving(lowest_first)
    )


def digit(state: PublicState, side: Side, value: int) -> int:
    fixed = state.setup.rules.npc_digit and side is state.setup.computer
    return NPC_DIGIT if fixed else value % 10


def may_refuse(target: Fighter, approacher: Fighter) -> bool:
    return target.rank >= approacher.rank


def blocker(state: PublicState, withdrawer: Fighter) -> Fighter | None:
    """The first in the order of the enemies that may block."""
    enemies = (each for each in state.in_order if each.id.side is not withdrawer.id.side)
    return next((each for each in enemies if each.rank > withdrawer.rank), None)


def _checks(state: PublicState, picks: Mapping[UnitId, Reading]) -> Step:
    """Relic users roll, and then pick, before any other die falls: that would be a result."""
    everyone = state.remaining
    users = [each for each in everyone if each.pilot.relic_user]
    waiting = [each for each in users if not each.dice] or [u for u in users if not u.picked]
    if waiting:
        return checking(waiting[0], Purpose.POSITION, state)
    positions = []
    for each in everyone:
        if not each.dice:
            return TenSided.of(each, Purpose.POSITION)
        reading = picks[each.id] if each.picked else each.readings[0]
        made = check(each.position_rating, reading, each.durability)
        positions.append(Position(each.id, made, digit(state, each.id.side, made.value)))
    return e.PositionsShown(tuple(sorted(positions, key=lambda it: (-it.check.level, it.digit))))


def _vanishing(order: list[Fighter]) -> Step | None:
    for one in order:
        alike = tuple(each.id for each in order if (each.rank, each.digit) == (one.rank, one.digit))
        if any(id.side is not one.id.side for id in alike):
            return e.Vanished(alike)
    return None


def _arranging(order: list[Fighter]) -> Step | None:
    for side in SIDES:
        allies = [each for each in order if each.id.side is side and not each.arranged]
        for one in allies:
            numbers = tuple(each.id.number for each in allies if each.rank == one.rank)
            if numbers[1:]:
                return OrderCall(*one.id, numbers)
    return None


def _approaches(state: PublicState, fighters: list[Fighter]) -> Step | None:
    for each in fighters:
        if each.approaching and not each.settled:
            target = state.fighters[each.approaching]
            # There is nothing to refuse if it is coming this way itself, or is here already.
            moot = target.approaching == each.id or each.in_melee_with(target)
            if may_refuse(target, each) and not moot:
                return RefusalCall(*target.id, each.id)
            return e.Approached(each.id, target.id)
    return None


def _withdrawals(state: PublicState, fighters: list[Fighter]) -> Step | None:
    for each in fighters:
        if each.stance is Stance.WITHDRAW and not each.settled:
            if each.melee:
                return e.Caught(each.id)
            if enemy := blocker(state, each):
                return BlockCall(*enemy.id, each.id)
            return e.Withdrew(each.id, each.run + 1)
    return None


def _leaving(fighters: list[Fighter]) -> Step | None:
    free = (f for f in fighters if f.withdrawn and f.run >= RUN_TO_LEAVE and not f.stayed)
    return next((LeaveCall(*each.id) for each in free), None)
