"""The duel's table, in play or in a replay."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from game.duel import events as e
from game.duel.events import Phase
from game.duel.fighters import Fighter
from game.duel.public_state import PublicState
from game.duel.setup import Setup
from game.referee.decisions import Event
from game.referee.sides import UnitId
from game.referee.words import Phrase
from game.text.duel import DuelNarrator, named, verdict
from game.text.narration import mark
from game.ui.app import App
from game.ui.duel import dice_tray, effects
from game.ui.duel.ladder import RUNGS, Ladder, plate_of
from game.ui.duel.plates import draw_plate
from game.ui.duel.playback import Beat, Playback
from game.ui.duel.prompt import DuelPrompt
from game.ui.duel.sheet import draw_sheet
from game.ui.duel.track import draw_track
from game.ui.kit import widgets
from game.ui.kit.cached_region import CachedRegion
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import TextDialog
from game.ui.table import log, places

_RECENT = 24
"""Events enough to fill the log's lines."""


class DuelTable:
    def __init__(self, app: App, setup: Setup, events: Callable[[], Sequence[Event]]) -> None:
        self._app, self._setup, self._events = app, setup, events
        start = PublicState.start(setup)
        self.playback, self.ladder = Playback(start, events, self._begun), Ladder(start)
        self._subject = next(iter(start.fighters))
        self.looked_at: UnitId | None = None
        """Whose sheet the player has asked for."""
        self._backdrop = Surface((0, 0))
        self._sheet, self._log = CachedRegion(places.SHEET), CachedRegion(places.LOG)

    def update(self, seconds: float, never_instant: bool = False) -> None:
        if self.playback.run(seconds, self._app.settings.speed, never_instant):
            self._app.redraw()

    def _begun(self, beat: Beat) -> None:
        if sound := effects.sound_of(beat):
            self._app.sounds.play(sound)
        self._subject = getattr(beat.event, "relic", self._subject)

    def animate(self, c: Canvas) -> None:
        if beat := self.playback.beat:
            effects.animate(c, self.ladder, beat, self.playback.latest)

    def call(self) -> tuple[Phrase | None, Phrase]:
        """What the referee says while nobody at the table is asked."""
        state = self.playback.view
        if state.outcome:
            return None, Phrase("duel.call.over", verdict=verdict(state.outcome))
        for _, event, _ in self.playback.recent(1):
            if said := _about(event):
                return said
        if exchange := state.exchange:
            name = named(state.fighters[exchange.latest.fired.relic], self._app.say)
            key = "duel.call.offsetting" if exchange.offset else "duel.call.attacking"
            return None, Phrase("duel.call.armour" if exchange.latest.hit else key, name=name)
        if state.phase is Phase.POSITION and state.order:
            return None, Phrase("duel.call.declaring")
        return None, Phrase(f"duel.call.phase.{state.phase}" if state.round else "duel.call.begin")

    def show_log(self) -> None:
        def lines() -> list[str]:
            shown = self._events()[: self.playback.shown]
            told = DuelNarrator(self._setup, self._app.say).lines(shown)
            return [f"{mark(each.unit)} {each.text}" if each.unit else each.text for each in told]

        self._app.push(reading := TextDialog(self._app, Phrase("log.title"), lines))
        reading.pages.page = self.playback.at

    def log_button(self) -> Button:
        say = self._app.say
        return Button(say("tool.log"), self.show_log, "l", say("tool.log.tip"))

    def draw(
        self, c: Canvas, prompt: DuelPrompt | None, speech: tuple[Phrase | None, Phrase]
    ) -> None:
        """All but the buttons."""
        state, beat = self.playback.view, self.playback.beat
        self._draw_backdrop(c)
        pointed = self._offer_standees(c, state, prompt)
        shown, weapon = prompt.on_sheet if prompt else (state.fighters[self._subject], None)
        if (other := pointed or self.looked_at) and not (prompt and other == shown.id):
            shown, weapon = state.fighters[other], None
        exchange = state.exchange
        held = prompt.me.id if prompt else exchange.latest.fired.relic if exchange else None
        self.ladder.draw(c, state, effects.moving(beat), held)
        if prompt:
            prompt.draw_over(c, self.ladder)
        for id, fighter in state.fighters.items():
            draw_plate(c, plate_of(self.ladder.lanes[id]), fighter, id == shown.id)
        draw_track(c, state)
        self._sheet.draw(c, (shown, weapon), partial(draw_sheet, c, shown, weapon))
        if prompt:
            prompt.draw_panel(c)
        elif last := self.playback.last_exchange():
            dice_tray.draw_exchange(c, state, last)
        else:
            dice_tray.draw_positions(c, state)
        narrator = DuelNarrator(self._setup, c.say)
        call, words = c.say.word(speech[0] or ""), c.say.word(speech[1])
        lines = [it for each in self.playback.recent(_RECENT) for it in narrator.lines_of(*each)]
        self._log.draw(c, (lines, call, words), lambda: log.draw_log(c, lines, call, words))
        c.hotspot(log.LINES, self.show_log)

    def _offer_standees(
        self, c: Canvas, state: PublicState, prompt: DuelPrompt | None
    ) -> UnitId | None:
        """Gives the one under the pointer or the focus."""
        pointed = None
        for id, fighter in state.fighters.items():
            look, name = partial(self._look_at, fighter), named(fighter, c.say)
            body, plate = self.ladder.body(fighter), plate_of(self.ladder.lanes[id])
            action = (prompt and prompt.on_standee(fighter)) or look
            if c.hotspot(body, action, label=name) | c.hotspot(plate, look):
                pointed = id
        c.tip(RUNGS, c.say("duel.ladder.tip"))
        return pointed

    def _look_at(self, fighter: Fighter) -> None:
        self.looked_at = None if self.looked_at == fighter.id else fighter.id

    def _draw_backdrop(self, c: Canvas) -> None:
        if self._backdrop.size == c.surface.size:
            c.surface.blit(self._backdrop)
            return
        c.wood()
        self.ladder.draw_backdrop(c)
        c.box(places.TRACK, widgets.BOARD)
        widgets.sheet(c, places.SHEET)
        c.box(places.LOG, widgets.SHEET)
        self._backdrop = c.surface.copy()


def _about(event: Event) -> tuple[Phrase | None, Phrase] | None:
    match event:
        case e.Vanished():
            return Phrase("duel.call.vanish"), Phrase("duel.call.vanish.why")
        case e.PositionsShown():
            return None, Phrase("duel.call.shown")
        case e.HitChecked(check=check) if check.fumble:
            return Phrase("duel.call.fumble"), Phrase("duel.call.fumble.why")
        case e.HitChecked(hit=True):
            return Phrase("call.hit"), Phrase("duel.call.swap")
        case e.HitChecked():
            return None, Phrase("call.missed")
        case e.PowerChecked(_, check, power):
            words = Phrase("duel.call.dramatic" if check.dramatic else "duel.call.swapped")
            return Phrase("duel.call.power", n=power.total), words
        case e.Pierced():
            return Phrase("duel.call.pierce"), Phrase("duel.call.pierce.why")
        case e.Destroyed() | e.Damaged(durability=0):
            return None, Phrase("duel.call.destroyed")
        case e.Damaged(loss=loss):
            return None, Phrase("call.damage", n=loss) if loss else Phrase("duel.call.unhurt")
    return None
