"""Where each unit of a side is headed: a goal, an objective of its own, or the fight."""

from collections.abc import Container, Mapping
from functools import partial
from math import fsum
from typing import NamedTuple

from game.ai.assignments import assignments
from game.ai.lazy_dict import LazyDict
from game.ai.subgoals import Subgoal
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
CONTESTING = 7
"""A unit so near to an objective has a say in who holds it."""


class Destination(NamedTuple):
    cells: Cells
    walk: Mapping[Cell, int]
    """How far each place is from those cells."""
    pull: float
    """What a step towards it is worth."""
    enough: int
    """The distance at which the pull ends."""
    why: str
    subgoal: Subgoal | None = None
    searching: bool = False
    """Whether it must find the enemy to win."""


def destinations(world: World, side: Side) -> Mapping[UnitId, Destination]:
    """Each is worked out when it is asked for."""
    geometry = world.geometry
    assigned = assignments(world, world.subgoals, side) if world.subgoals else {}
    posts = _for_objectives(world, side, assigned) if world.score_counts else {}
    units = {each.unit.id: each for each in world.combatants[side]}
    fight = LazyDict(partial(_where_to_fight, world))

    def of(id: UnitId) -> Destination:
        me = units[id]
        if assignment := assigned.get(id):
            walk = geometry.approach(me.unit, assignment.cells)
            return Destination(assignment.cells, walk, *assignment[1:])
        if id in posts:
            cells, objective = (
                geometry.objective_cells[posts[id]],
                geometry.board.objectives[posts[id]],
            )
            pull = OBJECTIVE_PULL * objective.points / me.pace
            return Destination(cells, geometry.walk(me.unit, cells), pull, 0, "objective")
        (cells, why), pull = fight[side], FIGHT_PULL * (1 - 0.2 * world.advantages[side])
        return Destination(cells, geometry.approach(me.unit, cells), pull, CLOSE_ENOUGH, why)

    return LazyDict(of)


def _for_objectives(world: World, side: Side, busy: Container[UnitId]) -> dict[UnitId, int]:
    """One unit for each objective that pays more than the unit would do elsewhere."""
    turns, prizes, offers = min(world.left + 1, 6), [], []
    ours, theirs = world.combatants[side], world.combatants[side.enemy]
    for objective, spot in zip(world.geometry.board.objectives, world.geometry.spots, strict=True):
        near = world.geometry.around[spot, CONTESTING]
        foes = fsum([each.sure for each in theirs if each.cells & near])
        friends = fsum([each.sure for each in ours if each.cells & near])
        prizes.append(objective.points / (1 + max(foes - max(friends, 1), 0) / 2))
    for each in ours:
        valuation, id = each.valuation, each.unit.id
        if not valuation.awake or id in busy:
            continue
        missed, peril = FIRE_MISSED * valuation.fire, LEADER_ON_OBJECTIVE * bool(valuation.leading)
        for index, late in enumerate(each.to_objectives):
            away = late + 1 if late + 1 < turns else turns
            if (gain := prizes[index] * (turns - late) - missed * away - peril) > 0:
                offers.append((-gain, index, id))
    found: dict[UnitId, int] = {}
    for _, index, id in sorted(offers):
        if id not in found and index not in found.values():
            found[id] = index
    return found


def _where_to_fight(world: World, side: Side) -> tuple[Cells, str]:
    """One destination for all who fight, so that they arrive together."""
    geometry, own, foes = world.geometry, world.combatants[side], world.combatants[side.enemy]
    if not foes:
        return geometry.board.zones[side.enemy], "search"
    spots = geometry.spots if world.score_counts else []
    places = [each.place for each in own]
    advantage = world.advantages[side]

    def from_us(place: Footprint) -> float:
        return sum(map(place.distance, places)) / len(own)

    def from_objectives(place: Footprint) -> int:
        return min(map(place.distance, spots), default=0)

    def remoteness(foe: Combatant) -> float:
        # When far behind, only the leader's fall can still win.
        prize = (8 if advantage == -2 else 2) if foe.valuation.decisive else 0
        return from_us(foe.place) + from_objectives(foe.place) / 2 - prize - 4 * foe.sure

    foe = min(foes, key=remoteness)
    if advantage >= 0 and from_objectives(foe.place) > world.styles[side].guarded_range:
        nearest = min(spots, key=lambda spot: from_us(spot) + sum(map(spot.distance, spots)) / 2)
        return geometry.grid.under(nearest), "rally"
    return geometry.grid.under(foe.place), "close_in" if foe.sure == 1 else "search"
