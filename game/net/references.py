"""A unit that a host names must be known, and a pilot, card, location or sheet must be its own."""

from collections.abc import Collection, Iterator, Set
from dataclasses import fields, is_dataclass

from game.battle.events import Exposed, Scanned
from game.battle.views import ContactSeen, StepSeen, View
from game.duel.views import View as DuelView
from game.referee.decisions import Event
from game.referee.sides import UnitId

Allowed = dict[tuple[str, ...], Collection[object]]
"""Fields of events, with the values that they may hold."""


def awaited_sheets(event: Event, after: View | DuelView, awaited: Set[UnitId]) -> set[UnitId]:
    """The units that it or earlier events named, and whose sheets must come next.

    Raises `ValueError` if a name cannot be right."""
    known = after.roster if isinstance(after, View) else after.state.fighters
    unknown = {*awaited, *_units_in(event)} - known.keys()
    if unknown and not isinstance(event, StepSeen | ContactSeen | Exposed | Scanned):
        raise ValueError("no such unit")
    allowed = _in_battle(event, after) if isinstance(after, View) else _in_duel(event, after)
    for names, values in allowed.items():
        for value in (getattr(event, name, None) for name in names):
            parts = value if isinstance(value, tuple) else (value,)
            if any(each is not None and each not in values for each in parts):
                raise ValueError("no such part")
    return unknown


def _units_in(value: object) -> Iterator[UnitId]:
    if isinstance(value, UnitId):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _units_in(each)
    elif is_dataclass(value):
        yield from _units_in(tuple(getattr(value, field.name) for field in fields(value)))


def _in_battle(event: Event, view: View) -> Allowed:
    if not (unit := getattr(event, "unit", None)) or not (design := view.roster.get(unit)):
        return {}
    target = view.roster.get(getattr(event, "target", unit), design)
    return {
        ("seat", "deaths"): range(len(design.pilots)),
        ("weapon", "card", "cards", "guard"): range(len(design.mounts)),
        ("aimed_at", "location", "locations"): target.frame.sheet.by_id,
    }


def _in_duel(event: Event, view: DuelView) -> Allowed:
    if not (relic := getattr(event, "relic", None)):
        return {}
    fighter = view.state.fighters[relic]
    return {
        ("sheet",): range(len(fighter.relic.sheets)),
        ("weapon",): range(len(fighter.weapons)),
    }
