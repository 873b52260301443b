"""Players that misbehave, for workers to import."""

import os
import time
from random import Random
from typing import ClassVar

from game.ai.rookie import Rookie
from game.battle.commands import Attack, Deploy, Evade, Pass, Scan, Stay
from game.battle.decisions import ActionCall, DeploymentCall


class Fragile(Rookie):
    """Fails in about half of its games."""

    def choose(self, decision, view):
        if Random(self.seed).random() < 0.5 and view.turn:
            self.fail()
        return super().choose(decision, view)

    def fail(self):
        raise ZeroDivisionError("on purpose")


class Fatal(Fragile):
    def fail(self):
        os._exit(3)


class Illegal(Rookie):
    def choose(self, decision, view):
        return Stay(99)


class Fidget(Rookie):
    """Puts the same unit down for ever."""

    def choose(self, decision, view):
        if isinstance(decision, DeploymentCall) and view.friends:
            return Deploy(view.friends[0].id.number, view.friends[0].place.cell)
        return super().choose(decision, view)


class Stuck(Rookie):
    def choose(self, decision, view):
        time.sleep(3600)


class Mute:
    def __init__(self, seed):
        self.seed = seed


class ByTheTable(Rookie):
    """Knows just the commands of the first release, and fails at any other."""

    worth: ClassVar = {Attack: 3, Scan: 2, Evade: 1, Pass: 0}

    def choose(self, decision, view):
        if type(decision) is ActionCall:
            return max(decision.options(view), key=lambda it: self.worth[type(it)])
        return super().choose(decision, view)


class AsksForMore(ByTheTable):
    fires_at_cells = True
