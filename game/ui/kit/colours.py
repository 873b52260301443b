"""The colours of the table, as `#rrggbb` or `#rrggbbaa`."""

from functools import lru_cache

from pygame import Color

from game.referee.sides import Side

INK, SOFT, RULE = "#2b1f1c", "#6b5644", "#c2ac84"
PAPER, CARD, CARDBOARD, FADED = "#f7edd5", "#fffaec", "#d9bc8a", "#e9dbb9"
FELT, FELT_LINE, TIMBER = "#2c6657", "#6fa594", "#9a6434"
GOLD, GAIN, DAMAGE, BLUE = "#ffc838", "#1c7560", "#c8401a", "#1f6aa8"
SAND, SENSED, UNSEEN = "#f0d9a4", "#c6ae95", "#7b686a"
PHOTO, KNOCKED_OUT = "#bcd8e0", "#6b4f96"
SIDE = {Side.CHALLENGER: BLUE, Side.DEFENDER: DAMAGE}


@lru_cache(maxsize=512)
def mixed(one: str, other: str, share: float) -> str:
    red, green, blue, _ = Color(one).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def clear(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"


def tint(was: int, now: int) -> str:
    """The ink for a number that may have risen or fallen."""
    return GAIN if now > was else DAMAGE if now < was else INK
