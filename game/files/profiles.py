"""The league's profiles: one JSON file each, with a spare copy beside it."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import paths
from game.files.bounds import BAD_VALUE, BadField, Bounds, Stored, parse, refuse_any
from game.files.profile_upgrades import upgrade_profile
from game.files.stored import read_stored
from game.files.writing import write_atomically
from game.league.careers import MOST_COUNT
from game.league.collection import MOST_CARDS, MOST_FRAMES, MOST_POINTS, Profile, with_careers
from game.league.shop import MOST_RECEIPTS
from game.referee.problems import BadInput, refusal
from game.referee.words import Phrase

FORMAT, VERSION, LIMIT = "gearfront-profile", 2, 5_000_000
LONGEST_NAME = 20

_COUNT = (0, 10**9)
_BOUNDS = Bounds(
    ranges={
        "Profile.points": (0, MOST_POINTS),
        "Profile.wins": _COUNT,
        "Profile.losses": _COUNT,
        "Debrief.prize": _COUNT,
        "Debrief.for_score": _COUNT,
        "Merit.experience": _COUNT,
        "Fallen.battle": _COUNT,
        "Receipt.points": _COUNT,
        "Salvage.picks": (1, 99),
        "Ability.modifiers": (-99, 99),
        "Fate.size": (1, 4),
        "Fate.full": (1, 999),
    },
    lengths={
        "Profile.frames": (0, MOST_FRAMES),
        # A frame's standard equipment comes on top of the last card that there is room for.
        "Profile.spares": (0, MOST_CARDS + 64),
        "Profile.beaten": (0, 999),
        "Profile.careers": (0, MOST_CARDS + 64),
        "Profile.memorial": (0, MOST_COUNT),
        "Profile.receipts": (0, MOST_RECEIPTS),
        "Debrief.merits": (0, 999),
        "OwnedFrame.slots": (0, 128),
        "Debrief.fates": (0, 12),
        "Fate.losses": (0, 128),
    },
)


class _File(Stored):
    profile: Profile


def folder() -> Path:
    return paths.home() / "profiles"


def profile_paths() -> list[Path]:
    """The oldest first, as their names begin with a date."""
    with suppress(OSError):
        return sorted(folder().glob("[!.]*.json"))
    return []


def new_profile_path() -> Path:
    return folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.json"


def spare_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.spare")


def _faults(profile: Profile) -> Iterator[BadField]:
    yield from _BOUNDS.faults(profile, "profile")
    if not profile.name.strip():
        yield "profile.name", Phrase("problem.missing")
    if len(profile.name) > LONGEST_NAME:
        yield "profile.name", Phrase("problem.too_long", limit=LONGEST_NAME)
    for index, card in enumerate(profile.spares):
        if card.kind == "frame":
            yield f"profile.spares.{index}", BAD_VALUE
    for index, own in enumerate(profile.frames):
        carriers = [at for at, it in enumerate(own.slots) if it.hardpoint and it.carrier is None]
        for at, slot in enumerate(own.slots):
            kind = "equipment" if slot.hardpoint else "pilot"
            if slot.card.kind != kind or slot.carrier not in (None, *carriers):
                yield f"profile.frames.{index}.slots.{at}", BAD_VALUE
    if len({career.id for career in profile.careers}) < len(profile.careers):
        yield "profile.careers", BAD_VALUE
    if profile.salvage and any(card.kind == "pilot" for card in profile.salvage.cards):
        yield "profile.salvage.cards", BAD_VALUE
    for index, fate in enumerate(profile.debrief.fates if profile.debrief else ()):
        if not fate.after <= fate.before <= fate.full:
            yield f"profile.debrief.fates.{index}", BAD_VALUE


def read_profile(path: Path) -> Profile:
    """Raises `BadInput`."""
    upgrade_profile(data := read_stored(path, FORMAT, VERSION, LIMIT))
    profile = parse(_File, data, path).profile
    refuse_any(path, _faults(profile))
    return with_careers(profile)


def _keep_if_older(path: Path) -> None:
    """A file of an earlier version stays as it was, beside the one that replaces it."""
    with suppress(BadInput):
        version = read_stored(path, FORMAT, VERSION, LIMIT)["version"]
        if version < VERSION:
            write_atomically(path.with_name(f"{path.name}.v{version}"), path.read_bytes())


def write_profile(profile: Profile, path: Path) -> None:
    """Raises `BadInput`, and then the file is as it was. Writes none that could not be read."""
    refuse_any(path, _faults(profile))
    stored = _File(format=FORMAT, version=VERSION, profile=profile)
    content = stored.model_dump_json(indent=1).encode()
    try:
        _keep_if_older(path)
        write_atomically(path, content)
    except OSError as error:
        raise refusal(path, "stored.not_written", detail=error.strerror) from None
    with suppress(OSError):
        write_atomically(spare_copy(path), content)


def _set_aside(path: Path, why: str) -> Path:
    return path.with_name(f"{path.name}.{why}-{secrets.token_hex(3)}")


def can_restore(path: Path) -> bool:
    try:
        read_profile(spare_copy(path))
    except BadInput:
        return False
    return True


def restore_profile(path: Path) -> None:
    """From its spare copy. The file that could not be read is kept too. Raises `BadInput`."""
    profile = read_profile(spare_copy(path))
    try:
        write_atomically(_set_aside(path, "unreadable"), path.read_bytes())
    except OSError as error:
        raise refusal(path, "stored.not_written", detail=error.strerror) from None
    write_profile(profile, path)


def retire_profile(path: Path) -> None:
    """Takes it off the list, and leaves its file under another name. Raises `BadInput`."""
    try:
        path.replace(_set_aside(path, "retired"))
        spare_copy(path).unlink(missing_ok=True)
    except OSError as error:
        raise refusal(path, "stored.not_written", detail=error.strerror) from None
