"""A move: point at a destination, click to pin it, and click again to go."""

from functools import partial

from game.battle.commands import Dash, Manoeuvre, Stay
from game.battle.decisions import MoveCall
from game.battle.grid import Cell
from game.battle.shots import Shot
from game.battle.units import Unit
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.text.narration import cell_name
from game.ui.battle import prospects
from game.ui.battle.forecast import percent
from game.ui.battle.panel import draw_points
from game.ui.battle.prompt import BattlePrompt, PromptContext, anchored, unit_at
from game.ui.board import marks, pieces
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARD, DAMAGE, GAIN, GOLD, INK, RULE, SOFT
from game.ui.kit.layout import Region, columns, part
from game.ui.kit.typeset import HEAVY, PLAIN
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel

DASH = "#e8862a"
_ROWS = 5


class MovePrompt(BattlePrompt):
    unit: Unit

    def __init__(self, context: PromptContext, decision: MoveCall) -> None:
        super().__init__(context)
        self._decision, self._units = decision, decision.units(self.view)
        self._pinned: Manoeuvre | Dash | None = None
        self._pick(self._units[0])

    def _pick(self, unit: Unit) -> None:
        self.unit, self._reach, self._pinned = unit, self.view.reach(unit), None
        self.camera.show(unit.place, 5)
        if self.board.by_keys:
            self.board.cursor = None

    def _next(self) -> None:
        self._pick(self._units[(self._units.index(self.unit) + 1) % len(self._units)])

    def call(self) -> tuple[Phrase | None, Phrase]:
        key = "call.confirm_move" if self._pinned else "call.move"
        return Phrase("call.count", n=self.view.count), Phrase(key, name=self.unit.design.name)

    def _move_to(self, to: Cell) -> Manoeuvre | Dash | None:
        """A manoeuvre wherever one gets there, since it keeps the action."""
        if self._reach.manoeuvres & self.view.board.grid.bit(to):
            return Manoeuvre(self.unit.id.number, to)
        return Dash(self.unit.id.number, to) if to in self._reach.dashes else None

    def _corner(self, cell: Cell) -> Cell:
        return anchored(
            cell, self.unit.place.size, lambda at: at == self.unit.place.cell or self._move_to(at)
        )

    @property
    def _pointed(self) -> Manoeuvre | Dash | None:
        return self._move_to(self._corner(self.board.cursor)) if self.board.cursor else None

    @property
    def pointing(self) -> bool:
        return self._pointed is not None

    @property
    def _shown(self) -> Manoeuvre | Dash | None:
        return self._pointed or self._pinned

    def _there(self) -> Unit:
        if (move := self._shown) is None:
            return self.unit
        acts = frozenset() if isinstance(move, Dash) else self.unit.to_act
        return self.unit._replace(place=self.unit.place.at(move.to), moved=True, to_act=acts)

    def click(self, cell: Cell) -> None:
        there, corner = unit_at(self.view, cell), self._corner(cell)
        if there in self._units and there is not self.unit:
            self._pick(there)
        elif (move := self._move_to(corner)) is None:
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
            self._pinned = None if isinstance(command, Stay) else self._move_to(command.to)

    def cancel(self) -> bool:
        was, self._pinned = self._pinned, None
        return was is not None

    def buttons(self) -> list[Button]:
        move, several = self._shown, len(self._units) > 1
        go = partial(self.context.answer, move) if move else None
        all_stay = partial(self.context.answer, *(Stay(unit.id.number) for unit in self._units))
        return [
            self.button("dash" if isinstance(move, Dash) else "manoeuvre", go, "return", True),
            self.button("stay", partial(self.context.answer, Stay(self.unit.id.number)), "space"),
            self.button("all_stay", all_stay, "z"),
            self.button("next_unit", self._next if several else None, "tab"),
        ]

    def draw_under(self, c: Canvas) -> None:
        grid, place, camera = self.view.board.grid, self.unit.place, self.camera
        cells = grid.covered(self._reach.manoeuvres, place.size) | grid.under(place)
        marks.area(c, camera, grid, cells, GAIN, 0.27)
        for to, path in self._reach.dashes.items():
            if isinstance(self._move_to(to), Dash):
                dx, dy = (path[0][n] - place[n] for n in (0, 1))
                tip = emblems.shape("M-24 -30L30 0L-24 30L-10 0Z", DASH, INK, 7)
                body = f'<g transform="matrix({dx} {dy} {-dy} {dx} 0 0)">{tip}</g>'
                c.emblem(
                    body, camera.centre(place.at(to)), camera.cell * (0.5 if dx and dy else 0.7)
                )
        for unit in self._units:
            if unit is not self.unit:
                marks.brackets(c, camera, unit.place, CARD)
        if move := self._shown:
            dash = isinstance(move, Dash)
            path = self._reach.dashes[move.to] if dash else self._reach.manoeuvre_path(move.to)
            marks.path(c, camera, [place, *map(place.at, path)], DASH if dash else GOLD)

    def draw_over(self, c: Canvas) -> None:
        there = self._there()
        if self._pinned:
            marks.brackets(c, self.camera, self.unit.place.at(self._pinned.to))
        if self._shown:
            pieces.standee(c, self.camera, there, opacity=0.72)
        labels = {
            shot.target.id: percent(float(shot.chance()))
            for shot in prospects.targets(self.view, there)
            if shot.chance()
        }
        menacing = {each.shot.attacker.id for each in prospects.threats(self.view, there)}
        for enemy in self.view.enemies:
            if words := ("！" if enemy.id in menacing else "") + labels.get(enemy.id, ""):
                marks.label(
                    c, self.camera, enemy.place, words, GOLD if enemy.id in labels else "#f2a58c"
                )

    def draw_panel(self, c: Canvas) -> None:
        move, there = self._shown, self._there()
        kind = "staying" if move is None else "dash" if isinstance(move, Dash) else "manoeuvre"
        subject = f"{c.say.word(self.unit.design.name)} → {cell_name(there.place.cell)}"
        cover = c.say("board.cover", n=self.view.board.cover(there.place))
        room = open_panel(c, c.say(f"panel.{kind}"), subject, cover)
        words = c.say(f"panel.{kind}_help", mobility=self._reach.mobility, speed=self._reach.speed)
        c.paragraph(words, part(room, 0, 0, 0, 42), 14, SOFT, middle=True)
        left, right = columns(part(room, 0, 46, 0, -32), 2, 20)
        c.fill(Region(left.right + 10, left.y + 4, 1, left.h - 8), RULE)
        shots = [
            (each.target, each, "") for each in prospects.targets(self.view, there) if each.chance()
        ]
        _draw_shots(c, left, "targets", shots, BLUE)
        threats = [
            (
                each.shot.attacker,
                each.shot,
                c.say("panel.after_moving") if each.after_moving else "",
            )
            for each in prospects.threats(self.view, there)
        ]
        _draw_shots(c, right, "threats", threats, DAMAGE)
        draw_points(c, self.view, part(room, 0, -30, 0, 0))


