"""Lets a named tuple be the key of a JSON object, where pydantic writes it as "challenger,1"."""

from collections.abc import Callable


def _split(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


def key_schema(source: type, handler: Callable[[type], object]) -> object:
    before = {"type": "no-info", "function": _split}
    return {"type": "function-before", "function": before, "schema": handler(source)}
