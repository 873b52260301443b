"""The player that picks any legal option."""

from random import Random
from typing import Any

from game.referee.decisions import Command, Decision
from game.referee.dice import derive


def chance(seed: int, view: Any) -> Random:
    """Drawn from the view and not from memory, so that a player does the same after a load."""
    return Random(derive(seed, len(view.events)))


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, decision: Decision[Any], view: Any) -> Command:
        # Drawing until one is legal is as even as drawing from the legal ones, and checks fewer.
        candidates, random = decision.candidates(view), chance(self.seed, view)
        left = list(range(len(candidates)))
        while decision.refusal(command := candidates[left.pop(random.randrange(len(left)))], view):
            pass
        return command
