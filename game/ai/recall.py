"""What a side remembers of the enemy. All of it is read from the view's own events."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from game.battle import events as e
from game.battle.events import Contact
from game.battle.grid import Footprint
from game.battle.units import Unit, UnitId
from game.battle.views import ContactSeen, StepSeen, View
from game.referee.decisions import Event
from game.referee.sides import Side

LONGEST_MOVE = 8
"""How far an unknown unit is thought to get in a turn."""


@dataclass(eq=False)
class Track:
    """One enemy unit, followed from blip to sighting and back."""

    place: Footprint
    id: UnitId | None = None
    lost_on: int | None = None
    """The turn on which contact was lost; None while it is held."""
    moved_on: int = 0


@dataclass
class Memory:
    side: Side
    events: tuple[Event, ...] = ()
    turn: int = 0
    tracks: list[Track] = field(default_factory=list)
    """The one that moved last comes first, which tells it from a friend that it passes through."""
    sheets: dict[UnitId, list[Event]] = field(default_factory=lambda: defaultdict(list))
    """What has changed each enemy's record sheet. Attacks are public, so none is missing."""

    def read(self, events: tuple[Event, ...]) -> None:
        for event in events[len(self.events) :]:
            match event:
                case StepSeen(id, start, to) if id is None or id.side is not self.side:
                    track = self._held(start, id) or self._found(start, id)
                    track.place, track.moved_on = start.at(to), self.turn
                    self.tracks.remove(track)
                    self.tracks.insert(0, track)
                case ContactSeen():
                    self._contact(event)
                case e.TurnStarted(turn):
                    self.turn = turn
                case e.Destroyed(id):
                    self.tracks = [track for track in self.tracks if track.id != id]
                case (
                    e.Damaged()
                    | e.KnockedOut()
                    | e.Sacrificed()
                    | e.Consumed()
                    | e.AttackDeclared()
                ):
                    self.sheets[event.unit].append(event)
        self.events = events

    def _held(self, place: Footprint, id: UnitId | None) -> Track | None:
        here = [t for t in self.tracks if t.place == place and t.lost_on is None]
        return next((t for t in here if id and t.id == id), here[0] if here else None)

    def _found(self, place: Footprint, id: UnitId | None) -> Track:
        """A new contact is taken for the nearest lost one that could have come so far."""
        lost = [
            (track.id != id if id else False, track.place.distance(place), index)
            for index, track in enumerate(self.tracks)
            if track.lost_on is not None
            and track.place.size == place.size
            and (id is None or track.id in (id, None))
            and track.place.distance(place) <= LONGEST_MOVE * (self.turn - track.lost_on + 1)
        ]
        if not lost:
            self.tracks.append(Track(place))
        track = self.tracks[min(lost)[-1] if lost else -1]
        track.place, track.lost_on = place, None
        return track

    def _contact(self, seen: ContactSeen) -> None:
        held = None if seen.before is Contact.HIDDEN else self._held(seen.place, seen.unit)
        track = held or self._found(seen.place, seen.unit)
        if seen.after is Contact.HIDDEN:
            track.lost_on = self.turn
        if seen.unit and track.id != seen.unit:
            # The guess was wrong, so whichever had this name takes the one that was guessed.
            for other in self.tracks:
                if other.id == seen.unit:
                    other.id = track.id if other.place.size == track.place.size else None
            track.id = seen.unit

    def sheet(self, id: UnitId, view: View) -> Unit:
        """Of a unit that was known once and is not identified now."""
        unit = Unit.fresh(id, view.roster[id])
        now: dict[str, Any] = {"lost": unit.lost}
        out, spent = list(unit.out_until), list(unit.spent)
        for event in self.sheets.get(id, ()):
            match event:
                case e.Damaged():
                    now["durability"] = event.after
                case e.KnockedOut():
                    out[event.seat] = event.until if event.until >= view.turn else 0
                case e.Sacrificed() | e.Consumed():
                    now["lost"] = now["lost"].union(event.cards)
                case e.AttackDeclared():
                    spent[event.weapon] += 1
        return unit._replace(out_until=tuple(out), spent=tuple(spent), **now)


_latest: dict[Side, Memory] = {}


def recall(view: View) -> Memory:
    """Reads on from last time if these events begin with those: the same answer, only sooner."""
    memory = _latest.pop(view.side, None)
    if memory is None or view.events[: len(memory.events)] != memory.events:
        memory = Memory(view.side)
    memory.read(view.events)
    _latest[view.side] = memory
    return memory
