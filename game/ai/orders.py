"""What each unit of a side does about a scenario's goals.

First go those that an aim needs in person: to reach, to hold, to demolish or to keep away. The rest
escort them, guard what the enemy is after, or hunt.
"""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.ai.aims import Aim, Aims
from game.ai.geometry import NO_WAY
from game.ai.prizes import firing_places
from game.ai.searching import places_to_search
from game.ai.world import Combatant, World
from game.battle.grid import Cell, Cells, Footprint, Grid
from game.battle.scenario import conditions as when
from game.battle.units import UnitId
from game.referee.sides import Side

HASTE = (0.6, 0.4, 0.22, 0.12)
"""The share of an aim that a turn's march is worth, by the turns that there are to spare."""
SUPPORT_PULL, PRESSED_PULL = 0.9, 1.8
"""A step's worth to those who escort, guard or hunt: as a rule, and when time is against them."""
HOLDERS = 2
"""One may be knocked out."""
STRIKING_DISTANCE = 3
GUARD_RANGE = 9
"""Guards go out to meet a foe that is this near to what they guard."""
LEAD = 4
"""How far ahead of a unit its escort goes."""
FLIGHT, SAFE_DISTANCE = 8, 16
"""How far a unit looks for a refuge, and the distance beyond which a foe is no reason to move."""


class Order(NamedTuple):
    goal: Cells
    pull: float
    enough: int
    why: str
    aim: Aim | None
    searching: bool = False


class _Task(NamedTuple):
    """Something that needs so many units, with the goal of each that could do it."""

    aim: Aim
    why: str
    goals: dict[Combatant, Cells]
    needed: int
    spare: int = 0


def orders(world: World, aims: Aims, side: Side) -> dict[UnitId, Order]:
    """A unit without one is free for the objectives and the fight."""
    return _Staff(world, aims, side).orders()


def patches(grid: Grid, cells: Cells) -> Iterator[Cells]:
    """The parts of a set that do not touch each other."""
    while cells:
        yield (patch := grid.flood(cells & -cells, cells))
        cells &= ~patch


