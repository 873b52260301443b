"""An attack, step by step, from its declaration to the last of its consequences."""

from game.battle import events as e
from game.battle.commands import Defend
from game.battle.decisions import DefenceCall
from game.battle.defence import Hit
from game.battle.history import History
from game.battle.open_attack import OpenAttack
from game.battle.shots import Shot, damage, margin
from game.battle.state import State
from game.battle.turns import end_battle, renew
from game.battle.views import View
from game.referee.decisions import Decision, Roll


def declare(history: History, shot: Shot) -> None:
    history.write(e.Exposed((shot.attacker.id, shot.target.id)))
    renew(history)
    history.write(
        e.AttackDeclared(
            unit=shot.attacker.id,
            seat=shot.seat,
            weapon=shot.mount_index,
            target=shot.target.id,
            aimed_at=shot.aimed_at,
            melee=shot.weapon.melee,
            distance=shot.distance,
            value=shot.value,
            evasion=shot.evasion,
            power=shot.power,
        )
    )


def awaited(state: State, attack: OpenAttack) -> Decision[View]:
    side = attack.declared.unit.side
    if state.rules.opposed_roll and attack.evasion_roll is None:
        return Roll(side.enemy, "evasion")
    if attack.hit_roll is None:
        return Roll(side, "hit")
    return DefenceCall(side.enemy) if attack.locations else Roll(side, "location")


def roll(history: History, attack: OpenAttack, faces: tuple[int, ...]) -> None:
    state, declared, total = history.state, attack.declared, sum(faces)
    if state.rules.opposed_roll and attack.evasion_roll is None:
        history.write(
            e.EvasionRolled(declared.target, faces, declared.evasion.plus(roll=total - 7))
        )
        return
    if attack.hit_roll is None:
        value, power = declared.value.total, declared.power.total
        evasion = (attack.evasion_roll or declared).evasion.total
        by = margin(value, total, evasion)
        history.write(
            e.HitRolled(declared.unit, faces, value, evasion, by, power, damage(by, power))
        )
        if by < 1:
            _finish(history, declared)
            return
    else:
        locations = state.units[declared.target].design.frame.sheet.hit_by(total)
        history.write(e.LocationRolled(declared.unit, declared.target, faces, locations))
    hit = _hit(state)
    if len(hit.results) == 1:
        defend(history, attack, hit.results[0].choice)


def _hit(state: State) -> Hit:
    assert state.attack is not None
    target = state.units[state.attack.declared.target]
    return state.attack.hit(state.rules, target, state.turn, state.count)


def defend(history: History, attack: OpenAttack, choice: Defend) -> None:
    hit = _hit(history.state)
    id, result = hit.target.id, hit.result(choice)
    history.write(e.Struck(id, choice.location, choice.guard, result.penetration))
    if result.cards_lost:
        history.write(e.Sacrificed(id, result.cards_lost))
    if result.loss:
        history.write(e.Damaged(id, attack.declared.unit, hit.target.durability, result.durability))
    for each in result.knock_outs:
        history.write(e.KnockedOut(id, each.seat, result.loss, each.endurance, each.until))
    if result.durability == 0:
        history.write(e.Destroyed(id, result.deaths))
    _finish(history, attack.declared)


def _finish(history: History, declared: e.AttackDeclared) -> None:
    attacker, target = history.state.units[declared.unit], history.state.units[declared.target]
    if attacker.uses_left(declared.weapon) == 0:
        cards = attacker.design.with_carried(declared.weapon)
        history.write(e.Consumed(attacker.id, tuple(c for c in cards if c not in attacker.lost)))
    history.write(e.AttackEnded())
    renew(history)
    if target.durability == 0 and target.design.leader:
        end_battle(history, attacker.id.side, "leader")
