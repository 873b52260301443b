"""The count track: the turn, and who moves or acts on each number."""

from game.battle.events import Phase
from game.battle.turns import COUNTS
from game.battle.units import Unit
from game.battle.views import View
from game.referee.sides import Side
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, FADED, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import Region, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY
from game.ui.table.places import TRACK

SLOTS = part(TRACK, 196, 6, -8, -6)
MARKER = BoxStyle(GOLD, INK, 2.2, 7, depth=3, rough=True)
_PAST, _COMING = BoxStyle(FADED, RULE, 1.2, 5), BoxStyle(CARD, INK, 1.4, 5)
_SET_UP = (
    (Phase.OBSTACLES, Side.DEFENDER),
    (Phase.DEPLOYMENT, Side.DEFENDER),
    (Phase.DEPLOYMENT, Side.CHALLENGER),
)


def _on_count(view: View, phase: Phase, count: int) -> list[Unit]:
    units = (unit for unit in view.units.values() if unit.on_board)
    if phase is Phase.MOVEMENT:
        return [unit for unit in units if unit.moves_on == count]
    return [u for u in units if any(u.acts_on[s] == count for s in u.conscious if u.acts_on)]


def slots(view: View, phase: Phase) -> dict[int, Region]:
    needs = [
        34 + 42 * min(len(_on_count(view, phase, n)), 4) + 8 * (n == 10) for n in COUNTS[phase]
    ]
    return dict(zip(COUNTS[phase], columns(SLOTS, needs, 4), strict=True))


def track_shows(view: View) -> object:
    """All that its picture depends on."""
    units = [(u.id, u.moves_on, u.acts_on, u.out_until) for u in view.units.values() if u.on_board]
    return view.turn, view.phase, view.called, view.count, units


def draw_track(c: Canvas, view: View, with_marker: bool) -> None:
    if view.phase not in COUNTS:
        _draw_set_up(c, view)
        return
    c.text(c.say("track.turn"), part(TRACK, 8, 4, 70, 18), 13, align="centre")
    used = c.text(str(view.turn), part(TRACK, 6, 24, 42, 30), 27, face=HEAVY, align="right")
    c.text(f"/{view.last_turn}", part(TRACK, 50, 30, 32, 22), 13, SOFT)
    c.tip(part(TRACK, 48 - used, 4, used + 34, -4), c.say("tip.turn", n=view.last_turn))
    for row, phase in enumerate(COUNTS):
        rect, now = part(TRACK, 88, 6 + 24 * row, 100, 22), phase is view.phase
        if now:
            c.box(rect, widgets.BANNER)
        c.text(
            c.say(f"track.{phase}"), rect.inflate(-8, 0), 14, GOLD if now else SOFT, align="centre"
        )
        c.tip(rect, c.say(f"tip.{phase}"))
    order = COUNTS[view.phase]
    for count, rect in slots(view, view.phase).items():
        past = view.count in order and order.index(count) < order.index(view.count)
        now = count == view.count and with_marker
        c.box(rect.inflate(3, 16) if now else rect, MARKER if now else _PAST if past else _COMING)
        width = 32 if count == 10 else 24
        number = part(rect, 3, 0, width, -14 if past else 0)
        c.text(str(count), number, 27 if now else 18, SOFT if past else INK, HEAVY, "centre")
        if past:
            c.emblem(emblems.TICK, (number.centerx, rect.bottom - 11), 16)
        _draw_units(c, part(rect, width + 2, 0, -2, 0), _on_count(view, view.phase, count), past)


def _draw_units(c: Canvas, rect: Region, units: list[Unit], past: bool) -> None:
    for place, unit in zip(columns(rect, len(units)) if units else (), units, strict=True):
        frame, side = unit.design.frame, unit.id.side
        figure = art.figure_of(frame, side, c.px(min(48, 6 * (place.w * 1.4 // 6))))
        c.picture(figure, (place.centerx - 1, place.centery), 0.5 if past else 1)
        widgets.badge(c, side, unit.id.number, (place.centerx + place.w / 4, place.bottom - 9), 16)


def _draw_set_up(c: Canvas, view: View) -> None:
    c.text(c.say("track.set_up"), part(TRACK, 10, 0, 176, 0), 22, align="centre")
    at = _SET_UP.index((view.phase, view.called))
    for index, (rect, (phase, side)) in enumerate(zip(columns(SLOTS, 3, 6), _SET_UP, strict=True)):
        c.box(rect, MARKER if index == at else _PAST if index < at else _COMING)
        c.emblem(
            emblems.TICK if index < at else emblems.BADGE[side], (rect.x + 26, rect.centery), 22
        )
        words = c.say(f"track.{phase}", side=c.say(f"side.{side}"))
        c.text(words, part(rect, 46, 0, -8, 0), 17, SOFT if index < at else INK)
