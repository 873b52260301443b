"""The battle's table as one viewer sees it, in play or in a replay."""

from collections.abc import Sequence

import pygame
from pygame.event import Event

from game.battle import events as e
from game.battle.following import follow
from game.battle.grid import Cell
from game.battle.units import Unit
from game.battle.views import ContactSeen, StepSeen, View
from game.referee.seat import Seat
from game.referee.words import Phrase
from game.text.battle_log import BattleLog
from game.text.goals import WayToWin, ways_to_win
from game.text.narration import Line
from game.ui.app import App
from game.ui.battle import dice_tray, effects, panel, score
from game.ui.battle.beats import Beat, beats_of, subjects
from game.ui.battle.board_contents import draw_pieces
from game.ui.battle.drawing_ahead import DrawingAhead
from game.ui.battle.instruments import Instruments
from game.ui.battle.prompt import BattlePrompt
from game.ui.battle.rosters import RostersDialog
from game.ui.battle.sheet import PIN
from game.ui.battle.shown_sheet import PIN_KEY, ShownSheet
from game.ui.battle.track import draw_track
from game.ui.board.fog import Fog, fog_of
from game.ui.board.printed_map import PrintedMap
from game.ui.board.widget import PORT, BoardWidget, draw_legend
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.keyboard import key_name
from game.ui.kit.layout import Region
from game.ui.kit.widgets import Button
from game.ui.scenario import goals
from game.ui.scenario.briefing import BriefingScene, has_briefing
from game.ui.scenario.speech import draw_speeches
from game.ui.table import places
from game.ui.table.prompt import Speech
from game.ui.table.table import Table

_OVERHANG = PORT.trim(-12, -22, -12, -6)
"""Pieces may reach this far past the map."""


