"""A scenario's goals as a player reads them: who wants what, how much, and whom time favours.

Whatever one side wants true the other wants false, so one list of subgoals serves both.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ai.memory import memory_of
from game.ai.worth import of_leading
from game.battle.grid import Cells
from game.battle.scenario import conditions as when
from game.battle.scenario.conditions import Condition, Facts
from game.battle.scenario.progress import known_facts
from game.battle.scenario.victory import ORDINARY, Goal
from game.battle.traits import cell_traits
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.caching import lazy
from game.referee.sides import Side

VICTORY = of_leading(0)
"""What a goal is worth, in points of score."""
ONE_OF_SEVERAL = 0.6
"""What is left of a unit's part in a goal while its loss would not yet decide it."""
IN_THE_AREA = 0.25
"""The part of a subgoal that rests on a unit which stands in its area."""
LAST_TURNS = 2
"""With no more than these to come, a side that time is against risks everything."""


Part = when.Destroyed | when.InArea | when.Held | when.Sighted | when.Demolished


class Subgoal(NamedTuple):
    """A simple part of a goal that can still go either way."""

    part: Part
    side: Side
    """Who wants it true."""
    share: float
    """Of a victory."""
    goal: Goal
    missing: int
    """How many more units, turns or cells it needs, and at least one."""
    cells: Cells
    """Its area, if it has one. Of an area to demolish, what still stands."""

    @property
    def worth(self) -> float:
        return VICTORY * self.share

    @property
    def is_trap(self) -> bool:
        """Whether it is something that its side can only hope the enemy will do."""
        if isinstance(self.part, when.Held):
            return self.part.side is not self.side
        if isinstance(self.part, when.InArea):
            return self.part.units.side is not self.side
        return not isinstance(self.part, when.Demolished) and self.part.units.side is self.side


@dataclass(frozen=True)
class Subgoals:
    view: View
    all: tuple[Subgoal, ...]
    favoured: Side | None
    """Who wins if nothing changes. None leaves it to the score."""
    left: int
    """The turns after this one until then."""

    def advantage(self, side: Side) -> int:
        """Where time favours somebody. It stands for the lead in score."""
        return 1 if side is self.favoured else -2 if self.left <= LAST_TURNS else -1

    def is_among(self, unit: Unit, units: when.Units) -> bool:
        """An unknown unit is not, since its name is made up."""
        known = units.name is None or unit.id in self.view.roster
        return known and units.includes(unit.id, unit.design)

    def may_be_among(self, unit: Unit, units: when.Units) -> bool:
        """Any unconfirmed contact may be, until one that has the name is confirmed."""
        if unit.id in self._confirmed or units.name is None:
            return self.is_among(unit, units)
        named = [id for id, design in self.view.roster.items() if units.includes(id, design)]
        found = named and self._confirmed.issuperset(named)
        return unit.id.side is units.side and not found

    @lazy
    def _confirmed(self) -> set[UnitId]:
        held = (last for last in memory_of(self.view).last_seen if last.lost_on is None)
        return {*self.view.units, *(last.id for last in held if last.confirmed and last.id)}

    @property
    def for_areas(self) -> list[Subgoal]:
        """One for each that a side wants to enter, hold or demolish, and so the other to guard."""
        return [*{it.cells: it for it in self.all if it.cells and not it.is_trap}.values()]

    def share_lost_with(self, unit: Unit) -> float:
        """The share of a victory that its side loses with it."""
        leads = unit.design.leader and unit.id in self.view.roster
        if leads and self.view.victory.leader_ends_it:
            return 1
        return max((subgoal.share * self.part_in(subgoal, unit) for subgoal in self.all), default=0)

    def part_in(self, subgoal: Subgoal, unit: Unit) -> float:
        """How much of a subgoal goes against its side with it."""
        ours = subgoal.side is unit.id.side
        there = IN_THE_AREA * bool(subgoal.cells & self.view.board.grid.under(unit.place))
        match subgoal.part:
            case when.Destroyed(units) if not ours and self.is_among(unit, units):
                return _one_of(subgoal.missing)
            case when.InArea(_, units, count) if ours and self.is_among(unit, units):
                needed = _one_of(max(self._standing(units) - count, 0) + 1)
                return max(needed / (2 if self.favoured is subgoal.side else 1), there)
            case when.Held() if not subgoal.is_trap:
                return there
            case when.Demolished() if ours and unit.id in self.view.roster:
                known = when.Units(subgoal.side).among(self.view.units)
                without = sum(
                    it.on_board and not self.demolition_cards(it, subgoal) for it in known
                )
                carriers = max(self._standing(when.Units(subgoal.side)) - without, 1)
                return _one_of(carriers) if self.demolition_cards(unit, subgoal) else 0
        return 0

    def _standing(self, units: when.Units) -> int:
        view = self.view
        known = [id for id, design in view.roster.items() if units.includes(id, design)]
        lost = sum(id in view.units and not view.units[id].on_board for id in known)
        return (len(known) if units.name else view.squad_sizes[units.side]) - lost

    def demolition_cards(self, unit: Unit, subgoal: Subgoal) -> dict[int, Cells]:
        """Its cards that could demolish some of an area, each with those cells."""
        board, found = self.view.board, {}
        for index, mount in unit.mounted:
            most = cell_traits(unit, index).get("demolition", 0) if mount.card.fires else 0
            weak = (it for id, it in board.painted.items() if board.terrains[id].strength <= most)
            if cells := subgoal.cells & sum(weak):
                found[index] = cells
        return found


