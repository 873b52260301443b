"""A defender who is not there: a map, and a squad that has dug in on it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.battle.board import Board
from game.battle.cards import ObstacleCard
from game.battle.commands import Deploy, PlaceObstacle, Ready
from game.battle.decisions import ObstacleCall
from game.battle.grid import Cell
from game.battle.house_rules import HouseRules
from game.battle.match import Battle
from game.battle.obstacles import Obstacle
from game.battle.setup import Setup
from game.battle.squads import Design, Squad
from game.battle.views import View


@dataclass(frozen=True)
class Stronghold:
    name: str
    level: str
    """The AI that defends it."""
    rules: HouseRules
    board: Board
    frame_types: tuple[str, ...]
    obstacle_cards: tuple[ObstacleCard, ...]
    squad: Squad
    obstacles: tuple[PlaceObstacle, ...] = ()
    deployment: tuple[Cell, ...] = ()
    """Each unit's top left cell."""

    def setup(self, challenger: Squad | None = None) -> Setup:
        """With no challenger, one that fits any zone and limit stands in."""
        squad = challenger or _nobody(self.squad)
        rules = replace(self.rules, fog=True)  # Without it the deployment would be on show.
        return Setup(self.board, rules, squad, self.squad, self.obstacle_cards, self.frame_types)

    def manned(self, setup: Setup, seed: int) -> Battle:
        """The battle at the challenger's deployment.

        The referee judges each placement afresh. Raises `BadInput` or `IllegalCommand`.
        """
        battle = Battle.begin(setup, seed)
        for obstacle in self.obstacles:
            battle.submit(obstacle)
        if isinstance(battle.pending, ObstacleCall):
            battle.submit(Ready())
        for number, cell in enumerate(self.deployment, 1):
            battle.submit(Deploy(number, cell))
        battle.submit(Ready())
        return battle

    def as_set_up_in(self, view: View) -> Stronghold:
        """With the obstacles and deployment of the defender whose view this is."""
        return replace(
            self,
            obstacles=tuple(map(_placement, view.obstacles)),
            deployment=tuple(unit.place.cell for unit in view.friends),
        )


def _nobody(like: Squad) -> Squad:
    first = like.designs[0]
    pilots = tuple(replace(each, judgement=1) for each in first.pilots[:1])
    return replace(like, designs=(Design(replace(first.frame, size=1), pilots, leader=True),))


def _placement(obstacle: Obstacle) -> PlaceObstacle:
    corner = min(x for x, _ in obstacle.cells), min(y for _, y in obstacle.cells)
    turns = next(n for n in range(4) if obstacle.card.cells(corner, n) == obstacle.cells)
    return PlaceObstacle(obstacle.card.id, corner, turns)
