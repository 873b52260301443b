"""A second process in which computer players think, so that the window keeps its frame rate.

It is sent a seat's opening view and events, and so knows no more than that seat.
"""

import multiprocessing
import pickle
import signal
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import reduce
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from game.referee.decisions import Command, Decision, Event, Player
from game.referee.seat import Seat
from game.referee.sides import Viewer
from game.sim.spawning import interrupts_held

V = TypeVar("V")
T = TypeVar("T")

_READY = "ready"


def choice(
    decision: Decision[V], view: V, player: Callable[[int], Player[V]], seed: int
) -> Command:
    return player(seed).choose(decision, view)


def _serve(pipe: Connection, follow: Callable[[V, Event], V]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    views: dict[Viewer, V] = {}
    # The pipe closes when the window's process ends, however it ends.
    with suppress(EOFError, OSError):
        pipe.send(_READY)
        while True:
            viewer, opening, events, view, decision, think, arguments = pipe.recv()
            views[viewer] = reduce(follow, events, opening or views[viewer])
            pipe.send(think(decision, view or views[viewer], *arguments))


class AiProcess(Generic[V]):
    """Starts when it is first asked."""

    def __init__(self, follow: Callable[[V, Event], V]) -> None:
        self._follow = follow
        self._sent: dict[Viewer, int] = {}
        """How many of each seat's events."""
        self._running: tuple[BaseProcess, Connection] | None = None
        self._ready = False
        self._thread = ThreadPoolExecutor(1)

    def _start(self) -> tuple[BaseProcess, Connection]:
        if self._running is None:
            context = multiprocessing.get_context("spawn")
            pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end, self._follow), daemon=True)
            with interrupts_held():
                process.start()
            far_end.close()
            self._running = process, pipe
        return self._running

    def start_again(self) -> None:
        """After a take-back."""
        self._sent.clear()

    def ask(
        self,
        seat: Seat[V],
        decision: Decision[V],
        think: Callable[..., T],
        *arguments: object,
        view: V | None = None,
    ) -> Future[T]:
        """Calls `think` with the decision, the seat's view or the one given, and the arguments."""
        viewer, sent = seat.viewer, self._sent.get(seat.viewer, 0)
        opening, events = None if sent else seat.opening, seat.events_since(sent)
        self._sent[viewer] = sent + len(events)
        request = pickle.dumps((viewer, opening, events, view, decision, think, arguments))
        return self._thread.submit(self._exchange, *self._start(), request)

    def _exchange(self, process: BaseProcess, pipe: Connection, request: bytes) -> Any:
        if not self._ready:
            # On Windows the far end stays open in this process until the other has started, so
            # the pipe alone would never tell of one that ended before that.
            if pipe not in wait([pipe, process.sentinel]):
                raise EOFError
            self._ready = pipe.recv() == _READY
        pipe.send_bytes(request)
        return pipe.recv()

    def close(self) -> None:
        if self._running:
            process, pipe = self._running
            process.kill()
            process.join()
            self._thread.shutdown(cancel_futures=True)
            pipe.close()
