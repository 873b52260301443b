"""The enemy units that a view lacks: which each blip is, and where the hidden ones can be."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from random import Random

from game.ai.geometry import Geometry
from game.ai.lazy_dict import LazyDict
from game.ai.memory import LastSeen, memory_of
from game.battle.events import Contact, Phase
from game.battle.grid import Cell, Cells, Footprint
from game.battle.numbers import numbers
from game.battle.squads import Design
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.sides import Side

STEALTH = 2
"""Allowed for in a unit that has never been identified."""
PACE = 4
"""How far a unit that nobody has detected is thought to come each turn."""


def guess(view: View, geometry: Geometry, random: Random | None) -> Iterator[tuple[Unit, Contact]]:
    """The likeliest guess, or with `random` one of the many that agree with the view.

    Once all have moved, the likeliest leaves out what has never been identified and is hidden.
    """
    enemy = view.side.enemy
    ids = _ids(enemy, view.squad_sizes[enemy])
    missing = [id for id in ids if id not in view.units]
    # Arrivals are not counted until they are identified, but every blip is somebody.
    uncounted = range(len(view.blips) - len(missing))
    missing += [UnitId(enemy, len(ids) + 1 + n) for n in uncounted]
    if not missing:
        return
    memory = memory_of(view)
    taken = view.board.grid.under_all([each.place for each in view.units.values() if each.on_board])
    held = {last.place: last for last in memory.last_seen if last.lost_on is None}
    blips = [held.get(place) or LastSeen(place) for place in view.blips]
    lost = [last for last in memory.last_seen if last.lost_on is not None]
    taken |= view.board.grid.under_all(view.blips)
    sensed = LazyDict(partial(_sensed, view, geometry))
    for id, last in _pair(missing, blips, lost, view):
        is_blip = last and last.lost_on is None
        if not (is_blip or random or id in view.roster) and view.phase is Phase.ACTION:
            continue
        size = last.place.size if last else None
        unit = (
            memory.sheet(id, view) if id in view.roster else _unknown_unit(id, size, view, random)
        )
        if last and is_blip:
            yield _on_board(unit, last.place, last, view), Contact.BLIP
        elif cell := _hiding_place(unit, last, taken, sensed, view, geometry, random):
            taken |= view.board.grid.under(unit.place.at(cell))
            yield _on_board(unit, unit.place.at(cell), None, view), Contact.HIDDEN


@cache
def _ids(side: Side, how_many: int) -> list[UnitId]:
    return [UnitId(side, number) for number in range(1, how_many + 1)]


def _pair(
    missing: list[UnitId], blips: list[LastSeen], lost: list[LastSeen], view: View
) -> Iterator[tuple[UnitId, LastSeen | None]]:
    """Every blip is some unit. What is left over takes the lost contacts, the freshest first."""
    free = list(missing)

    def fits(id: UnitId, last: LastSeen) -> bool:
        return id not in view.roster or view.roster[id].frame.size == last.place.size

    named = {last.id for last in blips + lost}
    lost = sorted(lost, key=lambda last: (last.id is None, -(last.lost_on or 0)))
    for last in sorted(blips, key=lambda last: last.id not in missing) + lost:
        if last.id in free:
            choices = [last.id]
        elif last.lost_on is None:
            choices = sorted((id for id in free if fits(id, last)), key=named.__contains__)
        else:
            choices = [id for id in free if id not in view.roster]
        if choices:
            free.remove(choices[0])
            yield choices[0], last
    yield from ((id, None) for id in free)


def _unknown_unit(id: UnitId, size: int | None, view: View, random: Random | None) -> Unit:
    """Both squads were built to one limit, so the side's own are the best guide to the unknown."""
    own: list[Design] = [unit.design for unit in view.squad.values()]
    size = size or min(design.frame.size for design in own)
    nearest = min((abs(each.frame.size - size), each.leader) for each in own)
    alike = [each for each in own if (abs(each.frame.size - size), each.leader) == nearest]
    design = random.choice(alike) if random else alike[id.number % len(alike)]
    return Unit.fresh(id, design).changed({"place": Footprint(0, 0, size)})


def _hiding_place(
    unit: Unit,
    last: LastSeen | None,
    taken: Cells,
    sensed: Mapping[int, Cells],
    view: View,
    geometry: Geometry,
    random: Random | None,
) -> Cell | None:
    """Somewhere that it could have got to, and that no sensor of the side's covers."""
    grid, size, board = geometry.grid, unit.place.size, view.board
    stealth = view.numbers(unit).stealth.total if unit.id in view.roster else STEALTH
    passable = board.ground(unit.design.frame.type, size).passable
    unsensed = passable & ~grid.touching(taken | sensed[stealth], size)
    if not unsensed:
        unsensed = passable & ~grid.touching(taken, size)
    if last:
        area, turns = grid.bit(last.place.cell), view.turn - (last.lost_on or 0)
    else:
        area, turns = board.zones[view.side.enemy], view.turn - 1
    steps = PACE * turns if random is None else random.randint(0, PACE * turns + 2)
    reached = area = geometry.floods[area, passable, min(steps, grid.width + grid.height)]
    while not area & unsensed and area != grid.all:
        area = grid.spread(area)
    if not (area := area & unsensed):
        return None
    # It makes for an objective. If it could be at each by now and is at none, it is hanging back.
    open_objectives = [each for each in geometry.objective_cells if each & (unsensed | ~reached)]
    goals = open_objectives or [board.zones[view.side.enemy]]
    near = random.choice(goals) if random else goals[unit.id.number % len(goals)]
    cells = geometry.nearest[area, near]
    return random.choice(cells) if random else cells[len(cells) // 2]


def _on_board(unit: Unit, place: Footprint, last: LastSeen | None, view: View) -> Unit:
    """With the chits that it would have by this count."""
    seats = unit.conscious
    judgements = tuple([each.total for each in numbers(unit, view.rules).judgement])
    moves_on = judgements[seats[0]] if seats else 0
    moved = last is not None and last.moved_on == view.turn
    # On one number the challenger goes first.
    after_us = view.side is Side.CHALLENGER
    if view.phase is Phase.MOVEMENT:
        to_move = bool(seats) and not moved and moves_on + after_us > view.count
    else:
        to_move = False
        seats = [seat for seat in seats if judgements[seat] - after_us < view.count]
    chits = {"moves_on": moves_on, "acts_on": judgements, "to_act": frozenset(seats)}
    return unit.changed(
        chits | {"place": place, "deployed": True, "to_move": to_move, "moved": moved}
    )


def _sensed(view: View, geometry: Geometry, stealth: int) -> Cells:
    cells = 0
    for friend in view.friends:
        cells |= geometry.around[friend.place, view.numbers(friend).sensor.total - stealth]
    return cells
