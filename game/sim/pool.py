"""One piece of work done for many tasks, in spawned processes that never outlive their owner."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from ctypes import Array, c_ubyte
from itertools import chain, islice
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from multiprocessing.sharedctypes import RawArray
from typing import Any, Generic, TypeVar

from game.memory import is_out_of_memory
from game.sim.spawning import interrupts_held

T = TypeVar("T")
R = TypeVar("R")

# The most that the standard pool takes on Windows.
MAX_JOBS = 61

_in_worker: dict[str, Callable[[Any], Any]] = {}


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_JOBS)


class Pool(Generic[T, R]):
    """Poll it with `collect` until it is `done`, and `close` it in any case.

    `work` must be picklable. `lost` gives the result of a task that killed its process.
    """

    def __init__(
        self, work: Callable[[T], R], tasks: Iterable[T], jobs: int, lost: Callable[[T], R]
    ) -> None:
        # In shared memory: a start that overfills the pipe, 4 KB on Windows, waits for the worker.
        self._work = RawArray("B", pickle.dumps(work))
        self._tasks, self._jobs, self._lost = iter(tasks), jobs, lost
        self._running: dict[Future[R], T] = {}
        self._to_retry: deque[T] = deque()
        self._retrying = False
        self._open()
        try:
            self._submit_more()
        except BaseException:
            self._shut()  # Nobody gets a pool to close.
            raise

    @property
    def done(self) -> bool:
        return not self._running

    def add(self, tasks: Iterable[T]) -> None:
        """More work for the same processes."""
        self._tasks = chain(self._tasks, tasks)
        self._submit_more()

    def collect(self, timeout: float = 0) -> list[R]:
        """The results that have come since the last call, in no set order."""
        finished = wait(self._running, timeout, FIRST_COMPLETED).done
        if any(future.exception() for future in finished):
            results = self._recover()
        else:
            results = [future.result() for future in finished]
            for future in finished:
                del self._running[future]
        self._submit_more()
        return results

    def close(self) -> None:
        """Drops whatever is unfinished, and returns once no worker is left."""
        self._shut()
        self._running.clear()
        self._to_retry.clear()
        self._tasks = iter(())

    def _open(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._worker_end, self._owner_end = context.Pipe(duplex=False)
        self._workers: set[BaseProcess] = set()
        handed = self._worker_end, self._work
        self._executor = ProcessPoolExecutor(self._jobs, context, _start_worker, handed)

    def _shut(self) -> None:
        self._owner_end.close()
        # One that is still starting would not notice that for up to a second.
        for worker in self._workers:
            worker.terminate()
        self._executor.shutdown()
        self._worker_end.close()

    def _submit_more(self) -> None:
        if self._retrying and self._running:
            return
        self._retrying = bool(self._to_retry)
        if self._retrying:
            tasks = [self._to_retry.popleft()]
        else:
            tasks = list(islice(self._tasks, 2 * self._jobs - len(self._running)))
        if not tasks:
            return
        others = set(multiprocessing.active_children())
        with interrupts_held():
            for task in tasks:
                try:
                    future = self._executor.submit(_do, task)
                except BrokenProcessPool as error:
                    future = Future()
                    future.set_exception(error)
                finally:
                    self._workers |= set(multiprocessing.active_children()) - others
                self._running[future] = task

    def _recover(self) -> list[R]:
        """One dead worker fails every task under way, so each is tried again alone."""
        self._shut()
        results, failed = [], []
        for future, task in self._running.items():
            if future.done() and not future.exception():
                results.append(future.result())
            else:
                failed.append(task)
        if self._retrying:
            results += map(self._lost, failed)
        else:
            self._to_retry += failed
        self._running.clear()
        self._open()
        return results


def _start_worker(to_owner: Connection, work: "Array[c_ubyte]") -> None:
    def leave_with_owner() -> None:
        with suppress(EOFError, OSError):
            to_owner.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Games make many small objects that live long; at the default rate, collecting takes a fifth.
    gc.set_threshold(5_000)
    # Standard output belongs to the report, whatever the work prints.
    sys.stdout = sys.stderr
    try:
        threading.Thread(target=leave_with_owner, daemon=True).start()
        _in_worker["work"] = pickle.loads(bytes(work))
    except Exception as error:
        if is_out_of_memory(error):
            os._exit(1)  # Its task is reported as lost.
        raise


def _do(task: object) -> Any:
    return _in_worker["work"](task)
