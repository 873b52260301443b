"""Buttons, choosers and the other small parts that every screen shares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.referee.sides import Side
from game.ui.kit import art, emblems
from game.ui.kit.canvas import LEADING, Action, Canvas, Hotspot, Point
from game.ui.kit.colours import CARD, CARDBOARD, DAMAGE, FADED, GOLD, INK, PAPER, RULE, SOFT, mixed
from game.ui.kit.layout import REST, SCREEN, Region, shares
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, HEAVY, PLAIN

T = TypeVar("T")

SHEET = BoxStyle(PAPER, SOFT, 1, 3, depth=2, shadow=6, rough=True)
PANEL = BoxStyle(CARD, INK, 1.8, 7, depth=3, shadow=5, rough=True)
BOARD = BoxStyle(CARDBOARD, INK, 1.8, 7, depth=4, shadow=5, rough=True)
CHIT = BoxStyle(CARD, INK, 1.5, 5, depth=2)
WELL = BoxStyle(CARD, RULE, 1.2, 5)
BANNER = BoxStyle(INK, None, radius=6)

GAP, MARGIN = 20, 24
"""Between sheets, and at the sides of one that has a title."""
TITLE_BAND = 60
"""Of a sheet, down to just below the title's rule."""
BUTTON, CONTROL = 40, 34
"""The height of a dialog's buttons, and of a chooser, stepper or tick box."""
GO_WIDTH, PAGER_WIDTH, KEYCAP = 340, 180, 21
HEADER = SCREEN.inset(12, 10).head(54)
PAGE, FOOTER = SCREEN.trim(14, HEADER.bottom + 22, 14, 12).rows(REST, 36, gap=GAP)
"""Of every screen but the title and a game's table."""

_BUTTONS_KEPT = 16
_KEYCAPS = {
    "return": "Enter", "escape": "Esc", "backspace": "Bksp", "delete": "Del", "page up": "PgUp",
    "page down": "PgDn", "left": "←", "right": "→", "up": "↑", "down": "↓", "-": "−",
    "ctrl+o": "Ctrl+O", "ctrl+v": "Ctrl+V",
}  # fmt: skip


class Button(NamedTuple):
    label: str
    action: Action | None
    """None greys it out."""
    key: str = ""
    tip: str = ""
    main: bool = False
    role: str = ""
    """At a game's table, it decides the button's place."""


def keycap(c: Canvas, key: str, left: float, middle: float) -> float:
    """Gives its width."""
    label, size = _KEYCAPS.get(key, key.capitalize()), 12.6
    cap = Region(left, middle - KEYCAP / 2 - 1, max(KEYCAP, c.width(label, size) + 10), KEYCAP)
    c.box(cap, BoxStyle(CARD, INK, 1.1, 4, depth=1.5))
    c.text(label, cap, size, align="centre")
    return cap.w


def button(c: Canvas, rect: Region, item: Button, size: float = 17) -> None:
    lit = c.hotspot(rect, item.action, item.key, item.tip, item.label) and item.action
    shows = tuple(rect), item.label, item.key, item.main, not item.action, size, not lit
    c.reuse(_draw_button, rect, item, size, bool(lit), shows=shows, keep=_BUTTONS_KEPT)


def _draw_button(c: Canvas, rect: Region, item: Button, size: float, lit: bool) -> None:
    fill = mixed(CARDBOARD, SOFT, 0.25) if not item.action else GOLD if item.main else PAPER
    if lit:
        rect, fill = rect.move(0, -1.5), mixed(fill, "#ffffff", 0.45)
    c.box(rect, BoxStyle(fill, INK, 1.6, 7, depth=4.5 if lit else 3, rough=True))
    left = keycap(c, item.key, rect.x + 8, rect.centery) + 12 if item.key else 6
    c.text(item.label, rect.trim(left, right=6), size, INK if item.action else SOFT, align="centre")


