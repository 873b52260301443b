"""What is shown again when the screen turns from one viewer to another."""

from collections.abc import Iterator, Sequence

from game.battle import events as e
from game.battle.views import ContactSeen, StepSeen
from game.referee.decisions import Event

_FOR_BOTH = (
    e.Exposed, e.Struck, StepSeen, ContactSeen, e.Said, e.TerrainChanged, e.PointsAdded,
    e.BattleEnded,
)  # fmt: skip


def first_for_both(public: Sequence[Event]) -> int | None:
    """Where the first thing begins that both players should watch."""
    return next((at for at, event in enumerate(public) if isinstance(event, _FOR_BOTH)), None)


def unwatched(own: Sequence[Event], watched: Sequence[Event], aloud: bool) -> list[Event]:
    """Those of a side's events that the public table has not shown."""
    if aloud:
        return list(_still_secret(own, watched))
    shown = set(map(id, watched))  # By identity: one turn's calls are equal to the last's.
    return [event for event in own if id(event) not in shown]


def _still_secret(own: Sequence[Event], watched: Sequence[Event]) -> Iterator[Event]:
    """With contacts aloud, only hidden moves, and what a scenario tells one side alone."""
    shown = {(it.start, it.to) for it in watched if isinstance(it, StepSeen)}
    unseen = False
    for event in own:
        if isinstance(event, StepSeen) and (event.start, event.to) not in shown:
            unseen = True
            yield event
        elif (unseen and isinstance(event, e.Moved | e.Blocked)) or _is_private_word(event):
            yield event
        elif isinstance(event, StepSeen | e.Called | e.Stayed):
            unseen = False


def _is_private_word(event: Event) -> bool:
    return isinstance(event, e.Said) and event.to is not None
