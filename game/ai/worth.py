"""What is worth having, in points of score: a unit in each condition, a leader, an objective.

Floats are added with `fsum` and never raised to a power, here and in all that builds on this: `sum`
and `**` round differently from one Python or system to the next, and a seed must give one game.
"""

from game.ai.arms import DesignWeapons
from game.battle.board import Objective
from game.battle.units import Unit
from game.referee.caching import lazy

HORIZON = 4
"""Further turns count for nothing: too much happens before them."""
CARD_AS_DURABILITY = 5.0
"""Any card can stop one hit."""
PRESENCE = 1.2
"""For a turn, what any unit is worth as a holder of ground and a drawer of fire."""
WEAR, LATE_WEAR, LEADER_WEAR = 0.66, 0.14, 0.65
"""The shares of worth that wear takes away: evenly, mostly near the end, and of leading."""
LONGEST_OUT = 4
LEADER_WORTH = 52.0
CHANCES = {-2: 0.2, -1: 0.35, 0: 0.5, 1: 0.65, 2: 0.8}
"""Of winning on score, at each advantage. A leader's fall throws that chance away."""
HOLDING = 1.25
"""For each point of an objective: whoever is on it is also likely to keep it."""


def turns_that_count(left: float) -> float:
    """Of those after this one. In three steps, since each step prices every unit anew."""
    return HORIZON if left >= HORIZON - 1 else 1.5 if left else 0


def of_leading(advantage: int) -> float:
    """What a leader is worth beyond its cards: the more, the likelier its side is to win."""
    return LEADER_WORTH / (1 - CHANCES[max(-2, min(advantage, 2))])


def of_holding(objective: Objective) -> float:
    """At the end of this turn."""
    return HOLDING * objective.points


class Worth:
    """Of a unit in one condition, wherever it stands. Its `out_until` counts from a turn 1."""

    def __init__(self, weapons: DesignWeapons, unit: Unit, left: float, leading: float) -> None:
        """`left` is the turns after this one; `leading` is 0 unless a victory rests on it."""
        self.weapons, self.unit, self.left, self.leading = weapons, unit, left, leading
        self.total = self._after([(unit.durability, unit.out_until)], unit.lost)[0]
        self._losses: dict[tuple[int, ...], list[float]] = {}

    def _after(
        self, states: list[tuple[int, tuple[int, ...]]], lost: frozenset[int]
    ) -> list[float]:
        """Without these cards, for each durability and turns that its pilots are out."""
        design, turns = self.unit.design, self.left + 0.5
        full, cost = design.frame.durability, design.cost
        whole = full + CARD_AS_DURABILITY * len(design.mounts)
        given_up = full + CARD_AS_DURABILITY * len(lost)
        lasting, once = self.weapons.usefulness(self.unit, lost)
        # As the end nears, only what the score counts is left.
        counted, urgency = 1 / (1 + self.left / 2), LEADER_WEAR * min(turns / 2, 1)
        found, was, fighting, helpless = [], None, 0.0, 0.0
        for durability, out in states:
            if out != was:
                was, awake = out, max(turns - sum(out) / len(out), 0)
                fighting = (PRESENCE + lasting) * awake + once * min(awake / 3, 1)
                helpless = 0.08 * min(out)
            worn, crippled = (given_up - durability) / whole, durability * 2 <= full
            sound = (1 - WEAR * worn - LATE_WEAR * worn * worn) * (0.9 if crippled else 1)
            worth = cost * (counted * (0.5 if crippled else 1) + (1 - counted) * sound)
            worth += sound * fighting
            if self.leading:
                exposed = min(worn + helpless, 1)
                worth += self.leading * (1 - exposed * exposed * urgency)
            found.append(worth if durability > 0 else 0.0)
        return found

    def out_after(self, loss: int, endurance: tuple[int, ...]) -> tuple[int, ...]:
        if loss <= min(endurance):
            return self.unit.out_until
        pairs = zip(self.unit.out_until, endurance, strict=True)
        return tuple([max(out, min(loss - each, LONGEST_OUT)) for out, each in pairs])

    def losses(self, endurance: tuple[int, ...]) -> list[float]:
        """What it costs to lose each amount of durability in one hit, from none to all."""
        if endurance not in self._losses:
            left = self.unit.durability
            states = [(left - loss, self.out_after(loss, endurance)) for loss in range(1, left)]
            costs = [self.total - each for each in self._after(states, self.unit.lost)]
            self._losses[endurance] = [0.0, *costs, self.total]
        return self._losses[endurance]

    @lazy
    def spares(self) -> dict[int, float]:
        """What it costs to give up each card."""
        unit, now = self.unit, [(self.unit.durability, self.unit.out_until)]
        left = {i: unit.lost.union(unit.design.with_carried(i)) for i, _ in unit.mounted}
        return {i: self.total - self._after(now, lost)[0] for i, lost in left.items()}

    def ammunition(self, mount: int) -> float:
        """What it costs to fire a weapon once."""
        uses = self.unit.uses_left(mount)
        return 0.0 if uses is None else self.spares[mount] * (0.6 if uses == 1 else 0.4 / uses)
