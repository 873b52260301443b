"""Pictures are drawn once for their size and cached, up to a budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVarTuple

from pygame import Surface

Ts = TypeVarTuple("Ts")

SCREENFULS = 5
_SMALLEST = 2_000
"""What any picture is counted as, since even a tiny one takes memory."""


class PictureCache:
    """Over its budget of pixels, it drops those that were used longest ago."""

    def __init__(self, budget: int) -> None:
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._room = budget

    def clear(self, budget: int) -> None:
        self._pictures.clear()
        self._room = budget

    def get(self, key: Hashable) -> Surface | None:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return picture

    def add(self, key: Hashable, picture: Surface) -> Surface:
        self._pictures[key] = picture
        self._room -= picture.width * picture.height + _SMALLEST
        while self._room < 0 and len(self._pictures) > 1:
            oldest = self._pictures.popitem(last=False)[1]
            self._room += oldest.width * oldest.height + _SMALLEST
        return picture

    def caching(self, draw: Callable[[*Ts], Surface]) -> Callable[[*Ts], Surface]:
        """Callers share the picture, so none may draw on it."""

        @wraps(draw)
        def fetch(*arguments: *Ts) -> Surface:
            key = draw, arguments
            return self.get(key) or self.add(key, draw(*arguments))

        return fetch


_lasting, _text, _passing = PictureCache(0), PictureCache(0), PictureCache(0)


def clear(window: tuple[int, int]) -> None:
    screenful = max(window[0] * window[1], 1600 * 900)
    _lasting.clear(SCREENFULS * screenful)
    _text.clear(2 * screenful)
    _passing.clear(screenful)


clear((1920, 1080))
cached, cached_text = _lasting.caching, _text.caching
cached_briefly = _passing.caching
"""For what is quick to draw and comes in floods, and must not push the rest out."""
