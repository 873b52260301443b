"""A second process in which computer players think, so that the window keeps its frame rate.

It follows the game on a copy that lacks the seed of the dice, and hands a player only its view.
"""

import multiprocessing
import pickle
import signal
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from game.files.rule_sets import RULE_SETS, rules_of
from game.referee.decisions import Command, Decision, Player
from game.referee.match import Match

T = TypeVar("T")


def choice(
    decision: Decision[Any], view: object, player: Callable[[int], Player[Any]], seed: int
) -> Command:
    return player(seed).choose(decision, view)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe closes when the window's process ends, however it ends.
    with suppress(EOFError, OSError):
        while True:
            start, commands, think, arguments = pipe.recv()
            if start:
                setup, events = start
                match = RULE_SETS[rules_of(setup)].resume(setup, 0, events, ())
            for command in commands:
                match.submit(command)
            decision = match.pending
            assert decision is not None
            pipe.send(think(decision, match.view(decision.side), *arguments))


class Thinker:
    def __init__(self, setup: object, match: Match[Any]) -> None:
        self._setup, self._match = setup, match
        self._unsent: list[Command] | None = None
        """None while the copy must be made afresh."""
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._courier = ThreadPoolExecutor(1)

    def follow(self, command: Command) -> None:
        if self._unsent is not None:
            self._unsent.append(command)

    def start_again(self) -> None:
        """After a take-back."""
        self._unsent = None

    def ask(self, think: Callable[..., T], *arguments: object) -> Future[T]:
        """Calls `think` with the pending decision, that side's view, and the arguments."""
        start = (self._setup, self._match.events) if self._unsent is None else None
        request = pickle.dumps((start, self._unsent or (), think, arguments))
        self._unsent = []
        return self._courier.submit(self._exchange, request)

    def _exchange(self, request: bytes) -> Any:
        self._pipe.send_bytes(request)
        return self._pipe.recv()

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._courier.shutdown(cancel_futures=True)
        self._pipe.close()
