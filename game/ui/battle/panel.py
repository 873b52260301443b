"""The panel below the sheet, and what it shows when no choice is being made."""

from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.sides import SIDES, Side
from game.ui.board import pieces
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import FADED, RULE, SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.table.panel import ROOM, open_panel


def draw_standings(c: Canvas, view: View) -> None:
    known = {id: (unit.durability, unit.left) for id, unit in view.units.items()}
    c.reuse(_draw_standings, view, shows=(known, view.points))


def _draw_standings(c: Canvas, view: View) -> None:
    open_panel(c, c.say("panel.standings"), c.say.word(view.board.name))
    for row, side in ROOM.rows_for(SIDES):
        title, units = row.trim(bottom=4).rows(20, REST)
        count = view.squad_sizes[side]
        c.text(c.say("panel.fields", side=c.say(f"side.{side}"), n=count), title, 14, SIDE[side])
        for place, number in units.columns_for(range(1, count + 1), at_least=7):
            _draw_unit(c, place, side, number, view.units.get(UnitId(side, number)))


def _draw_unit(c: Canvas, rect: Region, side: Side, number: int, unit: Unit | None) -> None:
    """None is one that has not been seen."""
    figure, below = rect.rows(REST, 8)
    badge, bar = below.trim(2, 1, 6, 1).columns(20, REST)
    if unit:
        opacity = 0.3 if unit.left or not unit.durability else 1
        c.picture(pieces.figure_of(unit, c.px(min(66, rect.w * 1.2))), figure.center, opacity)
        if unit.left:
            c.text(c.say("result.left"), figure, 14, align="centre")
        c.fill(bar, FADED)
        if share := unit.durability / unit.design.frame.durability:
            c.fill(bar.left_end(bar.w * share), SIDE[side])
        else:
            c.emblem(emblems.CROSS, figure.center, 30)
    else:
        c.emblem(emblems.shape(emblems.outline(side, 42), FADED, RULE, 4), figure.center, 46)
        c.number("?", figure, 20, SOFT)
    widgets.badge(c, side, number, badge.center, 17)
