"""Deployment, chosen from the routes and the objectives of the map at hand."""

from random import Random

from game.ai.aims import Aims, aims_of
from game.ai.geometry import Geometry, geometry_of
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
    if (aims := aims_of(view)) and (goal := _for_aims(unit, aims, geometry)):
        return goal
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


def _for_aims(unit: Unit, aims: Aims, geometry: Geometry) -> Cells:
    """The area that it must reach, the far end if it is hunted, or else an area in dispute."""
    grid, side, zones = geometry.grid, unit.id.side, geometry.board.zones
    for aim in sorted(aims.all, key=lambda each: not each.cells):
        match aim.part:
            case InArea(_, units) if not aim.is_trap and aims.is_among(unit, units):
                return aim.cells
            case Destroyed(units) | Sighted(units) if units.name and aim.side is not side:
                if aims.is_among(unit, units) and aims.favoured is side:
                    away = geometry.walk(unit, zones[side.enemy])
                    return grid.bit(max(grid.each(zones[side]), key=away.__getitem__))
    return aims.areas[unit.id.number % len(aims.areas)] if aims.areas else 0
