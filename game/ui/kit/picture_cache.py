"""Pictures are drawn once for their size and kept, up to a budget."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

SCREENFULS = 7
_SMALLEST = 2_000
"""What any picture is counted as, since even a tiny one takes memory to keep."""


class _Store:
    def __init__(self) -> None:
        self.pictures: OrderedDict[object, Surface] = OrderedDict()
        self.pixels, self.budget = 0, SCREENFULS * 1920 * 1080

    def add(self, key: object, picture: Surface) -> None:
        self.pictures[key] = picture
        self.pixels += picture.width * picture.height + _SMALLEST
        while self.pixels > self.budget and len(self.pictures) > 1:
            oldest = self.pictures.popitem(last=False)[1]
            self.pixels -= oldest.width * oldest.height + _SMALLEST


_store = _Store()


def clear(window: tuple[int, int]) -> None:
    _store.pictures.clear()
    _store.pixels, _store.budget = 0, SCREENFULS * max(window[0] * window[1], 1600 * 900)


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Callers share the picture, so none may draw on it."""

    @wraps(draw)
    def fetch(*arguments: P.args, **named: P.kwargs) -> Surface:
        key = (draw, arguments, *named.items())
        if (picture := _store.pictures.get(key)) is None:
            _store.add(key, picture := draw(*arguments, **named))
        else:
            _store.pictures.move_to_end(key)
        return picture

    return fetch
