"""A move: point at a destination, click to pin it, and click again to go."""

from functools import cache, partial
from typing import NamedTuple

from game.battle import prospects
from game.battle.commands import Dash, Manoeuvre, Stay
from game.battle.decisions import MoveCall
from game.battle.forecast import Forecast
from game.battle.grid import Cell, Footprint
from game.battle.open_table import is_face_down
from game.battle.units import Unit, UnitId
from game.battle.views import View
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.text.narration import cell_name
from game.ui.battle import odds, ranges
from game.ui.battle.move_cells import MoveCells
from game.ui.battle.prompt import BattlePrompt, PromptContext, unit_at
from game.ui.board import marks
from game.ui.board.crowd import occupied
from game.ui.board.standees import standee
from game.ui.board.tags import Tag, draw_tags
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, DAMAGE, GAIN, GOLD, INK, RULE, SOFT
from game.ui.kit.cycling import next_of
from game.ui.kit.layout import REST, Region
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel
from game.ui.table.prompt import Speech

_DASH, _THREAT = "#e8862a", "#f2a58c"
_DASH_ARROW = emblems.shape("M-24 -30L30 0L-24 30L-10 0Z", _DASH, INK, 7)
_HELP, _HEADING, _BADGE = 38, 22, 18
_SHOTS_LISTED, _LINES_KEPT = 5, 30


class _Outlook(NamedTuple):
    """Of a unit after a move."""

    unit: Unit
    targets: list[Forecast]
    threats: list[prospects.Threat]


def _outlook(view: View, number: int, move: Manoeuvre | Dash | None) -> _Outlook:
    unit = view.squad[number]
    there = prospects.after_move(unit, move.to, isinstance(move, Dash)) if move else unit
    if is_face_down(unit):
        return _Outlook(there, [], [])  # Its sheet is blank.
    return _Outlook(there, prospects.targets(view, there), prospects.threats(view, there))


class MovePrompt(BattlePrompt):
    unit: Unit

    def __init__(self, context: PromptContext, decision: MoveCall) -> None:
        super().__init__(context)
        self._decision, self._units = decision, decision.units(self.view)
        self._pinned: Manoeuvre | Dash | None = None
        self._outlooks = cache(partial(_outlook, self.view))
        self._pick(self._units[0])

    def _pick(self, unit: Unit) -> None:
        self.unit, self._reach, self._pinned = unit, self.view.reach(unit), None
        self.cells = MoveCells(self.view, unit)
        self.camera.show(unit.place, 5)
        if self.board.by_keys:
            self.board.cursor = None

    def _next_unit(self) -> None:
        self._pick(next_of(self._units, self.unit))

    def call(self) -> Speech:
        key = "call.confirm_move" if self._pinned else "call.move"
        return Phrase("call.count", n=self.view.count), Phrase(key, name=self.unit.design.name)

    @property
    def _pointed(self) -> Manoeuvre | Dash | None:
        return self.cells.move_at(self.board.cursor) if self.board.cursor else None

    @property
    def pointing(self) -> bool:
        return self._pointed is not None

    @property
    def _shown(self) -> Manoeuvre | Dash | None:
        return self._pointed or self._pinned

    @property
    def outlook(self) -> _Outlook:
        return self._outlooks(self.unit.id.number, self._shown)

    def click(self, cell: Cell) -> None:
        there, corner = unit_at(self.view, cell), self.cells.corner(cell)
        if there in self._units and there is not self.unit:
            self._pick(there)
        elif (move := self.cells.move_to(corner)) is None:
            self._pinned = None
            why = self._decision.refusal(Manoeuvre(self.unit.id.number, corner), self.view)
            if why and not there:
                self.context.refuse(why)
        elif move == self._pinned:
            self.context.answer(move)
        else:
            self._pinned = move

    def suggest(self, command: Command) -> None:
        if isinstance(command, Manoeuvre | Dash | Stay):
            self._pick(self.view.squad[command.unit])
            self.board.cursor = None
            self._pinned = None if isinstance(command, Stay) else self.cells.move_to(command.to)

    def cancel(self) -> bool:
        was, self._pinned = self._pinned, None
        return was is not None

    def buttons(self) -> list[Button]:
        move = self._shown
        go = self.answering(move) if move else None
        all_stay = self.answering(*(Stay(unit.id.number) for unit in self._units))
        return [
            self.button("dash" if isinstance(move, Dash) else "manoeuvre", go, "return", True),
            self.button("stay", self.answering(Stay(self.unit.id.number)), "space"),
            self.button("all_stay", all_stay, "z"),
            self.button("next_unit", self._next_unit if self._units[1:] else None, "tab"),
        ]

    def draw_under(self, c: Canvas) -> None:
        grid, place, camera = self.view.board.grid, self.unit.place, self.camera
        if isinstance(self._shown, Manoeuvre):
            ranges.draw_range(
                c, camera, self.view.board, self.outlook.unit, self.unit.weapons, 0.06
            )
        marks.area(c, camera, grid, self.cells.green, GAIN, 0.27)
        for cell, each in self.cells.arrows.items():
            dx, dy = (self._reach.dashes[each.to][0][n] - place[n] for n in (0, 1))
            arrow = f'<g transform="matrix({dx} {dy} {-dy} {dx} 0 0)">{_DASH_ARROW}</g>'
            size = camera.cell * (0.5 if dx and dy else 0.7)
            c.emblem(arrow, camera.centre(Footprint(*cell)), size)
        self.mark_others(c, self._units)
        if move := self._shown:
            dash = isinstance(move, Dash)
            path = self._reach.dashes[move.to] if dash else self._reach.manoeuvre_path(move.to)
            marks.path(c, camera, [place, *map(place.at, path)], _DASH if dash else GOLD)

    def draw_over(self, c: Canvas) -> None:
        there, targets, threats = self.outlook
        if self._pinned:
            marks.brackets(c, self.camera, self.unit.place.at(self._pinned.to))
        if self._shown:
            standee(c, self.camera, there, opacity=0.72)
        tags = {each.shot.target.id: odds.odds_tag(each) for each in targets}
        for enemy in (self.view.units[each.forecast.shot.attacker.id] for each in threats):
            tag = tags.get(enemy.id, Tag(enemy.place, colour=_THREAT))
            tags[enemy.id] = tag._replace(words="！")
        draw_tags(c, self.camera, {there.place: None, **occupied(self.view)}, [*tags.values()])

    def draw_panel(self, c: Canvas) -> None:
        c.reuse(self._draw_panel, self.unit.id, self._shown)

    def _draw_panel(self, c: Canvas, id: UnitId, move: Manoeuvre | Dash | None) -> None:
        outlook = self._outlooks(id.number, move)
        there = outlook.unit
        kind = "staying" if move is None else "dash" if isinstance(move, Dash) else "manoeuvre"
        subject = f"{c.say.word(self.unit.design.name)} → {cell_name(there.place.cell)}"
        cover = c.say("board.cover", n=self.view.board.cover(there.place))
        room = open_panel(c, c.say(f"panel.{kind}"), subject, cover)
        advice, shots = room.rows(_HELP, REST, gap=4)
        words = c.say(f"panel.{kind}_help", mobility=self._reach.mobility, speed=self._reach.speed)
        c.paragraph(words, advice, 14, SOFT, middle=True)
        _draw_outlook(c, shots, outlook)


