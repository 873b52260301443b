"""Moving the keyboard's focus among hotspots."""

from collections.abc import Sequence

from game.ui.kit.canvas import Hotspot
from game.ui.kit.layout import Region

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def moved(
    hotspots: Sequence[Hotspot], focus: Region | None, key: str, backwards: bool
) -> Region | None:
    """An arrow goes to the nearest place that way, and Tab to the next one drawn."""
    places = [
        hotspot.rect for hotspot in hotspots if hotspot.rect.w and (hotspot.action or key == "tab")
    ]
    if not places or focus is None:
        return next(
            (hotspot.rect for hotspot in hotspots if hotspot.rect.w and hotspot.action), None
        )
    if key == "tab":
        at = places.index(focus) if focus in places else -1
        return places[(at + (-1 if backwards else 1)) % len(places)]
    dx, dy = ARROWS[key]

    def ahead(place: Region) -> float:
        return (place.centerx - focus.centerx) * dx + (place.centery - focus.centery) * dy

    def distance(place: Region) -> float:
        across = max(place.x - focus.right, focus.x - place.right, 0)
        down = max(place.y - focus.bottom, focus.y - place.bottom, 0)
        off_centre = abs(place.centerx - focus.centerx) + abs(place.centery - focus.centery)
        return (across + 6 * down if dx else down + 3 * across) + off_centre / 10

    least = (focus.w if dx else focus.h) / 2
    return min((each for each in places if ahead(each) > least), key=distance, default=focus)
