"""The faces of real dice, as far as a person has entered them."""

from collections.abc import Callable
from functools import partial

from game.referee.decisions import Faces, Roll
from game.ui.kit.canvas import Action


class RealDice:
    """Each action is None while it cannot be taken, which greys out its button."""

    def __init__(self, roll: Roll, answer: Callable[[Faces], None]) -> None:
        self._count, self._answer = roll.dice, answer
        self.faces: list[int] = []

    def entering(self, face: int) -> Action | None:
        return partial(self.faces.append, face) if len(self.faces) < self._count else None

    def clearing(self) -> Action | None:
        return self.faces.clear if self.faces else None

    def answering(self) -> Action | None:
        complete = len(self.faces) == self._count
        return partial(self._answer, Faces(tuple(self.faces))) if complete else None