def _draw_outlook(c: Canvas, rect: Region, outlook: _Outlook) -> None:
    left, rule, right = rect.columns(REST, 1, REST, gap=9.5)
    c.fill(rule.inset(0, 3), RULE)
    lines = _open_list(c, left, "targets", len(outlook.targets), BLUE)
    for line, forecast in zip(lines, outlook.targets, strict=False):
        _draw_shot(c, line, forecast.shot.target, forecast)
    lines = _open_list(c, right, "threats", len(outlook.threats), DAMAGE)
    for line, (forecast, after_moving) in zip(lines, outlook.threats, strict=False):
        note = c.say("panel.after_moving") if after_moving else ""
        _draw_shot(c, line, forecast.shot.attacker, forecast, note)


def _open_list(c: Canvas, rect: Region, name: str, count: int, ink: str) -> list[Region]:
    """Gives the lines below its heading."""
    heading, body = rect.rows(_HEADING, REST, gap=1)
    more = f" (+{count - _SHOTS_LISTED})" if count > _SHOTS_LISTED else ""
    used = c.text(c.say(f"panel.{name}") + more, heading, 15, ink)
    c.tip(heading, c.say(f"tip.{name}"))
    lines = body.equal_rows(_SHOTS_LISTED)
    column, room = c.say("forecast.to_hurt"), heading.trim(left=used + 4)
    if not count:
        c.text(c.say("panel.none"), lines[0], 14, SOFT, PLAIN)
    elif c.width(column, 12) <= room.w:
        c.text(column, room, 12, SOFT, PLAIN, "right")
    return lines


def _draw_shot(c: Canvas, line: Region, enemy: Unit, forecast: Forecast, note: str = "") -> None:
    weapon = odds.weapon_words(c, forecast)
    shows = tuple(line), enemy.id, weapon, note, forecast.split
    c.reuse(_draw_line, line, enemy, forecast, weapon, note, shows=shows, keep=_LINES_KEPT)


def _draw_line(
    c: Canvas, line: Region, enemy: Unit, forecast: Forecast, weapon: str, note: str
) -> None:
    badge, words, chance = line.columns(_BADGE, REST, odds.WIDTH, gap=5)
    above, below = words.equal_rows(2)
    widgets.badge(c, *enemy.id, badge.center, 17)
    used = c.text(c.say.word(enemy.design.name), above, 13)
    if note and c.fits(note, above.w - used - 5, 12):
        c.text(note, above.trim(left=used + 5), 12, SOFT, PLAIN)
    c.text(c.shortened(weapon, below.w, 12), below, 12, SOFT, PLAIN)
    odds.draw_odds(c, chance.centred(height=odds.HEIGHT), forecast)
    c.tip(line, f"{weapon} {note}".strip() + "\n" + odds.odds_tip(c, forecast))
