"""A long list of commands, each made only when it is looked at."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, overload

from game.referee.decisions import Command

T = TypeVar("T")


class Menu(Sequence[Command]):
    def __init__(self) -> None:
        self._parts: list[tuple[Callable[[Any], Command], Sequence[Any]]] = []
        self._length = 0

    def offer(self, command: Command) -> None:
        self.offer_each(lambda each: each, (command,))

    def offer_each(self, make: Callable[[T], Command], values: Sequence[T]) -> None:
        """One command for each value."""
        self._parts.append((make, values))
        self._length += len(values)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Command]:
        for make, values in self._parts:
            yield from map(make, values)

    @overload
    def __getitem__(self, index: int) -> Command: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Command]: ...

    def __getitem__(self, index: int | slice) -> Command | Sequence[Command]:
        if isinstance(index, slice):
            return list(self)[index]
        left = index + self._length if index < 0 else index
        for make, values in self._parts:
            if 0 <= left < len(values):
                return make(values[left])
            left -= len(values)
        raise IndexError(index)
