"""What each unit of a side does about a scenario's goals.

First go those that a subgoal needs in person: to reach, to hold, to demolish or to keep away.
The rest escort them, guard what the enemy is after, or hunt.
"""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.ai.geometry import NO_WAY
from game.ai.prizes import firing_places
from game.ai.searching import places_to_search
from game.ai.subgoals import Subgoal, Subgoals
from game.ai.world import Combatant, World
from game.battle.grid import Cell, Cells, Footprint
from game.battle.scenario import conditions as when
from game.battle.units import UnitId
from game.referee.sides import Side

HASTE = (0.6, 0.4, 0.22, 0.12)
"""The share of a subgoal that a turn's march is worth, by the turns that there are to spare."""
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


class Assignment(NamedTuple):
    cells: Cells
    pull: float
    enough: int
    why: str
    subgoal: Subgoal | None
    searching: bool = False


class _Task(NamedTuple):
    """Something that needs so many units, with the cells for each that could do it."""

    subgoal: Subgoal
    why: str
    cells: dict[Combatant, Cells]
    needed: int
    spare: int = 0


def assignments(world: World, subgoals: Subgoals, side: Side) -> dict[UnitId, Assignment]:
    """A unit without one is free for the objectives and the fight."""
    return _Assigner(world, subgoals, side).assignments()


