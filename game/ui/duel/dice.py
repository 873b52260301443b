"""Ten-sided dice: white for tens, red for units, and gold for the relic die."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, GOLD, INK, mixed
from game.ui.kit.emblems import shape
from game.ui.kit.layout import Region
from game.ui.kit.typeset import BOLD, HEAVY

Colour = Literal["white", "red", "gold"]
PAIR: tuple[Colour, Colour] = ("white", "red")

_BODY_AND_INK = {"white": (CARD, INK), "red": ("#d8461c", CARD), "gold": (GOLD, INK)}
_OUTLINE = "M0 -45L43 -7L42 15L0 43L-42 15L-43 -7Z"
# The kite that lies uppermost and the four around it, each with how much shade it takes.
_FACETS = (
    ("M0 -45L-43 -7L-42 15L-29 14Z", 0.1),
    ("M0 -45L43 -7L42 15L29 14Z", 0.3),
    ("M-42 15L-29 14L0 31L0 43Z", 0.3),
    ("M42 15L29 14L0 31L0 43Z", 0.48),
    ("M0 -45L29 14L0 31L-29 14Z", 0.0),
)
TURNS = 12
"""The poses of a tumbling die."""


@cache
def _body(colour: Colour, turn: int) -> str:
    fill = _BODY_AND_INK[colour][0]
    edge = mixed(fill, INK, 0.55)
    facets = "".join(shape(d, mixed(fill, "#4a2e3c", shade), edge, 1.5) for d, shade in _FACETS)
    glint = shape("M-5 -33L-23 5", None, "#ffffff90", 2.5)
    shadow = f'<g transform="translate(3 5)">{shape(_OUTLINE, "#140a0550", None)}</g>'
    die = shadow + facets + glint + shape(_OUTLINE, None, INK, 4)
    return f'<g transform="rotate({360 * turn / TURNS})">{die}</g>'


def die(
    c: Canvas, face: int | None, centre: Point, size: float, colour: Colour, turn: int = 0
) -> None:
    """None is one that is yet to be rolled."""
    c.emblem(_body(colour, turn % TURNS), centre, size, 0.3 if face is None else 1)
    if face is not None:
        place = Region.around(centre, size).move(0, size * 0.02)
        # The heavy digits clog on a small die.
        height, type_face = (size * 0.42, HEAVY) if size > 60 else (size * 0.5, BOLD)
        c.text(str(face), place, height, _BODY_AND_INK[colour][1], type_face, "centre")


def places(left: Point, size: float) -> list[Point]:
    """Of dice in a row."""
    return [(left[0] + size * (0.5 + 0.94 * n), left[1]) for n in range(3)]


def pair(c: Canvas, faces: Sequence[int], left: Point, size: float) -> None:
    """As many of the two as have been rolled."""
    for index, (place, colour) in enumerate(zip(places(left, size), PAIR, strict=False)):
        die(c, faces[index] if index < len(faces) else None, place, size, colour)
