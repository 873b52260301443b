"""Movements that every table has. `share` is how far one has gone, from 0 to 1."""

import math

from game.referee.sides import Side
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import CARD, DAMAGE, GOLD, INK, SIDE
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY

FLASH = emblems.burst(GOLD, INK)


def eased(share: float) -> float:
    return 1 - (1 - min(max(share, 0), 1)) ** 2


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def ripple(c: Canvas, centre: Point, size: float, share: float, colour: str) -> None:
    c.ring(centre, size * (0.5 + 0.7 * eased(share)), colour, 5 * (1 - share))


def shot(c: Canvas, start: Point, end: Point, share: float, side: Side, cell: float) -> None:
    flown = (share - 0.15) / 0.5
    if share < 0.3:
        c.emblem(FLASH, between(start, end, cell * 0.6 / math.dist(start, end)), 26)
    if 0 < flown < 1:
        tail, head = between(start, end, max(0, flown - 0.25)), between(start, end, flown)
        c.stroke(tail, head, SIDE[side], 7)
        c.stroke(tail, head, GOLD, 3)
        c.emblem(emblems.shape(emblems.disc(38), CARD, INK, 14), head, 13)
    elif flown >= 1:
        c.emblem(emblems.burst(CARD, INK), end, 44, 3 - 3 * share)


def loss(c: Canvas, centre: Point, amount: int, size: float, type_size: float) -> None:
    c.emblem(FLASH, centre, size)
    c.number(f"−{amount}", Region.around(centre, type_size * 2.36), type_size, DAMAGE)


def banner(c: Canvas, board: Region, words: str, share: float, fill: str) -> None:
    off = (1 - eased(share * 5)) - (1 - eased(5 - share * 5))
    rect = board.centred(460, 92).move(-off * 700, 0)
    referee, room = rect.trim(left=8, right=20).columns(96, REST)
    with c.within(board):
        c.box(rect, BoxStyle(fill, INK, 2.4, 9, depth=5, shadow=7, rough=True))
        widgets.referee(c, referee.trim(bottom=4).center, 86)
        c.text(words, room, 38, face=HEAVY, align="centre")
