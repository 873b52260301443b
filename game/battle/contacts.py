"""What each side detects of the other."""

from collections.abc import Iterable, Sequence

from game.battle.board import Board
from game.battle.events import NO_CHANGE, Contact, ContactChange, Marker, Renewal
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.sight import in_sight, line_of_sight
from game.battle.state import State
from game.battle.units import Unit
from game.referee.sides import SIDES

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
        self._units = {side: state.standing(side) for side in SIDES}
        self._posts = {
            side: {unit.id: _presence(unit, state.rules) for unit in units}
            for side, units in self._units.items()
        }

    def afresh(self) -> Renewal:
        targets = (unit for side in SIDES for unit in self._units[side])
        return self._renewal(targets, tuple(filter(self._watched, self._state.markers)))

    def after_step(self, mover: Unit) -> Renewal:
        """Looks only at what one step can change: the mover's contact, and what the mover sees."""
        state, side = self._state, mover.id.side
        board, enemies = state.board, self._posts[side.enemy]
        before = self._posts[side][mover.id]
        after = self._posts[side][mover.id] = _presence(mover, state.rules)
        targets = [mover]
        for enemy in self._units[side.enemy]:
            post, known = enemies[enemy.id], state.contacts[enemy.id]
            now = _detected(board, post, (after,))
            if now is not known and now is not _detected(board, post, (before,)):
                targets.append(enemy)
        place, sight, _, _ = after
        lifted = [
            marker
            for marker in state.markers
            if marker.side is side and in_sight(board, place, sight, marker.place)
        ]
        return self._renewal(targets, tuple(lifted))

    def _watched(self, marker: Marker) -> bool:
        board, posts = self._state.board, self._posts[marker.side].values()
        return any(in_sight(board, post, sight, marker.place) for post, sight, _, _ in posts)

    def _renewal(self, targets: Iterable[Unit], lifted: tuple[Marker, ...]) -> Renewal:
        state, changes = self._state, []
        left: list[Marker] = []
        for target in targets:
            id, after = target.id, IDENTIFIED
            if not _revealed(state, target):
                watchers = self._posts[id.side.enemy].values()
                after = _detected(state.board, self._posts[id.side][id], watchers)
            if after is not (before := state.contacts[id]):
                changes.append(ContactChange(id, before, after))
                if after is HIDDEN:
                    marker = Marker(id.side.enemy, state.units[id].place, state.turn)
                    left += () if self._watched(marker) else (marker,)
        return Renewal(tuple(changes), tuple(left), lifted) if changes or lifted else NO_CHANGE


def renewal(state: State) -> Renewal:
    """Every contact, worked out afresh."""
    return Lookout(state).afresh()


def renewal_after_step(state: State, mover: Unit) -> Renewal:
    """As `renewal`, for one unit in its new place."""
    return Lookout(state).after_step(mover)
