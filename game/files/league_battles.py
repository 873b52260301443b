"""League battles on the disk, and applying each result exactly once.

A battle has one autosave, named after its profiles and how many battles each had fought. While it
is there, those profiles are frozen. The result is decided when the finished record replaces it.
Then each profile takes it, in one write that also counts the battle, and only then does the
autosave go. So `settle` can be cut off anywhere and run again.
"""

import hashlib
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from game import paths
from game.ai.players import HUMAN
from game.battle.match import Battle
from game.battle.setup import Setup
from game.files.profile_upgrades import upgrade_parties
from game.files.profiles import profile_paths, read_profile, write_profile
from game.files.record_headers import read_header
from game.files.records import SUFFIX, Record, read_record, write_record
from game.files.saves import LEAGUE, Autosaver, previous_copy
from game.league.collection import Profile
from game.league.pairing import Pairing
from game.league.results import Stake, apply_result
from game.referee.problems import BadInput, NotAllowed, Problem, refusal
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase

EXTRA = "league"
"""Its key among a record's extras."""


@dataclass(frozen=True)
class Party:
    """One profile's part in a battle."""

    profile: str
    stake: Stake


_PARTIES = TypeAdapter(dict[Side, Party])


def _key(profile: Path) -> str:
    """Stands for a profile's file, so that nothing read from a record is ever a path."""
    return _digest(os.fsencode(profile.name))


def _digest(name: bytes) -> str:
    return hashlib.sha256(name).hexdigest()[:12]


def _battle_key(key: str, battles: int) -> str:
    return _digest(f"{key} {battles}".encode(errors="replace"))


def parties_of(record: Record, path: Path) -> dict[Side, Party]:
    """Raises `BadInput`."""
    with suppress(ValidationError):
        upgrade_parties(stored := deepcopy(record.extras.get(EXTRA)))
        parties = _PARTIES.validate_python(stored)
        if parties and isinstance(record.setup, Setup):
            return parties
    raise refusal(path, "stored.bad_value", f"extras.{EXTRA}")


def profile_of(party: Party) -> Path | None:
    return next((path for path in profile_paths() if _key(path) == party.profile), None)


def autosave_of(parties: Mapping[Side, Party]) -> Path:
    keys = sorted(_battle_key(each.profile, each.stake.battles) for each in parties.values())
    return paths.home() / "saves" / f"{LEAGUE}{'-'.join(keys)}{SUFFIX}"


def _autosaves() -> list[Path]:
    with suppress(OSError):
        return sorted((paths.home() / "saves").glob(f"{LEAGUE}*{SUFFIX}"))
    return []


def is_league_autosave(path: Path) -> bool:
    return path.parent == paths.home() / "saves" and path.match(f"{LEAGUE}*{SUFFIX}")


def paused_battle(path: Path, profile: Profile) -> Path | None:
    """The autosave of the battle whose result this profile has yet to take."""
    key = _battle_key(_key(path), profile.battles)
    return next((each for each in _autosaves() if key in each.stem.split("-")), None)


def change_profile(path: Path, deal: Callable[[Profile], Profile]) -> Profile:
    """Works on the file as it is now, whatever another window has done.

    Raises `NotAllowed` or `BadInput`, and then nothing has changed.
    """
    profile = read_profile(path)
    if paused_battle(path, profile):
        raise NotAllowed(Phrase("league.frozen", name=profile.name))
    if (changed := deal(profile)) != profile:
        write_profile(changed, path)
    return changed


def begin_battle(
    pairing: Pairing, map_file: str, files: Mapping[Side, Path], seed: int
) -> tuple[Record, Path]:
    """The battle is on the disk before anyone sees it. Raises `NotAllowed` or `BadInput`."""
    for side, entrant in pairing.entrants.items():
        if change_profile(files[side], lambda profile: profile) != entrant.profile:
            raise NotAllowed(Phrase("league.changed_meanwhile", name=entrant.profile.name))
    parties = {side: Party(_key(files[side]), pairing.stake(side)) for side in pairing.entrants}
    level = pairing.opponent.level if pairing.opponent else HUMAN
    players = {side: HUMAN if side in parties else level for side in SIDES}
    extras = {EXTRA: _PARTIES.dump_python(parties, mode="json")}
    setup = pairing.setup()
    record = Record(setup, Battle.begin(setup, seed), players, map_file, extras=extras)
    record = record.with_names({side: it.profile.name for side, it in pairing.entrants.items()})
    path = autosave_of(parties)
    try:
        write_record(record, path)
    except OSError as error:
        raise refusal(path, "stored.not_written", detail=error.strerror) from None
    return record, path


def read_battle(path: Path) -> Record:
    """From the copy before it only if the autosave cannot be read. Raises `BadInput`."""
    try:
        return read_record(path)
    except BadInput as bad:
        with suppress(BadInput):
            return read_record(previous_copy(path))
        raise bad from None


def call_off(path: Path) -> None:
    """Frees the profiles of a battle that cannot be read, and keeps its file. Raises `BadInput`."""
    try:
        path.replace(path.with_name(f"{path.name}.unreadable"))
    except OSError as error:
        raise refusal(path, "stored.not_written", detail=error.strerror) from None


def settle() -> list[Problem]:
    """Has every profile take the result that awaits it. Gives what stood in the way."""
    problems: list[Problem] = []
    for path in _autosaves():
        try:
            if not _is_unfinished(path):
                problems += _settle(path)
        except BadInput as bad:
            problems += bad.problems
        except OSError as error:
            problems += refusal(path, "stored.not_written", detail=error.strerror).problems
    return problems


def _is_unfinished(path: Path) -> bool:
    with suppress(BadInput):
        return not read_header(path).finished
    return False


def _settle(path: Path) -> list[Problem]:
    record, problems = read_battle(path), list[Problem]()
    parties = parties_of(record, path)
    if record.match.pending:
        return []
    assert isinstance(record.match, Battle) and isinstance(record.setup, Setup)
    for side, party in parties.items():
        try:
            if (file := profile_of(party)) and party.stake.is_open(profile := read_profile(file)):
                write_profile(
                    apply_result(profile, party.stake, side, record.setup, record.match), file
                )
        except BadInput as bad:
            problems += bad.problems
    if not problems:
        replay = paths.home() / "replays" / path.name
        write_record(record, path)  # It may have been read from the copy before it.
        previous_copy(path).unlink(missing_ok=True)
        replay.parent.mkdir(exist_ok=True)
        path.replace(replay)
    return problems


def _version_of(path: Path) -> tuple[int, int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


class LeagueAutosaver(Autosaver):
    """Writes to the battle's one autosave, until another window does."""

    may_be_copied = False

    def __init__(self, record: Record, path: Path) -> None:
        super().__init__(record, path)
        self.path, self._version = path, _version_of(path)

    def write(self, content: bytes, finished: bool) -> None:
        self.taken_over |= _version_of(self.path) != self._version
        if not self.taken_over:
            # Even a finished record stays here: it is `settle` that takes it away.
            super().write(content, finished=False)
            self._version = _version_of(self.path)
