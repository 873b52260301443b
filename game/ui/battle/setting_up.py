"""Placing obstacles, and deploying."""

from game.ui.battle.deploying import DeploymentPrompt as DeploymentPrompt
from game.ui.battle.obstacles import ObstaclePrompt as ObstaclePrompt
