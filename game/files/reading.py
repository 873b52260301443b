"""Finding a person's files, and reading one within a limit."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.referee.problems import BadInput, Problem, refusal
from game.referee.words import Phrase

YAML_SUFFIXES = (".yaml", ".yml")


def files_under(folder: Path) -> list[Path]:
    """Passes over folders that cannot be read, and what editors and archivers leave hidden."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        found += [Path(parent, name) for name in files if not name.startswith(".")]
    return sorted(found)


def newest_first(folder: Path, pattern: str) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):  # Another window may have just moved it.
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def stamps(files: Iterable[Path]) -> tuple[object, ...]:
    """Differs once any of the files has been written, added or removed."""
    found = []
    for path in files:
        with suppress(OSError, ValueError):
            status = path.stat()
            found.append((path, status.st_mtime_ns, status.st_size))
    return tuple(found)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not path.is_file():
            raise refusal(path, "problem.no_file")
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        cause = Phrase("problem.unreadable", detail=error.strerror)
        raise BadInput([Problem(cause, str(path))]) from None
    if len(content) > limit:
        raise refusal(path, "problem.too_large", mb=limit // 1_000_000)
    return content


def read_text(path: Path, limit: int) -> str:
    try:
        return read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise BadInput([Problem(Phrase("problem.not_utf8"), str(path), line)]) from None
