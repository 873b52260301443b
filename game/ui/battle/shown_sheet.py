"""Whose record sheet lies beside the board."""

from functools import partial

from game.battle import events as e
from game.battle.last_known import last_known
from game.battle.open_table import is_face_down
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.ui.app import App
from game.ui.battle import dice_tray, sheet
from game.ui.battle.beats import Beat, subjects
from game.ui.battle.prompt import BattlePrompt, unit_at
from game.ui.board.widget import BoardWidget
from game.ui.kit import art, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, SOFT
from game.ui.kit.shapes import BoxStyle
from game.ui.table.places import SHEET

PIN_KEY = "q"


class ShownSheet:
    """The pinned unit's; else that of one under attack, pointed at, called or last heard of."""

    def __init__(self, app: App, board: BoardWidget) -> None:
        self._app, self._board = app, board
        self.pinned: UnitId | None = None
        self._subject: UnitId | None = None
        """Of the last event."""
        self.shown: UnitId | None = None
        """As last drawn."""
        self._call: object = None
        self._resting_on: UnitId | None = None
        """Under the cursor since before the call, so the player is not asking for it."""
        self._remembered: tuple[View, Unit] | None = None

    def forget(self) -> None:
        self.pinned = self._subject = self.shown = self._resting_on = None

    def pin(self, id: UnitId) -> None:
        """Or unpins it."""
        self.pinned = None if id == self.pinned else id

    def unpin(self) -> bool:
        """Says whether one was pinned."""
        was, self.pinned = self.pinned, None
        return was is not None

    def begun(self, beat: Beat) -> None:
        self._subject = self._subject_in(beat)

    def _subject_in(self, beat: Beat | None) -> UnitId | None:
        units = subjects(beat) if beat else []
        return units[-1].id if units else self._subject

    def follow(self, view: View, prompt: BattlePrompt | None) -> None:
        """To be called whenever the cursor or the prompt may have changed."""
        under = unit_at(view, self._board.cursor)
        id, call = under.id if under else None, (prompt, prompt.unit if prompt else None)
        if call != self._call:
            self._call, self._resting_on = call, id
        elif id != self._resting_on:
            self._resting_on = None

    def pointed(self, view: View) -> Unit | None:
        unit = unit_at(view, self._board.cursor)
        return unit if unit and unit.id != self._resting_on else None

    def hides(self, beat: Beat) -> bool:
        """Whether it tears up a card of some other sheet than the one that is pinned."""
        event = beat.event
        return isinstance(event, e.Sacrificed | e.Consumed) and self.pinned not in (
            None,
            event.unit,
        )

    def unit(self, view: View, prompt: BattlePrompt | None, beat: Beat | None) -> Unit | None:
        if self.pinned and self.pinned in view.roster:
            return self._last_known(view, self.pinned)
        if view.attack and not (beat and isinstance(beat.event, e.Consumed)):
            return view.units[view.attack.declared.target]
        subject = self._subject_in(beat)
        last = view.units.get(subject) if subject else None
        own = next(iter(view.squad.values() or view.units.values()), None)
        return (None if beat else self.pointed(view)) or (prompt and prompt.unit) or last or own

    def _last_known(self, view: View, id: UnitId) -> Unit:
        if not (self._remembered and self._remembered[0] is view and self._remembered[1].id == id):
            self._remembered = view, last_known(view, id)
        return self._remembered[1]

    def draw(self, c: Canvas, view: View, prompt: BattlePrompt | None, beat: Beat | None) -> None:
        unit = self.unit(view, prompt, beat)
        unit = None if unit and is_face_down(unit) else unit
        self.shown = unit.id if unit else None
        if unit is None:
            gear, words = SHEET.trim(top=50).rows(180, 80)
            c.picture(art.drawing("gear", c.px(130)), gear.center, 0.3)
            c.paragraph(c.say("sheet.face_down"), words.centred(400), 17, SOFT, align="centre")
            return
        if prompt and prompt.aiming:
            prompt.draw_sheet(c)
            return
        if not (prompt and prompt.unit and prompt.unit.id == unit.id and prompt.draw_sheet(c)):
            self.draw_unit(c, view, unit)
        self.draw_pin(c, unit.id)

    def draw_unit(self, c: Canvas, view: View, unit: Unit) -> None:
        fills = {}
        if view.attack and view.attack.declared.target == unit.id:
            attack = dice_tray.attack_under_way(view)
            struck = attack.of(e.Struck) if attack else None
            fills = dict.fromkeys((struck.location,) if struck else view.attack.locations, DAMAGE)
        sheet.draw_sheet(c, view, unit, self._app.library.types)
        sheet.draw_body(c, unit, sheet.BODY, fills)

    def draw_pin(self, c: Canvas, id: UnitId) -> None:
        c.reuse(self._draw_pin, id, id == self.pinned)

    def _draw_pin(self, c: Canvas, id: UnitId, pinned: bool) -> None:
        place, label = sheet.PIN, c.say("sheet.unpin" if pinned else "sheet.pin")
        lit = c.hotspot(place, partial(self.pin, id), PIN_KEY, c.say("sheet.pin.tip"), label)
        if pinned:
            c.box(SHEET.inset(-1), BoxStyle(None, GOLD, 4, 4))
        c.box(place, BoxStyle(GOLD if pinned else CARD if lit else FADED, INK, 1, 5))
        used = widgets.keycap(c, PIN_KEY, place.x + 3, place.centery)
        c.text(label, place.trim(used + 5, right=2), 13, align="centre")
