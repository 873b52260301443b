"""What each side detects of the other."""

from collections.abc import Iterable, Sequence

from game.battle.board import Board
from game.battle.events import NO_CHANGE, Contact, ContactChange, Marker, Renewal
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.sight import in_sight, line_of_sight
from game.battle.state import State
from game.battle.units import Unit, UnitId
from game.referee.sides import SIDES, Side

HIDDEN, BLIP, IDENTIFIED = Contact.HIDDEN, Contact.BLIP, Contact.IDENTIFIED

Presence = tuple[Footprint, int, int, int]
"""All of a unit that bears on detection: its place, sight, sensor and stealth."""


def sees(board: Board, rules: HouseRules, watcher: Unit, place: Footprint) -> bool:
    return in_sight(board, watcher.place, numbers(watcher, rules).sight.total, place)


def senses(rules: HouseRules, watcher: Unit, target: Unit) -> bool:
    reach = numbers(watcher, rules).sensor.total - numbers(target, rules).stealth.total
    return watcher.place.distance(target.place) <= reach


def _presence(unit: Unit, rules: HouseRules) -> Presence:
    now = numbers(unit, rules)
    return unit.place, now.sight.total, now.sensor.total, now.stealth.total


def _detected(board: Board, target: Presence, watchers: Iterable[Presence]) -> Contact:
    place, _, _, stealth = target
    found = HIDDEN
    for post, sight, sensor, _ in watchers:
        distance = post.distance(place)
        if distance <= 1 or (distance <= sight and line_of_sight(board, post, place)):
            return IDENTIFIED
        if distance <= sensor - stealth:
            found = BLIP
    return found


def _revealed(state: State, unit: Unit) -> bool:
    return unit.exposed or unit.id in state.scanned or not state.rules.fog


def contact(state: State, target: Unit, watchers: Sequence[Unit]) -> Contact:
    if _revealed(state, target):
        return IDENTIFIED
    posts = (_presence(each, state.rules) for each in watchers)
    return _detected(state.board, _presence(target, state.rules), posts)


class Lookout:
    """The standing units as they detect each other. It lasts while nothing changes but steps."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._posts: dict[Side, dict[UnitId, Presence]] = {}
        self._movers: dict[UnitId, Presence] = {}

    def _side(self, side: Side) -> dict[UnitId, Presence]:
        """Looked up only when asked for: most moves need just the enemy's."""
        if side not in self._posts:
            state, moved = self._state, self._movers
            self._posts[side] = {
                id: moved.get(id) or _presence(unit, state.rules)
                for id, unit in state.units.items()
                if id.side is side and unit.on_board
            }
        return self._posts[side]

    def afresh(self) -> Renewal:
        state, changes = self._state, []
        for side in SIDES:
            watchers = self._side(side.enemy).values()
            for id, post in self._side(side).items():
                revealed = _revealed(state, state.units[id])
                after = IDENTIFIED if revealed else _detected(state.board, post, watchers)
                if after is not state.contacts[id]:
                    changes.append(ContactChange(id, state.contacts[id], after))
        return self._renewal(changes, [each for each in state.markers if self._watched(each)])

    def after_step(self, mover: Unit) -> Renewal:
        """Looks only at what one step can change: the mover's contact, and what the mover sees."""
        state, id, side = self._state, mover.id, mover.id.side
        board, contacts = state.board, state.contacts
        before = self._movers.get(id) or _presence(state.units[id], state.rules)
        after = self._movers[id] = _presence(mover, state.rules)
        if side in self._posts:
            self._posts[side][id] = after
        (start, had_sight, had_sensor, _), (place, sight, sensor, _) = before, after
        step = abs(place.x - start.x) + abs(place.y - start.y)
        # An enemy further off than this is hidden from the mover at both ends of the step.
        limit = max(1, sight, sensor, had_sight, had_sensor) + step
        changes, watchers = [], []
        for enemy, post in self._side(side.enemy).items():
            its_place, its_sight, its_sensor, _ = post
            distance = place.distance(its_place)
            if distance <= its_sensor or distance <= its_sight or distance <= 1:
                watchers.append(post)
            if distance > limit:
                continue
            known, now = contacts[enemy], _detected(board, post, (after,))
            affected = now is not known and now is not _detected(board, post, (before,))
            if affected and (now := self._contact(enemy)) is not known:
                changes.append(ContactChange(enemy, known, now))
        own = IDENTIFIED if _revealed(state, mover) else _detected(board, after, watchers)
        if own is not contacts[id]:
            changes.insert(0, ContactChange(id, contacts[id], own))
        lifted = [
            marker
            for marker in state.markers
            if marker.side is side and in_sight(board, place, sight, marker.place)
        ]
        return self._renewal(changes, lifted)

    def _contact(self, id: UnitId) -> Contact:
        state = self._state
        if _revealed(state, state.units[id]):
            return IDENTIFIED
        return _detected(state.board, self._side(id.side)[id], self._side(id.side.enemy).values())

    def _watched(self, marker: Marker) -> bool:
        board, posts = self._state.board, self._side(marker.side).values()
        return any(in_sight(board, post, sight, marker.place) for post, sight, _, _ in posts)

    def _renewal(self, changes: list[ContactChange], lifted: list[Marker]) -> Renewal:
        """A lost contact leaves a marker, unless its place is in plain sight."""
        if not changes and not lifted:
            return NO_CHANGE
        state = self._state
        lost = [change.unit for change in changes if change.after is HIDDEN]
        markers = [Marker(id.side.enemy, state.units[id].place, state.turn) for id in lost]
        left = [marker for marker in markers if not self._watched(marker)]
        return Renewal(tuple(changes), tuple(left), tuple(lifted))


def renewal(state: State) -> Renewal:
    """Every contact, worked out afresh."""
    return Lookout(state).afresh()


def renewal_after_step(state: State, mover: Unit) -> Renewal:
    """As `renewal`, for one unit in its new place."""
    return Lookout(state).after_step(mover)
