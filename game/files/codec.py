"""Views, events, decisions and commands, to and from JSON values.

Each is an object with its fields, and with its class's name under the key for its sort:

>>> from game.battle.commands import Stay
>>> from game.files.rule_sets import BATTLE
>>> encode(Stay(unit=2))
{'command': 'Stay', 'unit': 2}
>>> decode(BATTLE, _)
Stay(unit=2)
"""

import inspect
from functools import cache
from typing import Any, cast, get_type_hints

from pydantic import TypeAdapter

from game.files.rule_sets import RULE_SETS, AnyView, RuleSet
from game.referee.decisions import Command, Concede, Decision, Event, Faces, Roll
from game.referee.seat import Waiting

Message = AnyView | Event | Decision[Any] | Waiting | Command
Json = dict[str, Any]

_SORTS: dict[str, tuple[type, ...]] = {
    "event": (Event,),
    "command": (Command,),
    "decision": (Decision, Waiting),
    "view": tuple(each.view for each in RULE_SETS.values()),
}


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@cache
def _sort_of(kind: type) -> str | None:
    return next((sort for sort, bases in _SORTS.items() if issubclass(kind, bases)), None)


@cache
def _kinds(rules: RuleSet) -> dict[tuple[str | None, str], type]:
    """By sort and name. Nothing else can be made from a message."""
    defined = (
        kind
        for module in rules.modules
        for _, kind in inspect.getmembers(module, inspect.isclass)
        if kind.__module__ == module.__name__ and not inspect.isabstract(kind)
    )
    every: list[type] = [*defined, *rules.events, Roll, Waiting, Faces, Concede]
    return {(sort, kind.__name__): kind for kind in every if (sort := _sort_of(kind))}


@cache
def _view_fields(kind: type) -> dict[str, TypeAdapter[Any]]:
    """All but its events, which are of many classes."""
    return {name: adapter(it) for name, it in get_type_hints(kind).items() if name != "events"}


def encode(message: Message) -> Json:
    kind: type = type(message)
    if isinstance(message, AnyView):
        fields = {
            name: field.dump_python(getattr(message, name), mode="json")
            for name, field in _view_fields(kind).items()
        }
        fields["events"] = [*map(encode, message.events)]
    else:
        fields = adapter(kind).dump_python(message, mode="json")
    return {str(_sort_of(kind)): kind.__name__, **fields}


def decode(rules: RuleSet, data: Json) -> Message:
    """Raises `ValueError`."""
    try:
        (sort,) = _SORTS.keys() & data.keys()
        kind = _kinds(rules)[sort, data[sort]]
        made = _view(rules, data) if kind is rules.view else adapter(kind).validate_python(data)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("not a message of these rules") from error
    return cast(Message, made)


def _view(rules: RuleSet, data: Json) -> object:
    fields = {name: it.validate_python(data[name]) for name, it in _view_fields(rules.view).items()}
    return rules.view(**fields, events=tuple(decode_event(rules, it) for it in data["events"]))


def decode_event(rules: RuleSet, data: Json) -> Event:
    """Raises `ValueError`."""
    if not isinstance(event := decode(rules, data), Event):
        raise ValueError("not an event")
    return event
