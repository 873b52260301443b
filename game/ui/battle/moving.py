"""A move: point at a destination, click to pin it, and click again to go."""

from game.battle import prospects
from game.battle.commands import Dash, Manoeuvre, Stay
from game.battle.decisions import MoveCall
from game.battle.grid import Cell
from game.battle.shots import Shot
from game.battle.units import Unit
from game.battle.views import View
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.text.narration import cell_name
from game.ui.battle.forecast import percent
from game.ui.battle.prompt import BattlePrompt, PromptContext, corner_at, unit_at
from game.ui.board import marks, pieces
from game.ui.board.crowd import occupied
from game.ui.board.tags import Tag, draw_tags
from game.ui.kit import art, emblems, widgets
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
_HELP = 42
_SHOTS_LISTED, _LINE = 5, 24
_BADGE, _NAME, _CHANCE = 18, 84, 50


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

    def _next_unit(self) -> None:
        self._pick(next_of(self._units, self.unit))

    def call(self) -> Speech:
        key = "call.confirm_move" if self._pinned else "call.move"
        return Phrase("call.count", n=self.view.count), Phrase(key, name=self.unit.design.name)

    def _move_to(self, to: Cell) -> Manoeuvre | Dash | None:
        """A manoeuvre wherever one gets there, since it keeps the action."""
        if self._reach.manoeuvres & self.view.board.grid.bit(to):
            return Manoeuvre(self.unit.id.number, to)
        return Dash(self.unit.id.number, to) if to in self._reach.dashes else None

    def _corner(self, cell: Cell) -> Cell:
        place = self.unit.place
        return corner_at(cell, place.size, lambda at: at == place.cell or self._move_to(at))

    @property
    def _pointed(self) -> Manoeuvre | Dash | None:
        return self._move_to(self._corner(self.board.cursor)) if self.board.cursor else None

    @property
    def pointing(self) -> bool:
        return self._pointed is not None

    @property
    def _shown(self) -> Manoeuvre | Dash | None:
        return self._pointed or self._pinned

    def _after_moving(self) -> Unit:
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
        cells = grid.covered(self._reach.manoeuvres, place.size) | grid.under(place)
        marks.area(c, camera, grid, cells, GAIN, 0.27)
        for to, path in self._reach.dashes.items():
            if isinstance(self._move_to(to), Dash):
                dx, dy = (path[0][n] - place[n] for n in (0, 1))
                arrow = f'<g transform="matrix({dx} {dy} {-dy} {dx} 0 0)">{_DASH_ARROW}</g>'
                size = camera.cell * (0.5 if dx and dy else 0.7)
                c.emblem(arrow, camera.centre(place.at(to)), size)
        self.mark_others(c, self._units)
        if move := self._shown:
            dash = isinstance(move, Dash)
            path = self._reach.dashes[move.to] if dash else self._reach.manoeuvre_path(move.to)
            marks.path(c, camera, [place, *map(place.at, path)], _DASH if dash else GOLD)

    def draw_over(self, c: Canvas) -> None:
        there = self._after_moving()
        if self._pinned:
            marks.brackets(c, self.camera, self.unit.place.at(self._pinned.to))
        if self._shown:
            pieces.standee(c, self.camera, there, opacity=0.72)
        shots = prospects.targets(self.view, there)
        chances = {shot.target.id: percent(float(shot.chance())) for shot in shots}
        threats = {each.shot.attacker.id for each in prospects.threats(self.view, there)}
        tags = []
        for enemy in self.view.enemies:
            if words := ("！" if enemy.id in threats else "") + chances.get(enemy.id, ""):
                fill = GOLD if enemy.id in chances else _THREAT
                tags.append(Tag(enemy.place, words, colour=fill))
        draw_tags(c, self.camera, {there.place: None, **occupied(self.view)}, tags)

    def draw_panel(self, c: Canvas) -> None:
        move, there = self._shown, self._after_moving()
        kind = "staying" if move is None else "dash" if isinstance(move, Dash) else "manoeuvre"
        subject = f"{c.say.word(self.unit.design.name)} → {cell_name(there.place.cell)}"
        cover = c.say("board.cover", n=self.view.board.cover(there.place))
        room = open_panel(c, c.say(f"panel.{kind}"), subject, cover)
        advice, shots = room.rows(_HELP, REST, gap=4)
        words = c.say(f"panel.{kind}_help", mobility=self._reach.mobility, speed=self._reach.speed)
        c.paragraph(words, advice, 14, SOFT, middle=True)
        _draw_prospects(c, shots, self.view, there)


def _draw_prospects(c: Canvas, rect: Region, view: View, unit: Unit) -> None:
    left, rule, right = rect.columns(REST, 1, REST, gap=9.5)
    c.fill(rule.inset(0, 3), RULE)
    targets, threats = prospects.targets(view, unit), prospects.threats(view, unit)
    lines = _open_list(c, left, "targets", len(targets), BLUE)
    for line, shot in zip(lines, targets, strict=False):
        _draw_shot(c, line, shot.target, shot, BLUE)
    lines = _open_list(c, right, "threats", len(threats), DAMAGE)
    for line, (shot, after_moving) in zip(lines, threats, strict=False):
        note = c.say("panel.after_moving") if after_moving else ""
        _draw_shot(c, line, shot.attacker, shot, DAMAGE, note)


def _open_list(c: Canvas, rect: Region, name: str, count: int, ink: str) -> list[Region]:
    """Gives the lines below its heading."""
    heading, body = rect.rows(_LINE, REST, gap=2)
    more = f" (+{count - _SHOTS_LISTED})" if count > _SHOTS_LISTED else ""
    c.text(c.say(f"panel.{name}") + more, heading, 15, ink)
    c.tip(heading, c.say(f"tip.{name}"))
    if not count:
        c.text(c.say("panel.none"), body.head(_LINE), 14, SOFT, PLAIN)
    return body.rows(*[_LINE] * _SHOTS_LISTED)


def _draw_shot(c: Canvas, line: Region, enemy: Unit, shot: Shot, ink: str, note: str = "") -> None:
    badge, words = line.columns(_BADGE, REST, gap=6)
    widgets.badge(c, *enemy.id, badge.center, 17)
    left = c.text(c.say.word(enemy.design.name), words.left_end(_NAME), 14)
    chance = percent(float(shot.chance()))
    right = c.number(chance, words.right_end(_CHANCE), 15, ink, "right")
    between, weapon = words.trim(left=left + 6, right=right + 3), c.say.word(shot.mount.card.name)
    if c.fits(note or weapon, between.w, 12):
        c.text(note or weapon, between, 12, SOFT, PLAIN)
    else:
        c.picture(art.of(shot.mount.card, c.px(22)), between.left_end(_LINE).center)
    c.tip(line, f"{weapon} {note}".strip())
