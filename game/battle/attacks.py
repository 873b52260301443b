"""An attack, step by step, from its declaration to the last of its consequences."""

from game.battle import events as e
from game.battle.commands import Defend
from game.battle.decisions import DefenceCall
from game.battle.defence import Hit
from game.battle.ledger import Ledger
from game.battle.shots import Shot, damage, margin
from game.battle.state import OpenAttack, State
from game.battle.turns import end_battle, renew
from game.battle.views import View
from game.referee.decisions import Decision, Roll


def declare(ledger: Ledger, shot: Shot) -> None:
    ledger.write(e.Exposed((shot.attacker.id, shot.target.id)))
    renew(ledger)
    ledger.write(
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


def roll(ledger: Ledger, attack: OpenAttack, faces: tuple[int, ...]) -> None:
    state, declared, total = ledger.state, attack.declared, sum(faces)
    if state.rules.opposed_roll and attack.evasion_roll is None:
        ledger.write(e.EvasionRolled(declared.target, faces, declared.evasion.plus(roll=total - 7)))
        return
    if attack.hit_roll is None:
        value, power = declared.value.total, declared.power.total
        evasion = (attack.evasion_roll or declared).evasion.total
        by = margin(value, total, evasion)
        ledger.write(
            e.HitRolled(declared.unit, faces, value, evasion, by, power, damage(by, power))
        )
        if by < 1:
            _finish(ledger, declared)
            return
    else:
        locations = state.units[declared.target].design.frame.sheet.hit_by(total)
        ledger.write(e.LocationRolled(declared.unit, declared.target, faces, locations))
    hit = _hit(state)
    if len(hit.results) == 1:
        defend(ledger, attack, hit.results[0].choice)


def _hit(state: State) -> Hit:
    assert state.attack is not None
    target = state.units[state.attack.declared.target]
    return state.attack.hit(state.rules, target, state.turn, state.count)


def defend(ledger: Ledger, attack: OpenAttack, choice: Defend) -> None:
    hit = _hit(ledger.state)
    id, result = hit.target.id, hit.result(choice)
    ledger.write(e.Struck(id, choice.location, choice.guard, result.penetration))
    if result.cards_lost:
        ledger.write(e.Sacrificed(id, result.cards_lost))
    if result.loss:
        ledger.write(e.Damaged(id, attack.declared.unit, hit.target.durability, result.durability))
    for each in result.knock_outs:
        ledger.write(e.KnockedOut(id, each.seat, result.loss, each.endurance, each.until))
    if result.durability == 0:
        ledger.write(e.Destroyed(id, result.deaths))
    _finish(ledger, attack.declared)


def _finish(ledger: Ledger, declared: e.AttackDeclared) -> None:
    attacker, target = ledger.state.units[declared.unit], ledger.state.units[declared.target]
    if attacker.uses_left(declared.weapon) == 0:
        cards = attacker.design.with_carried(declared.weapon)
        ledger.write(e.Consumed(attacker.id, tuple(c for c in cards if c not in attacker.lost)))
    ledger.write(e.AttackEnded())
    renew(ledger)
    if target.durability == 0 and target.design.leader:
        end_battle(ledger, attacker.id.side, "leader")
