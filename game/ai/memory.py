"""What a side remembers of the enemy. All of it is read from the view's own events."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field, replace

from game.battle import events as e
from game.battle.applying import apply
from game.battle.events import Contact
from game.battle.grid import LONGEST_STEP, Footprint
from game.battle.units import Unit, UnitId
from game.battle.views import ContactSeen, StepSeen, View
from game.referee.decisions import Event
from game.referee.sides import Side

LONGEST_MOVE = 8
"""How far an unknown unit is thought to get in a turn."""
_CHANGES = e.KnockedOut, e.Sacrificed, e.Consumed, e.AttackDeclared
_NOTED = {StepSeen, ContactSeen, e.TurnStarted, e.Destroyed, e.FiredAtCell, *_CHANGES}


@dataclass(eq=False)
class LastSeen:
    """One enemy unit, followed from blip to sighting and back."""

    place: Footprint
    id: UnitId | None = None
    lost_on: int | None = None
    """The turn on which contact was lost; None while it is held."""
    moved_on: int = 0
    confirmed: bool = False
    """False if `id` is only a guess: since it was identified, it has moved undetected."""


@dataclass
class Memory:
    side: Side
    events: tuple[Event, ...] = ()
    turn: int = 0
    last_seen: list[LastSeen] = field(default_factory=list)
    """The one that moved last comes first, which tells it from a friend that it passes through."""
    changes: dict[UnitId, list[Event]] = field(default_factory=lambda: defaultdict(list))
    """What has changed each record sheet. All of it is public, so none is missing."""
    _sheets: dict[UnitId, Unit] = field(default_factory=dict)
    """With the changes that have been taken from there."""

    def read(self, events: tuple[Event, ...]) -> None:
        for event in events[len(self.events) :]:
            if type(event) not in _NOTED:
                continue
            match event:
                case StepSeen():
                    if event.unit is None or event.unit.side is not self.side:
                        self._step(event)
                case ContactSeen():
                    self._contact(event)
                case e.TurnStarted(turn):
                    self.turn = turn
                case e.Destroyed(id):
                    self.last_seen = [last for last in self.last_seen if last.id != id]
                case e.FiredAtCell(id):
                    self.changes[id].append(replace(event, smoke=None, demolished=()))
                case _ if isinstance(event, _CHANGES):
                    self.changes[event.unit].append(event)
        self.events = events

    def _step(self, step: StepSeen) -> None:
        last = self._held(step.start, step.unit) or self._found(step.start, step.unit)
        last.place, last.moved_on = step.start.at(step.to), self.turn
        self.last_seen.remove(last)
        self.last_seen.insert(0, last)

    def _held(self, place: Footprint, id: UnitId | None) -> LastSeen | None:
        here = [each for each in self.last_seen if each.place == place and each.lost_on is None]
        return next((each for each in here if id and each.id == id), here[0] if here else None)

    def _found(self, place: Footprint, id: UnitId | None) -> LastSeen:
        """A new contact is taken for the nearest lost one that could have come so far."""
        lost = [
            (last.id != id if id else False, last.place.distance(place), index)
            for index, last in enumerate(self.last_seen)
            if last.lost_on is not None
            and last.place.size == place.size
            and (id is None or last.id in (id, None))
            and last.place.distance(place) <= LONGEST_MOVE * (self.turn - last.lost_on + 1)
        ]
        if not lost:
            self.last_seen.append(LastSeen(place))
        last = self.last_seen[min(lost)[-1] if lost else -1]
        last.confirmed &= last.place.distance(place) <= LONGEST_STEP
        last.place, last.lost_on = place, None
        return last

    def _contact(self, seen: ContactSeen) -> None:
        held = None if seen.before is Contact.HIDDEN else self._held(seen.place, seen.unit)
        last = held or self._found(seen.place, seen.unit)
        if seen.after is Contact.HIDDEN:
            last.lost_on = self.turn
        last.confirmed |= seen.unit is not None
        if seen.unit and last.id != seen.unit:
            # The guess was wrong, so whichever had this name takes the one that was guessed.
            for other in self.last_seen:
                if other.id == seen.unit:
                    other.id = last.id if other.place.size == last.place.size else None
            last.id = seen.unit

    def sheet(self, id: UnitId, view: View) -> Unit:
        """Of a unit that was known once and is not identified now."""
        unit = self._sheets.get(id) or Unit.fresh(id, view.roster[id])
        if changes := self.changes.pop(id, None):
            alone = replace(view, units={id: unit})
            for event in changes:
                apply(alone, event)
            unit = self._sheets[id] = alone.units[id].cleared()
        # Pilots come round unseen.
        out = tuple([until if until >= view.turn else 0 for until in unit.out_until])
        now = {"design": view.roster[id], "durability": view.durabilities[id], "out_until": out}
        return unit.changed(now)


_latest: dict[Side, Memory] = {}


def memory_of(view: View) -> Memory:
    """Reads on from last time if these events begin with those: the same answer, only sooner."""
    memory = _latest.pop(view.side, None)
    if memory is None or view.events[: len(memory.events)] != memory.events:
        memory = Memory(view.side)
    memory.read(view.events)
    _latest[view.side] = memory
    return memory
