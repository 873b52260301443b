"""What each unit did and suffered in a battle, and how each side's dice fell."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.battle import events as e
from game.battle.shots import margin
from game.battle.units import UnitId
from game.referee.decisions import Event
from game.referee.dice import TWO_D6
from game.referee.sides import Side


@dataclass
class Luck:
    """Of a side's rolls to hit."""

    rolls: Counter[int] = field(default_factory=Counter)
    hits: int = 0
    expected_hits: float = 0

    @property
    def mean(self) -> float:
        return sum(self.rolls.elements()) / max(self.rolls.total(), 1)


class Tally:
    def __init__(self, events: Iterable[Event]) -> None:
        self.dealt: Counter[UnitId] = Counter()
        self.taken: Counter[UnitId] = Counter()
        self.luck: defaultdict[Side, Luck] = defaultdict(Luck)
        for event in events:
            if isinstance(event, e.Damaged):
                if event.by.side is not event.unit.side:
                    self.dealt[event.by] += event.before - event.after
                self.taken[event.unit] += event.before - event.after
            elif isinstance(event, e.HitRolled):
                luck = self.luck[event.unit.side]
                luck.rolls[sum(event.faces)] += 1
                luck.hits += event.margin > 0
                hitting = (n for n in TWO_D6 if margin(event.value, n, event.evasion) > 0)
                luck.expected_hits += sum(TWO_D6[n] for n in hitting) / 36
