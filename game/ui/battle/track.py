"""The count track: the turn, and who moves or acts on each number."""

from game.battle.events import COUNTS, Phase
from game.battle.units import Unit
from game.battle.views import View
from game.referee.sides import Side
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import INK, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.table import track

_PHASES, _SLOTS = track.ROOM.columns(100, REST, gap=8)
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
    counts = COUNTS[phase]
    needs = (34 + 42 * min(len(_on_count(view, phase, n)), 4) + 8 * (n == 10) for n in counts)
    return dict(zip(counts, _SLOTS.columns(*shares(needs), gap=4), strict=True))


def track_shows(view: View) -> object:
    """All that its picture depends on."""
    units = [(u.id, u.moves_on, u.acts_on, u.out_until) for u in view.units.values() if u.on_board]
    return view.turn, view.phase, view.called, view.count, units


def draw_track(c: Canvas, view: View, with_marker: bool) -> None:
    if view.phase not in COUNTS:
        _draw_set_up(c, view)
        return
    counter = track.draw_counter(c, c.say("track.turn"), view.turn, view.last_turn)
    c.tip(counter, c.say("tip.turn", n=view.last_turn))
    for row, phase in _PHASES.rows_for(COUNTS, gap=2):
        name, tip = c.say(f"track.{phase}"), c.say(f"tip.{phase}")
        track.draw_phase(c, row, name, tip, phase is view.phase, 14)
    order = COUNTS[view.phase]
    for count, slot in slots(view, view.phase).items():
        past = view.count in order and order.index(count) < order.index(view.count)
        now = count == view.count and with_marker
        number, units = slot.inset(2, 0).columns(32 if count == 10 else 24, REST)
        track.draw_slot(c, slot, past, now)
        if past:
            c.number(count, number.trim(bottom=14), 18, SOFT)
            c.emblem(emblems.TICK, number.foot(22).center, 16)
        else:
            c.number(count, number, 27 if now else 18)
        _draw_units(c, units, _on_count(view, view.phase, count), past)


def _draw_units(c: Canvas, rect: Region, units: list[Unit], past: bool) -> None:
    for place, unit in rect.columns_for(units):
        size = min(48, 6 * (place.w * 1.4 // 6))
        figure = art.figure_of(unit.design.frame, unit.id.side, c.px(size))
        c.picture(figure, place.center, 0.5 if past else 1)
        widgets.badge(c, *unit.id, place.right_end(place.w / 2).foot(18).center, 16)


def _draw_set_up(c: Canvas, view: View) -> None:
    c.text(c.say("track.set_up"), track.COUNTER.union(_PHASES), 22, align="centre")
    at = _SET_UP.index((view.phase, view.called))
    for index, slot in enumerate(_SLOTS.equal_columns(len(_SET_UP), gap=6)):
        (phase, side), past = _SET_UP[index], index < at
        emblem, words = slot.inset(8, 0).columns(36, REST, gap=2)
        track.draw_slot(c, slot, past, index == at, raised=False)
        c.emblem(emblems.TICK if past else emblems.BADGE[side], emblem.center, 22)
        name = c.say(f"track.{phase}", side=c.say(f"side.{side}"))
        c.text(name, words, 17, SOFT if past else INK)
