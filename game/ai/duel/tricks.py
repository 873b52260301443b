"""A player that leaves one kind of choice to habit, to show what that choice is worth."""

from game.ai.duel.rookie import Rookie
from game.ai.duel.veteran import Veteran
from game.duel.decisions import StanceCall
from game.duel.views import View
from game.referee.decisions import Command, Decision


class RoteStances(Veteran):
    """Approaches whenever it has a melee weapon, and never withdraws."""

    def choose(self, decision: Decision[View], view: View) -> Command:
        by_rote = isinstance(decision, StanceCall)
        return Rookie(0).choose(decision, view) if by_rote else super().choose(decision, view)
