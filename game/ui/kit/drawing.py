"""A drawing is a list of blits. Two of them tell where the window has to be painted again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import pygame
from pygame import Rect, Surface

NEAR = 32
"""Pixels. Two areas with less than half of this between them are quicker to paint as one."""

Pixels = tuple[int, int, int, int]
Blit = tuple["Surface | Drawing", Pixels, tuple[int, int]]
"""What is shown, which never changes; the place that it covers; and where its corner lies."""


class Drawing:
    """One that is part of another, and is the same object as before, need not be looked into."""

    def __init__(self, blits: list[Blit]) -> None:
        self.blits, self._places = blits, [Rect(blit[1]) for blit in blits]

    def as_blit(self) -> Blit:
        x, y, w, h = self._places[0].unionall(self._places) if self.blits else Rect()
        return self, (x, y, w, h), (0, 0)

    def paint(self, surface: Surface, over: Drawing | None = None) -> None:
        """`over` is what the surface shows now, and then only what differs is painted."""
        bounds = surface.get_rect()
        for area in _merged(_changed(over.blits, self.blits), bounds) if over else [bounds]:
            shown: list[tuple[Surface, Pixels, Pixels]] = []
            self._gather(area, shown)
            surface.set_clip(area)
            surface.blits(shown, doreturn=False)
        surface.set_clip(None)

    def _gather(self, area: Rect, shown: list[tuple[Surface, Pixels, Pixels]]) -> None:
        for at in area.collidelistall(self._places):
            picture, place, (left, top) = self.blits[at]
            if isinstance(picture, Drawing):
                picture._gather(area, shown)
                continue
            if self._places[at].contains(area) and not picture.get_flags() & pygame.SRCALPHA:
                shown.clear()  # It hides them.
            x, y, w, h = place
            shown.append((picture, place, (x - left, y - top, w, h)))


def _changed(before: list[Blit], after: list[Blit]) -> Iterator[Blit]:
    """All but those that both have, in the same order."""
    index = dict(zip(reversed(before), range(len(before) - 1, -1, -1), strict=True))
    done, new = 0, []
    for blit in after:
        if (at := index.get(blit, -1)) < done:
            new.append(blit)
            continue
        if new or at > done:
            yield from _replaced(before[done:at], new)
        done, new = at + 1, []
    yield from _replaced(before[done:], new)


def _replaced(old: list[Blit], new: list[Blit]) -> Iterable[Blit]:
    if old and new and any(isinstance(blit[0], Drawing) for blit in old + new):
        return _changed(opened(old), opened(new))
    return old + new


def opened(blits: list[Blit]) -> list[Blit]:
    """With the blits of each drawing among them in its place."""
    return [it for one in blits for it in (one[0].blits if isinstance(one[0], Drawing) else [one])]


def _merged(blits: Iterable[Blit], bounds: Rect) -> list[Rect]:
    """Rectangles that hold all their places, and do not overlap."""
    areas: list[Rect] = []
    for _, place, _ in blits:
        if areas and areas[-1].contains(place):
            continue
        area = bounds.clip(place)
        while (at := area.inflate(NEAR, NEAR).collidelist(areas)) >= 0:
            area.union_ip(areas.pop(at))
        areas.append(area)
    return areas
