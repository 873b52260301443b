"""From a scenario's entries to its goals and triggers, with each name looked up."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.battle import events as e
from game.battle.board import Board
from game.battle.scenario import conditions as c
from game.battle.scenario.conditions import Area, Condition, Units, spellings
from game.battle.scenario.script import Arrival, Departure, TerrainChange, Trigger
from game.battle.scenario.victory import ENDINGS, Goal, Victory
from game.battle.squads import Design, Squad
from game.files.document import Document, Field
from game.files.library import Library
from game.files.local_art import Pictures
from game.files.names import fold, nearest
from game.files.scenarios import entries
from game.files.scenarios.areas import MapAreas
from game.referee.problems import Problem
from game.referee.sides import SIDES, Side
from game.referee.words import Name, Phrase

_MOST_CHOICES = 12


class NeededUnit(NamedTuple):
    """One that the scenario names in a squad that the player brings."""

    units: Units
    if_missing: Problem


def _hint(typed: str, known: Mapping[str, str]) -> Phrase:
    """`known` is from folded names to their spellings."""
    if close := nearest(typed, known):
        return Phrase("problem.nearest", name=known[close])
    names = (*known.values(),)
    shown = (*names[:_MOST_CHOICES], "…") if names[_MOST_CHOICES:] else names
    return Phrase("problem.choices", names=shown) if names else Phrase("scenario.none_named")


class Builder:
    """Each mistake is noted in the document, and something stands in so that more can be found."""

    def __init__(
        self,
        document: Document,
        entry: entries.ScenarioFile,
        library: Library,
        pictures: Pictures,
        board: Board,
        areas: MapAreas,
        squads: Mapping[Side, Squad],
        arrivals: Mapping[int, Squad],
    ) -> None:
        """`arrivals` is by the index of the event."""
        self._document, self._entry, self._library = document, entry, library
        self._pictures, self._board, self._areas = pictures, board, areas
        self._squads, self._arrivals = squads, arrivals
        self.needed: list[NeededUnit] = []

    def _knows(self, kind: str, typed: str, known: Mapping[str, str], at: Field) -> bool:
        if fold(typed) not in known:
            cause = Phrase(f"scenario.unknown_{kind}", name=typed, hint=_hint(typed, known))
            self._document.complain(at, cause)
        return fold(typed) in known

    def _area(self, typed: str, at: Field) -> Area:
        if not self._knows("area", typed, self._areas.names, at):
            return Area(typed, ())
        if not (area := self._areas.area(fold(typed))).cells:
            self._document.complain(at, Phrase("scenario.empty_area", name=area.name))
        return area

    def _arriving(self, side: Side) -> Iterator[Design]:
        for index, squad in self._arrivals.items():
            if (arrive := self._entry.events[index].arrive) and arrive.side == side:
                yield from squad.designs

    def _named(self, side: Side, typed: str, at: Field, later: Sequence[Design] = ()) -> Units:
        first = self._squads[side].designs if side in self._squads else ()
        names = [design.nickname for design in (*first, *later) if design.nickname]
        if found := [name for name in names if fold(typed) in spellings(name)]:
            return Units(side, found[0])
        units = Units(side, Name(typed, typed))
        if side in self._squads:
            known = {fold(each): each for name in names for each in (name.ja, name.en)}
            self._knows("unit", typed, known, at)
        else:
            cause = Phrase("scenario.needs_unit", side=Phrase(f"side.{side}"), name=typed)
            self.needed.append(NeededUnit(units, self._document.problem(at, cause)))
        return units

    def _units(self, entry: entries.UnitsEntry, at: Field) -> Units:
        side = Side(entry.side)
        if entry.unit is None:
            return Units(side)
        return self._named(side, entry.unit, (*at, "unit"), [*self._arriving(side)])

    def _condition(self, entry: entries.WhenEntry, at: Field) -> Condition:
        first, *others = self._keys(entry, at)
        return c.AllOf((first, *others)) if others else first

    def _conditions(self, parts: list[entries.WhenEntry], at: Field) -> tuple[Condition, ...]:
        return tuple(self._condition(part, (*at, index)) for index, part in enumerate(parts))

    def _keys(self, entry: entries.WhenEntry, at: Field) -> Iterator[Condition]:
        if entry.turn:
            yield c.Turn(entry.turn)
        if wrecked := entry.destroyed:
            yield c.Destroyed(self._units(wrecked, (*at, "destroyed")), wrecked.count)
        if there := entry.in_area:
            area = self._area(there.area, (*at, "in_area", "area"))
            yield c.InArea(area, self._units(there, (*at, "in_area")), there.count)
        if held := entry.held:
            yield c.Held(self._area(held.area, (*at, "held", "area")), Side(held.side), held.turns)
        if entry.sighted:
            yield c.Sighted(self._units(entry.sighted, (*at, "sighted")))
        if entry.demolished:
            area = self._area(entry.demolished, (*at, "demolished"))
            yield c.Demolished(area, len(c.demolishable(self._board, area)))
        if entry.flag:
            flags = {each.set: each.set for each in self._entry.events if each.set}
            self._knows("flag", entry.flag, flags, (*at, "flag"))
            yield c.Flag(entry.flag)
        if entry.all:
            yield c.AllOf(self._conditions(entry.all, (*at, "all")))
        if entry.any:
            yield c.AnyOf(self._conditions(entry.any, (*at, "any")))
        if entry.not_:
            yield c.Not(self._condition(entry.not_, (*at, "not")))

    def starts(self) -> Iterator[tuple[Units, Area]]:
        for side in SIDES:
            for unit, area in getattr(self._entry, side).start.items():
                at = (side.value, "start", unit)
                yield self._named(side, unit, at), self._area(area, at)

    def victory(self) -> Victory:
        goals, entry = [], self._entry
        for id, goal in entry.goals.items():
            if id in ENDINGS:
                self._document.complain(("goals", id), Phrase("scenario.reserved", names=ENDINGS))
            text = goal.text.both if goal.text else Name(id, id)
            when = self._condition(goal.when, ("goals", id, "when"))
            goals.append(Goal(id, Side(goal.winner), text, when))
        at_the_end = None if entry.at_the_end == "score" else Side(entry.at_the_end)
        return Victory(tuple(goals), at_the_end, entry.leader_ends_it)

    def trigger(self, index: int) -> Trigger:
        entry, at = self._entry.events[index], ("events", index)
        say, terrain, leave, arrive = entry.say, entry.terrain, entry.leave, entry.arrive
        return Trigger(
            self._condition(entry.when, (*at, "when")),
            self._said(say, (*at, "say")) if say else None,
            self._terrain(terrain, (*at, "terrain")) if terrain else None,
            self._departure(leave, (*at, "leave")) if leave else None,
            self._arrival(arrive, self._arrivals[index], (*at, "arrive")) if arrive else None,
            e.PointsAdded(Side(entry.points.side), entry.points.add) if entry.points else None,
            entry.set,
        )

    def _said(self, entry: entries.SayEntry, at: Field) -> e.Said:
        pilots, pictures, face = self._library.pilots, self._pictures, entry.face or "referee"
        self._knows(
            "face", face, {it: it for it in ("referee", *pictures.files, *pilots)}, (*at, "face")
        )
        to = None if entry.to == "both" else Side(entry.to)
        if face in pilots:
            pilot = pictures.on_card(pilots[face])
            return e.Said(entry.text.both, pilot, pilot.art or pilot.id, to)
        return e.Said(entry.text.both, None, pictures.names.get(face, ""), to)

    def _terrain(self, entry: entries.TerrainChangeEntry, at: Field) -> TerrainChange:
        self._knows("terrain", entry.to, {id: id for id in self._library.terrains}, (*at, "to"))
        return TerrainChange(self._area(entry.area, (*at, "area")), entry.to)

    def _departure(self, entry: entries.LeaveEntry, at: Field) -> Departure:
        area = self._area(entry.area, (*at, "area")) if entry.area else None
        return Departure(self._units(entry, at), area)

    def _arrival(self, entry: entries.ArriveEntry, squad: Squad, at: Field) -> Arrival:
        side = Side(entry.side)
        first = len(self._squads[side].designs) if side in self._squads else 0
        if first + len([*self._arriving(side)]) > entries.MOST_UNITS:
            self._document.complain(at, Phrase("scenario.too_many_units", limit=entries.MOST_UNITS))
        return Arrival(side, squad.designs, self._area(entry.area, (*at, "area")))
