"""The buttons that move a replay along."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from game.text.catalogue import Catalogue
from game.ui.kit.canvas import Action
from game.ui.kit.widgets import Button
from game.ui.table.playback import Playback


class ReplayControls:
    def __init__(
        self, playback: Playback[Any], length: int, turns: Iterable[int], stops: list[int]
    ) -> None:
        """Turns and stops are counts of events: where each turn begins, and where a step halts."""
        self._playback, self._length = playback, length
        self._turns, self.stops = [0, *turns, length], stops

    @property
    def _running(self) -> bool:
        return self._playback.until is None and self._playback.playing

    def _play(self) -> None:
        if self._running:
            self._playback.until = self._playback.at
            return
        if self._playback.at == self._length:
            self._playback.seek(0)
        self._playback.until = None

    def _jump(self, to: int) -> None:
        self._playback.until = to
        self._playback.skip()

    def _step_on(self) -> None:
        if self._playback.until is not None:
            self._playback.skip()
        self._playback.until = next((at for at in self.stops if at > self._playback.at), None)

    def _to(self, places: list[int], forwards: bool) -> Action | None:
        at = self._playback.at
        ahead = (
            [it for it in places if it > at][:1]
            if forwards
            else [it for it in places if it < at][-1:]
        )
        return partial(self._jump, ahead[0]) if ahead else None

    def buttons(self, say: Catalogue, turn: str = "turn") -> list[Button]:
        """`turn` is what the rule set calls one."""
        return [
            Button(say(f"replay.{turn}_back"), self._to(self._turns, False), "page up"),
            Button(say("replay.step_back"), self._to(self.stops, False), "b"),
            Button(
                say("replay.pause" if self._running else "replay.play"),
                self._play,
                "space",
                main=True,
            ),
            Button(say("replay.step_on"), self._to(self.stops, True) and self._step_on, "n"),
            Button(say(f"replay.{turn}_on"), self._to(self._turns, True), "page down"),
        ]
