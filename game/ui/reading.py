"""Reading a file for a screen that shows what is wrong in its place."""

from collections.abc import Callable
from typing import TypeVar

from game.referee.problems import BadInput, Problem

K = TypeVar("K")
T = TypeVar("T")


def or_problem(read: Callable[[K], T], source: K) -> T | Problem:
    try:
        return read(source)
    except BadInput as bad:
        return bad.problems[0]
