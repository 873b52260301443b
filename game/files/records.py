"""The record of a game, finished or not: one JSON file with its set-up and its events."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from game.files.rule_sets import RULE_SETS, Headline, rules_of
from game.files.stored import bad_values, read_stored, refusal
from game.files.writing import write_atomically
from game.referee.decisions import Event
from game.referee.match import Choice, Match
from game.referee.sides import SIDES, Onlooker, Side

FORMAT, VERSION, SUFFIX = "gearfront-record", 1, ".json"
LIMIT = 20_000_000
LONGEST_NAME = 40


@dataclass
class Record:
    setup: Any
    match: Match[Any]
    players: dict[Side, str]
    """Who each side began as."""
    map_file: str = ""
    """The name of the map's file, to find its pictures by."""
    stand_ins: frozenset[Side] = frozenset()
    """The people's sides that the AI has for now."""
    name: str = ""
    """Empty for an autosave."""
    extras: dict[str, Any] = field(default_factory=dict)
    """JSON values for whatever the game is a part of."""


class RecordHeader(BaseModel):
    """All of a record but its set-up and events."""

    rules: str
    name: str = Field(max_length=LONGEST_NAME)
    saved: AwareDatetime = Field(gt=datetime(1971, 1, 1, tzinfo=UTC))
    headline: Headline
    finished: bool
    players: dict[Side, Annotated[str, Field(max_length=200)]] = Field(min_length=len(SIDES))
    stand_ins: list[Side]
    map_file: str
    extras: dict[str, Any]
    seed: int


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _checksum(lines: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()


def event_fields(event: Event) -> dict[str, Any]:
    """An event as JSON values, under its name."""
    kind: type = type(event)
    return {"event": kind.__name__, **_adapter(kind).dump_python(event, mode="json")}


class RecordWriter:
    """Writes out one game again and again, and works only on what is new each time."""

    def __init__(self, record: Record) -> None:
        self._record = record
        kind: type = type(record.setup)
        parts = _adapter(kind).dump_python(record.setup, mode="json")
        self._setup = [f"{_line(key)}:{_line(value)}" for key, value in parts.items()]
        self._events: list[Event] = []
        self._lines: list[str] = []

    def _catch_up(self) -> None:
        match = self._record.match
        kept = min(len(self._events), len(match.events))
        # After a take-back the last events are others.
        while kept and self._events[kept - 1] is not match.events[kept - 1]:
            kept -= 1
        choosers = dict(match.choices)
        del self._lines[kept:]
        for index, event in enumerate(match.events[kept:], kept):
            chooser = {"decided_by": choosers[index]} if index in choosers else {}
            self._lines.append(_line(event_fields(event) | chooser))
        self._events = list(match.events)

    def text(self, name: str = "") -> bytes:
        self._catch_up()
        record, rules = self._record, rules_of(self._record.setup)
        header = RecordHeader(
            rules=rules,
            name=name,
            saved=datetime.now(UTC).replace(microsecond=0),
            headline=RULE_SETS[rules].headline(record.setup, record.match),
            finished=record.match.pending is None,
            players=record.players,
            stand_ins=sorted(record.stand_ins),
            map_file=record.map_file,
            extras=record.extras,
            seed=record.match.seed,
        )
        head = {"format": FORMAT, "version": VERSION} | header.model_dump(mode="json")
        head["checksum"] = _checksum([str(header.seed), *self._setup, *self._lines])
        parts = [f"{_line(key)}: {_line(value)}" for key, value in head.items()]
        parts.append('"setup": {\n' + ",\n".join(self._setup) + "\n}")
        parts.append('"events": [\n' + ",\n".join(self._lines) + "\n]")
        return ("{\n" + ",\n".join(parts) + "\n}\n").encode()


def write_record(record: Record, path: Path) -> None:
    """Raises `OSError`."""
    write_atomically(path, RecordWriter(record).text(record.name))


def _open(path: Path) -> tuple[RecordHeader, dict[str, Any]]:
    data = read_stored(path, FORMAT, VERSION, LIMIT)
    try:
        header = RecordHeader.model_validate(data)
    except ValidationError as error:
        raise bad_values(path, error) from None
    if header.rules not in RULE_SETS:
        raise refusal(path, "stored.bad_value", "rules")
    return header, data


def read_header(path: Path) -> RecordHeader:
    """Raises `BadInput`."""
    return _open(path)[0]


def read_record(path: Path) -> Record:
    """Applies the events, and decides none of them again. Raises `BadInput`."""
    header, data = _open(path)
    rules = RULE_SETS[header.rules]
    kinds: dict[str, type] = {kind.__name__: kind for kind in rules.events}
    try:
        parts = [f"{_line(key)}:{_line(value)}" for key, value in data["setup"].items()]
        if data["checksum"] != _checksum([str(header.seed), *parts, *map(_line, data["events"])]):
            raise refusal(path, "record.edited")
        setup = _adapter(rules.setup).validate_python(data["setup"])
        events = [_adapter(kinds[each["event"]]).validate_python(each) for each in data["events"]]
        choosers = ((at, each.get("decided_by")) for at, each in enumerate(data["events"]))
        choices = [Choice(at, Side(side)) for at, side in choosers if side]
        match = rules.resume(setup, header.seed, events, choices)
        if decision := match.pending:
            decision.candidates(match.view(decision.side))
        match.view(Onlooker.PUBLIC)
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError, RecursionError):
        raise refusal(path, "record.edited") from None
    stand_ins = frozenset(header.stand_ins)
    return Record(
        setup, match, header.players, header.map_file, stand_ins, header.name, header.extras
    )
