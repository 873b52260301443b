"""Obstacles and deployment, chosen from the routes and the objectives of the map at hand."""

from functools import reduce
from math import fsum
from operator import or_
from random import Random

from game.ai.geometry import Geometry, geometry_of
from game.ai.lazy_dict import LazyDict
from game.ai.valuation import valuer_of
from game.battle.board import Terrain
from game.battle.commands import Deploy, PlaceObstacle, Ready
from game.battle.decisions import DeploymentCall, ObstacleCall
from game.battle.grid import Cell, Cells, Footprint
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command

SITES, TRIES = 10, 12
FIRING_RANGE = 6


def place_obstacle(decision: ObstacleCall, view: View, random: Random) -> Command:
    """The placement that does most for its cost, while any does good."""
    geometry, grid = geometry_of(view.board), view.board.grid
    allowed = grid.all
    for barred in view.no_obstacles.values():
        allowed &= ~barred
    terrain_worth = _TerrainWorth(view, geometry)
    near = allowed & grid.within(reduce(or_, terrain_worth.goals), FIRING_RANGE + 2) or allowed
    cards = [card for card in view.obstacle_cards if card.cost <= view.budget and not card.hidden]
    offers = []
    for terrain in dict.fromkeys(card.terrain for card in cards):
        placed = view.board.terrains[terrain]
        worth = {cell: terrain_worth.worth(cell, placed) for cell in grid.each(near)}
        sites = sorted(worth, key=worth.__getitem__, reverse=True)[:SITES]
        for card in (card for card in cards if card.terrain == terrain):
            for shape, turns in {card.cells((0, 0), n): n for n in (3, 2, 1, 0)}.items():
                for x, y in dict.fromkeys((x - dx, y - dy) for x, y in sites for dx, dy in shape):
                    cells = [(x + dx, y + dy) for dx, dy in shape]
                    if all(cell in worth for cell in cells):
                        gain = fsum(worth[cell] for cell in cells) / max(card.cost, 0.5)
                        offer = PlaceObstacle(card.id, (x, y), turns)
                        offers.append((gain * random.uniform(0.8, 1.2), offer))
    offers.sort(key=lambda each: -each[0])
    good = (offer for gain, offer in offers[:TRIES] if gain > 0)
    return next((offer for offer in good if not decision.refusal(offer, view)), Ready())


class _TerrainWorth:
    """What a new terrain on a cell would do for the defender."""

    def __init__(self, view: View, geometry: Geometry) -> None:
        self.view, self.geometry = view, geometry
        board = view.board
        self.goals = geometry.objective_cells or [board.zones[view.side]]
        self._spots = [Footprint(*next(board.grid.each(goal))) for goal in self.goals]
        walker = min(view.squad.values(), key=lambda unit: unit.place.size)
        self._type = walker.design.frame.type
        self._to_goals = [geometry.walk(walker, goal) for goal in self.goals]
        self._to_zones = [
            geometry.walk(walker, board.zones[s]) for s in (view.side, view.side.enemy)
        ]
        self._shortest = [
            [min(walk[cell] for cell in board.grid.each(goal)) for goal in self.goals]
            for walk in self._to_zones
        ]
        self._placed = [cell for each in view.obstacles for cell in each.cells]
        self._facts = LazyDict(self._work_out)

    def _work_out(self, cell: Cell) -> tuple[float, float, float, float]:
        """How well it commands the objectives, how much each side walks there, and crowding."""
        place = Footprint(*cell)
        command = fsum(
            1 - place.distance(spot) / (FIRING_RANGE + 3)
            for spot in self._spots
            if place.distance(spot) <= FIRING_RANGE + 2 and self.geometry.lines[spot, place]
        )
        ours, theirs = (
            max(
                max(0, 1 - (walk[cell] + to_goal[cell] - least) / 4)
                for to_goal, least in zip(self._to_goals, shortest, strict=True)
            )
            for walk, shortest in zip(self._to_zones, self._shortest, strict=True)
        )
        crowd = sum(abs(cell[0] - x) + abs(cell[1] - y) <= 2 for x, y in self._placed)
        return command, ours, theirs, crowd

    def worth(self, cell: Cell, terrain: Terrain) -> float:
        command, ours, theirs, crowd = self._facts[cell]
        old = self.view.board.terrain_at(cell)
        assert old is not None
        cost = terrain.cost_for(self._type)
        slows = 4 if cost is None else cost - (old.cost_for(self._type) or 1)
        worth = 0.15 * slows * (theirs - ours)
        if cost is not None:
            worth += (terrain.cover - old.cover) * command / (1 + crowd / 2)
        if terrain.blocks_sight:
            # A wall to shelter behind is of use only where it masks no fire of the side's own.
            worth += 0.2 * (1 - ours) - 0.2 * command
        return worth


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
