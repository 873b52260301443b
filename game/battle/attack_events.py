"""The events of one attack, taken together."""

from collections.abc import Sequence
from itertools import islice, takewhile
from typing import NamedTuple, TypeVar

from game.battle import events as e
from game.referee.decisions import Event

E = TypeVar("E", bound=Event)
AFTER_DECLARING = (
    e.EvasionRolled, e.HitRolled, e.LocationRolled, e.Struck, e.Sacrificed, e.Damaged,
    e.KnockedOut, e.Destroyed, e.Consumed, e.AttackEnded,
)  # fmt: skip


class AttackEvents(NamedTuple):
    """As far as the attack has gone."""

    at: int
    """The index of its declaration."""
    declared: e.AttackDeclared
    later: tuple[Event, ...]

    def of(self, kind: type[E]) -> E | None:
        return next((event for event in self.later if isinstance(event, kind)), None)

    @property
    def end(self) -> int:
        """The index after its last event."""
        return self.at + 1 + len(self.later)


def consequences(events: Sequence[Event], at: int) -> tuple[Event, ...]:
    """Of the attack, shot at a cell or blast at this index."""
    return tuple(
        takewhile(lambda it: isinstance(it, AFTER_DECLARING), islice(events, at + 1, None))
    )


def cause_of(events: Sequence[Event], at: int) -> int:
    """The index of what an event is a consequence of, or else its own."""
    while isinstance(events[at], AFTER_DECLARING):
        at -= 1
    return at


def attack_at(events: Sequence[Event], at: int) -> AttackEvents | None:
    """The one that an event is a part of."""
    at = cause_of(events, at)
    if not isinstance(declared := events[at], e.AttackDeclared):
        return None
    return AttackEvents(at, declared, consequences(events, at))
