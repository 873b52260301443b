"""The battle's table as one viewer sees it, in play or in a replay."""

from collections.abc import Iterable, Sequence

from game.battle import events as e
from game.battle.following import follow
from game.battle.grid import Cell, Footprint
from game.battle.units import Unit, UnitId
from game.battle.views import ContactSeen, StepSeen, View
from game.referee.seat import Seat
from game.referee.sides import Side
from game.referee.words import Phrase
from game.text.narration import Line, Narrator
from game.ui.app import App
from game.ui.battle import dice_tray, effects, panel, sheet
from game.ui.battle.beats import Beat, beats_of
from game.ui.battle.instruments import Instruments
from game.ui.battle.prompt import BattlePrompt, unit_at
from game.ui.battle.track import draw_track, track_shows
from game.ui.board import pieces
from game.ui.board.fog import fog_of
from game.ui.board.printed_map import PrintedMap
from game.ui.board.widget import PORT, BoardWidget, draw_legend
from game.ui.kit import art, widgets
from game.ui.kit.cached_region import CachedRegion, RedrawQueue
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GOLD, SOFT
from game.ui.kit.layout import around
from game.ui.kit.widgets import Button
from game.ui.table import log, places
from game.ui.table.parts import POINTER
from game.ui.table.prompt import Speech
from game.ui.table.table import Table

_RECENT = 60
"""Events enough to fill the lines."""


