"""Numbers with their labels."""

from collections.abc import Mapping

from game.ui.kit import widgets
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.colours import GOLD, INK, SOFT
from game.ui.kit.layout import REST, Region

HEIGHT = 66
"""Of a box."""


def box(
    c: Canvas,
    rect: Region,
    label: str,
    value: object,
    size: float = 25,
    colour: str = INK,
    main: bool = False,
) -> None:
    c.box(rect, widgets.CHIT._replace(fill=GOLD) if main else widgets.WELL)
    above, below = rect.inset(4).rows(20, REST)
    c.text(label, above, 14, SOFT, align="centre")
    c.number(value, below, size, colour)


def row(c: Canvas, rect: Region, values: Mapping[str, object], main: str = "") -> None:
    """Boxes, by the catalogue's keys of their labels. The `main` one stands out."""
    for place, key in rect.columns_for(values, gap=10):
        box(c, place, c.say(key), values[key], main=key == main)


def line(
    c: Canvas,
    rect: Region,
    label: str,
    value: object,
    sizes: tuple[float, float] = (14, 16),
    colours: tuple[str, str] = (SOFT, INK),
    label_at: Align = "left",
) -> None:
    """The label, and the number at the right, each with its own size and colour."""
    used = c.number(value, rect, sizes[1], colours[1], "right")
    c.text(label, rect.trim(right=used + 4), sizes[0], colours[0], align=label_at)
