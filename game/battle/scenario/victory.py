"""How a battle is won. All of this is public."""

from dataclasses import dataclass

from game.battle.scenario.conditions import Area, Condition, Flag, Held, areas_in, simple_parts
from game.referee.caching import lazy
from game.referee.sides import Side
from game.referee.words import Name

ENDINGS = ("leader", "score", "time", "concession")
"""What may end a battle besides a goal. No goal has one of these as its id."""


@dataclass(frozen=True)
class Goal:
    id: str
    winner: Side
    text: Name
    when: Condition

    @lazy
    def areas(self) -> list[Area]:
        return areas_in(self.when)


@dataclass(frozen=True)
class Victory:
    """By default, that of an ordinary battle."""

    goals: tuple[Goal, ...] = ()
    at_the_end: Side | None = None
    """Who wins when the turns run out. None leaves it to the score."""
    leader_ends_it: bool = True

    @property
    def by_score(self) -> bool:
        """Whether the score can decide. If not, no points or objectives are shown."""
        return self.at_the_end is None

    def goal(self, id: str) -> Goal | None:
        """Such as the one that an outcome's `ended_by` names."""
        return next((goal for goal in self.goals if goal.id == id), None)

    @lazy
    def flags(self) -> set[str]:
        """Those that a goal waits for. The others are never told."""
        parts = (part for goal in self.goals for part, _ in simple_parts(goal.when))
        return {part.name for part in parts if isinstance(part, Flag)}

    @lazy
    def areas_to_hold(self) -> dict[str, Area]:
        """Their holders are told, as an objective's are."""
        parts = (part for goal in self.goals for part, _ in simple_parts(goal.when))
        return {part.area.name: part.area for part in parts if isinstance(part, Held)}


ORDINARY = Victory()


@dataclass(frozen=True)
class Briefing:
    name: Name
    text: Name
