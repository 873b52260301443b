"""Following a battle from a seat: each view comes from the last, and one event."""

from collections.abc import Sequence
from dataclasses import replace

from game.battle import events as e
from game.battle.applying import apply
from game.battle.events import Contact
from game.battle.grid import Footprint
from game.battle.units import Unit
from game.battle.views import ActionSpent, ContactDetails, ContactSeen, CountsSeen, StepSeen, View
from game.referee.decisions import Event, Unspoken
from game.referee.sides import Onlooker, Side


def follow(before: View, event: Event) -> View:
    view = replace(before, units=dict(before.units))
    if not isinstance(event, Unspoken):
        view.events += (event,)
    match event:
        case StepSeen(id, _, to) if id in view.units:
            view.units[id] = view.units[id].at(to)
        case StepSeen(_, start, to):
            _change_blips(view, view.blip_sides[start], start, start.at(to))
        case ContactSeen():
            _change_contact(view, event)
        case ContactDetails():
            _add_details(view, event)
        case CountsSeen(counts):
            apply(view, e.CountsFixed(counts))
        case ActionSpent(id, seat):
            apply(view, e.Passed(id, seat))
        case e.Scanned(id, seat) if id.side is not view.viewer:
            apply(view, e.Passed(id, seat))
        case e.ObstaclePlaced():
            apply(view, event)
            view.budget -= view.obstacles[-1].card.cost
        case e.Damaged(id, after=after):
            apply(view, event)
            view.durabilities = view.durabilities | {id: after}
        case e.Arrived(id):
            apply(view, event)
            _add_to_roster(view, [view.units[id]])
        case e.TurnEnded():
            apply(view, event)
            _end_turn(view)
        case _:
            apply(view, event)
    return view


def _change_blips(view: View, side: Side, gone: Footprint | None, come: Footprint | None) -> None:
    """Two blips share a place while one passes through the other."""
    blips = [*view.blips, come] if come else list(view.blips)
    if gone in view.blips:
        blips.remove(gone)
    view.blips = tuple(sorted(blips))
    view.blip_sides = {it: side if it == come else view.blip_sides[it] for it in view.blips}


def _change_contact(view: View, seen: ContactSeen) -> None:
    # A unit that was exposed has already left its blip behind.
    was_blip = seen.before is Contact.BLIP and seen.unit not in view.units
    is_blip = seen.after is Contact.BLIP
    _change_blips(
        view, seen.side, seen.place if was_blip else None, seen.place if is_blip else None
    )
    if seen.unit and seen.before is Contact.IDENTIFIED:
        del view.units[seen.unit]


def _add_details(view: View, details: ContactDetails) -> None:
    for unit in details.sheets:
        if unit.exposed and unit.id not in view.units:
            _change_blips(view, unit.id.side, unit.place, None)
        view.units[unit.id] = unit
    view.units = dict(sorted(view.units.items()))
    _add_to_roster(view, details.sheets)
    view.markers = details.markers


def _add_to_roster(view: View, units: Sequence[Unit]) -> None:
    view.roster = view.roster | {unit.id: unit.design for unit in units}
    view.durabilities = view.durabilities | {unit.id: unit.durability for unit in units}
    for side, number in (unit.id for unit in units):
        if number > view.squad_sizes[side]:
            view.squad_sizes = view.squad_sizes | {side: number}


def _end_turn(view: View) -> None:
    view.markers = tuple((place, turn) for place, turn in view.markers if turn == view.turn)
    if view.viewer is Onlooker.PUBLIC and view.rules.fog and not view.rules.open_contacts:
        view.units = {id: unit for id, unit in view.units.items() if unit.durability == 0}
