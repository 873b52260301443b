"""A hint's reason, where it is one of a scenario's goals."""

from game.ai.destinations import Destination
from game.ai.moving import RatedMove
from game.ai.prizes import of_demolishing, prized_places, reason_to_stay_unseen, scan_for
from game.ai.subgoals import Subgoal, Subgoals
from game.ai.world import World
from game.battle import commands as c
from game.battle.cell_shots import CellShot
from game.battle.grid import Footprint
from game.battle.scenario import conditions as when
from game.battle.units import Unit
from game.referee.words import Phrase


def for_subgoal(subgoals: Subgoals, subgoal: Subgoal, why: str, **values: object) -> Phrase:
    goal = subgoal.goal
    whose = "advice.goal.ours" if goal.winner is subgoals.view.side else "advice.goal.theirs"
    return Phrase(f"advice.goal.{why}", goal=Phrase(whose, text=goal.text), **values)


def why_move(
    world: World, unit: Unit, to: Destination, best: RatedMove, others: list[RatedMove]
) -> tuple[float, Phrase | None]:
    """With what the move gains by it over the others."""
    if not (subgoals := world.subgoals):
        return 0, None
    grid = world.geometry.grid
    at_once = best.goals - sum(move.goals for move in others) / len(others)
    for cells, prize, subgoal in prized_places(world, subgoals, world.combatant(unit)):
        if prize > 0 and cells & grid.bit(best.to):
            why = "in_range" if isinstance(subgoal.part, when.Demolished) else "there"
            return at_once, for_subgoal(subgoals, subgoal, why)
    if at_once > 0 and (secret := reason_to_stay_unseen(subgoals, unit)):
        return at_once, for_subgoal(subgoals, secret, "unseen")
    now, then = to.walk[unit.place.cell], to.walk[best.to]
    if not to.subgoal or then >= max(now, to.enough + 1):
        return 0, None
    nearer = max(now, to.enough) - max(then, to.enough)
    return to.pull * nearer, for_subgoal(subgoals, to.subgoal, to.why)


def why_target(subgoals: Subgoals, target: Unit) -> Phrase | None:
    """What its enemy gains by its fall."""
    subgoal = max(subgoals.all, key=lambda it: subgoals.part_in(it, target), default=None)
    if not subgoal:
        return None
    why = "target" if isinstance(subgoal.part, when.Destroyed) else "threat"
    return for_subgoal(subgoals, subgoal, why) if subgoals.part_in(subgoal, target) else None


def why_act(
    world: World,
    subgoals: Subgoals,
    command: c.FireAtCell | c.Scan | c.Evade | c.Pass,
    named: Phrase,
) -> Phrase | None:
    """For a scan or a demolition the whole line, and else why it holds its fire."""
    view = subgoals.view
    unit = view.squad[command.unit]
    match command:
        case c.FireAtCell(_, _, card, cell):
            demolished = CellShot(view.board, unit, card).demolished(cell)
            if subgoal := of_demolishing(subgoals, unit, demolished)[1]:
                name = unit.design.mounts[card].card.name
                return for_subgoal(subgoals, subgoal, "fire", unit=named, card=name)
        case c.Scan(_, _, cell):
            foes = world.combatants[view.side.enemy]
            blip = min(foes, key=lambda foe: foe.place.distance(Footprint(*cell)))
            if subgoal := scan_for(subgoals, blip.unit)[1]:
                return for_subgoal(subgoals, subgoal, "scan", unit=named)
        case _ if subgoal := reason_to_stay_unseen(subgoals, unit):
            return for_subgoal(subgoals, subgoal, "silent")
    return None
