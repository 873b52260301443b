"""Watching a battle again."""

from game.battle import events as e
from game.battle.history import History
from game.battle.state import State
from game.battle.views import ContactSeen, StepSeen
from game.files.records import Record
from game.referee.sides import SIDES, Onlooker, Viewer
from game.ui.app import App
from game.ui.battle.board_scene import BoardScene
from game.ui.battle.table import BattleTable
from game.ui.board.printed_map import PrintedMap
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import columns
from game.ui.kit.widgets import Button
from game.ui.table import places
from game.ui.table.replay_controls import ReplayControls

_ON_THE_WAY = (StepSeen, ContactSeen, e.Called, e.Exposed, e.AttackEnded)


class BattleReplayScene(BoardScene):
    def __init__(self, app: App, record: Record, printed: PrintedMap, viewer: Viewer) -> None:
        super().__init__(app)
        self._record, self._events = record, record.match.events
        finished = record.match.pending is None
        everyone: tuple[Viewer, ...] = (Onlooker.REFEREE, *SIDES, Onlooker.PUBLIC)
        self._viewers = everyone if finished else (Onlooker.PUBLIC,)
        viewer = viewer if viewer in self._viewers else self._viewers[0]
        self.table = BattleTable(app, record.setup, lambda: self._events, viewer, printed)
        self.table.never_instant = True
        self._playback = self.table.playback
        starts = (at + 1 for at, it in enumerate(self._events) if isinstance(it, e.CountsFixed))
        self._controls = ReplayControls(
            self._playback, len(self._events), starts, self._find_stops()
        )

    def _find_stops(self) -> list[int]:
        """Where stepping halts: after each thing that this viewer is told."""
        history, viewer, stops = History(State.start(self._record.setup)), self._playback.viewer, []
        for at, event in enumerate(self._events, 1):
            known = len(history.seen(viewer))
            history.write(event)
            if any(not isinstance(it, _ON_THE_WAY) for it in history.seen(viewer)[known:]):
                stops.append(at)
        return [0, *stops]

    def update(self, seconds: float) -> None:
        self.table.update(seconds)

    def _next_viewer(self) -> None:
        at = self._viewers.index(self._playback.viewer)
        self._playback.look_as(self._viewers[(at + 1) % len(self._viewers)])
        self._controls.stops = self._find_stops()

    def press(self, key: str) -> bool:
        return self.move_cursor(key)

    def draw(self, c: Canvas) -> None:
        loud, words = self.table.call()
        self.table.draw(c, None, c.say.word(loud or ""), c.say.word(words))
        self.table.draw_panel(c)
        view = c.say("replay.view", viewer=c.say(f"viewer.{self._playback.viewer}"))
        items = [
            self.back_button(),
            *self._controls.buttons(c.say),
            Button(
                view,
                self._next_viewer if self._viewers[1:] else None,
                "v",
                c.say("replay.view.tip"),
            ),
        ]
        # Of fixed widths, so that no button moves from under the pointer as its words change.
        row = columns(places.BUTTONS, (10, 15, 10, 14, 10, 15, 18), 8)
        for place, item in zip(row, items, strict=True):
            widgets.button(c, place, item, 16)
