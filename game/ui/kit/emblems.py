"""Small drawings for `Canvas.emblem`."""

from game.referee.sides import Side
from game.ui.kit.colours import CARD, GAIN, GOLD, INK, SIDE
from game.ui.kit.shapes import paint, star_path


def shape(path: str, fill: str | None, ink: str | None = INK, line: float = 7) -> str:
    return f'<path d="{path}" {paint("fill", fill)} {paint("stroke", ink)} stroke-width="{line}"/>'


def disc(radius: float) -> str:
    half = f"A{radius} {radius} 0 1 0"
    return f"M{-radius} 0{half} {radius} 0{half} {-radius} 0Z"


def diamond(radius: float) -> str:
    return f"M0 {-radius}L{radius} 0L0 {radius}L{-radius} 0Z"


def outline(side: Side, radius: float) -> str:
    """The challenger always has a circle, and the defender a diamond."""
    return disc(radius * 0.86) if side is Side.CHALLENGER else diamond(radius)


def burst(colour: str, ink: str | None = None) -> str:
    return shape(star_path(12, 47, 33), colour, ink, 3)


BADGE = {side: shape(outline(side, 46), SIDE[side], CARD, 6) for side in Side}
STAR = shape(star_path(5, 46, 22), GOLD)
TICK = shape("M-34 2L-10 28L36 -28", None, GAIN, 17)
CROSS = shape("M-30 -30L30 30M30 -30L-30 30", None, "#c8401a", 16)
SHIELD = shape("M0 -42L36 -30Q38 22 0 44Q-38 22 -36 -30Z", "#8fc1e8")
POINTER = shape("M-36 -30H36L0 34Z", GOLD, INK, 11)
"""Above the standee whose go it is."""
LEFT, RIGHT = shape("M16 -30L-24 0L16 30Z", INK), shape("M-16 -30L24 0L-16 30Z", INK)
