"""A battle's log, kept up with the view that is shown."""

from game.battle.events import AttackEnded, Called
from game.battle.views import View
from game.referee.decisions import Event
from game.text.catalogue import Catalogue
from game.text.narration import Line, Narrator

_ENDS = Called, AttackEnded


class BattleLog:
    """Words only what is new: no line reaches back past a call, or the end of an attack."""

    def __init__(self) -> None:
        self._of: object = None
        self._events: tuple[Event, ...] = ()
        self._lines: list[Line] = []

    def lines(self, view: View, say: Catalogue) -> list[Line]:
        events, old, same = view.events, self._events, self._of == (view.viewer, say)
        if same and events == old:
            return self._lines
        ends = (at for at in range(len(old), 0, -1) if isinstance(old[at - 1], _ENDS))
        start = next(ends, 0) if same and events[: len(old)] == old else 0
        kept = [line for line in self._lines if line.at < start]
        self._lines = [*kept, *Narrator(view, say).lines(start)]
        self._of, self._events = (view.viewer, say), events
        return self._lines
