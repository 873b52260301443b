"""Watching a duel again."""

from game.duel import events as e
from game.files.records import Record
from game.referee.sides import Onlooker
from game.ui.app import App
from game.ui.duel.playback import HOLD
from game.ui.duel.table import DuelTable
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import columns
from game.ui.scene import Scene
from game.ui.table.places import BUTTONS
from game.ui.table.replay_controls import ReplayControls


class DuelReplayScene(Scene):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        events = record.match.view(Onlooker.PUBLIC).events
        self.table = DuelTable(app, record.setup, lambda: events)
        rounds = (at for at, it in enumerate(events, 1) if isinstance(it, e.RoundBegan))
        stops = [0, *(at for at, it in enumerate(events, 1) if type(it) in HOLD)]
        self._controls = ReplayControls(self.table.playback, len(events), rounds, stops)

    @property
    def moving(self) -> bool:
        return self.table.playback.playing

    def update(self, seconds: float) -> None:
        self.table.update(seconds, never_instant=True)

    def animate(self, c: Canvas) -> None:
        self.table.animate(c)

    def draw(self, c: Canvas) -> None:
        self.table.draw(c, None, self.table.call())
        transport = self._controls.buttons(c.say, "round")
        items = [self.back_button(), *transport, self.table.log_button()]
        # Of fixed widths, so that no button moves from under the pointer as its words change.
        row = columns(BUTTONS, (11, 18, 11, 14, 11, 18, 10), 8)
        for place, item in zip(row, items, strict=True):
            widgets.button(c, place, item, 16)