class BattleTable(Table[View]):
    def __init__(
        self, app: App, seat: Seat[View], printed: PrintedMap, port: Region = PORT
    ) -> None:
        super().__init__(app, seat, follow, beats_of)
        self._band, port = goals.divide(port, self.view.victory)
        self.board = BoardWidget(printed, port=port)
        self.instruments = Instruments(app, self.board)
        self._log = BattleLog()
        self.playback.in_attack = lambda view: view.attack is not None
        self.sheet = ShownSheet(app, self.board)
        self._fog: tuple[object, Fog] = None, Fog()
        self._ways: tuple[View | None, list[WayToWin]] = None, []
        self._ahead = DrawingAhead(app, self.playback, self.board, self.sheet)

    def turn_to(self, seat: Seat[View], at: int | None = None) -> None:
        """The camera and the cursor start afresh: where they were would tell of the last view."""
        self.playback.look_from(seat, at)
        self.board.reset()
        self.sheet.forget()
        self.instruments.put_away()

    def point(self, at: Point) -> None:
        if self.board.point(at) and not self.playback.playing:
            self.app.redraw()

    def drag(self, start: Point, by: Point) -> bool:
        if dragged := self.board.drag(start, by):
            self.app.redraw()
        return dragged

    def scroll(self, at: Point, by: int) -> None:
        self.board.scroll(at, by)

    def click(self, at: Point) -> Cell | None:
        """Gives the cell, unless the ruler has taken the click."""
        cell = self.board.cell_at(at)
        if cell and self.instruments.measuring:
            self.instruments.measure_from(cell)
            return None
        return cell

    def move_cursor(self, key: str, start: Cell | None = None) -> bool:
        return self.board.press(key, start or self.board.camera.cells.center)

    def begun(self, beat: Beat) -> None:
        if sound := effects.sound_of(beat):
            self.app.sounds.play(sound)
        event, camera = beat.event, self.board.camera
        self.sheet.begun(beat)
        for unit in subjects(beat):
            camera.show(unit.place)
        if isinstance(event, StepSeen | ContactSeen):
            camera.show(event.start if isinstance(event, StepSeen) else event.place)

    def animate(self, c: Canvas) -> None:
        if (beat := self.playback.beat) and not self.sheet.hides(beat):
            effects.animate(c, self.board.camera, beat)

    def use_spare_frame(self) -> None:
        self._ahead.go_on()

    def call(self) -> Speech:
        view, side = self.view, Phrase(f"side.{self.view.called}")
        if view.outcome:
            return None, Phrase("call.over", side=Phrase(f"side.{view.outcome.winner}"))
        if view.attack:
            hit = view.attack.hit_roll
            if hit and hit.margin > 0:
                return Phrase("call.hit"), Phrase("call.damage", n=hit.damage)
            return None, Phrase("call.missed" if hit else "call.attack", side=side)
        if view.turn and not view.count:
            return None, Phrase("call.turn", turn=view.turn)
        count = Phrase("call.count", n=view.count) if view.count else None
        return count, Phrase(f"call.waiting.{view.phase}", side=side)

    def log(self) -> list[Line]:
        return self._log.lines(self.view, self.app.say)

    def asks_to_read(self, event: Event) -> bool:
        """Whether a key or a click is for the rosters, the pin or the briefing."""
        if event.type == pygame.KEYDOWN:
            return key_name(event) in (score.KEY, PIN_KEY, goals.KEY)
        at = self.app.canvas.units(event.pos)
        return any(place.collidepoint(at) for place in (places.SCORE, PIN, self._band))

    def show_rosters(self) -> None:
        self.app.push(RostersDialog(self.app, self.view, self.sheet))

    def show_briefing(self) -> None:
        if has_briefing(self.view):
            self.app.push(BriefingScene(self.app, self.view, self.board.printed))

    def _draw_goals(self, c: Canvas) -> None:
        if self.view.briefing:
            c.shortcut(goals.KEY, self.show_briefing)
        if self._band.h:
            if self.view is not self._ways[0]:
                self._ways = self.view, ways_to_win(self.view)
            c.reuse(goals.draw_band, self._band, self._ways[1], self.show_briefing)

    def draw_speech(self, c: Canvas) -> None:
        """For as long as it is the last thing that happened."""
        if self.view.events and isinstance(said := self.view.events[-1], e.Said):
            draw_speeches(c, self.board.camera.port, [said])

    def draw_score(self, c: Canvas, rect: Region) -> None:
        score.draw_score(c, rect, self.view, self.show_rosters)

    def draw_field(self, c: Canvas) -> None:
        self.board.draw_card(c)

    def draw(
        self, c: Canvas, prompt: BattlePrompt | None, speech: Speech, tools: Sequence[Button] = ()
    ) -> None:
        """All but the panel and the buttons."""
        view, beat = self.view, self.playback.beat
        active = prompt.unit if prompt else None
        self.board.frame(view, prompt, prompt.view if prompt else view, active)
        self.board.camera.fix(c)
        self.draw_backdrop(c, covered=self.board.camera.shown)
        self._draw_board(c, prompt)
        self._draw_goals(c)
        self._draw_track(c, beat, active)
        room = self.board.draw_tools(
            c, [*tools, *self.instruments.tools(), self.board.frame_tool(c.say), self.log_button()]
        )
        frame_type = prompt.unit.design.frame.type if prompt and prompt.unit else ""
        self.board.draw_terrain_words(c, room, view.board, frame_type)
        if self.board.cursor is None:
            c.reuse(draw_legend, room)
        self.sheet.draw(c, view, prompt, beat)
        self.draw_score(c, places.SCORE)
        self.draw_log(c, speech)
        if not prompt:
            dice_tray.draw_on_board(c, self.board.camera, view)

    def draw_dimmed(self, c: Canvas) -> None:
        """The board and the track alone, for something else to lie on."""
        c.wood()
        self.board.draw_card(c)
        self._draw_board(c, None)
        self._draw_goals(c)
        c.dim()
        c.box(places.TRACK, widgets.BOARD)
        self._draw_track(c, None, None)

    def draw_panel(self, c: Canvas) -> None:
        panel.draw_standings(c, self.view)

    def _draw_track(self, c: Canvas, beat: Beat | None, active: Unit | None) -> None:
        self.board.figures = [*self.board.figures, *draw_track(c, self.view, beat, active)]

    def _draw_board(self, c: Canvas, prompt: BattlePrompt | None) -> None:
        view, beat, camera = self.view, self.playback.beat, self.board.camera
        sight = view.viewer, view.friends, view.board, view.turn, view.outcome
        if sight != self._fog[0]:
            self._fog = sight, fog_of(view)
        self.board.draw(c, self._fog[1])
        with c.within(camera.shown):
            if not view.turn:
                self.board.draw_zones(c)
            self.instruments.draw_under(c, view)
            if prompt:
                prompt.draw_under(c)
        with c.within(_OVERHANG):
            event, active = beat.event if beat else None, prompt.unit if prompt else None
            self.board.figures = draw_pieces(c, self.board, view, event, active)
            self.board.draw_cursor(c)
            if prompt and not self.instruments.measuring:
                prompt.draw_over(c)
            self.instruments.draw_over(c, view)
