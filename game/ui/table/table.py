"""A game as one seat sees it, in play or in a replay: what both rule sets' tables share."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from pygame import Surface

from game.referee.decisions import Event
from game.referee.seat import Seat
from game.text.narration import Line
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import INK
from game.ui.kit.layout import Region
from game.ui.kit.widgets import Button
from game.ui.scene import Scene
from game.ui.table import log, places
from game.ui.table.log_dialogs import LogDialog, SumsDialog
from game.ui.table.playback import Beat, Playback
from game.ui.table.prompt import Speech

V = TypeVar("V")
_SPEECHES = 12
"""Of the referee's, to keep drawn."""


class Table(ABC, Generic[V]):
    sheet_place = places.SHEET

    def __init__(
        self,
        app: App,
        seat: Seat[V],
        follow: Callable[[V, Event], V],
        beats_of: Callable[[Event, V, V], Iterable[Beat[V]]],
    ) -> None:
        # The last table's pictures are large but few, so the collector would not come for them.
        gc.collect()
        self.app, self.playback = app, Playback(seat, follow, beats_of, self.begun)
        self.log_paper = log.LINES
        self._backdrop = Surface((0, 0))
        self._worded: dict[int, tuple[object, list[Line]]] = {}

    @property
    def view(self) -> V:
        return self.playback.view

    @property
    def showing(self) -> object:
        """The view, in a form that is quickly told from another."""
        return id(self.view), self.view

    def update(self, seconds: float, never_instant: bool = False) -> None:
        if self.playback.run(seconds, self.app.settings.speed, never_instant):
            self.app.redraw()

    @abstractmethod
    def begun(self, beat: Beat[V]) -> None:
        """Plays its sound, and turns to whom it is about."""

    @abstractmethod
    def animate(self, c: Canvas) -> None: ...

    @abstractmethod
    def call(self) -> Speech:
        """What the referee says while nobody at the table is asked."""

    @abstractmethod
    def log(self) -> Iterable[Line]: ...

    def last_lines(self, count: int) -> list[Line]:
        """Of the log."""
        return list(self.log())[-count:]

    @abstractmethod
    def draw_field(self, c: Canvas) -> None:
        """The part of the backdrop on which the pieces stand."""

    def worded(self, at: int, events: Sequence[Event], lines: Iterable[Line]) -> list[Line]:
        """Takes the lines of the events from an index on, unless it has those already."""
        key = events, self.app.say
        if at not in self._worded or self._worded[at][0] != key:
            self._worded[at] = key, list(lines)
        return self._worded[at][1]

    def draw_backdrop(self, c: Canvas, covered: Region | None = None) -> None:
        if self._backdrop.size != c.size:
            under = Canvas(c.size, c.say)
            under.wood()
            self.draw_field(under)
            under.box(places.TRACK, widgets.BOARD)
            widgets.sheet(under, self.sheet_place)
            under.box(places.LOG, widgets.SHEET)
            self._backdrop = under.painted(INK)
        if covered:
            c.blit_around(self._backdrop, covered)
        else:
            c.blit(self._backdrop, (0, 0))

    def draw_log(self, c: Canvas, speech: Speech) -> None:
        c.reuse(log.draw_referee)
        c.reuse(log.draw_speech, c.say.word(speech[0] or ""), c.say.word(speech[1]), keep=_SPEECHES)
        c.reuse(self._draw_lines, shows=self.showing)
        c.shortcut(log.UNFOLD_KEY, self.show_sums)

    def _draw_lines(self, c: Canvas) -> None:
        c.hotspot(self.log_paper, self.show_log)
        c.reuse(log.draw_lines, self.log_paper, self.last_lines(log.SHOWN), self.show_sums)

    def show_log(self) -> None:
        self.app.push(LogDialog(self.app, self.log))

    def show_sums(self, at: int | None = None) -> None:
        """Of the attack that was declared at an event, or else of the last."""
        if any(line.attack for line in self.log()):
            self.app.push(SumsDialog(self.app, self.log, at))

    def log_button(self) -> Button:
        return Button(self.app.say("tool.log"), self.show_log, "l", self.app.say("tool.log.tip"))

    def use_spare_frame(self) -> None:
        """As for a scene."""

    def point(self, at: Point) -> None:
        """As for a scene."""

    def drag(self, start: Point, by: Point) -> bool:
        return False

    def scroll(self, at: Point, by: int) -> None:
        """As for a scene."""


class TableScene(Scene, Generic[V]):
    """A scene that shows a table, and passes the pointer on to it."""

    table: Table[V]

    @property
    def moving(self) -> bool:
        return self.table.playback.playing

    def animate(self, c: Canvas) -> None:
        self.table.animate(c)

    def use_spare_frame(self) -> None:
        self.table.use_spare_frame()

    def point(self, at: Point) -> None:
        self.table.point(at)

    def drag(self, start: Point, by: Point) -> bool:
        return self.table.drag(start, by)

    def scroll(self, at: Point, by: int) -> None:
        self.table.scroll(at, by)
