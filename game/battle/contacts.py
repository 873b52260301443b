"""What each side detects of the other."""

from collections.abc import Iterable, Iterator, Sequence

from game.battle.board import Board
from game.battle.events import NO_CHANGE, Contact, ContactChange, ContactUpdate, Marker, Stepped
from game.battle.grid import LONGEST_STEP, Cell, Footprint
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.sight import in_sight, line_of_sight
from game.battle.state import State
from game.battle.units import Unit, UnitId
from game.referee.sides import SIDES, Side

HIDDEN, BLIP, IDENTIFIED = Contact.HIDDEN, Contact.BLIP, Contact.IDENTIFIED

Presence = tuple[Footprint, int, int, int, int]
"""All of a unit that bears on detection: its place, sight, sensor, stealth and jamming."""
Posts = dict[UnitId, Presence]
"""Of a side's standing units."""


def _presence(unit: Unit, rules: HouseRules) -> Presence:
    now = numbers(unit, rules)
    # A neighbour is seen whatever the sight, and nothing can block the line to it.
    return unit.place, now.sight.total or 1, now.sensor.total, now.stealth.total, now.jamming


def jammed_sight(sight: int, jamming: int) -> int:
    """How near a jamming unit is identified. In the rest of the sight it is a blip."""
    return sight - jamming if sight > jamming else 1


def _detected(board: Board, target: Presence, watchers: Iterable[Presence]) -> Contact:
    place, _, _, stealth, jamming = target
    found = HIDDEN
    for post, sight, sensor, _, _ in watchers:
        distance = post.distance(place)
        if distance <= sight and line_of_sight(board, post, place):
            if distance <= jammed_sight(sight, jamming):
                return IDENTIFIED
            found = BLIP
        elif distance <= sensor - stealth:
            found = BLIP
    return found


def _revealed(state: State, unit: Unit) -> bool:
    return unit.exposed or unit.id in state.scanned or not state.rules.fog


def contact(state: State, target: Unit, watchers: Sequence[Unit]) -> Contact:
    if _revealed(state, target):
        return IDENTIFIED
    posts = (_presence(each, state.rules) for each in watchers)
    return _detected(state.board, _presence(target, state.rules), posts)


