"""A battle's log, kept up with the view that is shown."""

from game.battle.events import Called
from game.battle.views import View
from game.referee.decisions import Event
from game.text.catalogue import Catalogue
from game.text.narration import Line, Narrator


class BattleLog:
    """Words only the count that has changed, since no line reaches across a call."""

    def __init__(self) -> None:
        self._of: object = None
        self._events: tuple[Event, ...] = ()
        self._lines: list[Line] = []

    def lines(self, view: View, say: Catalogue) -> list[Line]:
        events, old, same = view.events, self._events, self._of == (view.viewer, say)
        if same and events == old:
            return self._lines
        calls = (at for at in reversed(range(len(old))) if isinstance(old[at], Called))
        start = next(calls, 0) if same and events[: len(old)] == old else 0
        kept = [line for line in self._lines if line.at < start]
        self._lines = [*kept, *Narrator(view, say).lines(start)]
        self._of, self._events = (view.viewer, say), events
        return self._lines
