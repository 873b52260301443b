"""A hint's reason, where it is one of a scenario's goals."""

from game.ai.aims import Aim, Aims
from game.ai.destinations import Destination
from game.ai.moving import RatedMove
from game.ai.prizes import of_levelling, prized_places, reason_to_stay_unseen, scan_for
from game.ai.world import World
from game.battle import commands as c
from game.battle.cell_shots import CellShot
from game.battle.grid import Footprint
from game.battle.scenario import conditions as when
from game.battle.units import Unit
from game.referee.words import Phrase


def for_aim(aims: Aims, aim: Aim, why: str, **values: object) -> Phrase:
    whose = "advice.goal.ours" if aim.goal.winner is aims.view.side else "advice.goal.theirs"
    return Phrase(f"advice.goal.{why}", goal=Phrase(whose, text=aim.goal.text), **values)


def why_move(
    world: World, unit: Unit, to: Destination, best: RatedMove, others: list[RatedMove]
) -> tuple[float, Phrase | None]:
    """With what the move gains by it over the others."""
    if not (aims := world.aims):
        return 0, None
    grid = world.geometry.grid
    at_once = best.goals - sum(move.goals for move in others) / len(others)
    for cells, prize, aim in prized_places(world, aims, world.combatant(unit)):
        if prize > 0 and cells & grid.bit(best.to):
            why = "in_range" if isinstance(aim.part, when.Demolished) else "there"
            return at_once, for_aim(aims, aim, why)
    if at_once > 0 and (secret := reason_to_stay_unseen(aims, unit)):
        return at_once, for_aim(aims, secret, "unseen")
    now, then = to.walk[unit.place.cell], to.walk[best.to]
    if not to.aim or then >= max(now, to.enough + 1):
        return 0, None
    return to.pull * (max(now, to.enough) - max(then, to.enough)), for_aim(aims, to.aim, to.why)


def why_target(aims: Aims, target: Unit) -> Phrase | None:
    """What its enemy gains by its fall."""
    if not (aim := max(aims.all, key=lambda it: aims.part_in(it, target), default=None)):
        return None
    why = "target" if isinstance(aim.part, when.Destroyed) else "threat"
    return for_aim(aims, aim, why) if aims.part_in(aim, target) else None


def why_act(
    world: World, aims: Aims, command: c.FireAtCell | c.Scan | c.Evade | c.Pass, named: Phrase
) -> Phrase | None:
    """For a scan or a demolition the whole line, and else why it holds its fire."""
    view = aims.view
    unit = view.squad[command.unit]
    match command:
        case c.FireAtCell(_, _, card, cell):
            levelled = CellShot(view.board, unit, card).demolished(cell)
            if aim := of_levelling(aims, unit, levelled)[1]:
                name = unit.design.mounts[card].card.name
                return for_aim(aims, aim, "fire", unit=named, card=name)
        case c.Scan(_, _, cell):
            foes = world.combatants[view.side.enemy]
            blip = min(foes, key=lambda foe: foe.place.distance(Footprint(*cell)))
            if aim := scan_for(aims, blip.unit)[1]:
                return for_aim(aims, aim, "scan", unit=named)
        case _ if aim := reason_to_stay_unseen(aims, unit):
            return for_aim(aims, aim, "silent")
    return None