def button_row(c: Canvas, rect: Region, items: Sequence[Button], widest: float = 300) -> None:
    """Each as wide as its words need, and together no wider than the rectangle."""
    needs = [c.width(each.label, 17) + (64 if each.key[1:] else 44) + 12 for each in items]
    row = rect.left_end(min(rect.w, widest * len(items)))
    for place, item in zip(row.columns(*shares(needs), gap=8), items, strict=True):
        button(c, place, item)


def footer(
    c: Canvas, items: Sequence[Button], go: Button | None = None, widest: float = 260
) -> None:
    """`go` leads on from the screen, and stands apart at the right end."""
    button_row(c, FOOTER.trim(right=GO_WIDTH + 8 if go else 0), items, widest)
    if go:
        button(c, FOOTER.right_end(GO_WIDTH), go)


def chit(
    c: Canvas,
    rect: Region,
    item: Button,
    style: BoxStyle = CHIT,
    lit_fill: str = GOLD,
    chosen: bool = False,
) -> bool:
    """One that can be picked, for the caller to draw on. Says whether it is lit."""
    lit = c.hotspot(rect, item.action, item.key, item.tip, item.label, chosen)
    c.box(rect, style._replace(fill=lit_fill) if lit else style)
    return lit


def choice(c: Canvas, rect: Region, item: Button, chosen: bool) -> None:
    """A chit among others, of which one is chosen."""
    style = CHIT._replace(fill=GOLD, line=2.4) if chosen else CHIT._replace(fill=FADED)
    chit(c, rect, item, style, GOLD if chosen else CARD, chosen)


