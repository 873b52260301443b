"""Players that misbehave, for workers to import."""

import os
import time
from random import Random

from game.ai.rookie import Rookie
from game.battle.commands import Deploy, Stay
from game.battle.decisions import DeploymentCall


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
