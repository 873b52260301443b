"""The one allow-list: all that anybody learns of a battle passes through here."""

from collections.abc import Iterable

from game.battle import events as e
from game.battle.cards import ObstacleCard
from game.battle.contacts import HIDDEN, IDENTIFIED
from game.battle.events import Contact
from game.battle.grid import Footprint
from game.battle.scenario.conditions import Streak
from game.battle.squads import Design
from game.battle.state import State
from game.battle.units import Unit, UnitId
from game.battle.views import (
    ActionSpent,
    ContactDetails,
    ContactReport,
    ContactSeen,
    CountsSeen,
    StepSeen,
    View,
)
from game.referee.decisions import Event
from game.referee.match import Seen
from game.referee.sides import SIDES, Onlooker, Side, Viewer

_PUBLIC = {
    e.Called, e.TurnStarted, e.Exposed, e.AttackDeclared, e.EvasionRolled,
    e.HitRolled, e.LocationRolled, e.Struck, e.Sacrificed, e.Consumed, e.Damaged, e.KnockedOut,
    e.Destroyed, e.AttackEnded, e.FiredAtCell, e.Blasted, e.TurnEnded, e.BattleEnded,
    e.TerrainChanged, e.PointsAdded,
}  # fmt: skip


class ViewerFilter:
    """Follows a battle for one viewer, from its first event."""

    def __init__(self, viewer: Viewer, state: State) -> None:
        self.viewer = viewer
        self.seen = Seen()
        self._spoken: list[Event] = []
        self._aloud = state.rules.contacts_aloud
        self._no_contacts = viewer is Onlooker.PUBLIC and not self._aloud
        sees_all = viewer is Onlooker.REFEREE or not state.rules.fog
        self._own_sides = {side for side in SIDES if sees_all or side is viewer}
        self._sizes = {side: sum(id.side is side for id in state.units) for side in SIDES}
        self._sees_mines = Side.DEFENDER in self._own_sides
        self._budget = state.budget + sum(
            each.card.cost for each in state.obstacles if not self._shows(each.card)
        )
        self._roster: dict[UnitId, Design] = {
            id: unit.design
            for id, unit in state.units.items()
            if self._contact(state, unit) is IDENTIFIED
        }
        self._durabilities = {id: state.units[id].durability for id in self._roster}
        self._flags = frozenset[str]()
        self._streaks: dict[str, Streak] = {}

    def _owns(self, id: UnitId) -> bool:
        return id.side in self._own_sides

    def _shows(self, card: ObstacleCard) -> bool:
        return self._sees_mines or not card.hidden

    def _contact(self, state: State, unit: Unit) -> Contact:
        if unit.id.side in self._own_sides or unit.exposed or unit.durability == 0:
            return IDENTIFIED
        return HIDDEN if self._no_contacts else state.contacts[unit.id]

    def _knows(self, id: UnitId, state: State) -> bool:
        return self._contact(state, state.units[id]) is IDENTIFIED

    def _known(self, state: State) -> tuple[dict[UnitId, Unit], list[tuple[Footprint, Side]]]:
        units, blips, own, contacts = {}, [], self._own_sides, state.contacts
        # As `_contact`, without a call for each unit of each view.
        for id, unit in state.units.items():
            if id.side in own or unit.exposed or unit.durability == 0:
                units[id] = unit
            elif (contact := contacts[id]) is HIDDEN or self._no_contacts:
                continue
            elif contact is IDENTIFIED:
                units[id] = unit
            else:
                blips.append((unit.place, id.side))
        # Sorted by place, since their order in the squad would name them.
        return units, sorted(blips)

    def view(self, state: State) -> View:
        units, blips = self._known(state)
        viewer, obstacles = self.viewer, state.obstacles
        if obstacles and not self._sees_mines:
            obstacles = tuple([each for each in obstacles if not each.card.hidden])
        if scanned := state.scanned:
            scanned = frozenset([id for id in scanned if id.side.enemy is viewer])
        # In the order of the fields: so many keywords would double the cost of a view.
        return View(
            viewer,
            state.rules,
            state.board,
            state.obstacle_cards,
            state.frame_types,
            obstacles,
            self._budget,
            self._sizes.copy(),
            state.turn,
            state.last_turn,
            state.phase,
            state.count,
            state.called,
            units,
            tuple([place for place, _ in blips]),
            dict(blips),
            self._markers(state) if state.markers else (),
            scanned,
            state.attack,
            state.holders,
            state.points.copy(),
            state.outcome,
            self._roster.copy(),
            self._durabilities.copy(),
            tuple(self._spoken),
            state.victory,
            state.briefing,
            self._flags,
            self._streaks.copy(),
        )

    def _markers(self, state: State) -> tuple[tuple[Footprint, int], ...]:
        return tuple([(m.place, m.turn) for m in state.markers if m.side is self.viewer])

    def _say(self, event: Event) -> None:
        self._spoken.append(event)
        self.seen.events.append(event)

    def see(self, event: Event, state: State) -> None:
        """Notes what the viewer learns of an event that has just been applied."""
        if type(event) in _PUBLIC:
            self._say(event)
            if type(event) is e.Exposed:
                self._expose(event.units, state)
            elif type(event) is e.Damaged:
                self._durabilities[event.unit] = event.after
        else:
            self._see_secret(event, state)
        self.seen.lengths.append(len(self.seen.events))

    def _see_secret(self, event: Event, state: State) -> None:
        match event:
            case e.Stepped():
                if seen := self._step(event, state):
                    self._say(seen)
                if event.renewal is not e.NO_CHANGE:
                    self._update_contacts(event.renewal, state, event)
            case e.Moved() | e.Stayed() | e.Evaded() | e.CameRound() | e.Left():
                if self._knows(event.unit, state):
                    self._say(event)
            case e.Deployed() | e.Blocked() | e.Scanned() | e.Passed() if self._owns(event.unit):
                self._say(event)
            case e.Blocked() | e.Scanned() | e.Passed() if self._aloud:
                if self._knows(event.unit, state):
                    self._say(event)
            # A scan would tell the enemy that it is detected, and so would a pass left out.
            case e.Scanned() | e.Passed() if self._knows(event.unit, state):
                self.seen.events.append(ActionSpent(event.unit, event.seat))
            case e.Renewed():
                self._update_contacts(event.renewal, state, None)
            case e.ObstaclePlaced() if self._shows(card := state.obstacles[-1].card):
                self._say(event)
                self._budget -= card.cost
            case e.CountsFixed():
                self._report(event, state)
            case _:
                self._see_scenario(event, state)

    def _see_scenario(self, event: Event, state: State) -> None:
        sees_all = self.viewer is Onlooker.REFEREE
        match event:
            case e.Fired() if sees_all:
                self._say(event)
            case e.Said(to=to) if to is None or (to in self._own_sides and to.enemy != self.viewer):
                self._say(event)
            case e.Arrived(id) if self._owns(id):
                self._say(event)
                self._add_to_roster(state.units[id])
            case e.FlagSet(flag) if sees_all or flag in state.victory.flags:
                self._say(event)
                self._flags |= {flag}
            case e.AreaHeld(area) if sees_all or area in state.victory.areas_to_hold:
                self._say(event)
                self._streaks[area] = state.streaks[area]

    def _report(self, fixed: e.CountsFixed, state: State) -> None:
        units, blips = self._known(state)
        if len(self._own_sides) < len(SIDES) and not self._no_contacts:
            enemies = (u for id, u in units.items() if u.on_board and not self._owns(id))
            self._say(
                ContactReport(tuple((u.id, u.place) for u in enemies), tuple(it for it, _ in blips))
            )
        self.seen.events.append(CountsSeen(tuple([it for it in fixed.counts if it.unit in units])))

    def _step(self, step: e.Stepped, state: State) -> StepSeen | None:
        unit = state.units[step.unit]
        if step.unit.side in self._own_sides:
            return StepSeen(step.unit, unit.place.at(step.start), step.to)
        before = after = self._contact(state, unit)
        for change in step.renewal.changes:
            if change.unit == step.unit and not self._no_contacts:
                before = change.before
        if before is HIDDEN or after is HIDDEN:
            return None
        named = step.unit if IDENTIFIED in (before, after) else None
        return StepSeen(named, unit.place.at(step.start), step.to)

    def _update_contacts(
        self, update: e.ContactUpdate, state: State, step: e.Stepped | None
    ) -> None:
        seen, identified = [], []
        for change in update.changes:
            if self._no_contacts or self._owns(change.unit):
                continue
            unit = state.units[change.unit]
            place = unit.place
            if step and step.unit == unit.id and change.after is HIDDEN:
                place = place.at(step.start)
            if change.after is IDENTIFIED:
                identified.append(unit)
            named = unit.id if IDENTIFIED in (change.before, change.after) else None
            seen.append(ContactSeen(named, place, change.before, change.after, unit.id.side))
        for each in sorted(seen, key=lambda each: each.place):
            self._say(each)
        if seen or any(marker.side is self.viewer for marker in update.lifted):
            self._add_details(identified, state)

    def _expose(self, ids: Iterable[UnitId], state: State) -> None:
        strangers = [
            state.units[id]
            for id in ids
            if not self._owns(id) and (self._no_contacts or state.contacts[id] is not IDENTIFIED)
        ]
        if strangers:
            self._add_details(strangers, state)

    def _add_details(self, identified: list[Unit], state: State) -> None:
        for unit in identified:
            self._add_to_roster(unit)
        self.seen.events.append(ContactDetails(tuple(identified), self._markers(state)))

    def _add_to_roster(self, unit: Unit) -> None:
        self._roster[unit.id], self._durabilities[unit.id] = unit.design, unit.durability
        self._sizes[unit.id.side] = max(self._sizes[unit.id.side], unit.id.number)
