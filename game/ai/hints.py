"""What `veteran` would do, and why, in a line.

It also weighs guesses, which no panel shows. So a reason is given only if the panel bears it out.
"""

from collections.abc import Iterator
from dataclasses import replace

from game.ai import goal_hints
from game.ai.acting import RatedAction
from game.ai.deploying import subgoal_to_deploy_for
from game.ai.destinations import Destination
from game.ai.moving import RatedMove
from game.ai.subgoals import Subgoals, subgoals_of
from game.ai.veteran import (
    Veteran,
    idle_command,
    move_command,
    nothing_to_weigh,
    weigh_actions,
    weigh_moves,
)
from game.ai.world import World, world_of
from game.battle import commands as c
from game.battle import prospects
from game.battle.decisions import ActionCall, MoveCall
from game.battle.defence import neighbours, shields
from game.battle.forecast import Effect, Forecast
from game.battle.traits import cell_traits
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command, Decision
from game.referee.dice import percent
from game.referee.words import Phrase

# In points of score: anything less is no reason to give.
WORTH_SAYING = 0.5


def advise(
    decision: Decision[View], view: View, seed: int, card_worth: float = 0
) -> tuple[Command, Phrase]:
    """For any decision but a roll. The command is the one that such a `Veteran` gives."""
    if isinstance(decision, MoveCall):
        unit, destination, moves = weigh_moves(decision, view, world := world_of(view), seed)
        return move_command(unit, moves[0]), _why_move(view, world, unit, destination, moves)
    if isinstance(decision, ActionCall) and nothing_to_weigh(decision, view):
        idle = idle_command(decision, view)
        return idle, _why_act(RatedAction(0, idle), view, world_of(view))
    if isinstance(decision, ActionCall):
        best = weigh_actions(decision, view, world := world_of(view), card_worth)[0]
        return best.command, _why_act(best, view, world)
    command = Veteran(seed, card_worth=card_worth).choose(decision, view)
    if isinstance(command, c.Defend):
        return command, _why_defend(command, view)
    return command, _why_prepare(command, view)


def _named(unit: Unit) -> Phrase:
    return Phrase("advice.unit", number=unit.id.number, name=unit.design.name)


def _why_move(
    view: View, world: World, unit: Unit, destination: Destination, moves: list[RatedMove]
) -> Phrase:
    best = moves[0]
    stay = next(move for move in moves if move.to == unit.place.cell)
    # A move is explained by what it gains over staying, and staying by what it has over moving.
    others = [stay] if best is not stay else moves[1:] or moves

    def gain(part: str) -> float:
        usual = sum(getattr(move, part) for move in others) / len(others)
        return float(getattr(best, part) - usual)

    gains = {part: gain(part) for part in ("shot", "holding", "spotting")} | {"risk": -gain("risk")}
    there = prospects.after_move(unit, best.to, best.dash)
    reasons = {
        "shot": _shot_from(view, unit, there),
        "holding": Phrase("advice.why.hold") if best.holding else None,
        "spotting": Phrase("advice.why.spot") if best.spotting else None,
        "risk": _safety_of(view, unit, there),
    }
    gains["goal"], reasons["goal"] = goal_hints.why_move(world, unit, destination, best, others)
    parts = sorted(gains, key=gains.__getitem__, reverse=True)
    nearer = destination.walk[best.to] < destination.walk[stay.to]
    otherwise = reasons["goal"] or Phrase(f"advice.why.{destination.why if nearer else 'ready'}")
    why = next(filter(None, (reasons[it] for it in parts if gains[it] >= WORTH_SAYING)), otherwise)
    how = "stay" if best is stay else "dash" if best.dash else "manoeuvre"
    return Phrase(f"advice.{how}", unit=_named(unit), why=why)


def _shot_from(view: View, unit: Unit, there: Unit) -> Phrase | None:
    shots, now = prospects.targets(view, there), prospects.targets(view, unit)
    if not (shots and shots[0].hurt) or (now and now[0].hurt > shots[0].hurt):
        return None
    target = _named(shots[0].shot.target)
    return Phrase("advice.why.shot", target=target, percent=percent(shots[0].hurt))


def _safety_of(view: View, unit: Unit, there: Unit) -> Phrase | None:
    then, now = ([it.forecast.hurt for it in prospects.threats(view, at)] for at in (there, unit))
    if not then:
        return Phrase("advice.why.safe")
    if sum(then) < sum(now) and max(then) <= max(now):
        return Phrase("advice.why.leader" if unit.design.leader else "advice.why.safer")
    return None


