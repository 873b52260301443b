"""What the shell and the system do to a command: code pages, wildcards, pipes and shortages."""

import codecs
import errno
import glob
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TextIO

_LOOKALIKES = {"–": "-", "—": "-", "−": "-", "·": "/", "→": "->"}
# These are not in the catalogue, since loading it may be what has failed.
_OUT_OF_MEMORY = "メモリーが足りません。 / Out of memory."
_SYSTEM_ERROR = "続けられません / Cannot go on"
# How Python and the system's loader word a lack of memory that is no `MemoryError`.
_SHORTAGES = ("can't start new thread", "failed to map segment", "annot allocate memory",
              "Out of memory", "cannot map zero-fill pages")  # fmt: skip


def arguments() -> list[str]:
    """Windows' shells leave it to the program to expand `*` and `?`."""
    if sys.platform != "win32":
        return sys.argv[1:]
    return [each for given in sys.argv[1:] for each in _matches(given) or [given]]


def _matches(pattern: str) -> list[str]:
    if not {"*", "?"} & set(pattern):
        return []
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # noqa: PTH207


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _LOOKALIKES.get(error.object[error.start], "?"), error.start + 1


def exit_code(command: Callable[[], int]) -> int:
    """Runs it. What is the system's doing and no fault of ours ends it without a traceback."""
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")  # A code page lacks some of our characters.
    try:
        try:
            return command()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except Exception as error:
        if any(isinstance(each, KeyboardInterrupt) for each in _with_causes(error)):
            return 130
        if _is_closed_pipe(error):
            return 0
        if any(map(_is_out_of_memory, _with_causes(error))):
            words = _OUT_OF_MEMORY
        elif isinstance(error, OSError):
            words = f"{_SYSTEM_ERROR}: {error}"
        else:
            raise
    finally:
        _drop_unwritten(sys.stdout)
        _drop_unwritten(sys.stderr)
    with suppress(OSError):
        print(words, file=sys.stderr)
    _drop_unwritten(sys.stderr)
    return 1


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    """Libraries wrap what they are interrupted by in errors of their own."""
    while error:
        yield error
        error = error.__context__


def _is_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _is_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or any(words in str(error) for words in _SHORTAGES)


def _drop_unwritten(stream: TextIO | None) -> None:
    """Python would try again as it exits, and complain."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
