"""The count track: the turn, and who moves or acts on each number."""

from operator import attrgetter

from game.battle.events import COUNTS, Called, Phase
from game.battle.open_table import is_face_down
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.sides import Side
from game.text.goals import usual_ways
from game.ui.battle.beats import Beat
from game.ui.board import standees
from game.ui.board.standees import Figure
from game.ui.kit import emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.table import track

_PHASES, _SLOTS = track.ROOM.columns(100, REST, gap=8)
_NUMBER, _EDGE, _GAP, _WIDEST_UNIT, _KEPT = 22, 3, 2, 46, 40
_CALLED = BoxStyle(CARD, INK, 3, 5)
_ON_TRACK = attrgetter("id", "design.frame", "durability")
_SHOWN = attrgetter("id", "design.frame", "durability", "moves_on", "acts_on", "out_until")
_SET_UP = (
    (Phase.OBSTACLES, Side.DEFENDER),
    (Phase.DEPLOYMENT, Side.DEFENDER),
    (Phase.DEPLOYMENT, Side.CHALLENGER),
)


def _by_count(view: View, phase: Phase, active: Unit | None) -> dict[int, list[Unit]]:
    units = [unit for unit in view.units.values() if unit.on_board]
    if active and is_face_down(active):
        units.append(active)
    found: dict[int, list[Unit]] = {count: [] for count in COUNTS[phase]}
    for unit in units:
        acts_on = {unit.acts_on[seat] for seat in unit.conscious if unit.acts_on}
        for count in found.keys() & ({unit.moves_on} if phase is Phase.MOVEMENT else acts_on):
            found[count].append(unit)
    return found


def _number_width(count: int) -> float:
    return _NUMBER + 12 * (count > 9)


def slots(view: View, phase: Phase) -> dict[int, Region]:
    return _slots(_by_count(view, phase, None))


def _slots(by_count: dict[int, list[Unit]]) -> dict[int, Region]:
    """Every unit has the same width, however many share its count."""
    held = {count: len(units) for count, units in by_count.items()}
    bare = {count: _number_width(count) + 2 * _EDGE for count in held}
    room = _SLOTS.w - sum(bare.values()) - _GAP * (len(held) - 1)
    each = min(_WIDEST_UNIT, room / max(sum(held.values()), 1))
    spare = (room - each * sum(held.values())) / len(held)
    widths = (bare[count] + each * units + spare for count, units in held.items())
    return dict(zip(held, _SLOTS.columns(*widths, gap=_GAP), strict=True))


def draw_track(c: Canvas, view: View, beat: Beat | None, active: Unit | None) -> list[Figure]:
    if view.phase not in COUNTS:
        _draw_set_up(c, view)
        return []
    c.reuse(_draw_turn, view, shows=(view.turn, view.phase))
    units = {it.id: it for it in (*view.units.values(), active) if it and it.on_board}
    with_marker = not (beat and isinstance(beat.event, Called))  # Then it is on its way.
    call = view.phase, view.count, with_marker, active and active.id
    shows = call, list(map(_SHOWN, units.values()))
    places = c.reuse(_draw_counts, view, with_marker, active, shows=shows)
    return [Figure(units[id].place, rect) for id, rect in places]


def _draw_turn(c: Canvas, view: View) -> None:
    counter = track.draw_counter(c, c.say("track.turn"), view.turn, view.last_turn)
    c.tip(counter, "\n".join(map(c.say.word, usual_ways(view))))
    for row, phase in _PHASES.rows_for(COUNTS, gap=2):
        name, tip = c.say(f"track.{phase}"), c.say(f"tip.{phase}")
        track.draw_phase(c, row, name, tip, phase is view.phase, 14)


def _draw_counts(
    c: Canvas, view: View, with_marker: bool, active: Unit | None
) -> list[tuple[UnitId, Region]]:
    order, by_count, places = COUNTS[view.phase], _by_count(view, view.phase, active), []
    for count, slot in _slots(by_count).items():
        past = view.count in order and order.index(count) < order.index(view.count)
        now, units = count == view.count and with_marker, by_count[count]
        inside = slot.inset(_EDGE, 1)
        width = min(_WIDEST_UNIT * len(units), inside.w - _number_width(count))
        number, row = inside.columns(REST, width)
        track.draw_slot(c, slot, past, now)
        if past:
            c.number(count, number.trim(bottom=14), 18, SOFT)
            c.emblem(emblems.TICK, number.foot(22).center, 16)
        else:
            c.number(count, number, 25 if now else 18)
        for rect, unit in row.columns_for(units):
            called = now and active is not None and unit.id == active.id
            shows = _ON_TRACK(unit), tuple(rect), past, called
            c.reuse(_draw_unit, rect, unit, past, called, shows=shows, keep=_KEPT)
            places.append((unit.id, rect))
    return places


def _draw_unit(c: Canvas, rect: Region, unit: Unit, past: bool, called: bool) -> None:
    if called:
        c.box(rect.inflate(2, 10), _CALLED)
        c.emblem(standees.POINTER, (rect.centerx, rect.y - 5), 22)
    if is_face_down(unit):
        c.emblem(emblems.BADGE[unit.id.side], rect.center, min(rect.w, 34))
        c.text("?", rect, 16, CARD, align="centre")
        return
    room = rect.inset(1, 0)
    picture, place = standees.fitted_figure(
        c, unit, room.trim(bottom=standees.PLATE - 4), 52, bordered=False
    )
    c.picture(picture, place.center, 0.5 if past else 1)
    standees.plate(c, unit, room.foot(standees.PLATE).centred(min(room.w, 38)))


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
