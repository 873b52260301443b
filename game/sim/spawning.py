"""Starting a process that Ctrl-C leaves to its owner."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes

    @contextmanager
    def interrupts_held() -> Iterator[None]:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)

else:
    import signal
    from multiprocessing import resource_tracker

    @contextmanager
    def interrupts_held() -> Iterator[None]:
        """A process inherits this, so that Ctrl-C cannot reach it even while it starts."""
        resource_tracker.ensure_running()  # Its own start would let interrupts through again.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