class _Assigner:
    def __init__(self, world: World, subgoals: Subgoals, side: Side) -> None:
        self.world, self.subgoals, self.side = world, subgoals, side
        self.geometry, self.grid = world.geometry, world.geometry.grid
        self.own, self.foes = world.combatants[side], world.combatants[side.enemy]
        self.given: dict[Combatant, Assignment] = {}
        self.pull = PRESSED_PULL if subgoals.favoured is side.enemy else SUPPORT_PULL

    def assignments(self) -> dict[UnitId, Assignment]:
        self._assign([task for subgoal in self.subgoals.all for task in self._tasks(subgoal)])
        for me in self._free():
            if subgoal := self._reason_to_hide(me):
                self.given[me] = Assignment(self._refuge(me), SUPPORT_PULL, 0, "hide", subgoal)
        if free := self._free():
            self._support(free)
        return {me.unit.id: assignment for me, assignment in self.given.items()}

    def _free(self) -> list[Combatant]:
        return [each for each in self.own if each not in self.given]

    def _turns(self, me: Combatant, cells: Cells) -> float:
        """After this one, until it is there."""
        way = self.geometry.walk(me.unit, cells)[me.place.cell]
        return way / max(me.pace, 1) - me.unit.to_move if way else -1

    def _tasks(self, subgoal: Subgoal) -> Iterator[_Task]:
        if subgoal.is_trap:
            return
        ours = subgoal.side is self.side
        match subgoal.part:
            case when.InArea(_, units, count) if ours:
                able = (each for each in self.own if self.subgoals.is_among(each.unit, units))
                yield _Task(subgoal, "reach", dict.fromkeys(able, subgoal.cells), count, count // 2)
            case when.InArea():
                # An area that can be filled cannot be entered.
                if (room := subgoal.cells.bit_count()) < len(self.own) or room == 1:
                    blockers = dict.fromkeys(self._expendable(), subgoal.cells)
                    yield _Task(subgoal, "block", blockers, room)
            case when.Held():
                able = (each for each in self._expendable() if each.valuation.awake)
                spare = min(HOLDERS, subgoal.cells.bit_count()) - 1
                yield _Task(subgoal, "hold", dict.fromkeys(able, subgoal.cells), 1, spare)
            case when.Demolished() if ours:
                for patch in self.grid.patches(subgoal.cells):
                    part = subgoal._replace(cells=patch)
                    places = {it: firing_places(self.subgoals, it.unit, part) for it in self.own}
                    able_from = {each: cells for each, cells in places.items() if cells}
                    yield _Task(subgoal, "demolish", able_from, 1, len(able_from))

    def _expendable(self) -> list[Combatant]:
        return [each for each in self.own if not each.valuation.decisive] or self.own

    def _assign(self, tasks: list[_Task]) -> None:
        """The nearest go, to tasks with no choice of units first. Then the spares are sent."""
        offers = sorted(
            (len(task.cells) > task.needed, self._turns(me, cells), index, self.own.index(me))
            for index, task in enumerate(tasks)
            for me, cells in task.cells.items()
        )
        sent = [0] * len(tasks)
        for spares in (False, True):
            for _, turns, index, who in offers:
                task, me = tasks[index], self.own[who]
                if me not in self.given and sent[index] < task.needed + spares * task.spare:
                    sent[index] += 1
                    pull = self._haste(task, me, turns) * task.subgoal.worth / task.needed
                    pull /= max(me.pace, 1)
                    self.given[me] = Assignment(task.cells[me], pull, 0, task.why, task.subgoal)

    def _haste(self, task: _Task, me: Combatant, turns: float) -> float:
        walled_off = self.geometry.walk(me.unit, task.cells[me])[me.place.cell] >= NO_WAY
        if walled_off or self.subgoals.favoured is self.side or task.subgoal.side is not self.side:
            return HASTE[-1]
        lasting = task.subgoal.missing - 1 if task.why == "hold" else 0
        to_spare = int(self.subgoals.left - turns - lasting)
        return HASTE[max(0, min(to_spare, len(HASTE) - 1))]

    def _reason_to_hide(self, me: Combatant) -> Subgoal | None:
        """One that must not be destroyed still fights if its side needs its guns.

        It is needed if time is not on its side, or if it has most of the fire and no stealth.
        """
        fire = me.valuation.fire
        needed = 2 * fire > fsum([each.valuation.fire for each in self.own])
        needed &= not me.valuation.stealth
        needed |= bool(fire) and self.subgoals.favoured is not self.side
        for subgoal in (each for each in self.subgoals.all if each.side is not self.side):
            match subgoal.part:
                case when.Sighted(units) if self.subgoals.is_among(me.unit, units):
                    return subgoal
                case when.Destroyed(units) if units.name and not needed:
                    if self.subgoals.is_among(me.unit, units):
                        return subgoal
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
        duties = [(*rank, it) for it in self.subgoals.all if (rank := self._duty(it))]
        if not duties:
            if self.subgoals.favoured is self.side.enemy and all(foe.sure < 1 for foe in self.foes):
                self._search(free, None)
            return
        first = min(rank for rank, *_ in duties)
        duties = [each for each in duties if each[0] == first]
        if self.subgoals.favoured is None and self.geometry.objective_cells:
            # The score may yet decide it.
            free = free[: (len(free) + 1) // 2]
        if first == 0 and (guarded := [subgoal for _, why, subgoal in duties if why == "guard"]):
            guards = free if len(guarded) == len(duties) else free[::2]
            self._guard(guards, guarded)
            duties = [each for each in duties if each[1] != "guard"]
            free = [each for each in free if each not in guards]
        for index, (_, why, subgoal) in enumerate(duties):
            if share := free[index :: len(duties)]:
                (self._hunt if why == "hunt" else self._escort)(share, subgoal)

    def _duty(self, subgoal: Subgoal) -> tuple[int, str] | None:
        """With its rank: the lowest come first."""
        if subgoal.is_trap:
            return None
        ours = subgoal.side is self.side
        busy = any(it.subgoal is subgoal for it in self.given.values())
        match subgoal.part:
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

    def _escort(self, escorts: list[Combatant], subgoal: Subgoal) -> None:
        """Each goes for the foe nearest to the unit that it escorts, or else goes on ahead."""
        escorted = [unit for unit, it in self.given.items() if it.subgoal is subgoal]
        for me in escorts:
            nearest = min(escorted, key=lambda each: each.place.distance(me.place))
            ahead = self._on_the_way(nearest, self.given[nearest].cells, LEAD + int(nearest.pace))
            near = [it for it in self._detected() if it.place.distance(ahead) <= GUARD_RANGE]
            if self.given[nearest].why == "hide" and not (near := self._detected()):
                continue  # To stay by it would give it away.
            foe = min(near, key=lambda it: it.place.distance(nearest.place), default=None)
            to, enough = (foe.place, STRIKING_DISTANCE) if foe else (ahead, 1)
            self.given[me] = Assignment(self.grid.under(to), self.pull, enough, "escort", subgoal)

    def _detected(self) -> list[Combatant]:
        return [foe for foe in self.foes if foe.sure == 1]

    def _on_the_way(self, mover: Combatant, cells: Cells, steps: int) -> Footprint:
        """Where so many steps towards the cells bring it."""
        grid, walk, cell = self.grid, self.geometry.walk(mover.unit, cells), mover.place.cell
        for _ in range(steps):
            cell = min((cell, *grid.each(grid.spread(grid.bit(cell)))), key=walk.__getitem__)
        return Footprint(*cell)

    def _guard(self, guards: list[Combatant], subgoals: list[Subgoal]) -> None:
        """Each heads off a foe that is near to the area and to itself, or else waits there."""
        dangers = ((self._danger(foe, it), foe, it) for it in subgoals for foe in self._detected())
        threats = [each for each in dangers if each[0] <= GUARD_RANGE]
        posts = [(patch, it) for it in subgoals for patch in self.grid.patches(it.cells)]
        unmanned: list[tuple[Cells, Subgoal]] = []
        for me in guards:
            if threats:
                _, foe, subgoal = min(
                    threats, key=lambda it: it[0] + me.place.distance(it[1].place)
                )
                lead = max(me.place.distance(foe.place) - STRIKING_DISTANCE, 0) // 2
                cells = self.grid.under(self._on_the_way(foe, subgoal.cells, lead))
            else:
                unmanned = unmanned or list(posts)
                cells, subgoal = min(unmanned, key=lambda post: self._turns(me, post[0]))
                unmanned.remove((cells, subgoal))
            why = "escort" if subgoal.side is self.side else "guard"
            self.given[me] = Assignment(cells, self.pull, STRIKING_DISTANCE, why, subgoal)

    def _danger(self, foe: Combatant, subgoal: Subgoal) -> int:
        """The less the worse: its way to the area, and less for one that the goal names."""
        way = self.geometry.walk(foe.unit, subgoal.cells)[foe.place.cell]
        named = isinstance(subgoal.part, when.InArea) and subgoal.part.units.name
        return way - NO_WAY // 2 if named and foe.valuation.decisive else way

    def _hunt(self, hunters: list[Combatant], subgoal: Subgoal) -> None:
        assert isinstance(subgoal.part, when.Destroyed | when.Sighted)
        units = subgoal.part.units
        suspects = [foe for foe in self.foes if self.subgoals.may_be_among(foe.unit, units)]
        detected = [foe for foe in suspects if foe.sure == 1]
        any_will_do = not units.name and isinstance(subgoal.part, when.Destroyed)
        if detected and any_will_do and self.subgoals.favoured is not self.side.enemy:
            return  # This is the usual fight.
        if not (leads := detected or [foe for foe in suspects if self._just_lost(foe, units)]):
            if units.name or self.subgoals.favoured is not self.side:
                self._search(hunters, subgoal)
            return
        likely = [foe for foe in leads if self.subgoals.is_among(foe.unit, units)] or leads
        quarry = min(likely, key=lambda foe: sum(foe.place.distance(it.place) for it in hunters))
        known = quarry.sure == 1 and self.subgoals.is_among(quarry.unit, units)
        enough, why = (STRIKING_DISTANCE - 1, "hunt") if known else (1, "seek")
        hunt = Assignment(self.grid.under(quarry.place), self.pull, enough, why, subgoal)
        self.given |= dict.fromkeys(hunters, hunt)

    def _just_lost(self, foe: Combatant, units: when.Units) -> bool:
        view = self.subgoals.view
        if foe.unit.id in view.roster and not self.subgoals.is_among(foe.unit, units):
            return False
        fresh = (place for place, turn in view.markers if view.turn - turn <= 1)
        return any(foe.place.distance(place) <= GUARD_RANGE for place in fresh)

    def _search(self, searchers: list[Combatant], subgoal: Subgoal | None) -> None:
        view, pressed = self.subgoals.view, self.subgoals.favoured is self.side.enemy
        if self.side is view.side:
            places = places_to_search(view, self.geometry, [each.unit for each in searchers])
            for me in searchers:
                why = "seek" if subgoal else "search"
                self.given[me] = Assignment(places[me.unit.id], self.pull, 0, why, subgoal, pressed)
