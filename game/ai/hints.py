"""What `veteran` would do, and why, in a line."""

from game.ai.acting import RatedAction
from game.ai.destinations import Destination
from game.ai.moving import RatedMove
from game.ai.random_player import chance
from game.ai.veteran import Veteran, idle_command, move_command, weigh_actions, weigh_moves
from game.ai.world import world_of
from game.battle import commands as c
from game.battle.decisions import ActionCall, MoveCall
from game.battle.defence import neighbours, shields
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command, Decision
from game.referee.words import Phrase

# In points of score: anything less is no reason to give.
WORTH_SAYING = 0.5


def advise(
    decision: Decision[View], view: View, seed: int, card_worth: float = 0
) -> tuple[Command, Phrase]:
    """For any decision but a roll. The command is the one that such a `Veteran` gives."""
    if isinstance(decision, MoveCall):
        unit, destination, moves = weigh_moves(decision, view, world_of(view), chance(seed, view))
        return move_command(unit, moves[0]), _why_move(unit, destination, moves)
    if isinstance(decision, ActionCall) and decision.idle(view):
        idle = idle_command(decision, view)
        return idle, _why_act(RatedAction(0, idle), view)
    if isinstance(decision, ActionCall):
        best = weigh_actions(decision, view, world_of(view), card_worth)[0]
        return best.command, _why_act(best, view)
    command = Veteran(seed, card_worth=card_worth).choose(decision, view)
    if isinstance(command, c.Defend):
        return command, _why_defend(command, view)
    return command, _why_prepare(command, view)


def _named(unit: Unit) -> Phrase:
    return Phrase("advice.unit", number=unit.id.number, name=unit.design.name)


def _why_move(unit: Unit, destination: Destination, moves: list[RatedMove]) -> Phrase:
    best = moves[0]
    stay = next(move for move in moves if move.to == unit.place.cell)
    # A move is explained by what it gains over staying, and staying by what it has over moving.
    others = [stay] if best is not stay else moves[1:] or moves

    def gain(part: str) -> float:
        usual = sum(getattr(move, part) for move in others) / len(others)
        return float(getattr(best, part) - usual)

    gains = {
        "shot": gain("shot"),
        "hold": gain("holding"),
        "spot": gain("spotting"),
        "leader" if unit.design.leader else "safety": -gain("risk"),
    }
    why = max(gains, key=gains.__getitem__)
    if gains[why] < WORTH_SAYING:
        why = destination.why if destination.walk[best.to] < destination.walk[stay.to] else "ready"
    how = "stay" if best is stay else "dash" if best.dash else "manoeuvre"
    return Phrase(f"advice.{how}", unit=_named(unit), why=Phrase(f"advice.why.{why}"))


def _why_act(action: RatedAction, view: View) -> Phrase:
    command = action.command
    unit = view.squad[command.unit]
    match command:
        case c.Attack():
            return _why_attack(command, action, view)
        case c.Scan():
            key = "scan_for_friends" if action.score >= WORTH_SAYING else "scan"
        case c.Evade():
            armed = any(ActionCall.attacks(view, unit, command.seat))
            key = "evade_instead" if armed else "evade"
        case _:
            key = "pass"
    return Phrase(f"advice.{key}", unit=_named(unit))


def _why_attack(attack: c.Attack, action: RatedAction, view: View) -> Phrase:
    shot = view.shot(attack)
    target, aim = shot.target, attack.aimed_at
    if aim:
        bare = not neighbours(target, aim)
        why = "bare" if bare else "weak_spot" if shields(target, aim) else "unguarded"
    elif action.draws >= WORTH_SAYING:
        why = "draw"
    elif target.design.leader:
        why = "their_leader"
    else:
        why = "finish" if target.damage_penalty else "best_shot"
    return Phrase(
        "advice.aim" if aim else "advice.attack",
        unit=_named(shot.attacker),
        target=_named(target),
        weapon=shot.mount.card.name,
        location=target.design.frame.sheet.by_id[aim].name if aim else "",
        percent=round(100 * shot.chance()),
        why=Phrase(f"advice.why.{why}"),
    )


def _why_defend(choice: c.Defend, view: View) -> Phrase:
    hit = view.hit
    mounts, result = hit.target.design.mounts, hit.result(choice)
    if choice.sacrifice is not None:
        instead = hit.result(c.Defend(choice.location, choice.guard))
        saves = "unit" if not instead.durability else "pilot" if instead.knock_outs else "hull"
        card = mounts[choice.sacrifice].card.name
        return Phrase(f"advice.sacrifice.{saves}", card=card, n=instead.loss)
    if choice.guard is not None:
        key = "advice.guard_some" if result.loss else "advice.guard"
        return Phrase(key, card=mounts[choice.guard].card.name, n=result.loss)
    location = hit.target.design.frame.sheet.by_id[choice.location].name
    if not result.loss:
        return Phrase("advice.take_nothing", location=location)
    key = "advice.keep_shield" if shields(hit.target, choice.location) else "advice.take"
    return Phrase(key, location=location, n=result.loss)


def _why_prepare(command: Command, view: View) -> Phrase:
    match command:
        case c.PlaceObstacle(id):
            card = next(card for card in view.obstacle_cards if card.id == id)
            terrain = view.board.terrains[card.terrain]
            use = "wall" if terrain.blocks_sight else "cover" if terrain.cover else "slow"
            return Phrase(f"advice.obstacle.{use}", card=card.name)
        case c.Deploy(number):
            key = "advice.deploy" if view.board.objectives else "advice.deploy_forward"
            return Phrase(key, unit=_named(view.squad[number]))
    return Phrase("advice.deployed" if view.friends else "advice.no_obstacle")
