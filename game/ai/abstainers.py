"""`veteran` without one of the game's choices, to measure what that choice is worth.

The simulator takes them as any player of one's own, such as `game.ai.abstainers:NeverAims`.
"""

from game.ai.veteran import Veteran, weigh_actions
from game.ai.world import world_of
from game.battle import commands as c
from game.battle.decisions import ActionCall, ObstacleCall
from game.battle.views import View
from game.referee.decisions import Command, Decision


class NeverAims(Veteran):
    def act(self, decision: ActionCall, view: View) -> Command:
        actions = (it.command for it in weigh_actions(decision, view, world_of(view), 0))
        return next(it for it in actions if not (isinstance(it, c.Attack) and it.aimed_at))


class NeverScans(Veteran):
    def act(self, decision: ActionCall, view: View) -> Command:
        actions = (it.command for it in weigh_actions(decision, view, world_of(view), 0))
        return next(it for it in actions if not isinstance(it, c.Scan))


class NeverFortifies(Veteran):
    def choose(self, decision: Decision[View], view: View) -> Command:
        return c.Ready() if isinstance(decision, ObstacleCall) else super().choose(decision, view)
