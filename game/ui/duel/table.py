"""The duel's table, in play or in a replay."""

from collections.abc import Iterable
from functools import partial
from operator import attrgetter

from game.duel import events as e
from game.duel.events import Phase
from game.duel.fighters import Fighter
from game.duel.public_state import Exchange, PublicState
from game.duel.views import View, follow
from game.referee.decisions import Event
from game.referee.seat import Seat
from game.referee.sides import UnitId
from game.referee.words import Phrase
from game.text.duel import DuelNarrator, named, verdict
from game.text.narration import Line
from game.ui.app import App
from game.ui.duel import dice_tray, effects
from game.ui.duel.beats import Beat, beats_of
from game.ui.duel.plates import draw_plate
from game.ui.duel.prompt import DuelPrompt
from game.ui.duel.rank_ladder import RUNGS, RankLadder
from game.ui.duel.sheet import draw_sheet
from game.ui.duel.track import draw_track
from game.ui.kit.canvas import Canvas
from game.ui.table.places import TALL_SHEET
from game.ui.table.prompt import Speech
from game.ui.table.table import Table

# What each drawing shows of a relic. It is laid out again only when that changes.
_ON_SHEET = attrgetter("id", "form", "durability", "relic_die", "fate", "used")
_ON_TRACK = attrgetter("id", "form", "position", "digit", "done")
_ON_LADDER = attrgetter(
    "form", "fate", "position", "rank", "vanished", "stance", "approaching", "settled", "melee",
    "withdrawn", "fumbled",
)  # fmt: skip
_DRAWINGS = 20
"""To keep, of plates and of sheets: enough for every relic, pointed at or not."""


class DuelTable(Table[View]):
    sheet_place = TALL_SHEET

    def __init__(self, app: App, seat: Seat[View]) -> None:
        super().__init__(app, seat, follow, beats_of)
        start = seat.opening.state
        self.ladder, self._subject = RankLadder(start), next(iter(start.fighters))
        self.looked_at: UnitId | None = None
        """Whose sheet the player has asked for."""

    @property
    def _recent(self) -> list[View]:
        """Up to the one that is shown."""
        shown = len(self.view.events)
        return [each for each in self.playback.timeline.recent if len(each.events) <= shown]

    def _last_exchange(self) -> Exchange | None:
        """Under way, or the last of this round."""
        for state in (each.state for each in reversed(self._recent)):
            if state.exchange or state.phase is not Phase.ATTACK:
                return state.exchange
        return None

    def begun(self, beat: Beat) -> None:
        if sound := effects.sound_of(beat):
            self.app.sounds.play(sound)
        self._subject = getattr(beat.event, "relic", self._subject)

    def animate(self, c: Canvas) -> None:
        if beat := self.playback.beat:
            effects.animate(c, self.ladder, beat, self.playback.timeline.view.state)

    def call(self) -> Speech:
        state = self.view.state
        if state.outcome:
            return None, Phrase("duel.call.over", verdict=verdict(state.outcome))
        for event in self.view.events[-1:]:
            if said := _about(event):
                return said
        if exchange := state.exchange:
            name = named(state.fighters[exchange.latest.fired.relic], self.app.say)
            key = "duel.call.offsetting" if exchange.offset else "duel.call.attacking"
            return None, Phrase("duel.call.armour" if exchange.latest.hit else key, name=name)
        if state.phase is Phase.POSITION and state.order:
            return None, Phrase("duel.call.declaring")
        return None, Phrase(f"duel.call.phase.{state.phase}" if state.round else "duel.call.begin")

    def log(self) -> Iterable[Line]:
        return DuelNarrator(self.view.state.setup, self.app.say).lines(self.view.events)

    def last_lines(self, count: int) -> list[Line]:
        narrator, lines = DuelNarrator(self.view.state.setup, self.app.say), list[Line]()
        for view in reversed(self._recent):
            if len(lines) >= count or not view.events:
                break
            at, event = len(view.events) - 1, view.events[-1]
            lines[:0] = self.worded(at, [event], narrator.lines_of(at, event, view.state))
        return lines[-count:]

    def draw(self, c: Canvas, prompt: DuelPrompt | None, speech: Speech) -> None:
        """All but the buttons."""
        state = self.view.state
        self.draw_backdrop(c)
        pointed = self._offer_standees(c, state, prompt)
        shown, weapon = prompt.on_sheet if prompt else (state.fighters[self._subject], None)
        if (other := pointed or self.looked_at) and not (prompt and other == shown.id):
            shown, weapon = state.fighters[other], None
        self._draw_ladder(c, state, prompt)
        for id, each in state.fighters.items():
            plate, on_show = self.ladder.plates[id], id == shown.id
            c.reuse(
                draw_plate, plate, each, on_show, shows=(_ON_SHEET(each), on_show), keep=_DRAWINGS
            )
        order = list(map(_ON_TRACK, state.in_order))
        c.reuse(draw_track, state, shows=(state.round, state.phase, state.outcome, order))
        c.reuse(draw_sheet, shown, weapon, shows=(_ON_SHEET(shown), weapon), keep=_DRAWINGS)
        if prompt:
            prompt.draw_panel(c)
        elif last := self._last_exchange():
            c.reuse(dice_tray.draw_exchange, state, last, shows=self.showing)
        else:
            c.reuse(dice_tray.draw_positions, state, shows=self.showing)
        self.draw_log(c, speech)

    def _draw_ladder(self, c: Canvas, state: PublicState, prompt: DuelPrompt | None) -> None:
        moving, exchange = effects.moving(self.playback.beat), state.exchange
        active = prompt.me.id if prompt else exchange.latest.fired.relic if exchange else None
        shows = active, moving, list(map(_ON_LADDER, state.fighters.values()))
        c.reuse(self.ladder.draw, state, moving, active, shows=shows)
        if prompt:
            prompt.draw_over(c, self.ladder)

    def _offer_standees(
        self, c: Canvas, state: PublicState, prompt: DuelPrompt | None
    ) -> UnitId | None:
        """Gives the one under the pointer or the focus."""
        pointed = None
        for id, fighter in state.fighters.items():
            look, name = partial(self._look_at, fighter), named(fighter, c.say)
            body, plate = self.ladder.body(fighter), self.ladder.plates[id]
            action = (prompt and prompt.on_standee(fighter)) or look
            if c.hotspot(body, action, label=name) | c.hotspot(plate, look):
                pointed = id
        c.tip(RUNGS, c.say("duel.ladder.tip"))
        return pointed

    def _look_at(self, fighter: Fighter) -> None:
        self.looked_at = None if self.looked_at == fighter.id else fighter.id

    def draw_field(self, c: Canvas) -> None:
        self.ladder.draw_backdrop(c)


def _about(event: Event) -> Speech | None:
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
