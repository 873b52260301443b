"""Deployment, chosen from the routes and the objectives of the map at hand."""

from random import Random

from game.ai.geometry import Geometry, geometry_of
from game.ai.subgoals import Subgoal, Subgoals, subgoals_of
from game.ai.valuation import valuer_of
from game.battle.commands import Deploy, Ready
from game.battle.decisions import DeploymentCall
from game.battle.grid import Cells, Footprint
from game.battle.scenario.conditions import Destroyed, InArea, Sighted
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command


def deploy(decision: DeploymentCall, view: View, random: Random) -> Command:
    """The largest first. The quickest face the outlying objectives, and the rest the middle one."""
    waiting = [unit for unit in view.squad.values() if not unit.deployed]
    if not waiting:
        return Ready()
    unit = max(waiting, key=lambda each: (each.place.size, -view.numbers(each).speed.total))
    geometry = geometry_of(view.board)
    walk = geometry.walk(unit, _goal(unit, view, geometry))
    places = geometry.grid.each(decision.places(view, unit))
    ranked = sorted(places, key=lambda cell: walk[cell] + 1.5 * random.random())
    options = (Deploy(unit.id.number, cell) for cell in ranked)
    legal = next((each for each in options if not decision.refusal(each, view)), None)
    return legal or decision.options(view)[0]


def _goal(unit: Unit, view: View, geometry: Geometry) -> Cells:
    if (subgoals := subgoals_of(view)) and (found := subgoal_to_deploy_for(unit, subgoals)):
        return _place_for(found, unit, geometry)
    if not geometry.objective_cells:
        return view.board.zones[view.side.enemy]
    spots = {
        cells: Footprint(*next(geometry.grid.each(cells))) for cells in geometry.objective_cells
    }
    middle, *outlying = sorted(spots, key=lambda at: sum(map(spots[at].distance, spots.values())))

    def missed(each: Unit) -> float:
        fire = valuer_of(each.design, view.board, view.rules).valuation(each, 1, 1, 0).fire
        return fire - view.numbers(each).speed.total

    runners = sorted((each for each in view.squad.values() if not each.design.leader), key=missed)
    return dict(zip((each.id for each in runners), outlying, strict=False)).get(unit.id, middle)


def subgoal_to_deploy_for(unit: Unit, subgoals: Subgoals) -> Subgoal | None:
    """An area that it must reach, its being hunted, or else one of the areas in dispute."""
    side = unit.id.side
    for subgoal in sorted(subgoals.all, key=lambda each: not each.cells):
        match subgoal.part:
            case InArea(_, units) if not subgoal.is_trap and subgoals.is_among(unit, units):
                return subgoal
            case Sighted(units) if subgoal.side is not side and subgoals.is_among(unit, units):
                return subgoal
            case Destroyed(units) if units.name and subgoal.side is not side:
                if subgoals.is_among(unit, units) and subgoals.favoured is side:
                    return subgoal
    areas = subgoals.for_areas
    return areas[unit.id.number % len(areas)] if areas else None


def _place_for(subgoal: Subgoal, unit: Unit, geometry: Geometry) -> Cells:
    """Its area, or for one that is hunted the far end of its zone."""
    if subgoal.cells:
        return subgoal.cells
    grid, side, zones = geometry.grid, unit.id.side, geometry.board.zones
    away = geometry.walk(unit, zones[side.enemy])
    return grid.bit(max(grid.each(zones[side]), key=away.__getitem__))
