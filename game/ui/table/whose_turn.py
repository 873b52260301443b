"""Whose decision it is, when two people share a table, and keeping each one's input their own."""

from typing import Any

from game.host.session import Session
from game.referee.sides import Side
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.controls import MY_TURN
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, INK, SIDE
from game.ui.kit.layout import REST, SCREEN, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.table.log import LINES

PAPER, BAR = LINES.rows(REST, 28, gap=1)
"""The log gives up the foot of its paper."""
_EDGE = 6


class WhoseTurn:
    def __init__(self, app: App, session: Session[Any]) -> None:
        self._app, self._session = app, session
        self.shared = len(session.people) == 2
        self.side: Side | None = None
        """Whom the screen last asked for anything."""

    def name(self, side: Side) -> Phrase:
        name = self._session.info.names.get(side)
        return Phrase("turn.name", name=name) if name else Phrase(f"side.{side}")

    def turn_to(self, side: Side) -> None:
        if self.shared and self.side not in (None, side):
            self._app.controls.bar_last()
        self.side = side

    def end(self) -> None:
        self._app.controls.barred = []

    def reminder(self) -> Phrase:
        """For one who has repeated the other's input."""
        assert self.side is not None
        return Phrase("turn.repeated", side=self.name(self.side), key=MY_TURN.upper())

    def draw(self, c: Canvas, place: Region, key: str = "turn.of") -> None:
        """Last, since it marks the buttons that are barred."""
        if not (self.shared and (side := self.side)):
            return
        controls, rest = self._app.controls, SCREEN.inset(0, _EDGE)
        for edge in (
            SCREEN.head(_EDGE),
            SCREEN.foot(_EDGE),
            rest.left_end(_EDGE),
            rest.right_end(_EDGE),
        ):
            c.fill(edge, SIDE[side])
        for barred in controls.barred_buttons(c):
            first = c.say("turn.first", key=MY_TURN.upper())
            widgets.tag(c, first, barred.move(0, -7).midtop, SIDE[side], CARD, 14)
        label = c.say(key, side=self.name(side))
        # Any input but the barred one lifts the bar, so the plate has nothing more to do.
        c.hotspot(place, (lambda: None) if controls.barred else None, "", c.say("turn.tip"), label)
        c.box(place, BoxStyle(SIDE[side], INK, 1.6, 7, depth=2, shadow=3))
        badge, words = place.inset(6, 0).columns(22, REST, gap=4)
        c.emblem(emblems.shape(emblems.outline(side, 40), CARD, INK, 8), badge.center, 20)
        if controls.barred:
            words, cap = words.columns(REST, widgets.KEYCAP, gap=4)
            widgets.keycap(c, MY_TURN, cap.x, cap.centery)
        c.text(label, words, 18, CARD, align="centre")