class _Staff:
    def __init__(self, world: World, aims: Aims, side: Side) -> None:
        self.world, self.aims, self.side = world, aims, side
        self.geometry, self.grid = world.geometry, world.geometry.grid
        self.own, self.foes = world.combatants[side], world.combatants[side.enemy]
        self.given: dict[Combatant, Order] = {}
        self.pull = PRESSED_PULL if aims.favoured is side.enemy else SUPPORT_PULL

    def orders(self) -> dict[UnitId, Order]:
        self._assign([task for aim in self.aims.all for task in self._tasks(aim)])
        for me in self._free():
            if aim := self._reason_to_hide(me):
                self.given[me] = Order(self._refuge(me), SUPPORT_PULL, 0, "hide", aim)
        if free := self._free():
            self._support(free)
        return {me.unit.id: order for me, order in self.given.items()}

    def _free(self) -> list[Combatant]:
        return [each for each in self.own if each not in self.given]

    def _turns(self, me: Combatant, goal: Cells) -> float:
        """After this one, until it is there."""
        way = self.geometry.walk(me.unit, goal)[me.place.cell]
        return way / max(me.pace, 1) - me.unit.to_move if way else -1

    def _tasks(self, aim: Aim) -> Iterator[_Task]:
        if aim.is_trap:
            return
        ours = aim.side is self.side
        match aim.part:
            case when.InArea(_, units, count) if ours:
                able = (each for each in self.own if self.aims.is_among(each.unit, units))
                yield _Task(aim, "reach", dict.fromkeys(able, aim.cells), count, count // 2)
            case when.InArea():
                # An area that can be filled cannot be entered.
                if (room := aim.cells.bit_count()) < len(self.own) or room == 1:
                    yield _Task(aim, "block", dict.fromkeys(self._expendable(), aim.cells), room)
            case when.Held():
                able = (each for each in self._expendable() if each.valuation.awake)
                spare = min(HOLDERS, aim.cells.bit_count()) - 1
                yield _Task(aim, "hold", dict.fromkeys(able, aim.cells), 1, spare)
            case when.Demolished() if ours:
                for patch in patches(self.grid, aim.cells):
                    part = aim._replace(cells=patch)
                    places = {it: firing_places(self.aims, it.unit, part) for it in self.own}
                    able_from = {each: cells for each, cells in places.items() if cells}
                    yield _Task(aim, "demolish", able_from, 1, len(able_from))

    def _expendable(self) -> list[Combatant]:
        return [each for each in self.own if not each.valuation.decisive] or self.own

    def _assign(self, tasks: list[_Task]) -> None:
        """The nearest go, to tasks with no choice of units first. Then the spares are sent."""
        offers = sorted(
            (len(task.goals) > task.needed, self._turns(me, goal), index, self.own.index(me))
            for index, task in enumerate(tasks)
            for me, goal in task.goals.items()
        )
        sent = [0] * len(tasks)
        for spares in (False, True):
            for _, turns, index, who in offers:
                task, me = tasks[index], self.own[who]
                if me not in self.given and sent[index] < task.needed + spares * task.spare:
                    sent[index] += 1
                    pull = self._haste(task, me, turns) * task.aim.worth / task.needed
                    order = Order(task.goals[me], pull / max(me.pace, 1), 0, task.why, task.aim)
                    self.given[me] = order

    def _haste(self, task: _Task, me: Combatant, turns: float) -> float:
        walled_off = self.geometry.walk(me.unit, task.goals[me])[me.place.cell] >= NO_WAY
        if walled_off or self.aims.favoured is self.side or task.aim.side is not self.side:
            return HASTE[-1]
        lasting = task.aim.missing - 1 if task.why == "hold" else 0
        to_spare = int(self.aims.left - turns - lasting)
        return HASTE[max(0, min(to_spare, len(HASTE) - 1))]

    def _reason_to_hide(self, me: Combatant) -> Aim | None:
        """One that must not be destroyed still fights if its side needs its guns.

        It is needed if time is not on its side, or if it has most of the fire and no stealth.
        """
        fire = me.valuation.fire
        needed = 2 * fire > fsum([each.valuation.fire for each in self.own])
        needed &= not me.valuation.stealth
        needed |= bool(fire) and self.aims.favoured is not self.side
        for aim in (each for each in self.aims.all if each.side is not self.side):
            match aim.part:
                case when.Sighted(units) if self.aims.is_among(me.unit, units):
                    return aim
                case when.Destroyed(units) if units.name and not needed:
                    if self.aims.is_among(me.unit, units):
                        return aim
        return None

    def _refuge(self, me: Combatant) -> Cells:
        """The place nearby that is furthest from the foes, by a way that does not pass them."""
        grid, unit = self.grid, me.unit
        passable = self.geometry.board.ground(unit.design.frame.type, unit.place.size).passable
        threats = grid.under_all([foe.place for foe in self.foes])
        threats = threats or self.geometry.board.zones[self.side.enemy]
        away, here = self.geometry.walk(unit, threats), grid.bit(me.place.cell)
        margin = min(away[me.place.cell] - 1, STRIKING_DISTANCE)
        near = self.geometry.floods[here, passable & ~grid.within(threats, margin), FLIGHT]

        def safety(cell: Cell) -> tuple[int, int]:
            return min(away[cell], SAFE_DISTANCE), -me.place.distance(me.place.at(cell))

        return grid.bit(max(grid.each(near), key=safety))

    def _support(self, free: list[Combatant]) -> None:
        """The rest are shared out among the duties that matter most."""
        duties = [(*rank, aim) for aim in self.aims.all if (rank := self._duty(aim))]
        if not duties:
            if self.aims.favoured is self.side.enemy and all(foe.sure < 1 for foe in self.foes):
                self._search(free, None)
            return
        first = min(rank for rank, *_ in duties)
        duties = [each for each in duties if each[0] == first]
        if self.aims.favoured is None and self.geometry.objective_cells:
            # The score may yet decide it.
            free = free[: (len(free) + 1) // 2]
        if first == 0 and (guarded := [aim for _, why, aim in duties if why == "guard"]):
            guards = free if len(guarded) == len(duties) else free[::2]
            self._guard(guards, guarded)
            duties = [each for each in duties if each[1] != "guard"]
            free = [each for each in free if each not in guards]
        for index, (_, why, aim) in enumerate(duties):
            if share := free[index :: len(duties)]:
                (self._hunt if why == "hunt" else self._escort)(share, aim)

    def _duty(self, aim: Aim) -> tuple[int, str] | None:
        """With its rank: the lowest come first."""
        if aim.is_trap:
            return None
        ours, busy = aim.side is self.side, any(it.aim is aim for it in self.given.values())
        match aim.part:
            case when.Destroyed(units) | when.Sighted(units) if ours:
                return (1 if units.name else 3), "hunt"
            case when.Destroyed() if busy:
                return 2, "escort"
            case when.Held():
                return 0, "guard"
            case when.InArea() | when.Demolished() if not ours:
                return 0, "guard"
            case when.InArea() | when.Demolished() if busy:
                return 0, "escort"
        return None

    def _escort(self, escorts: list[Combatant], aim: Aim) -> None:
        """Each goes for the foe nearest to its charge, or with none near goes on ahead."""
        charges = [each for each, order in self.given.items() if order.aim is aim]
        for me in escorts:
            charge = min(charges, key=lambda each: each.place.distance(me.place))
            ahead = self._on_the_way(charge, self.given[charge].goal, LEAD + int(charge.pace))
            near = [it for it in self._detected() if it.place.distance(ahead) <= GUARD_RANGE]
            if self.given[charge].why == "hide" and not (near := self._detected()):
                continue  # To stay by it would give it away.
            foe = min(near, key=lambda it: it.place.distance(charge.place), default=None)
            goal, enough = (foe.place, STRIKING_DISTANCE) if foe else (ahead, 1)
            self.given[me] = Order(self.grid.under(goal), self.pull, enough, "escort", aim)

    def _detected(self) -> list[Combatant]:
        return [foe for foe in self.foes if foe.sure == 1]

    def _on_the_way(self, mover: Combatant, goal: Cells, steps: int) -> Footprint:
        """Where so many steps towards a goal bring it."""
        grid, walk, cell = self.grid, self.geometry.walk(mover.unit, goal), mover.place.cell
        for _ in range(steps):
            cell = min((cell, *grid.each(grid.spread(grid.bit(cell)))), key=walk.__getitem__)
        return Footprint(*cell)

    def _guard(self, guards: list[Combatant], aims: list[Aim]) -> None:
        """Each heads off a foe that is near to the area and to itself, or else waits there."""
        dangers = ((self._danger(foe, aim), foe, aim) for aim in aims for foe in self._detected())
        threats = [each for each in dangers if each[0] <= GUARD_RANGE]
        posts = [(patch, aim) for aim in aims for patch in patches(self.grid, aim.cells)]
        unmanned: list[tuple[Cells, Aim]] = []
        for me in guards:
            if threats:
                _, foe, aim = min(threats, key=lambda it: it[0] + me.place.distance(it[1].place))
                lead = max(me.place.distance(foe.place) - STRIKING_DISTANCE, 0) // 2
                goal = self.grid.under(self._on_the_way(foe, aim.cells, lead))
            else:
                unmanned = unmanned or list(posts)
                goal, aim = min(unmanned, key=lambda post: self._turns(me, post[0]))
                unmanned.remove((goal, aim))
            why = "escort" if aim.side is self.side else "guard"
            self.given[me] = Order(goal, self.pull, STRIKING_DISTANCE, why, aim)

    def _danger(self, foe: Combatant, aim: Aim) -> int:
        """The less the worse: its way to the area, and less for one that the goal names."""
        way = self.geometry.walk(foe.unit, aim.cells)[foe.place.cell]
        named = isinstance(aim.part, when.InArea) and aim.part.units.name
        return way - NO_WAY // 2 if named and foe.valuation.decisive else way

    def _hunt(self, hunters: list[Combatant], aim: Aim) -> None:
        assert isinstance(aim.part, when.Destroyed | when.Sighted)
        units = aim.part.units
        suspects = [foe for foe in self.foes if self.aims.may_be_among(foe.unit, units)]
        detected = [foe for foe in suspects if foe.sure == 1]
        any_will_do = not units.name and isinstance(aim.part, when.Destroyed)
        if detected and any_will_do and self.aims.favoured is not self.side.enemy:
            return  # This is the usual fight.
        if not (leads := detected or [foe for foe in suspects if self._just_lost(foe, units)]):
            if units.name or self.aims.favoured is not self.side:
                self._search(hunters, aim)
            return
        likely = [foe for foe in leads if self.aims.is_among(foe.unit, units)] or leads
        quarry = min(likely, key=lambda foe: sum(foe.place.distance(it.place) for it in hunters))
        known = quarry.sure == 1 and self.aims.is_among(quarry.unit, units)
        for me in hunters:
            enough, why = (STRIKING_DISTANCE - 1, "hunt") if known else (1, "seek")
            self.given[me] = Order(self.grid.under(quarry.place), self.pull, enough, why, aim)

    def _just_lost(self, foe: Combatant, units: when.Units) -> bool:
        view = self.aims.view
        if foe.unit.id in view.roster and not self.aims.is_among(foe.unit, units):
            return False
        fresh = (place for place, turn in view.markers if view.turn - turn <= 1)
        return any(foe.place.distance(place) <= GUARD_RANGE for place in fresh)

    def _search(self, searchers: list[Combatant], aim: Aim | None) -> None:
        view, pressed = self.aims.view, self.aims.favoured is self.side.enemy
        if self.side is view.side:
            places = places_to_search(view, self.geometry, [each.unit for each in searchers])
            for me in searchers:
                why = "seek" if aim else "search"
                self.given[me] = Order(places[me.unit.id], self.pull, 0, why, aim, pressed)
