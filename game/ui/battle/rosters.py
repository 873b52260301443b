"""Both squads as far as the viewer knows them, with one unit's sheet, cards and abilities."""

from functools import partial

from game.battle.last_known import last_known
from game.battle.scoring import given_up
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.sides import SIDES, Side
from game.ui.app import App
from game.ui.battle import score, sheet
from game.ui.battle.card_list import draw_card_list
from game.ui.battle.shown_sheet import ShownSheet
from game.ui.board import pieces
from game.ui.kit import emblems, headings, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GOLD, INK, RULE, SIDE, SOFT, mixed
from game.ui.kit.focus import ARROWS
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import Dialog
from game.ui.table import places

_SQUADS = places.TRACK.union(places.BOARD).trim(top=4)
_CARDS = places.PANEL.union(places.LOG)
_PARTS, _LABELS, _FEWEST_ROWS = 58, 26, 7
_FIGURE, _NUMBER, _BACK = 78, 62, 176
_CHOSEN = BoxStyle(mixed(GOLD, CARD, 0.45), INK, 1.8, 6)


class RostersDialog(Dialog):
    """The game waits while it is open, so the view does not change."""

    def __init__(self, app: App, view: View, sheets: ShownSheet) -> None:
        super().__init__(app)
        self._view, self._sheets = view, sheets
        self.units = {id: last_known(view, id) for id in sorted(view.roster)}
        self.chosen = sheets.shown if sheets.shown in self.units else next(iter(self.units), None)
        self._clicked: UnitId | None = None

    def _choose(self, id: UnitId) -> None:
        if id == self.chosen == self._clicked:
            self._pin()
        self.chosen = self._clicked = id

    def _pin(self) -> None:
        self._sheets.pinned = self.chosen
        self.back()

    def press(self, key: str) -> bool:
        if key not in ARROWS or (now := self.chosen) is None:
            return False
        across, down = ARROWS[key]
        ids = [id for id in self.units if id.side is (now.side.enemy if across else now.side)]
        if down:
            self.chosen = ids[(ids.index(now) + down) % len(ids)]
        else:
            self.chosen = min(ids, key=lambda id: abs(id.number - now.number), default=now)
        return True

    def draw(self, c: Canvas) -> None:
        c.wood()
        for place, side in _SQUADS.columns_for(SIDES, gap=14):
            self._draw_squad(c, widgets.sheet(c, place), side)
        score.draw_score(c, places.SCORE, self._view, self.back)
        if self.chosen:
            widgets.sheet(c, places.SHEET)
            self._sheets.draw_unit(c, self._view, self.units[self.chosen])
            self._sheets.draw_pin(c, self.chosen)
            draw_card_list(c, _CARDS, self.units[self.chosen], self.pages)
        back, help, pin = places.BUTTONS.columns(_BACK, REST, 260, gap=14)
        widgets.button(c, back, self.back_button())
        c.text(c.say("rosters.help"), help, 15, CARD, align="centre")
        go = self._pin if self.chosen else None
        widgets.button(c, pin, Button(c.say("rosters.pin"), go, "return", main=True))

    def _draw_squad(self, c: Canvas, room: Region, side: Side) -> None:
        heading, parts, labels, rows = room.rows(
            headings.SIDE_HEADING, _PARTS, _LABELS, REST, gap=6
        )
        total, line = self._view.score(side), headings.side_heading(c, heading, side)
        used = c.number(total.total, line, 30, SIDE[side], "right")
        c.text(c.say("result.total"), line.trim(right=used + 10), 15, SOFT, align="right")
        for place, (name, n) in parts.trim(top=4).columns_for(score.parts_of(total).items(), gap=6):
            label, points = place.inset(4, 3).rows(18, REST)
            c.box(place, widgets.WELL)
            c.text(c.say(f"rosters.{name}"), label, 13, SOFT, align="centre")
            c.number(n, points, 21)
            c.tip(place, c.say(f"result.{name}.tip"))
        for place, name in zip(_columns(labels)[2:], ("half", "cost", "given"), strict=True):
            c.text(c.say(f"rosters.{name}"), place, 13, SOFT, align="centre")
            c.tip(place, c.say(f"rosters.{name}.tip"))
        for row, number in rows.rows_for(range(1, self._view.squad_sizes[side] + 1), _FEWEST_ROWS):
            widgets.rule_above(c, row)
            if unit := self.units.get(UnitId(side, number)):
                self._draw_unit(c, row, unit)
            else:
                _draw_unknown(c, row, UnitId(side, number))

    def _draw_unit(self, c: Canvas, row: Region, unit: Unit) -> None:
        design, side, left = unit.design, unit.id.side, unit.durability
        figure, about, half, cost, given = _columns(row)
        name, durability, state = about.centred(height=min(row.h, 72)).equal_rows(3)
        lit = c.hotspot(row, partial(self._choose, unit.id), label=c.say.word(design.name))
        if unit.id == self.chosen or lit:
            c.box(row.inset(-4, 2), _CHOSEN if unit.id == self.chosen else widgets.WELL)
        picture = pieces.figure_of(unit, c.px(min(_FIGURE, row.h)))
        c.picture(picture, figure.center, 1 if left else 0.3)
        if not left:
            c.emblem(emblems.CROSS, figure.center, 40)
        used = headings.unit_heading(
            c, name.trim(right=24), unit.id, c.say.word(design.name), 18, INK
        )
        if design.leader:
            c.emblem(emblems.STAR, name.trim(left=used).left_end(26).center, 21)
        number, pips = durability.columns(58, REST, gap=4)
        c.text(f"{left}/{design.frame.durability}", number, 14)
        widgets.pips(c, pips, left, design.frame.durability, SIDE[side])
        c.text(sheet.condition(c, self._view, unit), state, 13, SOFT)
        c.number(given_up(design, design.frame.durability // 2), half, 17, SOFT)
        c.number(design.cost, cost, 17)
        points = given_up(design, left)
        c.number(points or "–", given, 22 if points else 17, DAMAGE if points else RULE)


def _columns(row: Region) -> list[Region]:
    return row.columns(_FIGURE, REST, _NUMBER, _NUMBER, _NUMBER, gap=2)


def _draw_unknown(c: Canvas, row: Region, id: UnitId) -> None:
    figure, about, *_ = _columns(row)
    c.emblem(emblems.shape(emblems.outline(id.side, 42), FADED, RULE, 4), figure.center, 50)
    c.number("?", figure, 20, SOFT)
    headings.unit_heading(c, about, id, "", 18, SOFT)
    c.text(c.say("rosters.unknown"), about.trim(left=34), 15, SOFT)
