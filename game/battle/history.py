"""The events of a battle, the state that they fold to, and what each viewer saw of them."""

from collections.abc import Iterable

from game.battle.contacts import ContactTracker
from game.battle.events import Arrived
from game.battle.secrecy import ViewerFilter
from game.battle.state import State
from game.battle.views import View
from game.referee.decisions import Event
from game.referee.match import Seen
from game.referee.sides import Viewer


class History:
    def __init__(self, start: State, events: Iterable[Event] = ()) -> None:
        self.start = start
        self.state = start.copy()
        self.tracker = ContactTracker(self.state)
        self.events: list[Event] = []
        self._filters: dict[Viewer, ViewerFilter] = {}
        self._views: dict[Viewer, View] = {}
        for event in events:
            self.write(event)

    def write(self, event: Event) -> None:
        self.state.apply(event)
        if type(event) is Arrived:  # A tracker follows the units that it began with.
            self.tracker = ContactTracker(self.state)
        self.events.append(event)
        self._views.clear()
        for each in self._filters.values():
            each.see(event, self.state)

    def view(self, viewer: Viewer) -> View:
        if (view := self._views.get(viewer)) is None:
            view = self._views[viewer] = self._filter(viewer).view(self.state)
        return view

    def seen(self, viewer: Viewer) -> Seen:
        return self._filter(viewer).seen

    def _filter(self, viewer: Viewer) -> ViewerFilter:
        """A viewer is followed only once asked for, and then catches up from the start."""
        if viewer not in self._filters:
            state = self.start.copy()
            each = self._filters[viewer] = ViewerFilter(viewer, state)
            for event in self.events:
                state.apply(event)
                each.see(event, state)
        return self._filters[viewer]