class ContactTracker:
    """Follows one state, and says how its contacts must be renewed."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._last: dict[Side, dict[UnitId, tuple[Unit | None, Presence | None]]] = {
            side: {id: (None, None) for id in state.units if id.side is side} for side in SIDES
        }
        self._settled: dict[Side, Posts] = {side: {} for side in SIDES}
        """The presences that the contacts and markers were last brought up to date with."""
        self._revealed: set[UnitId] = set()
        self._board = state.board

    def _posts(self, side: Side) -> Posts:
        """A unit's presence is worked out again only if the unit has changed."""
        units, last, posts = self._state.units, self._last[side], {}
        for id, (was, post) in last.items():
            if (unit := units[id]) is not was:
                post = _presence(unit, self._state.rules) if unit.on_board else None
                last[id] = unit, post
            if post:
                posts[id] = post
        return posts

    def afresh(self) -> ContactUpdate:
        """After anything but a step. Mostly no presence has changed, only who is revealed."""
        state, changes, lifted = self._state, [], []
        posts = {side: self._posts(side) for side in SIDES}
        revealed = {id for id, unit in state.units.items() if _revealed(state, unit)}
        doubtful = revealed ^ self._revealed
        if posts != self._settled or state.board is not self._board:
            doubtful = set(state.units)
            lifted = [each for each in state.markers if self._watched(each, posts[each.side])]
        self._settled, self._revealed, self._board = posts, revealed, state.board
        for id in sorted(doubtful):
            if post := posts[id.side].get(id):
                after = self._contact(id, post, posts[id.side.enemy])
                if after is not state.contacts[id]:
                    changes.append(ContactChange(id, state.contacts[id], after))
        return self._renewal(changes, lifted, posts) if changes or lifted else NO_CHANGE

    def follow(self, mover: Unit, path: Sequence[Cell]) -> Iterator[Stepped]:
        """The steps along a path, each of which must be applied before the next is asked for."""
        if not path:
            return
        rules, enemies = self._state.rules, self._posts(mover.id.side.enemy)
        before = _presence(mover, rules)
        # The first step may change its numbers, since it has then moved. No later one can.
        place, sight, sensor, stealth, jamming = _presence(mover.at(path[0]), rules)
        for to in path:
            after = place.at(to), sight, sensor, stealth, jamming
            renewal = self._after_step(mover, before, after, enemies)
            yield Stepped(mover.id, before[0][:2], to, renewal)
            before = after
        if mover.id in (settled := self._settled[mover.id.side]):
            settled[mover.id] = before

    def _after_step(
        self, mover: Unit, before: Presence, after: Presence, enemies: Posts
    ) -> ContactUpdate:
        """Looks only at what one step can change: the mover's contact, and what the mover sees."""
        state, id, side = self._state, mover.id, mover.id.side
        board, contacts = state.board, state.contacts
        place, sight, sensor, stealth, jamming = after
        own = IDENTIFIED if _revealed(state, mover) else HIDDEN
        # From beyond these, an enemy cannot have been seen, or sensed, before the step.
        in_view, in_range = before[1] + LONGEST_STEP, max(before[1:3]) + LONGEST_STEP
        affected = []
        for enemy, post in enemies.items():
            # As `_detected`, both ways at once: the distance and the line are mutual.
            its_place, its_sight, its_sensor, its_stealth, its_jamming = post
            distance, known = place.distance(its_place), contacts[enemy]
            sought = distance <= sight or (distance <= its_sight and own is not IDENTIFIED)
            clear = sought and line_of_sight(board, place, its_place)
            if clear and distance <= its_sight:
                plain = own is IDENTIFIED or distance <= jammed_sight(its_sight, jamming)
                own = IDENTIFIED if plain else BLIP
            elif distance <= its_sensor - stealth and own is HIDDEN:
                own = BLIP
            if clear and distance <= sight:
                now = IDENTIFIED if distance <= jammed_sight(sight, its_jamming) else BLIP
            else:
                now = BLIP if distance <= sensor - its_stealth else HIDDEN
            if now is known:
                continue
            # Either the mover has found out more, or the side may have known it by the mover.
            if known is IDENTIFIED:
                doubtful = distance <= in_view and _detected(board, post, (before,)) is known
            else:
                doubtful = now is not HIDDEN or distance <= in_range
            if doubtful:
                affected.append(enemy)
        lifted = []
        for marker in state.markers:
            if marker.side is side and in_sight(board, place, sight, marker.place):
                lifted.append(marker)
        changes = [] if own is contacts[id] else [ContactChange(id, contacts[id], own)]
        if not (changes or affected or lifted):
            return NO_CHANGE
        friends = self._posts(side)
        friends[id] = after
        for enemy in affected:
            if (now := self._contact(enemy, enemies[enemy], friends)) is not contacts[enemy]:
                changes.append(ContactChange(enemy, contacts[enemy], now))
        posts = {side: friends, side.enemy: enemies}
        return self._renewal(changes, lifted, posts) if changes or lifted else NO_CHANGE

    def _contact(self, id: UnitId, post: Presence, watchers: Posts) -> Contact:
        if _revealed(self._state, self._state.units[id]):
            return IDENTIFIED
        return _detected(self._state.board, post, watchers.values())

    def _watched(self, marker: Marker, watchers: Posts) -> bool:
        board, place = self._state.board, marker.place
        return any(in_sight(board, post, sight, place) for post, sight, *_ in watchers.values())

    def _renewal(
        self, changes: list[ContactChange], lifted: list[Marker], posts: dict[Side, Posts]
    ) -> ContactUpdate:
        """A lost contact leaves a marker, unless its place is in plain sight."""
        state, left = self._state, []
        for change in changes:
            if change.after is HIDDEN:
                marker = Marker(change.unit.side.enemy, state.units[change.unit].place, state.turn)
                if not self._watched(marker, posts[marker.side]):
                    left.append(marker)
        return ContactUpdate(tuple(changes), tuple(left), tuple(lifted))


def renewal(state: State) -> ContactUpdate:
    """Every contact, worked out afresh."""
    return ContactTracker(state).afresh()
