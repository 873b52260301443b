"""Where each unit of a side is headed: an objective of its own, or the fight."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from game.ai.world import Combatant, World
from game.battle.grid import Cell, Cells, Footprint
from game.battle.units import UnitId
from game.referee.sides import Side

OBJECTIVE_PULL = 0.65
FIGHT_PULL = 0.5
FIRE_MISSED = 0.4
"""The share of a unit's fire that is lost to the fight while it goes for an objective."""
LEADER_ON_OBJECTIVE = 6.0
CLOSE_ENOUGH = 3
GUARDED_RANGE = 8
"""A side that is ahead does not chase what is further than this from every objective."""


class Destination(NamedTuple):
    walk: Mapping[Cell, int]
    """How far each place is from the goal."""
    pull: float
    """What a step towards it is worth."""
    enough: int
    """The distance at which the pull ends."""
    why: str


def destinations(world: World, side: Side) -> dict[UnitId, Destination]:
    found = _for_objectives(world, side)
    goal, why = _where_to_fight(world, side)
    pull = FIGHT_PULL * (1 - 0.2 * world.advantages[side])
    for each in world.combatants[side]:
        if each.unit.id not in found:
            walk = world.geometry.approach(each.unit, goal)
            found[each.unit.id] = Destination(walk, pull, CLOSE_ENOUGH, why)
    return found


def _for_objectives(world: World, side: Side) -> dict[UnitId, Destination]:
    """One unit for each objective that pays more than the unit would do elsewhere."""
    geometry, offers = world.geometry, []
    turns = min(world.left + 1, 6)
    for index, objective in enumerate(geometry.board.objectives):
        spot = Footprint(*objective.cells[len(objective.cells) // 2])
        foes, friends = (
            fsum(p.sure for p in world.combatants[whose] if p.place.distance(spot) <= 7)
            for whose in (side.enemy, side)
        )
        odds = 1 / (1 + max(foes - max(friends, 1), 0) / 2)
        for number, each in enumerate(world.combatants[side]):
            valuation = each.valuation
            if not valuation.awake:
                continue
            walk, pace = geometry.walk(each.unit, geometry.objective_cells[index]), _pace(each)
            late = max(walk[each.place.cell] / pace - each.unit.to_move, 0)
            gain = objective.points * (turns - late) * odds
            gain -= FIRE_MISSED * valuation.fire * min(late + 1, turns)
            gain -= LEADER_ON_OBJECTIVE * bool(valuation.leading)
            pull = OBJECTIVE_PULL * objective.points / pace
            offers.append((-gain, index, number, Destination(walk, pull, 0, "objective")))
    found: dict[UnitId, Destination] = {}
    manned = set()
    for loss, index, number, destination in sorted(offers, key=lambda offer: offer[:3]):
        id = world.combatants[side][number].unit.id
        if loss < 0 and index not in manned and id not in found:
            found[id] = destination
            manned.add(index)
    return found


def _pace(me: Combatant) -> float:
    """Dashes are quicker, but go only in straight lines."""
    return (me.valuation.mobility + max(me.valuation.speed, me.valuation.mobility)) / 2


def _where_to_fight(world: World, side: Side) -> tuple[Cells, str]:
    """One goal for all who fight, so that they arrive together."""
    geometry, own, foes = world.geometry, world.combatants[side], world.combatants[side.enemy]
    if not foes:
        return geometry.board.zones[side.enemy], "search"
    spots = [Footprint(*each.cells[0]) for each in geometry.board.objectives]
    advantage = world.advantages[side]

    def from_us(place: Footprint) -> float:
        return sum(each.place.distance(place) for each in own) / len(own)

    def from_objectives(place: Footprint) -> int:
        return min((place.distance(spot) for spot in spots), default=0)

    def remoteness(foe: Combatant) -> float:
        # When far behind, only the leader's fall can still win.
        prize = (8 if advantage == -2 else 2) if foe.valuation.leading else 0
        return from_us(foe.place) + from_objectives(foe.place) / 2 - prize - 4 * foe.sure

    foe = min(foes, key=remoteness)
    if advantage >= 0 and from_objectives(foe.place) > GUARDED_RANGE:
        nearest = min(spots, key=lambda spot: from_us(spot) + sum(map(spot.distance, spots)) / 2)
        return geometry.grid.under(nearest), "rally"
    return geometry.grid.under(foe.place), "close_in" if foe.sure == 1 else "search"