def _one_of(units: int) -> float:
    return 1 if units == 1 else ONE_OF_SEVERAL / units


def subgoals_of(view: View) -> Subgoals | None:
    """None in an ordinary battle."""
    if view.victory == ORDINARY:
        return None
    # A side is not told that it has been seen, so it plays on as if it had not.
    facts = replace(known_facts(view), unsure_if_sighted=())
    reading = _Reading(facts, view.last_turn)
    subgoals = (
        it for goal in view.victory.goals for it in reading.subgoals(goal, goal.when, True, share=1)
    )
    return Subgoals(view, tuple(subgoals), *_if_nothing_changes(view, facts))


def _if_nothing_changes(view: View, facts: Facts) -> tuple[Side | None, int]:
    for turn in range(view.turn + 1, view.last_turn + 1):
        then = replace(facts, turn=turn)
        for goal in view.victory.goals:
            if goal.when.progress(then).met:
                return goal.winner, turn - view.turn - 1
    return view.victory.at_the_end, view.last_turn - view.turn


@dataclass(frozen=True)
class _Reading:
    facts: Facts
    last_turn: int

    def subgoals(
        self, goal: Goal, condition: Condition, wanted: bool, share: float
    ) -> Iterator[Subgoal]:
        """`wanted` is whether the goal's winner wants this condition true."""
        if self._settled(condition) is not None:
            return
        match condition:
            case when.Not(part):
                yield from self.subgoals(goal, part, not wanted, share)
            case when.AllOf(parts) | when.AnyOf(parts):
                needs_all = isinstance(condition, when.AllOf) == wanted
                to_do = [
                    it
                    for it in parts
                    if it.progress(self.facts).met is not wanted and not isinstance(it, when.Turn)
                ]
                for part in parts:
                    shared = len(to_do) if needs_all and part in to_do else 1
                    yield from self.subgoals(goal, part, wanted, share / shared)
            case when.Turn() | when.Flag():
                # Nobody can hurry the one, and what sets the other is secret.
                return
            case _:
                done, needed, _ = condition.progress(self.facts)
                side = goal.winner if wanted else goal.winner.enemy
                yield Subgoal(
                    condition, side, share, goal, max(needed - done, 1), self._cells(condition)
                )

    def _cells(self, part: Part) -> Cells:
        board = self.facts.board
        if isinstance(part, when.Demolished):
            return board.grid.of(when.demolishable(board, part.area))
        return board.grid.of(part.area.cells) if isinstance(part, when.InArea | when.Held) else 0

    def _settled(self, condition: Condition) -> bool | None:
        """What it will be for the rest of the battle, if that is known."""
        match condition:
            case when.Not(part):
                return None if (settled := self._settled(part)) is None else not settled
            case when.AllOf(parts) | when.AnyOf(parts):
                decisive, found = isinstance(condition, when.AnyOf), {*map(self._settled, parts)}
                return decisive if decisive in found else None if None in found else not decisive
            case when.Turn(turn) if turn > self.last_turn:
                return False
            case when.InArea(_, units):
                named = units.among(self.facts.units) if units.name else []
                return False if named and not any(it.durability for it in named) else None
            case when.Held():
                return None
        return condition.progress(self.facts).met or None