def _draw_shots(
    c: Canvas, rect: Region, name: str, shots: list[tuple[Unit, Shot, str]], ink: str
) -> None:
    more = f" (+{len(shots) - _ROWS})" if shots[_ROWS:] else ""
    c.text(c.say(f"panel.{name}") + more, head := part(rect, 0, 0, 0, 24), 15, ink)
    c.tip(head, c.say(f"tip.{name}"))
    if not shots:
        c.text(c.say("panel.none"), part(rect, 0, 26, 0, 24), 14, SOFT, PLAIN)
    for index, (unit, shot, note) in enumerate(shots[:_ROWS]):
        row = part(rect, 0, 26 + 24 * index, 0, 24)
        widgets.badge(c, *unit.id, (row.x + 9, row.centery), 17)
        used = c.text(c.say.word(unit.design.name), part(row, 24, 0, 84, 0), 14)
        odds = percent(float(shot.chance()))
        right = c.text(odds, part(row, -50, 0, 0, 0), 15, ink, HEAVY, "right")
        room, card = part(row, used + 30, 0, -right - 3, 0), shot.mount.card
        weapon = c.say.word(card.name)
        if c.fits(note or weapon, room.w, 12):
            c.text(note or weapon, room, 12, SOFT, PLAIN)
        else:
            c.picture(art.of(card, c.px(22)), (room.x + 12, room.centery))
        c.tip(row, f"{weapon} {note}".strip())
