"""What the shell and the system do to a command: code pages, wildcards, pipes and shortages."""

import codecs
import errno
import glob
import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TextIO

from game.memory import is_out_of_memory

_LOOKALIKES = {"–": "-", "—": "-", "−": "-", "·": "/", "→": "->"}
# These are not in the catalogue, since loading it may be what has failed.
_OUT_OF_MEMORY = "メモリーが足りません。 / Out of memory."
_SYSTEM_ERROR = "続けられません / Cannot go on"


def arguments() -> list[str]:
    """Windows' shells leave it to the program to expand `*` and `?`."""
    if sys.platform != "win32":
        return sys.argv[1:]
    return [each for given in sys.argv[1:] for each in _matches(given) or [given]]


def _matches(pattern: str) -> list[str]:
    if not {"*", "?"} & set(pattern):
        return []
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # noqa: PTH207


def _lookalike(error: UnicodeError) -> tuple[str | bytes, int]:
    if not isinstance(error, UnicodeEncodeError):  # A caller may read the stream back.
        return codecs.replace_errors(error)
    return _LOOKALIKES.get(error.object[error.start], "?"), error.start + 1


def exit_code(command: Callable[[], int]) -> int:
    """Runs it. What is the system's doing and no fault of ours ends it without a traceback."""
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")  # A code page lacks some of our characters.
    before, threading.excepthook = threading.excepthook, _end_if_out_of_memory
    try:
        try:
            return command()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except (Exception, SystemExit) as error:
        if any(isinstance(each, KeyboardInterrupt) for each in _with_causes(error)):
            return 130
        if any(map(_is_closed_pipe, _with_causes(error))):
            return 0
        if any(map(is_out_of_memory, _with_causes(error))):
            words = _OUT_OF_MEMORY
        elif isinstance(error, OSError):
            words = f"{_SYSTEM_ERROR}: {error}"
        else:
            raise
    finally:
        threading.excepthook = before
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


def _is_closed_pipe(error: BaseException) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _end_if_out_of_memory(failure: threading.ExceptHookArgs) -> None:
    """What waits for that thread would wait for ever."""
    if is_out_of_memory(failure.exc_value):
        import multiprocessing

        for child in multiprocessing.active_children():
            child.kill()
        print(_OUT_OF_MEMORY, file=sys.stderr, flush=True)
        os._exit(1)
    threading.__excepthook__(failure)


def _drop_unwritten(stream: TextIO | None) -> None:
    """Python would try again as it exits, and complain."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
