"""The defender's obstacles, chosen from the routes and the objectives of the map at hand."""

from collections import Counter
from functools import reduce
from heapq import nlargest
from math import fsum, inf
from operator import or_
from random import Random
from typing import NamedTuple

from game.ai.geometry import Geometry, geometry_of
from game.ai.lazy_dict import LazyDict
from game.ai.subgoals import subgoals_of
from game.battle.blasts import mine_blast
from game.battle.board import Terrain
from game.battle.cards import ObstacleCard
from game.battle.commands import PlaceObstacle, Ready
from game.battle.decisions import ObstacleCall
from game.battle.grid import Cell, Footprint
from game.battle.views import View
from game.referee.decisions import Command

SITES, TRIES = 10, 12
FIRING_RANGE = 6
MINE = 0.8
"""What each point that a mine takes off an enemy is worth."""


def place_obstacle(decision: ObstacleCall, view: View, random: Random) -> Command:
    """The placement that does most for its cost, while any does good."""
    geometry, grid = geometry_of(view.board), view.board.grid
    allowed = grid.all
    for barred in view.no_obstacles.values():
        allowed &= ~barred
    ground = _Ground(view, geometry)
    near = allowed & grid.within(reduce(or_, ground.goals), FIRING_RANGE + 2) or allowed
    cards = [card for card in view.obstacle_cards if card.cost <= view.budget]
    offers = []
    cells, worths = list(grid.each(near)), dict[object, dict[Cell, float]]()
    for card in cards:
        if (kind := (card.terrain, card.traits.get("mine"))) not in worths:
            worths[kind] = ground.worths(cells, card)
        worth = worths[kind]
        sites = [it for it in nlargest(SITES, worth, key=worth.__getitem__) if worth[it] > 0]
        for shape, turns in {card.cells((0, 0), n): n for n in (3, 2, 1, 0)}.items():
            for x, y in dict.fromkeys((x - dx, y - dy) for x, y in sites for dx, dy in shape):
                gain = fsum([worth.get((x + dx, y + dy), -inf) for dx, dy in shape])
                if gain > 0:
                    gain *= random.uniform(0.8, 1.2) / max(card.cost, 0.5)
                    offers.append((gain, card.id, (x, y), turns))
    good = (PlaceObstacle(id, corner, turns) for _, id, corner, turns in nlargest(TRIES, offers))
    return next((offer for offer in good if not decision.refusal(offer, view)), Ready())


class _Site(NamedTuple):
    command: float
    """Of the objectives, by fire."""
    ours: float
    theirs: float
    """How near it is to a shortest way of each side's."""
    traffic: float
    """How likely an enemy is to step on this very cell."""
    room: float
    """Less than 1 near other obstacles."""


class _Ground:
    """What an obstacle on each cell would do for the defender."""

    def __init__(self, view: View, geometry: Geometry) -> None:
        self.view, self.geometry = view, geometry
        board = view.board
        subgoals = subgoals_of(view)
        disputed = [it.cells for it in subgoals.for_areas] if subgoals else []
        self.goals = disputed + geometry.objective_cells or [board.zones[view.side]]
        self._spots = [Footprint(*next(board.grid.each(goal))) for goal in self.goals]
        self._walker = walker = min(view.squad.values(), key=lambda unit: unit.place.size)
        self._to_goals = [geometry.walk(walker, goal) for goal in self.goals]
        self._to_zones = [
            geometry.walk(walker, board.zones[s]) for s in (view.side, view.side.enemy)
        ]
        self._shortest = [
            [min(walk[cell] for cell in board.grid.each(goal)) for goal in self.goals]
            for walk in self._to_zones
        ]
        self._crowd = Counter(
            near
            for each in view.obstacles
            for cell in each.cells
            for near in board.grid.each(board.grid.within(board.grid.bit(cell), 2))
        )
        self._sites = LazyDict(self._site)

    def _site(self, cell: Cell) -> _Site:
        place, lines = Footprint(*cell), self.geometry.lines
        own_way, their_way = (walk[cell] for walk in self._to_zones)
        command = ours = theirs = traffic = 0.0
        for spot, walk, own_least, their_least in zip(
            self._spots, self._to_goals, *self._shortest, strict=True
        ):
            distance, to_go = place.distance(spot), walk[cell]
            if distance <= FIRING_RANGE + 2 and lines[spot, place]:
                command += 1 - distance / (FIRING_RANGE + 3)
            detour = their_way + to_go - their_least
            if (own_detour := own_way + to_go - own_least) < 4:
                ours = max(ours, 1 - own_detour / 4)
            if detour < 12:
                theirs = max(theirs, 1 - detour / 4)
                # All ways meet at an objective, and the fighting goes on round it.
                traffic += (1 - detour / 12) / (1 + to_go)
        return _Site(command, ours, theirs, traffic, 1 / (1 + self._crowd[cell] / 2))

    def worths(self, cells: list[Cell], card: ObstacleCard) -> dict[Cell, float]:
        if not card.hidden:
            terrain = self.view.board.terrains[card.terrain]
            return {cell: self._worth(cell, terrain) for cell in cells}
        blast = mine_blast(self.view.rules, card.traits["mine"], self._walker).penetration.total
        sites = {cell: self._sites[cell] for cell in cells}
        return {cell: MINE * blast * site.traffic * site.room for cell, site in sites.items()}

    def _worth(self, cell: Cell, terrain: Terrain) -> float:
        command, ours, theirs, _, room = self._sites[cell]
        old, kind = self.view.board.terrain_at(cell), self._walker.design.frame.type
        assert old is not None
        cost = terrain.cost_for(kind)
        slows = 4 if cost is None else cost - (old.cost_for(kind) or 1)
        worth = 0.15 * slows * (theirs - ours)
        if cost is not None:
            worth += (terrain.cover - old.cover) * command * room
        if terrain.blocks_sight:
            # A wall to shelter behind is of use only where it masks no fire of the side's own.
            worth += 0.2 * (1 - ours) - 0.2 * command
        return worth
