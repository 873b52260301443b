"""Values from the elements of a Tiled file."""

import re
from xml.etree.ElementTree import Element

from game.files.names import fold
from game.files.tiled import limits
from game.files.tiled.findings import Unreadable, shown


def damaged(name: str, value: str) -> Unreadable:
    return Unreadable("map.bad_attribute", name=name, value=shown(value))


def to_number(name: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        raise damaged(name, text) from None
    if not abs(value) <= limits.COORDINATE:  # Written this way round to catch NaN.
        raise damaged(name, text)
    return value


def number(node: Element, name: str, default: float = 0) -> float:
    text = node.get(name)
    return to_number(name, text) if text else default


def integer(node: Element, name: str, default: int = 0, least: int = 0) -> int:
    value = number(node, name, default)
    if value < least or value % 1:
        raise damaged(name, node.get(name, ""))
    return int(value)


def flag(node: Element, name: str, default: bool = False) -> bool:
    return bool(number(node, name, default))


def opacity(node: Element) -> float:
    return min(max(number(node, "opacity", 1), 0), 1)


def colour(node: Element, name: str) -> tuple[int, int, int, int] | None:
    """Red, green, blue and alpha, from #RRGGBB or #AARRGGBB."""
    if not (text := node.get(name)):
        return None
    if not (found := re.fullmatch("#?([0-9a-f]{2})?([0-9a-f]{6})", text.lower())):
        raise damaged(name, text)
    red, green, blue, alpha = bytes.fromhex(found[2] + (found[1] or "ff"))
    return red, green, blue, alpha


def kind(node: Element) -> str:
    """Tiled 1.9 writes `class`; earlier and later versions write `type`."""
    return node.get("class") or node.get("type") or ""


def whole(text: str, low: int, high: int) -> int:
    """A property that a person typed, whichever type they gave it."""
    typed = fold(text[:40]).replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]+(\.0+)?", typed):
        raise Unreadable("map.not_whole", value=shown(text), low=low, high=high)
    if not low <= (value := int(typed.partition(".")[0])) <= high:
        raise Unreadable("problem.out_of_range", value=value, low=low, high=high)
    return value
