"""The panel below the sheet, and what it shows when no choice is being made."""

from collections.abc import Sequence

from game.battle.units import UnitId
from game.battle.views import View
from game.referee.sides import SIDES
from game.text.narration import Line
from game.ui.board import pieces
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import FADED, RULE, SIDE, SOFT
from game.ui.kit.layout import Region, around, columns, part, rows
from game.ui.kit.typeset import HEAVY
from game.ui.table.log import draw_lines
from game.ui.table.panel import open_panel


def draw_points(c: Canvas, view: View, rect: Region) -> None:
    c.rule(rect.x, rect.y, rect.w, RULE)
    label, *places = columns(rect, 3, 10)
    c.text(c.say("panel.points"), label, 14, SOFT)
    c.tip(rect, c.say("tip.points"))
    for place, side in zip(places, SIDES, strict=True):
        c.emblem(emblems.BADGE[side], (place.x + 9, place.centery), 18)
        used = c.text(c.say(f"side.{side}"), part(place, 22, 0, -44, 0), 14)
        c.text(str(view.points[side]), part(place, used + 30, 0, 44, 0), 18, SIDE[side], HEAVY)


def draw_standings(c: Canvas, view: View) -> None:
    room = open_panel(c, c.say("panel.standings"), c.say.word(view.board.name))
    for row, side in zip(rows(part(room, 0, 0, 0, -32), 2), SIDES, strict=True):
        count = view.squad_sizes[side]
        words = c.say("panel.fields", side=c.say(f"side.{side}"), n=count)
        c.text(words, part(row, 0, 0, 0, 20), 14, SIDE[side])
        for number, place in enumerate(columns(part(row, 0, 20, 0, -4), max(count, 7))[:count], 1):
            centre = (place.centerx, place.centery - 4)
            if unit := view.units.get(UnitId(side, number)):
                c.picture(pieces.figure_of(unit, c.px(66)), centre, 1 if unit.durability else 0.3)
                bar = around((place.centerx + 8, place.bottom - 4), place.w - 28, 6)
                c.fill(bar, FADED)
                if share := unit.durability / unit.design.frame.durability:
                    c.fill(part(bar, 0, 0, bar.w * share, 0), SIDE[side])
                else:
                    c.emblem(emblems.CROSS, centre, 30)
            else:
                c.emblem(emblems.shape(emblems.outline(side, 42), FADED, RULE, 4), centre, 46)
                c.text("?", around(centre, 30, 30), 20, SOFT, HEAVY, "centre")
            widgets.badge(c, side, number, (place.x + 12, place.bottom - 5), 17)
    draw_points(c, view, part(room, 0, -30, 0, 0))


def draw_recap(c: Canvas, lines: Sequence[Line]) -> None:
    room = open_panel(c, c.say("panel.recap"), c.say("panel.recap_note"))
    draw_lines(c, room, lines)
