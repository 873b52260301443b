"""The records of a stronghold's challenges, and who here may see its garrison."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.battle.match import Battle
from game.files import strongholds
from game.files.reading import newest_first
from game.files.record_headers import LONGEST_NAME
from game.files.records import SUFFIX, Record, write_record
from game.files.strongholds import EXTRA, digest, file_label, is_noted, note, path_with_id
from game.referee.problems import refusal
from game.referee.sides import Side

NAME_EXTRA = "stronghold_name"


def stronghold_name(record: Record) -> str:
    """An old record has none, but its stronghold's file may be here."""
    if isinstance(name := record.extras.get(NAME_EXTRA), str):
        return name[:LONGEST_NAME]
    path = path_with_id(record.extras.get(EXTRA))
    return path.stem.rpartition("-")[0] if path else ""


def challenges(id: str) -> list[Path]:
    """The records of the finished battles for one stronghold."""
    return newest_first(strongholds.folder() / "records", f"*{id}-*{SUFFIX}")


def _fell(record: Record) -> bool:
    outcome = record.match.state.outcome if isinstance(record.match, Battle) else None
    return outcome is not None and outcome.winner is Side.CHALLENGER


def _played(record: Record) -> str:
    return f"played-{digest(str(record.match.seed).encode())}"


def note_played(record: Record) -> None:
    """That this challenge is the user's own."""
    record.played_here = True
    note(record.extras.get(EXTRA), _played(record))


def _is_own(record: Record) -> bool:
    return record.played_here or is_noted(record.extras.get(EXTRA), _played(record))


def hides_garrison(record: Record) -> bool:
    """Until the user has won: in their own challenges, and in any of a stronghold sent to them."""
    id = record.extras.get(EXTRA)
    if id is None or (_is_own(record) and _fell(record)) or is_noted(id, "won"):
        return False
    return _is_own(record) or (is_noted(id, "received") and not is_noted(id, "built"))


def file_challenge(record: Record) -> Path | None:
    """Keeps the record of a finished challenge beside its stronghold. Raises `BadInput`."""
    id = record.extras.get(EXTRA)
    if _is_own(record) and _fell(record):
        note(id, "won")
    if record.match.pending or path_with_id(id) is None:
        return None
    # Two endings of one saved game share a seed, so the choices go into the name too.
    which = digest(repr((record.match.seed, [each.at for each in record.match.choices])).encode())
    ending = f"{id}-{which[:8]}{SUFFIX}"
    with suppress(StopIteration):
        return next(each for each in challenges(str(id)) if each.name.endswith(ending))
    who = record.names.get(Side.CHALLENGER) or record.setup.challenger.name.en
    names = [each[: LONGEST_NAME // 2 - 1] for each in (stronghold_name(record), who)]
    file = "-".join(filter(None, (*map(file_label, names), ending)))
    path = strongholds.folder() / "records" / file
    try:
        write_record(replace(record, name=": ".join(filter(None, names))), path)
    except OSError as error:
        raise refusal(path, "stored.not_written", detail=error.strerror) from None
    return path
