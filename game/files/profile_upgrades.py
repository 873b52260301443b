"""From the league of version 1, which was a ladder, to today's. Its rungs are missions now."""

from typing import Any


def _renamed(fields: object, **names: str) -> None:
    if isinstance(fields, dict):
        fields.update({new: fields.pop(old) for old, new in names.items() if old in fields})


def _inner(fields: object, key: str) -> object:
    return fields.get(key) if isinstance(fields, dict) else None


def upgrade_profile(data: dict[str, Any]) -> None:
    """In place. All that is new has a default, and the pilots get their careers as it is read."""
    if data["version"] == 1:
        debrief = _inner(data.get("profile"), "debrief")
        _renamed(debrief, salvage="for_score", climbed="first_win")


def upgrade_parties(parties: object) -> None:
    """In place. Only a stake of version 1 has a `rung`."""
    for party in parties.values() if isinstance(parties, dict) else ():
        if isinstance(stake := _inner(party, "stake"), dict) and "rung" in stake:
            _renamed(stake, rung="mission")
            _renamed(stake.get("purse"), salvage="score_share")
