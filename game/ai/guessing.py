"""The enemy units that a view lacks: which each blip is, and where the hidden ones can be."""

from collections.abc import Iterator
from random import Random

from game.ai.recall import Track, recall
from game.ai.survey import Survey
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


def guess(view: View, survey: Survey, random: Random | None) -> Iterator[tuple[Unit, Contact]]:
    """The likeliest guess, or with `random` one of the many that agree with the view."""
    enemy = view.side.enemy
    ids = [UnitId(enemy, n) for n in range(1, view.squad_sizes[enemy] + 1)]
    missing = [id for id in ids if id not in view.units]
    if not missing:
        return
    memory = recall(view)
    taken = sum(view.board.grid.under(each.place) for each in (*view.friends, *view.enemies))
    held = {track.place: track for track in memory.tracks if track.lost_on is None}
    blips = [held.get(place) or Track(place) for place in view.blips]
    lost = [track for track in memory.tracks if track.lost_on is not None]
    taken += sum(view.board.grid.under(place) for place in view.blips)
    for id, track in _pair(missing, blips, lost, view):
        size = track.place.size if track else None
        unit = memory.sheet(id, view) if id in view.roster else _stranger(id, size, view, random)
        if track and track.lost_on is None:
            yield _on_table(unit, track.place, track, view), Contact.BLIP
        elif cell := _hiding_place(unit, track, taken, view, survey, random):
            taken |= view.board.grid.under(unit.place.at(cell))
            yield _on_table(unit, unit.place.at(cell), None, view), Contact.HIDDEN


def _pair(
    missing: list[UnitId], blips: list[Track], lost: list[Track], view: View
) -> Iterator[tuple[UnitId, Track | None]]:
    """Every blip is some unit. What is left over takes the lost contacts, the freshest first."""
    free = list(missing)

    def fits(id: UnitId, track: Track) -> bool:
        return id not in view.roster or view.roster[id].frame.size == track.place.size

    named = {track.id for track in blips + lost}
    lost = sorted(lost, key=lambda track: (track.id is None, -(track.lost_on or 0)))
    for track in sorted(blips, key=lambda track: track.id not in missing) + lost:
        if track.id in free:
            choices = [track.id]
        elif track.lost_on is None:
            choices = sorted((id for id in free if fits(id, track)), key=named.__contains__)
        else:
            choices = [id for id in free if id not in view.roster]
        if choices:
            free.remove(choices[0])
            yield choices[0], track
    yield from ((id, None) for id in free)


def _stranger(id: UnitId, size: int | None, view: View, random: Random | None) -> Unit:
    """Both squads were built to one limit, so the side's own are the best guide to the unknown."""
    own: list[Design] = [unit.design for unit in view.squad.values()]
    size = size or min(design.frame.size for design in own)
    nearest = min((abs(each.frame.size - size), each.leader) for each in own)
    alike = [each for each in own if (abs(each.frame.size - size), each.leader) == nearest]
    design = random.choice(alike) if random else alike[id.number % len(alike)]
    return Unit.fresh(id, design)._replace(place=Footprint(0, 0, size))


def _hiding_place(
    unit: Unit, track: Track | None, taken: Cells, view: View, survey: Survey, random: Random | None
) -> Cell | None:
    """Somewhere that it could have got to, and that no sensor of the side's covers."""
    grid, size, board = survey.grid, unit.place.size, view.board
    stealth = view.numbers(unit).stealth.total if unit.id in view.roster else STEALTH
    passable = board.ground(unit.design.frame.type, size).passable
    dark = passable & ~grid.touching(taken | _sensed(view, survey, stealth), size)
    if not dark:
        dark = passable & ~grid.touching(taken, size)
    if track:
        area, turns = grid.bit(track.place.cell), view.turn - (track.lost_on or 0)
    else:
        area, turns = board.zones[view.side.enemy], view.turn - 1
    steps = PACE * turns if random is None else random.randint(0, PACE * turns + 2)
    for _ in range(min(steps, grid.width + grid.height)):
        area |= grid.spread(area) & passable
    reached = area
    while not area & dark and area != grid.all:
        area = grid.spread(area)
    if not (area := area & dark):
        return None
    # It makes for an objective. If it could be at each by now and is at none, it is hanging back.
    open_posts = [post for post in survey.posts if post & (dark | ~reached)]
    goals = open_posts or [board.zones[view.side.enemy]]
    near = random.choice(goals) if random else goals[unit.id.number % len(goals)]
    while not near & area:
        near = grid.spread(near)
    cells = list(grid.each(near & area))
    return random.choice(cells) if random else cells[len(cells) // 2]


def _on_table(unit: Unit, place: Footprint, track: Track | None, view: View) -> Unit:
    """With the chits that it would have by this count."""
    seats = unit.conscious
    judgements = tuple(each.total for each in numbers(unit, view.rules).judgement)
    moves_on = judgements[seats[0]] if seats else 0
    moved = track is not None and track.moved_on == view.turn
    # On one number the challenger goes first.
    after_us = view.side is Side.CHALLENGER
    if view.phase is Phase.MOVEMENT:
        to_move = bool(seats) and not moved and moves_on + after_us > view.count
    else:
        to_move = False
        seats = [seat for seat in seats if judgements[seat] - after_us < view.count]
    return unit._replace(
        place=place,
        deployed=True,
        moves_on=moves_on,
        acts_on=judgements,
        to_move=to_move,
        to_act=frozenset(seats),
        moved=moved,
    )


def _sensed(view: View, survey: Survey, stealth: int) -> Cells:
    cells = 0
    for friend in view.friends:
        cells |= survey.around[friend.place, view.numbers(friend).sensor.total - stealth]
    return cells
