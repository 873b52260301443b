"""Where smoke or demolition does most good, by the shots and walks on the board that it leaves."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.ai.destinations import destinations
from game.ai.geometry import NO_WAY
from game.ai.prizes import of_demolishing, to_demolish
from game.ai.world import Combatant, World
from game.battle.board import Board, Smoke
from game.battle.cell_shots import CellShot
from game.battle.grid import Cell, Footprint
from game.battle.sight import line_of_sight
from game.referee.sides import SIDES

NEXT_TURN = 0.25
"""What a shot of the next turn counts for: everybody moves before it."""
WORST_SHOTS, MOST_DEMOLITIONS = 2, 4
"""How many of the foes' shots smoke is tried against, and how many cells demolition is tried on."""
MOST_STEPS = 8
"""A shorter way counts for no more than this."""


class _Shot(NamedTuple):
    attacker: Combatant
    target: Combatant
    weight: float
    """Below 0 for a foe's."""


def best_cell(
    world: World, me: Combatant, shot: CellShot, cost: float
) -> tuple[float, Cell] | None:
    """With what it gains, if that is more than the cost."""
    smoke = _for_smoke(world, me, cost) if "smoke" in shot.traits else ()
    walls = _for_demolition(world, me, shot) if "demolition" in shot.traits else ()
    if not (cells := [it for it in dict.fromkeys((*smoke, *walls)) if not shot.impossible(it)]):
        return None
    board, shots = world.geometry.board, list(_shots(world, me))
    before, gains = _fire(world, shots, board), []
    for cell in cells:
        after, gain = board, 0.0
        if demolished := shot.demolished(cell):
            after = board.with_demolished(tuple(board.grid.each(demolished)))
            gain += _shortening(world, me, after) if demolished & world.geometry.in_the_way else 0
            gain += of_demolishing(world.subgoals, me.unit, demolished)[0] if world.subgoals else 0
        if clouded := shot.smoke(cell):
            after = after.with_smoke((*board.smoke, Smoke(tuple(board.grid.each(clouded)), 0)))
        gains.append((gain + _fire(world, shots, after) - before, cell))
    best = max(gains)
    return best if best[0] > cost else None


def _for_smoke(world: World, me: Combatant, cost: float) -> Iterator[Cell]:
    """On each end of the worst shots still to come, and between them."""
    ours = world.combatants[me.unit.id.side]
    shots = [
        (foe.sure * harm, foe.place, friend.place)
        for foe in world.foes(me)
        if foe.unit.to_act
        for friend in ours
        if (harm := world.harm(foe, friend))
    ]
    for harm, (x, y, _), (to_x, to_y, _) in sorted(shots, reverse=True)[:WORST_SHOTS]:
        if harm > cost:
            yield from ((x, y), ((x + to_x) // 2, (y + to_y) // 2), (to_x, to_y))


def _for_demolition(world: World, me: Combatant, shot: CellShot) -> Iterator[Cell]:
    """Those that a goal names, and those nearest to a foe or an objective that level others."""
    geometry, grid = world.geometry, world.geometry.grid
    if world.subgoals:
        yield from grid.each(shot.targets & grid.spread(to_demolish(world.subgoals, me.unit)))
    # Only what is in the way, blocks sight or covers a foe is worth a shot.
    foes = grid.under_all([foe.place for foe in world.foes(me)])
    wanted = geometry.breakable & (geometry.in_the_way | geometry.board.blockers | foes)
    if not geometry.around[me.place, shot.weapon.max_range] & wanted:
        return
    marks = [foe.place for foe in world.foes(me) if foe.sure == 1] + geometry.spots
    if world.subgoals:
        marks.append(me.place)

    def remoteness(cell: Cell) -> int:
        return min(map(Footprint(*cell).distance, marks), default=0)

    tried, left = 0, MOST_DEMOLITIONS
    for cell in sorted(grid.each(shot.targets & grid.spread(wanted)), key=remoteness):
        if left and not tried & grid.bit(cell):
            tried, left = tried | shot.demolished(cell), left - 1
            yield cell


def _shots(world: World, me: Combatant) -> Iterator[_Shot]:
    """All that are in range, with a line or without."""
    for side in SIDES:
        for attacker in world.combatants[side]:
            # This shot takes one of its actions.
            weight = (len(attacker.unit.to_act) > (attacker is me)) + NEXT_TURN * bool(world.left)
            weight *= attacker.sure if side is me.unit.id.side else -attacker.sure
            for target in world.foes(attacker) if weight else ():
                if attacker.place.distance(target.place) <= attacker.arms.range:
                    yield _Shot(attacker, target, weight * target.sure)


def _fire(world: World, shots: list[_Shot], board: Board) -> float:
    """The harm that a side can do less that which it can take, each unit with its best target."""
    geometry, best = world.geometry, dict[Combatant, float]()
    same_ground = board.rows is geometry.board.rows
    for attacker, target, weight in shots:
        line = geometry.lines[attacker.place, target.place]
        # Smoke can only close a line.
        if board is not geometry.board and (line or not same_ground):
            line = line_of_sight(board, attacker.place, target.place)
        cover = world.cover(target)
        if not same_ground:
            cover += board.cover(target.place) - target.cover
        distance = attacker.place.distance(target.place)
        harm = weight * target.valuation.harm_at(attacker.arms, distance, cover, line)
        best[attacker] = max(best.get(attacker, 0.0), harm, key=abs)
    return fsum(best.values())


def _shortening(world: World, me: Combatant, board: Board) -> float:
    """What the side gains by shorter ways to where its units are going."""
    side, after, gains = me.unit.id.side, world.geometry.on(board), []
    plans = destinations(world, side)
    for each in world.combatants[side] if world.left else ():
        plan, cell = plans[each.unit.id], each.place.cell
        now, then = (
            max(min(it.walk(each.unit, plan.cells)[cell], NO_WAY), plan.enough)
            for it in (world.geometry, after)
        )
        gains.append(plan.pull * min(now - then, MOST_STEPS))
    return fsum(gains)
