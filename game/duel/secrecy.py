"""The one secret of a duel: a position pick, until the positions are shown."""

from collections.abc import Sequence

from game.duel import events as e
from game.duel.views import PicksTurnedUp
from game.referee.decisions import Event
from game.referee.match import Seen
from game.referee.sides import Onlooker, Viewer


def may_see(viewer: Viewer, pick: e.PositionPicked) -> bool:
    return viewer in (pick.relic.side, Onlooker.REFEREE)


class ViewerFilter:
    """Follows a duel for one viewer, from its first event."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer, self._seen = viewer, Seen()
        self._face_down: list[e.PositionPicked] = []

    def caught_up(self, events: Sequence[Event]) -> Seen:
        seen = self._seen
        for event in events[len(seen.lengths) - 1 :]:
            if isinstance(event, e.PositionPicked) and not may_see(self._viewer, event):
                self._face_down.append(event)
                event = e.PickedFaceDown(event.relic)
            seen.events.append(event)
            if isinstance(event, e.PositionsShown) and self._face_down:
                seen.events.append(PicksTurnedUp(tuple(self._face_down)))
                self._face_down.clear()
            seen.lengths.append(len(seen.events))
        return seen
