"""What a goal or an event waits for. One reckoning serves the referee and every viewer."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.battle.board import Board
from game.battle.grid import Cell, Footprint
from game.battle.squads import Design
from game.battle.units import Unit, UnitId
from game.referee.caching import lazy
from game.referee.sides import Side
from game.referee.words import Name, fold


@dataclass(frozen=True)
class Area:
    """The objects of one name on the map."""

    name: str
    cells: tuple[Cell, ...]

    @lazy
    def _cells(self) -> frozenset[Cell]:
        return frozenset(self.cells)

    def touches(self, place: Footprint) -> bool:
        return not self._cells.isdisjoint(place.cells)


def spellings(name: Name | None) -> set[str]:
    return {fold(name.ja), fold(name.en)} if name else set()


@dataclass(frozen=True)
class Units:
    """Those of a side that have a name, or all of them."""

    side: Side
    name: Name | None = None

    def includes(self, id: UnitId, design: Design) -> bool:
        if id.side is not self.side:
            return False
        return self.name is None or bool(spellings(self.name) & spellings(design.nickname))

    def among(self, units: Mapping[UnitId, Unit]) -> list[Unit]:
        return [unit for id, unit in units.items() if self.includes(id, unit.design)]


class Streak(NamedTuple):
    """Who has held an area, and at how many turn ends in a row."""

    side: Side | None = None
    turns: int = 0


@dataclass(frozen=True)
class Facts:
    """The battle, as far as whoever asks knows it."""

    turn: int
    board: Board
    units: Mapping[UnitId, Unit]
    flags: Collection[str]
    streaks: Mapping[str, Streak]
    sighted: Mapping[UnitId, Design]
    unseen: Mapping[Side, int] = field(default_factory=dict)
    """For each side that is in the fog, how many of its units are known to be missing above."""
    out_of_sight: Mapping[UnitId, Design] = field(default_factory=dict)
    """Those of the missing that were identified once."""
    unsure_if_sighted: Collection[Side] = ()
    """A side is not told what its enemy has seen."""


class Progress(NamedTuple):
    done: int
    needed: int
    met: bool | None
    """None where the fog may hide that it is."""


def _counted(done: int, needed: int, sure: bool = True) -> Progress:
    return Progress(min(done, needed), needed, done >= needed or (False if sure else None))


# Each `kind` tells a record's reader which class it is.


@dataclass(frozen=True)
class Turn:
    turn: int
    kind: Literal["turn"] = "turn"

    def progress(self, facts: Facts) -> Progress:
        return _counted(facts.turn, self.turn)


@dataclass(frozen=True)
class Destroyed:
    units: Units
    count: int | None = None
    """None is all that have been on the board, and at least one."""
    kind: Literal["destroyed"] = "destroyed"

    def progress(self, facts: Facts) -> Progress:
        known = self.units.among(facts.units)
        if self.units.name is None:
            missing = facts.unseen.get(self.units.side, 0)
        else:
            missing = sum(self.units.includes(*each) for each in facts.out_of_sight.items())
        wrecks, needed = sum(it.durability == 0 for it in known), max(len(known) + missing, 1)
        found = _counted(wrecks, self.count or needed)
        # Every wreck is public, but more of them may have come on in the fog.
        doubtful = found.met and self.count is None and self.units.side in facts.unseen
        return found._replace(met=None) if doubtful else found


@dataclass(frozen=True)
class InArea:
    area: Area
    units: Units
    count: int = 1
    kind: Literal["in_area"] = "in_area"

    def progress(self, facts: Facts) -> Progress:
        there = (
            it.on_board and self.area.touches(it.place) for it in self.units.among(facts.units)
        )
        return _counted(sum(there), self.count, sure=self.units.side not in facts.unseen)


@dataclass(frozen=True)
class Held:
    area: Area
    side: Side
    turns: int = 1
    kind: Literal["held"] = "held"

    def progress(self, facts: Facts) -> Progress:
        side, turns = facts.streaks.get(self.area.name, Streak())
        return _counted(turns if side is self.side else 0, self.turns)


@dataclass(frozen=True)
class Sighted:
    units: Units
    kind: Literal["sighted"] = "sighted"

    def progress(self, facts: Facts) -> Progress:
        seen = any(self.units.includes(*each) for each in facts.sighted.items())
        return _counted(int(seen), 1, sure=self.units.side not in facts.unsure_if_sighted)


@dataclass(frozen=True)
class Demolished:
    area: Area
    standing: int
    """How many of its cells could be demolished on the map as it was drawn."""
    kind: Literal["demolished"] = "demolished"

    def progress(self, facts: Facts) -> Progress:
        left = len(demolishable(facts.board, self.area))
        needed = max(self.standing, left)
        return _counted(needed - left, needed)


def demolishable(board: Board, area: Area) -> list[Cell]:
    return [cell for cell in area.cells if (it := board.terrain_at(cell)) and it.strength]


@dataclass(frozen=True)
class Flag:
    name: str
    kind: Literal["flag"] = "flag"

    def progress(self, facts: Facts) -> Progress:
        return _counted(int(self.name in facts.flags), 1)


@dataclass(frozen=True)
class AllOf:
    parts: tuple[Condition, ...]
    kind: Literal["all"] = "all"

    def progress(self, facts: Facts) -> Progress:
        met = [part.progress(facts).met for part in self.parts]
        return _counted(met.count(True), len(met), sure=False in met)


@dataclass(frozen=True)
class AnyOf:
    parts: tuple[Condition, ...]
    kind: Literal["any"] = "any"

    def progress(self, facts: Facts) -> Progress:
        met = [part.progress(facts).met for part in self.parts]
        return _counted(met.count(True), 1, sure=None not in met)


@dataclass(frozen=True)
class Not:
    part: Condition
    kind: Literal["not"] = "not"

    def progress(self, facts: Facts) -> Progress:
        met = self.part.progress(facts).met
        return _counted(int(met is False), 1, sure=met is not None)


Simple = Turn | Destroyed | InArea | Held | Sighted | Demolished | Flag
Condition = Simple | AllOf | AnyOf | Not


def simple_parts(condition: Condition, wanted: bool = True) -> Iterator[tuple[Simple, bool]]:
    """Each with whether it helps by being true: under a `not`, it helps by being false.

    >>> [*simple_parts(AllOf((Turn(3), Not(Flag("alarm")))))]
    [(Turn(turn=3, kind='turn'), True), (Flag(name='alarm', kind='flag'), False)]
    """
    if isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from simple_parts(part, wanted)
    elif isinstance(condition, Not):
        yield from simple_parts(condition.part, not wanted)
    else:
        yield condition, wanted


def areas_in(condition: Condition) -> list[Area]:
    parts = (part for part, _ in simple_parts(condition))
    areas = (part.area for part in parts if isinstance(part, InArea | Held | Demolished))
    return [*dict.fromkeys(areas)]
