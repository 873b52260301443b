"""Pictures that a battle will soon need, drawn early so that no frame has to draw many.

They are drawn a step at a time, on a canvas that nobody sees. Its pictures and parts stay.
"""

from collections.abc import Iterator
from itertools import chain, islice, product
from time import perf_counter

from game.battle.decisions import MoveCall
from game.battle.open_table import is_face_down
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.files.library import Library
from game.referee.sides import SIDES
from game.ui.app import App
from game.ui.battle import dice_tray, effects, panel, sheet, track
from game.ui.battle.beats import Beat
from game.ui.battle.board_contents import draw_pieces
from game.ui.battle.shown_sheet import ShownSheet
from game.ui.board import crowd, standees
from game.ui.board.fog import fog_of
from game.ui.board.widget import BoardWidget
from game.ui.kit import art
from game.ui.kit.canvas import Canvas
from game.ui.table.playback import Playback
from game.ui.table.tray import tray_boxes

_SECONDS = 0.004
"""Of a frame, after which no step is begun."""
_MOST_FIGURES = 40
"""More would push each other out of the cache."""


class DrawingAhead:
    def __init__(
        self, app: App, playback: Playback[View], board: BoardWidget, shown: ShownSheet
    ) -> None:
        self._app, self._playback, self._board, self._shown = app, playback, board, shown
        self._beat: Beat | None = None
        self._met: set[UnitId] = set()
        self._soon: Iterator[None] = iter(())
        self._some_time = [_draw_common(app.canvas.blank(), app.library)]

    def go_on(self) -> None:
        """For a part of a frame."""
        end, view, beat = perf_counter() + _SECONDS, self._playback.view, self._playback.beat
        if beat and beat is not self._beat:
            self._soon = self._draw_coming(self._app.canvas.blank())
        self._beat = beat
        for id in view.units.keys() - self._met:
            if not is_face_down(unit := view.units[id]):
                self._met.add(id)
                self._some_time.append(self._draw_unit(self._app.canvas.blank(), view, unit))
        for _ in chain(self._soon if beat else (), *self._some_time[::-1]):
            if perf_counter() > end:
                return
        self._some_time.clear()

    def _draw_unit(self, c: Canvas, view: View, unit: Unit) -> Iterator[None]:
        """Its sheet, and its part in an attack, which comes with no warning."""
        sheet.draw_sheet(c, view, unit, self._app.library.types)
        yield
        sheet.draw_body(c, unit, sheet.BODY)
        yield
        places = dice_tray.tray_places(dice_tray.ON_BOARD)
        dice_tray.draw_unit(c, places, unit)
        yield
        for index in unit.weapons:
            dice_tray.draw_weapon(c, places.weapon, unit.design.mounts[index].card, unit.id.side)
            yield

    def _draw_coming(self, c: Canvas) -> Iterator[None]:
        """The table as it will be after this beat."""
        view, beat = self._playback.coming()
        if view is self._playback.view:
            return
        movers = [] if beat else MoveCall(view.called, view.count).units(view)
        active = movers[0] if movers and view.called is view.viewer else None
        board = self._board.framed(view, active)
        board.camera.fix(c)
        yield from board.printed.paint_ahead(board.camera, fog_of(view))
        if board.camera.px != self._board.camera.px:
            yield from _draw_pieces(c, board, view)
        track.draw_track(c, view, beat, active)
        yield
        unit = self._shown.unit(view, None, beat)
        if unit and not is_face_down(unit):
            self._shown.draw_unit(c, view, unit)
            yield
        dice_tray.draw_on_board(c, board.camera, view)
        yield
        panel.draw_standings(c, view)
        yield
        if beat:
            effects.animate(c, board.camera, beat)


def _draw_common(c: Canvas, library: Library) -> Iterator[None]:
    # Any frame may come into sight.
    for frame, side in islice(product(library.frames.values(), SIDES), _MOST_FIGURES):
        art.figure_of(frame, side, c.px(sheet.FIGURE))
        yield
    for place, style in tray_boxes(dice_tray.ON_BOARD):
        c.box(place, style)
        yield
    for colour in ("white", "red"):
        art.tumble_strip(colour)
        yield


def _draw_pieces(c: Canvas, board: BoardWidget, view: View) -> Iterator[None]:
    overhangs = crowd.overhangs(crowd.occupied(view))
    for unit in view.units.values():
        if unit.on_board and not is_face_down(unit):
            standees.standee(c, board.camera, unit, overhang=overhangs[unit.place])
            yield
    draw_pieces(c, board, view, None, None)
    yield
