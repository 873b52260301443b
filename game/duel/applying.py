"""What each event does to the state. Nothing is decided here."""

from typing import Any

from game.duel import events as e
from game.duel.events import Phase
from game.duel.public_state import Exchange, PublicState, Shot
from game.referee.decisions import Event
from game.referee.sides import UnitId


def _change(state: PublicState, id: UnitId, **changes: Any) -> PublicState:
    return state.having(state.fighters[id]._replace(**changes))


def applied(state: PublicState, event: Event) -> PublicState:
    match event:
        case e.DiceRolled(id, _, faces):
            return _change(state, id, dice=faces)._replace(rolls=state.rolls + 1)
        case e.RelicDieRolled(id, face):
            return _change(state, id, relic_die=face)._replace(rolls=state.rolls + 1)
        case e.RoundBegan(number):
            state = state.having(*(each.renewed() for each in state.fighters.values()))
            return state._replace(round=number, phase=Phase.TRANSFORMATION, order=())
        case e.PhaseBegan(phase):
            return state._replace(phase=phase)
        case e.FormTaken(id, sheet):
            return _change(state, id, form=sheet, formed=True)
        case e.DuelEnded(outcome):
            return state._replace(outcome=outcome, exchange=None)
    return _in_attack(state, event) if state.phase is Phase.ATTACK else _in_position(state, event)


def _in_position(state: PublicState, event: Event) -> PublicState:
    match event:
        case e.PositionPicked(id) | e.PickedFaceDown(id):
            return _change(state, id, picked=True)
        case e.PositionsShown(positions):
            for id, check, digit in positions:
                state = _change(state, id, position=check, rank=check.level, digit=digit)
                state = _change(state, id, dice=(), relic_die=check.kept)
            return state._replace(order=tuple(each.relic for each in positions))
        case e.Vanished(ids):
            return state.having(*(state.fighters[id]._replace(vanished=True) for id in ids))
        case e.Arranged(ids):
            queue = iter(ids)
            state = state.having(*(state.fighters[id]._replace(arranged=True) for id in ids))
            return state._replace(order=tuple(next(queue) if i in ids else i for i in state.order))
        case e.Declared(id, stance, target):
            return _change(state, id, stance=stance, approaching=target)
        case e.Approached(id, target):
            return _change(state.joined(id, target), id, settled=True)
        case e.Refused(id) | e.Blocked(id) | e.Caught(id):
            return _change(state, id, settled=True)
        case e.Withdrew(id, run):
            return _change(state, id, settled=True, withdrawn=True, run=run)
        case e.Left(id):
            return _change(state, id, fate="left")
        case e.Stayed(id):
            return _change(state, id, stayed=True)
    raise ValueError(event)


def _in_attack(state: PublicState, event: Event) -> PublicState:
    match event:
        case e.GoEnded(id):
            return _change(state, id, done=True)
        case e.AttackEnded():
            return state._replace(exchange=None)
        case e.Fired(id, weapon, rank=rank):
            state = _change(state, id, rank=rank, used=state.fighters[id].used | {weapon})
        case e.HitChecked(id, check):
            state = _change(state, id, dice=(), relic_die=check.kept, fumbled=check.fumble)
        case e.ArmourChecked(id, check):
            state = _change(state, id, dice=(), relic_die=check.kept)
        case e.Damaged(id, durability=durability):
            state = _change(state, id, durability=durability)
        case e.Destroyed(id, exploded):
            return _change(state, id, fate="exploded" if exploded else "destroyed")
    return state._replace(exchange=_continued(state.exchange, event))


def _continued(exchange: Exchange | None, event: Event) -> Exchange:
    if isinstance(event, e.Fired) and not event.offsets:
        return Exchange(Shot(event))
    assert exchange is not None
    match event:
        case e.Fired():
            return exchange._replace(offset=Shot(event))
        case e.OffsetDeclined():
            return exchange._replace(declined=True)
        case e.Pierced():
            return exchange._replace(pierced=True)
        case e.ArmourChecked(_, check):
            return exchange._replace(armour=check)
        case e.Damaged():
            return exchange._replace(damage=event)
        case e.HitChecked():
            shot = exchange.latest._replace(hit=event)
        case e.PowerChecked():
            shot = exchange.latest._replace(powered=event)
        case _:
            raise ValueError(event)
    return exchange._replace(offset=shot) if exchange.offset else Exchange(shot)
