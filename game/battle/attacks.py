"""An attack, a shot at a cell or a mine, step by step to the last of its consequences."""

from game.battle import events as e
from game.battle.blasts import Blast, mine_blast, splash
from game.battle.board import Smoke
from game.battle.cell_shots import CellShot
from game.battle.commands import Defend, FireAtCell
from game.battle.decisions import DefenceCall
from game.battle.defence import DefenceResult, Hit
from game.battle.events import COUNTS, Phase
from game.battle.grid import Cell
from game.battle.history import History
from game.battle.obstacles import Obstacle
from game.battle.open_attack import OpenAttack
from game.battle.shots import Shot, damage, margin
from game.battle.state import State
from game.battle.turns import leader_falls, renew
from game.battle.units import UnitId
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
            traits=shot.traits,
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
            _finish(history, declared, hit=False)
            return
    else:
        locations = state.units[declared.target].design.frame.sheet.hit_by(total)
        history.write(e.LocationRolled(declared.unit, declared.target, faces, locations))
    if forced := _hit(state).forced:
        defend(history, attack, forced)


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
    _harm(history, id, attack.declared.unit, result, hit.shock)
    _finish(history, attack.declared, hit=True)


def _harm(history: History, id: UnitId, by: UnitId, result: DefenceResult, shock: int = 0) -> None:
    if result.loss:
        history.write(e.Damaged(id, by, history.state.units[id].durability, result.durability))
    for each in result.knock_outs:
        amount = shock if each.stun else result.loss
        history.write(e.KnockedOut(id, each.seat, amount, each.endurance, each.until, each.stun))
    if result.durability == 0:
        history.write(e.Destroyed(id, result.deaths))


def _finish(history: History, declared: e.AttackDeclared, hit: bool) -> None:
    state = history.state
    _consume(history, declared.unit, declared.weapon)
    history.write(e.AttackEnded())
    _settle(history, declared.target)
    strength, target = declared.traits.get("splash", 0) * hit, state.units[declared.target]
    for each in splash(state.board, state.rules, strength, target, state.units.values()):
        if not state.outcome:
            _blast(history, each, declared.unit)


def _consume(history: History, id: UnitId, card: int) -> None:
    unit = history.state.units[id]
    if unit.uses_left(card) == 0:
        cards = unit.design.with_carried(card)
        history.write(e.Consumed(id, tuple(each for each in cards if each not in unit.lost)))


def _settle(history: History, harmed: UnitId) -> None:
    renew(history)
    unit = history.state.units[harmed]
    if unit.durability == 0 and unit.design.leader:
        leader_falls(history, harmed.side.enemy)


def _blast(history: History, blast: Blast, by: UnitId, mine: tuple[Cell, ...] = ()) -> None:
    state, id = history.state, blast.unit.id
    history.write(e.Exposed((id,)))
    renew(history)
    history.write(e.Blasted(id, blast.penetration, mine))
    # While units move, every action count is still to come.
    count = state.count if state.phase is Phase.ACTION else max(COUNTS[Phase.ACTION]) + 1
    _harm(history, id, by, blast.result(state.rules, state.turn, count))
    _settle(history, id)


def set_off(history: History, mine: Obstacle, id: UnitId) -> None:
    state = history.state
    blast = mine_blast(state.rules, mine.card.traits["mine"], state.units[id])
    _blast(history, blast, id, mine.cells)


def fire_at_cell(history: History, id: UnitId, command: FireAtCell) -> None:
    state, cell = history.state, command.cell
    shot, cells_of = CellShot(state.board, state.units[id], command.card), state.board.grid.each
    clouded, until = tuple(cells_of(shot.smoke(cell))), state.turn + state.rules.smoke_turns - 1
    smoke = Smoke(clouded, until) if clouded else None
    demolished = tuple(cells_of(shot.demolished(cell)))
    history.write(e.Exposed((id,)))
    renew(history)
    history.write(e.FiredAtCell(id, command.seat, command.card, cell, smoke, demolished))
    _consume(history, id, command.card)
    renew(history)