def _why_act(action: RatedAction, view: View, world: World) -> Phrase:
    command = action.command
    unit = view.squad[command.unit]
    if isinstance(command, c.Attack):
        return _why_attack(command, action, view, world.subgoals)
    goal = world.subgoals and goal_hints.why_act(world, world.subgoals, command, _named(unit))
    if goal and isinstance(command, c.FireAtCell | c.Scan):
        return goal
    if isinstance(command, c.FireAtCell):
        use = "smoke" if "smoke" in cell_traits(unit, command.card) else "demolition"
        card = unit.design.mounts[command.card].card.name
        return Phrase(f"advice.{use}", unit=_named(unit), card=card)
    if isinstance(command, c.Scan):
        key = "advice.scan_for_friends" if action.score >= WORTH_SAYING else "advice.scan"
        return Phrase(key, unit=_named(unit))
    shots = prospects.shots(view, unit, [command.seat], view.enemies)
    if not (hurt := max((each.hurt for each in shots), default=None)):
        why = Phrase("advice.why.harmless" if shots else "advice.why.no_target")
    else:
        limited = all(each.shot.weapon.uses for each in shots if each.hurt)
        key = "advice.why.save_uses" if limited else "advice.why.lie_low"
        why = goal or Phrase(key, percent=percent(hurt))
    key = "advice.evade" if isinstance(command, c.Evade) else "advice.pass"
    return Phrase(key, unit=_named(unit), why=why)


def _why_attack(
    attack: c.Attack, action: RatedAction, view: View, subgoals: Subgoals | None
) -> Phrase:
    forecast = Forecast(shot := view.shot(attack), view.units.values())
    target, aim = shot.target, attack.aimed_at
    name, left = shot.mount.card.name, shot.attacker.uses_left(attack.weapon)
    return Phrase(
        "advice.aim" if aim else "advice.attack",
        unit=_named(shot.attacker),
        target=_named(target),
        weapon=name if left is None else Phrase("advice.limited", weapon=name, n=left),
        location=target.design.frame.sheet.by_id[aim].name if aim else "",
        percent=percent(forecast.hurt),
        why=next(_merits(forecast, action, view, subgoals)),
    )


def _merits(
    forecast: Forecast, action: RatedAction, view: View, subgoals: Subgoals | None
) -> Iterator[Phrase]:
    """What can truly be said for a shot, the most telling first."""
    shot, split = forecast.shot, forecast.split
    target, aim = shot.target, shot.aimed_at
    if not forecast.hurt:
        yield Phrase("advice.why.nothing_better")
    if subgoals and (goal := goal_hints.why_target(subgoals, target)):
        yield goal
    if aim and not neighbours(target, aim):
        yield Phrase("advice.why.bare")
    if (
        aim
        and not shields(target, aim)
        and Forecast(replace(shot, aimed_at=None)).split[Effect.GUARD]
    ):
        yield Phrase("advice.why.unguarded")
    if kill := forecast.kill(forced=True):
        yield Phrase("advice.why.kill", percent=percent(kill))
    if split[Effect.GUARD] and action.draws >= WORTH_SAYING:
        yield Phrase("advice.why.draw")
    if kill := forecast.kill(forced=False):
        yield Phrase("advice.why.finish", percent=percent(kill))
    if target.design.leader and view.victory.leader_ends_it:
        yield Phrase("advice.why.their_leader")
    others = prospects.shots(view, shot.attacker, [shot.seat], view.enemies)
    if all(forecast.hurt >= each.hurt for each in others):
        yield Phrase("advice.why.best_shot")
    if split[Effect.GUARD] == forecast.hurt:
        yield Phrase("advice.why.draw")
    yield Phrase("advice.why.costly", percent=percent(forecast.hurt - split[Effect.GUARD]))


def _why_defend(choice: c.Defend, view: View) -> Phrase:
    hit = view.hit
    mounts, result = hit.target.design.mounts, hit.result(choice)
    kept = [each for each in hit.results if not each.cards_lost]
    if choice.sacrifice is not None:
        instead = min(kept, key=lambda each: each.loss)
        saves = "unit" if not instead.durability else "pilot" if instead.knock_outs else "hull"
        card = mounts[choice.sacrifice].card.name
        return Phrase(f"advice.sacrifice.{saves}", card=card, n=instead.loss)
    if not result.durability:
        return Phrase("advice.give_up")
    out = Phrase("advice.knocked_out") if result.knock_outs else ""
    if choice.guard is not None:
        key = "advice.guard_some" if result.loss else "advice.guard"
        return Phrase(key, card=mounts[choice.guard].card.name, n=result.loss, out=out)
    location = hit.target.design.frame.sheet.by_id[choice.location].name
    if not result.loss:
        return Phrase("advice.take_nothing", location=location)
    guards = any(each.choice.guard is not None for each in kept)
    key = "advice.keep_shield" if guards else "advice.take"
    return Phrase(key, location=location, n=result.loss, out=out)


def _why_prepare(command: Command, view: View) -> Phrase:
    match command:
        case c.PlaceObstacle(id):
            card = next(card for card in view.obstacle_cards if card.id == id)
            if card.hidden:
                return Phrase("advice.obstacle.mine", card=card.name)
            terrain = view.board.terrains[card.terrain]
            use = "wall" if terrain.blocks_sight else "cover" if terrain.cover else "slow"
            return Phrase(f"advice.obstacle.{use}", card=card.name)
        case c.Deploy(number):
            unit, subgoals = view.squad[number], subgoals_of(view)
            if subgoals and (subgoal := subgoal_to_deploy_for(unit, subgoals)):
                return goal_hints.for_subgoal(subgoals, subgoal, "deploy", unit=_named(unit))
            key = "advice.deploy" if view.board.objectives else "advice.deploy_forward"
            return Phrase(key, unit=_named(unit))
    return Phrase("advice.deployed" if view.friends else "advice.no_obstacle")
