"""Going on without the files that cannot be read."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.referee.problems import BadInput, Problem

K = TypeVar("K")
T = TypeVar("T")


def or_problem(read: Callable[[K], T], source: K) -> T | Problem:
    try:
        return read(source)
    except BadInput as bad:
        return bad.problems[0]


def read_each(read: Callable[[K], T], sources: Iterable[K]) -> tuple[dict[K, T], list[Problem]]:
    """Those that can be read, and what is wrong with the others."""
    found, problems = {}, list[Problem]()
    for source in sources:
        try:
            found[source] = read(source)
        except BadInput as bad:
            problems += bad.problems
    return found, problems