class BattleTable(Table[View]):
    def __init__(self, app: App, seat: Seat[View], printed: PrintedMap) -> None:
        super().__init__(app, seat, follow, beats_of)
        self.board = BoardWidget(printed)
        self.instruments = Instruments(app, self.board)
        self._subject: UnitId | None = None
        self._queue = queue = RedrawQueue()
        self._track = CachedRegion(places.TRACK.inflate(0, 16), queue)
        self._panel = CachedRegion(places.PANEL.inflate(28, 26), queue)
        self._sheet, self._log = CachedRegion(places.SHEET, queue), CachedRegion(places.LOG, queue)

    def update(self, seconds: float, never_instant: bool = False) -> None:
        super().update(seconds, never_instant)
        if self._queue.behind:
            self.app.redraw()

    def turn_to(self, seat: Seat[View], at: int | None = None) -> None:
        """The camera and the cursor start afresh: where they were would tell of the last view."""
        self.playback.look_from(seat, at)
        self.board.camera.centre_on_board()
        self.board.cursor = self._subject = None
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
        cell = self.board.camera.cell_at(at)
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
        for id in (getattr(event, "unit", None), getattr(event, "target", None)):
            if id in beat.view.units and not isinstance(event, e.Evaded):
                self._subject = id
                camera.show(beat.view.units[id].place)
        if isinstance(event, StepSeen | ContactSeen):
            camera.show(event.start if isinstance(event, StepSeen) else event.place)

    def animate(self, c: Canvas) -> None:
        if self.playback.beat:
            effects.animate(c, self.board.camera, self.playback.beat)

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

    def log(self) -> Iterable[Line]:
        return Narrator(self.view, self.app.say).lines()

    def draw(
        self, c: Canvas, prompt: BattlePrompt | None, speech: Speech, tools: Sequence[Button] = ()
    ) -> None:
        """All but the panel and the buttons."""
        view, beat = self.view, self.playback.beat
        self._queue.begin(view.viewer if beat and not prompt else None)
        self.draw_backdrop(c)
        self._draw_board(c, prompt)
        marked = not (beat and isinstance(beat.event, e.Called))
        self._track.draw(c, (track_shows(view), marked), lambda: draw_track(c, view, marked))
        room = self.board.draw_tools(c, [*tools, *self.instruments.tools(), self.log_button()])
        frame_type = prompt.unit.design.frame.type if prompt and prompt.unit else ""
        self.board.draw_terrain_words(c, room, view.board, frame_type)
        if self.board.cursor is None:
            draw_legend(c, room)
        if not (prompt and prompt.draw_sheet(c)):
            self._draw_sheet(c, view, prompt)
        self._draw_log(c, view, c.say.word(speech[0] or ""), c.say.word(speech[1]))

    def _draw_log(self, c: Canvas, view: View, call: str, words: str) -> None:
        start = max(0, len(view.events) - _RECENT)

        def draw() -> None:
            log.draw_log(c, list(Narrator(view, c.say).lines(start))[-log.SHOWN :], call, words)

        self._log.draw(c, (view.viewer, view.events[start:], call, words), draw)
        c.hotspot(log.LINES, self.show_log)

    def draw_dimmed(self, c: Canvas) -> None:
        """The board and the track alone, for something else to lie on."""
        self._queue.begin(None)
        c.wood()
        self.board.draw_card(c)
        self._draw_board(c, None)
        c.dim()
        c.box(places.TRACK, widgets.BOARD)
        draw_track(c, self.view, with_marker=True)

    def _draw_board(self, c: Canvas, prompt: BattlePrompt | None) -> None:
        view, beat = self.view, self.playback.beat
        if self.board.draw(c, fog_of(view)):
            self._queue.take_turn()
        with c.within(self.board.camera.shown):
            if not view.turn:
                self.board.draw_zones(c)
            self.instruments.draw_under(c, view)
            if prompt:
                prompt.draw_under(c)
        with c.within(PORT.inflate(24, 28).move(0, -8)):  # Clear of the track's patch.
            self._draw_pieces(c, view, beat, prompt.unit if prompt else None)
            self.board.draw_cursor(c)
            if prompt and not self.instruments.measuring:
                prompt.draw_over(c)
            self.instruments.draw_over(c, view)

    def draw_panel(self, c: Canvas) -> None:
        view = self.view
        if told := dice_tray.last_attack(view):
            self._panel.draw(c, told, lambda: dice_tray.draw_attack(c, view, told))
        else:
            known = {id: unit.durability for id, unit in view.units.items()}
            self._panel.draw(c, (known, view.points), lambda: panel.draw_standings(c, view))

    def draw_field(self, c: Canvas) -> None:
        self.board.draw_card(c)

    def _draw_pieces(self, c: Canvas, view: View, beat: Beat | None, held: Unit | None) -> None:
        camera, event = self.board.camera, beat.event if beat else None
        shown = camera.cells.inflate(2, 2)

        def in_frame(place: Footprint) -> bool:
            return shown.colliderect(place.x, place.y, place.size, place.size)

        walking = event.start if isinstance(event, StepSeen) else None
        moving = event.unit if isinstance(event, StepSeen | e.Destroyed) else None
        for obstacle in view.obstacles:
            for cell in obstacle.cells:
                pieces.obstacle(c, camera, view.board, obstacle.card, cell)
        units = [
            u for u in view.units.values() if u.deployed and u.id != moving and in_frame(u.place)
        ]
        for unit in units:
            if not unit.on_board:
                pieces.wreck(c, camera, unit.place)
        self.board.draw_objectives(c, view.holders)
        if isinstance(view.viewer, Side):
            for place, turn in (each for each in view.markers if in_frame(each[0])):
                pieces.marker(c, camera, view.viewer.enemy, place)
                c.tip(camera.rect(place), c.say("tip.marker", turn=turn))
            for place in (each for each in view.blips if each != walking and in_frame(each)):
                pieces.blip(c, camera, view.viewer.enemy, place.size, camera.centre(place))
                c.tip(camera.rect(place), c.say("tip.blip"))
        standing = sorted((u for u in units if u.on_board), key=lambda u: u.place.y + u.place.size)
        for unit in standing:
            pieces.standee(c, camera, unit, ring=GOLD if unit is held else CARD)
        for unit in standing:
            pieces.status(c, camera, unit, view.rules.evade_bonus)
        if held and held.on_board:
            rect = camera.rect(held.place)
            c.emblem(POINTER, (rect.centerx, rect.y - camera.cell * 0.7), 22)

    def _draw_sheet(self, c: Canvas, view: View, prompt: BattlePrompt | None) -> None:
        told, beat = dice_tray.last_attack(view), self.playback.beat
        fills = {}
        if told and view.attack and not (beat and isinstance(beat.event, e.Consumed)):
            unit: Unit | None = view.units[told.declared.target]
            struck = told.of(e.Struck)
            fills = dict.fromkeys((struck.location,) if struck else view.attack.locations, DAMAGE)
        else:
            pointed = None if beat else unit_at(view, self.board.cursor)
            last = view.units.get(self._subject) if self._subject else None
            own = next(iter(view.squad.values() or view.units.values()), None)
            unit = pointed or (prompt and prompt.unit) or last or own
        if unit is None:
            c.picture(
                art.drawing("gear", c.px(130)), (places.SHEET.centerx, places.SHEET.y + 140), 0.3
            )
            words = around((places.SHEET.centerx, places.SHEET.y + 270), 400, 80)
            c.paragraph(c.say("sheet.face_down"), words, 17, SOFT, align="centre")
            return

        def draw() -> None:
            sheet.draw_sheet(c, view, unit, self.app.library.types)
            sheet.draw_body(c, unit, sheet.BODY, fills)

        self._sheet.draw(c, (unit._replace(place=Footprint(0, 0)), fills), draw)
