"""An action: attack, aim, scan, evade or pass."""

from functools import partial

from game.battle.commands import Attack, Evade, Pass, Scan
from game.battle.decisions import ActionCall
from game.battle.defence import armour, neighbours, shields
from game.battle.grid import Cell, Footprint
from game.battle.sight import cells_in_sight
from game.battle.units import Unit
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.text.narration import cell_name
from game.ui.battle import prospects, sheet
from game.ui.battle.forecast import draw_forecast, percent
from game.ui.battle.panel import draw_points
from game.ui.battle.prompt import BattlePrompt, PromptContext, unit_at
from game.ui.board import marks
from game.ui.kit import art, emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, GAIN, GOLD, INK, SIDE, mixed
from game.ui.kit.focus import ARROWS
from game.ui.kit.layout import columns, part
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel


class ActionPrompt(BattlePrompt):
    unit: Unit

    def __init__(self, context: PromptContext, decision: ActionCall) -> None:
        super().__init__(context)
        self._decision, self._pilots = decision, decision.pilots(self.view)
        armed = (p for p in self._pilots if any(decision.attacks(self.view, *p)))
        scanning = (p for p in self._pilots if self.view.scannable(p[0]))
        self._pick(*(next(armed, None) or next(scanning, self._pilots[0])))

    def _pick(self, unit: Unit, seat: int) -> None:
        self.unit, self._seat = unit, seat
        self._weapon: int | None = None
        """None takes the best for each target."""
        self._aim: str | None = None
        self._pinned = False
        attacks = self._decision.attacks(self.view, unit, seat)
        shots = sorted(map(self.view.shot, attacks), key=prospects.worth, reverse=True)
        blips = sorted(self.view.scannable(unit), key=unit.place.distance)
        self._subjects = list(dict.fromkeys([shot.target.place for shot in shots] + blips))
        self._chosen = next(iter(self._subjects), None)
        self.camera.show(self._chosen or unit.place)
        self.camera.show(unit.place)
        if self.board.by_keys:
            self.board.cursor = None

    def _subject_at(self, cell: Cell | None) -> Footprint | None:
        places = [enemy.place for enemy in self.view.enemies] + list(self.view.blips)
        return next((place for place in places if cell and place.covers(cell)), None)

    @property
    def pointing(self) -> bool:
        return self._subject_at(self.board.cursor) is not None

    @property
    def _subject(self) -> Footprint | None:
        return self._chosen if self._aim else self._subject_at(self.board.cursor) or self._chosen

    @property
    def _command(self) -> Attack | Scan | None:
        if (place := self._subject) is None:
            return None
        number, target = self.unit.id.number, unit_at(self.view, place.cell)
        if target is None:
            return Scan(number, self._seat, place.cell)
        weapons = self.unit.weapons if self._weapon is None else [self._weapon]
        attacks = (Attack(number, self._seat, w, target.id.number, self._aim) for w in weapons)
        return max(attacks, key=self._worth, default=None)

    def _worth(self, attack: Attack) -> tuple[object, ...]:
        return attack.weapon not in self.unit.fired, *prospects.worth(self.view.shot(attack))

    def call(self) -> tuple[Phrase | None, Phrase]:
        pilots = self.unit.design.pilots
        key = "call.aim" if self._aim else "call.act_pilot" if pilots[1:] else "call.act"
        words = Phrase(key, name=self.unit.design.name, pilot=pilots[self._seat].name)
        return Phrase("call.count", n=self.view.count), words

    def click(self, cell: Cell) -> None:
        there = unit_at(self.view, cell)
        called = [pilot for pilot in self._pilots if pilot[0] is there]
        if called and there is not self.unit:
            self._pick(*called[0])
        elif place := self._subject_at(cell):
            if not (self._pinned and place == self._chosen):
                self._choose(place)
                self._pinned = True
            elif command := self._command:
                self.context.answer(command)
            else:
                self.context.refuse(Phrase("refusal.no_weapon"))

    def _choose(self, place: Footprint) -> None:
        self._aim = self._aim if place == self._chosen else None
        self._chosen, self._pinned = place, False
        self.camera.show(place)

    def _next_subject(self) -> None:
        at = self._subjects.index(self._subject) if self._subject in self._subjects else -1
        self.board.cursor = None
        self._choose(self._subjects[(at + 1) % len(self._subjects)])

    def _next_pilot(self) -> None:
        at = self._pilots.index((self.unit, self._seat))
        self._pick(*self._pilots[(at + 1) % len(self._pilots)])

    def _arm(self, weapon: int) -> None:
        self._weapon = weapon

    def _next_weapon(self) -> None:
        weapons, now = self.unit.weapons, getattr(self._command, "weapon", self._weapon)
        self._arm(weapons[(weapons.index(now) + 1) % len(weapons) if now in weapons else 0])

    def _start_aiming(self, target: Unit) -> None:
        def protection(id: str) -> tuple[int, int, int]:
            return len(neighbours(target, id)), len(shields(target, id)), armour(target, id)

        self._chosen, self._aim = target.place, min(target.design.frame.sheet.by_id, key=protection)

    def _aim_at(self, location: str) -> None:
        if location == self._aim and (command := self._command):
            self.context.answer(command)
        self._aim = location

    def press(self, key: str) -> bool:
        if not (self._aim and key in ARROWS and isinstance(attack := self._command, Attack)):
            return False
        body, (dx, dy) = self.view.shot(attack).target.design.frame.sheet, ARROWS[key]
        here = body.by_id[self._aim]
        ahead = [
            it
            for it in body.locations
            if (it.column - here.column) * dx + (it.row - here.row) * dy > 0
        ]
        self._aim = min(
            ahead,
            key=lambda it: abs(it.column - here.column) + abs(it.row - here.row),
            default=here,
        ).id
        return True

    def suggest(self, command: Command) -> None:
        if isinstance(command, Attack | Scan | Evade | Pass):
            self._pick(self.view.squad[command.unit], command.seat)
            self.board.cursor = None
        if isinstance(command, Evade | Pass):
            self._chosen = None
        elif isinstance(command, Scan):
            self._chosen = self._subject_at(command.blip)
        elif isinstance(command, Attack):
            self._chosen = self.view.shot(command).target.place
            self._weapon, self._aim = command.weapon, command.aimed_at

    def cancel(self) -> bool:
        was = bool(self._aim or self._pinned)
        self._aim, self._pinned = None, False
        return was

    def buttons(self) -> list[Button]:
        command, answer, number = self._command, self.context.answer, self.unit.id.number
        go = (
            partial(answer, command)
            if command and not self._decision.refusal(command, self.view)
            else None
        )
        aim = None
        if isinstance(command, Attack):
            target = self.view.shot(command).target
            aim = self.cancel if self._aim else partial(self._start_aiming, target) if go else None
        evade = None if self.unit.evading else partial(answer, Evade(number, self._seat))
        items = [
            self.button("scan" if isinstance(command, Scan) else "attack", go, "return", True),
            self.button("weapon", self._next_weapon if self.unit.weapons[1:] else None, "w"),
            self.button("target", self._next_subject if self._subjects else None, "tab"),
            self.button("unaim" if self._aim else "aim", aim, "a"),
            self.button("evade", evade, "e", command is None),
            self.button("pass", partial(answer, Pass(number, self._seat)), "p"),
        ]
        return items + (
            [self.button("next_pilot", self._next_pilot, "n")] if self._pilots[1:] else []
        )

    def draw_under(self, c: Canvas) -> None:
        command, board, place = self._command, self.view.board, self.unit.place
        mount = command.weapon if isinstance(command, Attack) else self._weapon
        if mount is not None and (weapon := self.unit.design.mounts[mount].card.weapon):
            grid, under = board.grid, board.grid.under(place)
            band = grid.within(under, weapon.max_range)
            if weapon.min_range > 1:
                band &= ~grid.within(under, weapon.min_range - 1)
            if not weapon.indirect:
                band &= cells_in_sight(board, place, weapon.max_range)
            marks.area(c, self.camera, grid, band, "#e0a018", 0.16)
        for unit, _ in self._pilots:
            if unit is not self.unit:
                marks.brackets(c, self.camera, unit.place, CARD)

    def draw_over(self, c: Canvas) -> None:
        camera, place, command = self.camera, self._subject, self._command
        for shot in prospects.targets(
            self.view, self.unit._replace(to_act=frozenset({self._seat}))
        ):
            if shot.target.place != place and shot.chance():
                marks.label(c, camera, shot.target.place, percent(float(shot.chance())), CARD)
        if place is None or command is None:
            return
        why = self._decision.refusal(command, self.view)
        marks.brackets(c, camera, place, DAMAGE if self._pinned and place == self._chosen else GOLD)
        if why:
            marks.callout(c, camera, place, c.say.word(why))
        elif isinstance(command, Attack):
            shot, colour = self.view.shot(command), mixed(SIDE[self.unit.id.side], INK, 0.4)
            marks.arrow(
                c, camera.centre(self.unit.place), camera.centre(place), colour, camera.cell * 0.6
            )
            words = c.say("board.distance", n=shot.distance)
            marks.callout(c, camera, place, words, percent(float(shot.chance())))
        else:
            marks.callout(c, camera, place, c.say("do.scan"))

    def draw_sheet(self, c: Canvas) -> bool:
        command, types = self._command, self.context.app.library.types
        if self._aim and isinstance(command, Attack):
            target = self.view.shot(command).target
            sheet.draw_sheet(c, self.view, target, types)
            self._draw_aims(c, target)
            return True
        if unit_at(self.view, self.board.cursor) not in (None, self.unit):
            return False
        sheet.draw_sheet(c, self.view, self.unit, types)
        picked = command.weapon if isinstance(command, Attack) else self._weapon
        sheet.draw_body(
            c, self.unit, sheet.BODY, None, picked, dict.fromkeys(self.unit.weapons, self._arm)
        )
        return True

    def _draw_aims(self, c: Canvas, target: Unit) -> None:
        body, mounts = target.design.frame.sheet, target.design.mounts
        for id, square in sheet.squares(body, sheet.BODY).items():
            cards, guards = neighbours(target, id), shields(target, id)
            names = [
                tuple(mounts[n].card.name for n in them) or c.say("panel.none")
                for them in (guards, cards)
            ]
            tip = c.say("tip.aim", guards=names[0], cards=names[1], armour=armour(target, id))
            lit = c.hotspot(square, partial(self._aim_at, id), tip=tip, label=id)
            sheet.draw_square(
                c, body, id, square, GOLD if id == self._aim else CARD if lit else None
            )
            room = part(square, 4, 20, -4, -3)
            if not cards:
                c.text(c.say("sheet.open"), room, 14, GAIN, align="centre")
            for place, card in zip(columns(room, max(len(cards), 3)), cards, strict=False):
                if card in guards:
                    c.emblem(emblems.SHIELD, place.center, min(place.w + 6, 32))
                it = mounts[card].card
                c.picture(art.of(it, c.px(min(place.w + 2, 24))), place.center)

    def draw_panel(self, c: Canvas) -> None:
        command = self._command
        why = self._decision.refusal(command, self.view) if command else None
        if isinstance(command, Attack):
            draw_forecast(c, self.view.shot(command), why)
            return
        name = c.say.word(self.unit.design.name)
        if command:
            room = open_panel(c, c.say("do.scan"), f"{name} → {cell_name(command.blip)}")
            words = c.say.word(why) if why else c.say("panel.scan_help")
        else:
            room = open_panel(c, c.say("panel.action"), name)
            words = c.say("panel.idle_help", n=self.view.rules.evade_bonus)
        c.paragraph(words, part(room, 10, 0, -10, -34), 18, DAMAGE if why else INK, middle=True)
        draw_points(c, self.view, part(room, 0, -30, 0, 0))
