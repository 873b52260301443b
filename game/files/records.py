"""The record of a game, finished or not: one JSON file with its set-up and its events."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import Field

from game.files.codec import adapter, decode_event, encode
from game.files.head_to_head import are_two
from game.files.record_headers import FORMAT, LONGEST_NAME, VERSION, RecordHeader, open_record
from game.files.rule_sets import RULE_SETS, AnyMatch, AnySetup, headline, resume, rules_of
from game.files.writing import write_atomically
from game.referee.caching import lazy
from game.referee.decisions import Event
from game.referee.match import Choice, Match
from game.referee.problems import refusal
from game.referee.sides import SIDES, Onlooker, Side
from game.referee.words import printable

SUFFIX = ".json"
HOSTING = "hosting"
"""The key, among the extras of a game between machines, of its tokens and the like."""


@dataclass
class Record:
    setup: AnySetup
    match: AnyMatch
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
    names: dict[Side, str] = field(default_factory=dict)
    """Of the people who have given one."""
    id: str = ""
    """Shared by every save of a game that counts in the head-to-head tally."""
    ai_choices: list[int] | None = field(default_factory=list)
    """Which of the match's choices the AI made. None where they were not counted."""
    played_here: bool = False
    """Is not stored."""

    def with_names(self, names: Mapping[Side, str]) -> "Record":
        """For a new game."""
        given = {side: name[:LONGEST_NAME] for side in SIDES if (name := names.get(side))}
        return replace(self, names=given, id=secrets.token_hex(8) if are_two(given) else "")


class _FullHeader(RecordHeader):
    """All of a record but its set-up and events."""

    extras: dict[str, Any]
    seed: int
    id: str = Field(default="", max_length=64)
    ai_choices: list[int] | None = None


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _checksum(lines: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()


@dataclass
class _EventLine:
    event: Event
    decided_by: Side | None

    @lazy
    def text(self) -> str:
        """Made by the thread that writes, which holds up no frame."""
        chooser = {"decided_by": self.decided_by} if self.decided_by else {}
        return _line(encode(self.event) | chooser)


class RecordWriter:
    """Writes out one game again and again, and works only on what is new each time."""

    def __init__(self, record: Record) -> None:
        self._record = record
        kind: type = type(record.setup)
        parts = adapter(kind).dump_python(record.setup, mode="json")
        self._setup = [f"{_line(key)}:{_line(value)}" for key, value in parts.items()]
        self._lines: list[_EventLine] = []

    def _catch_up(self) -> None:
        match = self._record.match
        kept = min(len(self._lines), len(match.events))
        # After a take-back the last events are others.
        while kept and self._lines[kept - 1].event is not match.events[kept - 1]:
            kept -= 1
        choosers = dict(match.choices)
        del self._lines[kept:]
        for index, event in enumerate(match.events[kept:], kept):
            self._lines.append(_EventLine(event, choosers.get(index)))

    def text(self, name: str = "") -> bytes:
        return self.snapshot(name)()

    def snapshot(self, name: str = "") -> Callable[[], bytes]:
        """Of the game as it stands. Any thread may put its text together, at any time."""
        self._catch_up()
        record = self._record
        header = _FullHeader(
            rules=rules_of(record.setup).id,
            name=name,
            saved=datetime.now(UTC).replace(microsecond=0),
            headline=headline(record.match),
            finished=record.match.pending is None,
            players=record.players,
            stand_ins=sorted(record.stand_ins),
            map_file=printable(record.map_file),
            extras=record.extras,
            seed=record.match.seed,
            names=record.names,
            id=record.id,
            ai_choices=record.ai_choices,
        )
        return partial(_text, header.model_dump(mode="json"), self._setup, list(self._lines))


def _text(header: dict[str, Any], setup: list[str], lines: list[_EventLine]) -> bytes:
    events = [each.text for each in lines]
    head = {"format": FORMAT, "version": VERSION} | header
    head["checksum"] = _checksum([str(header["seed"]), *setup, *events])
    parts = [f"{_line(key)}: {_line(value)}" for key, value in head.items()]
    parts.append('"setup": {\n' + ",\n".join(setup) + "\n}")
    parts.append('"events": [\n' + ",\n".join(events) + "\n]")
    return ("{\n" + ",\n".join(parts) + "\n}\n").encode()


def write_record(record: Record, path: Path) -> None:
    """Raises `OSError`."""
    write_atomically(path, RecordWriter(record).text(record.name))


def _try_out(match: Match[Any]) -> None:
    """Events that make no sense together raise here, and not in the middle of a game."""
    if decision := match.pending:
        decision.candidates(match.view(decision.side))
    match.view(Onlooker.PUBLIC)


def read_record(path: Path) -> Record:
    """Applies the events, and decides none of them again. Raises `BadInput`."""
    header, data = open_record(path, _FullHeader)
    rules = RULE_SETS[header.rules]
    try:
        parts = [f"{_line(key)}:{_line(value)}" for key, value in data["setup"].items()]
        if data["checksum"] != _checksum([str(header.seed), *parts, *map(_line, data["events"])]):
            raise refusal(path, "record.edited")
        setup = adapter(rules.setup).validate_python(data["setup"])
        events = [decode_event(rules, each) for each in data["events"]]
        if not {*map(type, events)} <= {*rules.events}:
            raise refusal(path, "record.edited")
        choosers = ((at, each.get("decided_by")) for at, each in enumerate(data["events"]))
        choices = [Choice(at, Side(side)) for at, side in choosers if side]
        match = resume(setup, header.seed, events, choices)
        _try_out(match)
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError, RecursionError):
        raise refusal(path, "record.edited") from None
    return Record(
        setup, match, header.players, header.map_file, frozenset(header.stand_ins), header.name,
        header.extras, header.names, header.id, header.ai_choices,
    )  # fmt: skip
