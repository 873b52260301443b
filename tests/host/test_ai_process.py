import multiprocessing
import os
from types import SimpleNamespace

import pytest

from game.host.ai_process import AiProcess

SEAT = SimpleNamespace(viewer="challenger", opening="view", events_since=lambda index: [])


@pytest.fixture
def as_on_windows(monkeypatch):
    """The pipe's far end stays open here after it has been handed over."""
    pipe, far_end = multiprocessing.Pipe()
    close, far_end.close = far_end.close, lambda: None
    monkeypatch.setattr(
        type(multiprocessing.get_context("spawn")), "Pipe", lambda _: (pipe, far_end)
    )
    yield
    close()


class Fatal:
    """Ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_process_that_ends_while_it_starts_is_not_waited_for(as_on_windows):
    process = AiProcess(Fatal())
    answer = process.ask(SEAT, "decision", max)
    assert isinstance(answer.exception(timeout=60), EOFError)
    process.close()


def test_leaving_while_the_process_starts_returns(as_on_windows):
    process = AiProcess(max)
    answer = process.ask(SEAT, "decision" * 100_000, max)
    process.close()
    assert answer.done()
