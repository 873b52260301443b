"""The events of a battle, the state that they fold to, and what each viewer saw of them."""

from collections.abc import Iterable

from game.battle.applying import apply
from game.battle.contacts import Lookout
from game.battle.secrecy import Witness
from game.battle.state import State
from game.battle.views import View
from game.referee.decisions import Event
from game.referee.sides import Viewer


class Ledger:
    def __init__(self, start: State, events: Iterable[Event] = ()) -> None:
        self.start = start
        self.state = start.copy()
        self.lookout = Lookout(self.state)
        self.events: list[Event] = []
        self._witnesses: dict[Viewer, Witness] = {}
        self._views: dict[Viewer, View] = {}
        for event in events:
            self.write(event)

    def write(self, event: Event) -> None:
        apply(self.state, event)
        self.events.append(event)
        self._views.clear()
        for witness in self._witnesses.values():
            witness.see(event, self.state)

    def view(self, viewer: Viewer) -> View:
        if (view := self._views.get(viewer)) is None:
            view = self._views[viewer] = self._witness(viewer).view(self.state)
        return view

    def seen(self, viewer: Viewer) -> list[Event]:
        """The viewer's events, without the cost of a view."""
        return self._witness(viewer).events

    def _witness(self, viewer: Viewer) -> Witness:
        """A viewer is followed only once asked for, and then catches up from the start."""
        if viewer not in self._witnesses:
            state = self.start.copy()
            witness = self._witnesses[viewer] = Witness(viewer, state)
            for event in self.events:
                apply(state, event)
                witness.see(event, state)
        return self._witnesses[viewer]
