"""Choosing a location on the target's sheet, with what protects each one in view."""

from collections.abc import Callable
from functools import partial

from game.battle.defence import armour, neighbours, shields
from game.battle.units import Unit
from game.ui.battle import sheet
from game.ui.kit import art, emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, GAIN, GOLD

_LOCATION_NAME = 20


def least_protected(target: Unit) -> str:
    def protection(id: str) -> tuple[int, int, int]:
        return len(neighbours(target, id)), len(shields(target, id)), armour(target, id)

    return min(target.design.frame.sheet.by_id, key=protection)


def next_location(target: Unit, start: str, dx: int, dy: int) -> str:
    """The nearest that lies that way, if any does."""
    body = target.design.frame.sheet
    here = body.by_id[start]
    offsets = {it.id: (it.column - here.column, it.row - here.row) for it in body.locations}
    distances = {id: abs(x) + abs(y) for id, (x, y) in offsets.items() if x * dx + y * dy > 0}
    return min(distances, key=lambda id: distances[id], default=start)


def draw_locations(c: Canvas, target: Unit, aimed_at: str, aim: Callable[[str], None]) -> None:
    body, mounts = target.design.frame.sheet, target.design.mounts

    def names(cards: list[int]) -> object:
        return tuple(mounts[each].card.name for each in cards) or c.say("panel.none")

    for id, square in sheet.squares(body, sheet.BODY).items():
        cards, guards = neighbours(target, id), shields(target, id)
        tip = c.say("tip.aim", guards=names(guards), cards=names(cards), armour=armour(target, id))
        lit = c.hotspot(square, partial(aim, id), tip=tip, label=id)
        sheet.draw_square(c, body, id, square, GOLD if id == aimed_at else CARD if lit else None)
        room = square.trim(4, _LOCATION_NAME, 4, 3)
        if not cards:
            c.text(c.say("sheet.open"), room, 14, GAIN, align="centre")
        for place, card in room.columns_for(cards, at_least=3):
            if card in guards:
                c.emblem(emblems.SHIELD, place.center, min(place.w + 6, 32))
            c.picture(art.of(mounts[card].card, c.px(min(place.w + 2, 24))), place.center)
