"""Pictures are drawn once for their size and cached, up to a budget."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVarTuple

from pygame import Surface

Ts = TypeVarTuple("Ts")

SCREENFULS = 7
_SMALLEST = 2_000
"""What any picture is counted as, since even a tiny one takes memory."""


class PictureCache:
    """Whenever half its budget of pixels has been used, it drops all that was not."""

    def __init__(self, budget: int) -> None:
        self.recent: dict[Hashable, Surface] = {}
        self._older: dict[Hashable, Surface] = {}
        self._room = self._half = budget // 2

    def get(self, key: Hashable) -> Surface | None:
        if (picture := self.recent.get(key)) is None and key in self._older:
            return self.add(key, self._older.pop(key))
        return picture

    def add(self, key: Hashable, picture: Surface) -> Surface:
        if self._room < 0:
            self.recent, self._older, self._room = {}, self.recent, self._half
        self.recent[key] = picture
        self._room -= picture.width * picture.height + _SMALLEST
        return picture


_shared = PictureCache(SCREENFULS * 1920 * 1080)


def clear(window: tuple[int, int]) -> None:
    global _shared
    _shared = PictureCache(SCREENFULS * max(window[0] * window[1], 1600 * 900))


def cached(draw: Callable[[*Ts], Surface]) -> Callable[[*Ts], Surface]:
    """Callers share the picture, so none may draw on it."""

    @wraps(draw)
    def fetch(*arguments: *Ts) -> Surface:
        key = draw, arguments
        return _shared.recent.get(key) or _shared.get(key) or _shared.add(key, draw(*arguments))

    return fetch
