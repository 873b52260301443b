"""A duel as one viewer knows it, and how that follows from their events."""

from dataclasses import dataclass

from game.duel.applying import applied
from game.duel.events import PickedFaceDown, PositionPicked
from game.duel.public_state import PublicState
from game.referee.decisions import Event, Unspoken
from game.referee.sides import Viewer


@dataclass(frozen=True)
class View:
    """What one viewer knows: all but another side's position pick that is still face down."""

    viewer: Viewer
    state: PublicState
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class PicksTurnedUp(Unspoken):
    """Those that the viewer saw face down, in their order."""

    picks: tuple[PositionPicked, ...]


def follow(view: View, event: Event) -> View:
    if isinstance(event, PicksTurnedUp):
        picks = iter(event.picks)
        events = (next(picks) if isinstance(it, PickedFaceDown) else it for it in view.events)
        return View(view.viewer, view.state, tuple(events))
    return View(view.viewer, applied(view.state, event), (*view.events, event))