def chooser(
    c: Canvas, rect: Region, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> None:
    """A row of chits, of which one is picked."""
    needs = shares(c.width(label, 15) + 36 for label in options.values())
    for place, (value, label) in zip(rect.columns(*needs, gap=6), options.items(), strict=True):
        lit = c.hotspot(place, partial(choose, value), label=label, chosen=value == chosen)
        if value == chosen:
            c.box(place, BoxStyle(GOLD, INK, 2.2, 6, depth=3))
        else:
            c.box(place, BoxStyle(CARD if lit else FADED, SOFT if lit else RULE, 1.2, 6))
        c.text(label, place.inset(4, 0), 15, INK if value == chosen else SOFT, align="centre")


def keyed_chooser(
    c: Canvas,
    rect: Region,
    key: str,
    options: Iterable[T],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """The catalogue has each option's label under `key`."""
    chooser(c, rect, {each: c.say(f"{key}.{each}") for each in options}, chosen, choose)


def tick_box(
    c: Canvas, rect: Region, label: str, on: bool, turn: Callable[[bool], object], tip: str = ""
) -> None:
    lit = c.hotspot(rect, partial(turn, not on), tip=tip, label=label)
    square, words = rect.columns(24, REST, gap=10)
    c.box(square.centred(22, 22), BoxStyle(GOLD if lit else CARD, INK, 1.6, 4))
    if on:
        c.emblem(emblems.TICK, square.move(2, -2).center, 27)
    c.text(label, words, 16)


def option(c: Canvas, rect: Region, key: str, on: bool, turn: Callable[[bool], object]) -> None:
    """A tick box whose label and tip are in the catalogue."""
    tick_box(c, rect, c.say(key), on, turn, c.say(f"{key}.tip"))


def stepper(
    c: Canvas,
    rect: Region,
    label: str,
    less: Action | None,
    more: Action | None,
    paging: bool = False,
) -> None:
    """A value between two arrows. With `paging`, the page keys turn it too."""
    left, middle, right = rect.columns(rect.h, REST, rect.h, gap=5)
    ends = (left, less, "page up", emblems.LEFT), (right, more, "page down", emblems.RIGHT)
    for place, action, key, arrow in ends:
        lit = c.hotspot(place, action, key if paging else "")
        c.box(place, CHIT._replace(fill=GOLD if lit else CARD) if action else WELL)
        c.emblem(arrow, place.center, rect.h * 0.6, 1 if action else 0.2)
    c.text(label, middle, 17, align="centre")


def cycler(c: Canvas, rect: Region, label: str, turn: Callable[[int], object] | None) -> None:
    """A stepper that goes round. `turn` is given -1 or 1."""
    less, more = (partial(turn, by) if turn else None for by in (-1, 1))
    stepper(c, rect, label, less, more)


class Pages:
    """Shows a long list a page at a time."""

    def __init__(self, size: int) -> None:
        self.size, self.page, self.count = size, 0, 1

    def of(self, items: Sequence[T]) -> Sequence[T]:
        self.count = max(1, -(-len(items) // self.size))
        self.turn(0)
        return items[self.page * self.size :][: self.size]

    def turn(self, by: int) -> None:
        self.page = max(0, min(self.count - 1, self.page + by))

    def draw(self, c: Canvas, rect: Region) -> None:
        if self.count > 1:
            back = partial(self.turn, -1) if self.page else None
            on = partial(self.turn, 1) if self.page + 1 < self.count else None
            stepper(c, rect, f"{self.page + 1} / {self.count}", back, on, paging=True)

    def draw_on_chit(self, c: Canvas, rect: Region) -> None:
        """For where there is no sheet under it."""
        if self.count > 1:
            c.box(rect, CHIT)
            self.draw(c, rect.inset(3.5))


def badge(c: Canvas, side: Side, label: object, centre: Point, size: float) -> None:
    """A side's shape, with a unit's number in it."""
    c.emblem(emblems.BADGE[side], centre, size * 1.2)
    c.text(str(label), Region.around(centre, size * 0.8, size), size * 0.64, CARD, align="centre")


def side_badge(c: Canvas, rect: Region, side: Side, size: float, gap: float) -> Region:
    """At the left end. Gives the room after it."""
    c.emblem(emblems.BADGE[side], rect.left_end(size).center, size)
    return rect.trim(left=size + gap)


def tag(
    c: Canvas, text: str, centre: Point, fill: str = INK, colour: str = CARD, size: float = 13
) -> Region:
    rect = Region.around(centre, min(c.width(text, size) + 14, 460), size + 9)
    c.box(rect, BoxStyle(fill, INK, 1.2, 5))
    c.text(text, rect.inset(3, 0), size, colour, align="centre")
    return rect


def stamp(c: Canvas, rect: Region, text: str, fill: str, size: float) -> None:
    """Pale words on a colour."""
    c.box(rect, BoxStyle(fill, None, radius=4))
    c.text(text, rect.inset(3, 0), size, CARD, align="centre")


def pips(c: Canvas, rect: Region, left: int, full: int, colour: str, losing: int = 0) -> None:
    """Durability as boxes in fives; a great deal of it as one bar."""
    per_row = next(
        (n for n in range(10, 101, 5) if -(-full // n) * min(rect.w / n, 15) <= rect.h + 1), 0
    )
    if not per_row or rect.w / per_row < 7:
        bar = rect.centred(height=12)
        c.box(bar, BoxStyle(FADED, SOFT, 1, 2))
        for amount, fill in ((left + losing, DAMAGE), (left, colour)):
            if amount:
                c.fill(bar.inset(1).left_end((bar.w - 2) * amount / full), fill)
        return
    step = min((rect.w - (per_row // 5 - 1) * 3) / per_row, 15)
    top = rect.centery - -(-full // per_row) * step / 2
    for index in range(full):
        row, column = divmod(index, per_row)
        centre = (rect.x + (column + 0.5) * step + column // 5 * 3, top + (row + 0.5) * step)
        square = "M-38 -38H38V38H-38Z"
        if index < left:
            body = emblems.shape(square, colour, INK, 10)
        elif index < left + losing:
            body = emblems.shape(f"{square}M-20 -20L20 20M20 -20L-20 20", CARD, DAMAGE, 10)
        else:
            body = emblems.shape(f"{square}M20 -20L-20 20", FADED, "#a8936c", 8)
        c.emblem(body, centre, step)


def rule_above(c: Canvas, rect: Region, heavy: bool = False) -> None:
    c.fill(rect.head(2 if heavy else 1), INK if heavy else RULE)


def rule_below(c: Canvas, rect: Region, heavy: bool = False) -> None:
    rule_above(c, rect.move(0, rect.h), heavy)


def title_line(rect: Region) -> Region:
    """Of a sheet: where its title is, and at the right end any note or pager."""
    return rect.inset(MARGIN, 16).head(CONTROL)


def list_rows(rect: Region, items: Sequence[T], at_least: int) -> list[tuple[Region, T]]:
    """Of a sheet that is a list from its title's rule down."""
    return rect.trim(22, TITLE_BAND, 22, 10).rows_for(items, at_least)


def sheet(c: Canvas, rect: Region, title: str = "") -> Region:
    """Taped paper. Gives the room within its margins, below any title."""
    c.box(rect, SHEET)
    c.box(Region.around(rect.midtop, 66, 18), BoxStyle("#e8cf8ad0", "#b89c5890", 1, 1))
    if not title:
        return rect.inset(20, 14)
    c.text(title, title_line(rect), 23)
    rule_below(c, rect.inset(20, 0).head(TITLE_BAND - 4), heavy=True)
    return rect.trim(MARGIN, TITLE_BAND + 12, MARGIN, 20)


def header(c: Canvas, title: str, note: str = "") -> None:
    """The wood, with the strip along its top that names the screen."""
    c.wood()
    c.box(HEADER, BOARD)
    logo, rest = HEADER.trim(left=4, right=MARGIN).columns(60, REST)
    c.picture(art.drawing("gear", c.px(42)), logo.center)
    rest = rest.trim(left=c.text(c.say("title.name"), rest.left_end(220), 24, face=HEAVY) + 16)
    divider, rest = rest.columns(1.5, REST, gap=16.5)
    c.fill(divider.centred(height=32), SOFT)
    used = c.text(title, rest.left_end(460), 23)
    c.text(note, rest.trim(left=used + 18), 15, SOFT)


def referee(c: Canvas, centre: Point, size: float) -> None:
    c.picture(art.face("referee", c.px(size)), centre)


def bubble(c: Canvas, rect: Region, call: str, words: str, tail: Point, size: float = 17) -> None:
    """What the referee says: a loud call, then the rest. `tail` is on its left or lower edge."""
    c.box(rect, BoxStyle(CARD, INK, 1.8, 13))
    turn = 90 if tail[0] <= rect.x else 0
    tip = emblems.shape("M-26 -9H26V0L-20 42L-26 0Z", CARD, None)
    tip += emblems.shape("M26 0L-20 42L-26 0", None, INK, 6)
    c.emblem(f'<g transform="rotate({turn})">{tip}</g>', tail, 30)
    used = c.text(call, rect.trim(14).left_end(rect.w * 0.4), 20, face=HEAVY) + 12 if call else 0
    room = rect.trim(14 + used, 2, 10, 2)
    # A little smaller is better than a word left over on a second line.
    size = next((n for n in (size, size - 1, size - 2) if c.width(words, n) <= room.w), size - 2)
    c.paragraph(words, room, size, face=BOLD, middle=True)


def tooltip(c: Canvas, hotspot: Hotspot) -> None:
    lines = c.lines(hotspot.tip, 380, 15)[:24]
    width = max(c.width(line, 15, PLAIN) for line in lines) + 26
    rect = Region(0, 0, width, len(lines) * 15 * LEADING + 16)
    rect.midbottom = (hotspot.rect.centerx, hotspot.rect.y - 8)
    if rect.y < 4:
        rect.y = hotspot.rect.bottom + 8
    rect.clamp_ip(SCREEN.inset(4))
    c.box(rect, BoxStyle(INK, GOLD, 1.2, 7, shadow=3))
    for place, line in rect.trim(12, 8, 10, 8).rows_for(lines):
        c.text(line, place, 15, CARD, PLAIN)
