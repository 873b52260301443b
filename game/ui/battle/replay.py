"""Watching a battle again."""

from collections.abc import Sequence

from game.battle import events as e
from game.battle.views import ContactSeen, CountsSeen, StepSeen, View
from game.host.replay import Replay
from game.referee.decisions import Event, Unspoken
from game.referee.sides import Viewer
from game.ui.app import App
from game.ui.battle.table import BattleTable
from game.ui.board.printed_map import PrintedMap
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.widgets import Button
from game.ui.table.replay_scene import ReplayScene

_ON_THE_WAY = (StepSeen, ContactSeen, e.Called, e.Exposed, e.AttackEnded, Unspoken)


class BattleReplayScene(ReplayScene[View]):
    table: BattleTable
    turn_word, button_widths = "turn", (10, 15, 10, 14, 10, 15, 18)

    def __init__(self, app: App, replay: Replay[View], printed: PrintedMap, viewer: Viewer) -> None:
        super().__init__(app)
        self._replay, self._seats = replay, list(replay.seats.values())
        self.table = BattleTable(app, replay.seats.get(viewer, self._seats[0]), printed)
        self._point, self._shown_at = (0, self.table.playback.seat), 0
        """Where the player last left the game, which another viewer may see less finely."""
        self.read_seat()

    def find_stops(self, events: Sequence[Event]) -> tuple[list[int], list[int]]:
        turns = [at for at, it in enumerate(events, 1) if isinstance(it, CountsSeen)]
        steps = [at for at, it in enumerate(events, 1) if not isinstance(it, _ON_THE_WAY)]
        # A turn's report comes just before its counts, and they are shown together.
        return turns, [at + (at + 1 in turns) for at in steps]

    def _next_viewer(self) -> None:
        playback = self.table.playback
        if playback.at != self._shown_at:
            self._point = playback.at, playback.seat
        seat = self._seats[(self._seats.index(playback.seat) + 1) % len(self._seats)]
        self._shown_at = self._replay.same_point(*self._point, seat)
        playback.look_from(seat, self._shown_at)
        playback.until = None if playback.until is None else playback.at
        self.read_seat()

    def click(self, at: Point) -> None:
        if self.table.click(at) and (unit := self.table.sheet.pointed(self.table.view)):
            self.table.sheet.pin(unit.id)

    def press(self, key: str) -> bool:
        return self.table.move_cursor(key)

    def draw(self, c: Canvas) -> None:
        self.table.draw(c, None, self.table.call())
        self.table.draw_panel(c)
        self.table.draw_speech(c)
        label = c.say("replay.view", viewer=c.say(f"viewer.{self.table.view.viewer}"))
        switch = self._next_viewer if self._seats[1:] else None
        self.draw_buttons(c, Button(label, switch, "v", c.say("replay.view.tip")))
