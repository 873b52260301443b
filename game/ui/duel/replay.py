"""Watching a duel again. It looks the same to every viewer."""

from collections.abc import Sequence

from game.duel.events import RoundBegan
from game.duel.views import View
from game.host.replay import Replay
from game.referee.decisions import Event
from game.referee.sides import Onlooker
from game.ui.app import App
from game.ui.duel.beats import HOLD
from game.ui.duel.table import DuelTable
from game.ui.kit.canvas import Canvas
from game.ui.table.replay_scene import ReplayScene


class DuelReplayScene(ReplayScene[View]):
    table: DuelTable
    turn_word, button_widths = "round", (11, 18, 11, 14, 11, 18, 10)

    def __init__(self, app: App, replay: Replay[View]) -> None:
        super().__init__(app)
        self.table = DuelTable(app, replay.seats[Onlooker.PUBLIC])
        self.read_seat()

    def find_stops(self, events: Sequence[Event]) -> tuple[list[int], list[int]]:
        rounds = [at for at, it in enumerate(events, 1) if isinstance(it, RoundBegan)]
        return rounds, [at for at, it in enumerate(events, 1) if type(it) in HOLD]

    def draw(self, c: Canvas) -> None:
        self.table.draw(c, None, self.table.call())
        self.draw_buttons(c, self.table.log_button())
