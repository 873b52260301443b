"""Dividing rectangles."""

from collections.abc import Sequence

from pygame import FRect


def columns(rect: FRect, shares: int | Sequence[float], gap: float = 0) -> list[FRect]:
    """So many of one width, or one for each share."""
    weights = [1.0] * shares if isinstance(shares, int) else shares
    room, x, found = rect.w - gap * (len(weights) - 1), rect.x, []
    for weight in weights:
        found.append(FRect(x, rect.y, room * weight / sum(weights), rect.h))
        x += found[-1].w + gap
    return found


def rows(rect: FRect, shares: int | Sequence[float], gap: float = 0) -> list[FRect]:
    turned = columns(FRect(rect.y, rect.x, rect.h, rect.w), shares, gap)
    return [FRect(each.y, each.x, each.h, each.w) for each in turned]


def part(rect: FRect, x: float, y: float, width: float, height: float) -> FRect:
    """Counted from the top left. A width or height of 0 or less stops that short of the edge."""
    x, y = (x if x >= 0 else rect.w + x), (y if y >= 0 else rect.h + y)
    width = width if width > 0 else rect.w - x + width
    return FRect(rect.x + x, rect.y + y, width, height if height > 0 else rect.h - y + height)


def around(centre: tuple[float, float], width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
