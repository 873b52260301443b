"""A save or a record, to be played on or watched."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from game.duel.match import Duel
from game.files import challenges, league_battles, saves, strongholds
from game.files.records import HOSTING, Record, read_record
from game.files.settings import Settings
from game.host.battles import battle_session
from game.host.duels import duel_session
from game.host.host import Host
from game.host.replay import Replay
from game.host.session import Session
from game.host.strongholds import challenge_session
from game.referee.problems import refusal


class SavedGame:
    def __init__(self, record: Record, path: Path) -> None:
        self._record, self._path = record, path

    @staticmethod
    def read(path: Path) -> "SavedGame":
        """Raises `BadInput`."""
        return SavedGame(read_record(path), path)

    def replay(self) -> Replay[Any]:
        return Replay[Any](self._record, self._record.match)

    def file_away(self) -> None:
        """Puts a finished game where it belongs, if it is not there. Raises `BadInput`."""
        challenges.file_challenge(self._record)
        if self._record.match.pending is None and self._path in saves.saved_games():
            with suppress(OSError):  # The game was killed just as it ended.
                saves.file_as_replay(self._path)

    def league_autosave(self) -> Path | None:
        """A copy of a league battle is no way back: it leads to this. Raises `BadInput`."""
        if league_battles.EXTRA not in self._record.extras:
            return None
        autosave = league_battles.autosave_of(league_battles.parties_of(self._record, self._path))
        if not autosave.exists():
            raise refusal(self._path, "league.only_a_copy")
        return autosave

    def session(self, settings: Settings) -> Session[Any]:
        record, match = self._record, self._record.match
        record.extras.pop(HOSTING, None)  # It goes on at one screen, and needs no tokens.
        autosaver = saves.Autosaver(record, self._path)
        if isinstance(match, Duel):
            return duel_session(Host(match, autosaver), record, settings)
        start = challenge_session if strongholds.EXTRA in record.extras else battle_session
        return start(Host(match, autosaver), record, settings)
