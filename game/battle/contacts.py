"""What each side detects of the other."""

from collections.abc import Iterable, Sequence

from game.battle.board import Board
from game.battle.events import NO_CHANGE, Contact, ContactChange, Marker, Renewal
from game.battle.grid import Footprint
from game.battle.house_rules import HouseRules
from game.battle.numbers import numbers
from game.battle.sight import in_sight
from game.battle.state import State
from game.battle.units import Unit
from game.referee.sides import SIDES, Side


def sees(board: Board, rules: HouseRules, watcher: Unit, place: Footprint) -> bool:
    return in_sight(board, watcher.place, numbers(watcher, rules).sight.total, place)


def senses(rules: HouseRules, watcher: Unit, target: Unit) -> bool:
    reach = numbers(watcher, rules).sensor.total - numbers(target, rules).stealth.total
    return watcher.place.distance(target.place) <= reach


def contact(state: State, target: Unit, watchers: Sequence[Unit]) -> Contact:
    if target.exposed or target.id in state.scanned or not state.rules.fog:
        return Contact.IDENTIFIED
    if any(sees(state.board, state.rules, each, target.place) for each in watchers):
        return Contact.IDENTIFIED
    if any(senses(state.rules, each, target) for each in watchers):
        return Contact.BLIP
    return Contact.HIDDEN


def renewal(state: State) -> Renewal:
    """Every contact, worked out afresh."""
    standing = {side: state.standing(side) for side in SIDES}
    return _renewal(state, standing, (unit for side in SIDES for unit in standing[side]))


def renewal_after_step(state: State, mover: Unit) -> Renewal:
    """As `renewal`, for a unit in its new place, looking only at what one step can change."""
    if not state.rules.fog:
        return NO_CHANGE
    side, before = mover.id.side, state.units[mover.id]
    friends = [mover if unit is before else unit for unit in state.standing(side)]
    enemies = state.standing(side.enemy)
    changed = (e for e in enemies if contact(state, e, (before,)) != contact(state, e, (mover,)))
    return _renewal(state, {side: friends, side.enemy: enemies}, (mover, *changed))


def _renewal(state: State, standing: dict[Side, list[Unit]], targets: Iterable[Unit]) -> Renewal:
    def watched(marker: Marker) -> bool:
        return any(sees(state.board, state.rules, u, marker.place) for u in standing[marker.side])

    changes, left = [], []
    for target in targets:
        side, before = target.id.side.enemy, state.contacts[target.id]
        if (after := contact(state, target, standing[side])) is not before:
            changes.append(ContactChange(target.id, before, after))
            marker = Marker(side, state.units[target.id].place, state.turn)
            if after is Contact.HIDDEN and not watched(marker):
                left.append(marker)
    lifted = tuple(filter(watched, state.markers))
    return Renewal(tuple(changes), tuple(left), lifted) if changes or lifted else NO_CHANGE
