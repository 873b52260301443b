"""The user's saved games: where they are, and keeping the one in play on the disk."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import paths
from game.files.reading import newest_first
from game.files.records import SUFFIX, Record, RecordWriter
from game.files.writing import write_atomically

AUTO, LEAGUE = "auto-", "league-"
"""How the names of autosaves begin."""


def _games_in(folder: str) -> list[Path]:
    return newest_first(paths.home() / folder, f"[!.]*{SUFFIX}")


def saved_games() -> list[Path]:
    """Clears away any that a game has gone on from, and that can now be deleted."""
    found = _games_in("saves")
    stale = [path for path in found if _is_stale(path)]
    for path in stale:
        with suppress(OSError):
            discard(path)
    return [path for path in found if path not in stale]


def was_broken_off(path: Path) -> bool:
    """Whether a saved game is one left in play, and not a copy saved under a name."""
    return path.name.startswith((AUTO, LEAGUE))


def finished_games() -> list[Path]:
    return _games_in("replays")


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def discard(path: Path) -> None:
    """Raises `OSError`."""
    path.unlink(missing_ok=True)
    previous_copy(path).unlink(missing_ok=True)
    _stale_mark(path).unlink(missing_ok=True)


def new_name() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _stale_mark(path: Path) -> Path:
    """Lies beside an autosave that was locked when its game went on, and holds its stamp."""
    return path.with_name(f"{path.name}.stale")


def _is_stale(path: Path) -> bool:
    with suppress(OSError):
        return _stale_mark(path).read_bytes() == str(_stamp(path)).encode()
    return False


class Autosaver:
    """Autosaves one game, off the window's thread.

    Each has a file of its own, so two windows never write to one. The autosave that a game
    was resumed from becomes that file, unless it has been written to since. Files are renamed and
    not copied, so that a kill never leaves one game in two places. One that another program has
    locked is marked as stale instead.
    """

    may_be_copied = True
    """Whether the game can be saved under a name."""
    taken_over = False
    """Whether another window now plays this game, so that nothing more is written."""

    def __init__(self, record: Record, resumed_from: Path | None = None) -> None:
        self._record, self._writer = record, RecordWriter(record)
        self._home, self._name = paths.home(), new_name()
        self.path = self._home / "saves" / f"{AUTO}{self._name}"
        self.failure: OSError | None = None
        """Why the last write did not succeed."""
        self._source: tuple[Path, tuple[int, int]] | None = None
        if resumed_from and resumed_from.parent == self.path.parent and _is_autosave(resumed_from):
            with suppress(OSError):
                self._source = resumed_from, _stamp(resumed_from)
        self._resumed = resumed_from is not None
        self._latest: tuple[Callable[[], bytes], bool] | None = None
        """What should be on the disk, and whether that game has finished."""
        self._written = b""
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None

    @property
    def busy(self) -> bool:
        """Play waits for this, so that a kill loses no more than one decision."""
        return self._writing is not None and not self._writing.done()

    @property
    def saved(self) -> bool:
        """Whether the game is on the disk as it stands. Waits for the disk."""
        self.wait()
        return self.failure is None and (self._resumed or self._latest is not None)

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def save(self) -> None:
        self._latest = self._writer.snapshot(), self._record.match.pending is None
        self._writing = self._thread.submit(self._write_out, *self._latest)

    def flush(self) -> bool:
        """Tries again if the last write failed, even after `close`. Says whether all is well."""
        self.wait()
        if self.failure and self._latest:
            self._write_out(*self._latest)
        return self.failure is None

    def save_in(self, folder: Path) -> Path:
        """For when the user's folder cannot take the game. Raises `OSError`."""
        path = folder.absolute() / f"gearfront-{new_name()}"
        folder.stat()  # A mistyped folder is not to be made.
        write_atomically(path, self._latest[0]() if self._latest else self._writer.text())
        return path

    def save_as(self, name: str) -> None:
        """A copy that stays as it is. Raises `OSError`."""
        write_atomically(self._home / "saves" / new_name(), self._writer.text(name))

    def close(self) -> None:
        """Writes once more: the disk may have room again, or another window may have resumed."""
        if self._writing is not None:
            self.save()
        self._thread.shutdown()

    def _write_out(self, text: Callable[[], bytes], finished: bool) -> None:
        self.write(text(), finished)

    def write(self, content: bytes, finished: bool) -> None:
        """Runs on the autosaver's thread."""
        try:
            self._take_over()
            if finished and not self.path.exists():
                write_atomically(self._home / "replays" / self._name, content)
            else:
                write_atomically(self.path, content)
                if finished:
                    file_as_replay(self.path)
                elif self._written:
                    with suppress(OSError):  # The game itself is saved.
                        write_atomically(previous_copy(self.path), self._written)
            self._mark_source_stale()
            self._written, self.failure = content, None
        except OSError as error:
            self.failure = error

    def _take_over(self) -> None:
        if self._source and not self._written:
            source, stamp = self._source
            with suppress(OSError):
                if _stamp(source) == stamp:
                    source.replace(self.path)
                    self._source = None
                    previous_copy(source).replace(previous_copy(self.path))

    def _mark_source_stale(self) -> None:
        if self._source:
            source, stamp = self._source
            with suppress(OSError):
                if _stamp(source) == stamp:
                    write_atomically(_stale_mark(source), str(stamp).encode())
                self._source = None


def file_as_replay(path: Path) -> None:
    """Moves the autosave of a finished game, and no other file. Raises `OSError`."""
    if path.parent.name == "saves" and _is_autosave(path):
        (replays := path.parent.with_name("replays")).mkdir(exist_ok=True)
        previous_copy(path).unlink(missing_ok=True)
        path.replace(replays / path.name.removeprefix(AUTO))


def _is_autosave(path: Path) -> bool:
    return path.name.startswith(AUTO) and path.suffix == SUFFIX
