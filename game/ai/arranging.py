"""A sensible set-up: `rookie`'s own, and the one that "arrange for me" gives."""

from random import Random

from game.battle.commands import Deploy, PlaceObstacle, Ready
from game.battle.decisions import DeploymentCall, ObstacleCall
from game.battle.grid import Cell, Cells, Grid
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command


def centre(grid: Grid, cells: Cells) -> tuple[float, float]:
    xs, ys = zip(*grid.each(cells), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _apart(one: tuple[float, float], other: tuple[float, float]) -> float:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def place_obstacle(decision: ObstacleCall, view: View, random: Random) -> Command:
    """Cover near the objectives, and what slows or hides a little further out, across the way."""
    board, grid = view.board, view.board.grid
    home, away = (centre(grid, board.zones[side]) for side in (view.side, view.side.enemy))
    objectives = [centre(grid, grid.of(each.cells)) for each in board.objectives] or [home]
    objective = objectives[len(view.obstacles) % len(objectives)]
    mines = {card.id for card in view.obstacle_cards if card.hidden}
    placements = (each for each in decision.candidates(view) if isinstance(each, PlaceObstacle))
    options = [each for each in placements if each.card not in mines]
    if not options:
        return Ready()
    wanted = random.choice(sorted({each.card for each in options}))
    card = next(card for card in view.obstacle_cards if card.id == wanted)
    gap = 2 if board.terrains[card.terrain].cover else 4
    axis = 0 if abs(home[0] - away[0]) >= abs(home[1] - away[1]) else 1

    def badness(option: PlaceObstacle) -> float:
        cells = card.cells(option.corner, option.quarter_turns)
        depth = len({cell[axis] for cell in cells})
        in_zone = (grid.of(cells) & board.zones[view.side]).bit_count()
        off = sum(abs(_apart(cell, objective) - gap) for cell in cells) / len(cells)
        return off + 2 * depth + 3 * in_zone + random.random()

    ranked = sorted((each for each in options if each.card == wanted), key=badness)
    return next((each for each in ranked[:40] if not decision.refusal(each, view)), Ready())


def deploy(decision: DeploymentCall, view: View, random: Random) -> Command:
    """The largest first; the leader at the back, and the others forward and spread out."""
    waiting = [unit for unit in view.squad.values() if not unit.deployed]
    if not waiting:
        return Ready()
    unit: Unit = max(waiting, key=lambda each: each.place.size)
    grid, middle = view.board.grid, (unit.place.size - 1) / 2
    away = centre(grid, view.board.zones[view.side.enemy])

    def badness(cell: Cell) -> float:
        place = unit.place.at(cell)
        to_enemy = _apart((cell[0] + middle, cell[1] + middle), away)
        crowd = sum(place.distance(friend.place) <= 1 for friend in view.friends)
        return (-to_enemy if unit.design.leader else to_enemy) + 2 * crowd + 3 * random.random()

    ranked = sorted(grid.each(decision.places(view, unit)), key=badness)
    options = (Deploy(unit.id.number, cell) for cell in ranked)
    legal = next((each for each in options if not decision.refusal(each, view)), None)
    return legal or decision.options(view)[0]
