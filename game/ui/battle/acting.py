"""An action: attack, aim, fire at a cell, scan, evade or pass."""

from functools import cache, partial

from game.battle.blasts import splash_area
from game.battle.cell_shots import CellShot, cell_shots
from game.battle.commands import Attack, Evade, FireAtCell, Pass, Scan
from game.battle.decisions import ActionCall
from game.battle.forecast import Forecast
from game.battle.grid import Cell, Footprint
from game.battle.offers import Offer, offers
from game.battle.units import Unit
from game.referee.decisions import Command
from game.referee.dice import percent
from game.referee.words import Phrase
from game.text.narration import cell_name
from game.ui.battle import aiming, ranges, sheet
from game.ui.battle.cell_shots import CellShotPrompt
from game.ui.battle.forecast import draw_forecast
from game.ui.battle.odds import odds_tag, splash_tags
from game.ui.battle.prompt import BattlePrompt, PromptContext, unit_at
from game.ui.board import marks
from game.ui.board.crowd import occupied, standing
from game.ui.board.tags import Tag, draw_tags
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GOLD, INK, SIDE, mixed
from game.ui.kit.cycling import next_of
from game.ui.kit.focus import ARROWS
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel
from game.ui.table.prompt import Speech


class ActionPrompt(BattlePrompt):
    """A target is the place of an enemy to attack, or of a blip to scan."""

    unit: Unit

    def __init__(self, context: PromptContext, decision: ActionCall) -> None:
        super().__init__(context)
        self._decision, self._offers = decision, offers(decision, self.view)
        self._forecast = cache(
            lambda attack: Forecast(self.view.shot(attack), self.view.units.values())
        )
        self._pick(self._offers[0])

    def _pick(self, offer: Offer) -> None:
        unit = offer.unit
        self._offer, self.unit, self._seat = offer, unit, offer.seat
        self._chosen_weapon: int | None = None
        """None takes the best for each target."""
        self._aimed_at: str | None = None
        self._pinned = False
        self._cell_shots = [each for each in cell_shots(self.view.board, unit) if each.targets]
        self._at_cell: CellShotPrompt | None = None
        enemies = [each.shot.target.place for each in offer.shots]
        blips = sorted(self.view.scannable(unit), key=unit.place.distance)
        self._targets = list(dict.fromkeys(enemies + blips))
        best = offer.best
        self._chosen = best.shot.target.place if best else next(iter(blips), None)
        self.camera.show(self._chosen or unit.place)
        self.camera.show(unit.place)
        if self.board.by_keys:
            self.board.cursor = None

    def _target_at(self, cell: Cell | None) -> Footprint | None:
        places = [enemy.place for enemy in self.view.enemies] + list(self.view.blips)
        return next((place for place in places if cell and place.covers(cell)), None)

    @property
    def pointing(self) -> bool:
        return bool(self._at_cell or self._target_at(self.board.cursor))

    @property
    def _target(self) -> Footprint | None:
        pointed = None if self._aimed_at else self._target_at(self.board.cursor)
        return pointed or self._chosen

    @property
    def _command(self) -> Attack | Scan | None:
        if (place := self._target) is None:
            return None
        number, enemy = self.unit.id.number, unit_at(self.view, place.cell)
        if enemy is None:
            return Scan(number, self._seat, place.cell)
        return self._attack(enemy, self._aimed_at)

    def _attack(self, enemy: Unit, aimed_at: str | None = None) -> Attack | None:
        """With the chosen weapon, or the best. If none can fire, one shows why not."""
        best = (it.shot.mount_index for it in self._offer.shots if it.shot.target is enemy)
        others = sorted(self.unit.weapons, key=self.unit.fired.__contains__)
        weapon = next(best, next(iter(others), None))
        if weapon is None:
            return None
        weapon = weapon if self._chosen_weapon is None else self._chosen_weapon
        return Attack(self.unit.id.number, self._seat, weapon, enemy.id.number, aimed_at)

    @property
    def _weapon(self) -> int | None:
        command = self._command
        return command.weapon if isinstance(command, Attack) else self._chosen_weapon

    @property
    def _enemy(self) -> Unit | None:
        command = self._command
        return self.view.shot(command).target if isinstance(command, Attack) else None

    def call(self) -> Speech:
        if self._at_cell:
            return self._at_cell.call()
        pilots = self.unit.design.pilots
        key = "call.aim" if self._aimed_at else "call.act_pilot" if pilots[1:] else "call.act"
        words = Phrase(key, name=self.unit.design.name, pilot=pilots[self._seat].name)
        return Phrase("call.count", n=self.view.count), words

    def click(self, cell: Cell) -> None:
        there = unit_at(self.view, cell)
        called = [offer for offer in self._offers if offer.unit is there]
        if self._at_cell:
            self._at_cell.click(cell)
        elif called and there is not self.unit:
            self._pick(called[0])
        elif place := self._target_at(cell):
            if not (self._pinned and place == self._chosen):
                self._choose_target(place)
                self._pinned = True
            elif command := self._command:
                self.context.answer(command)
            else:
                self.context.refuse(Phrase("refusal.no_weapon"))

    def _choose_target(self, place: Footprint) -> None:
        self._aimed_at = self._aimed_at if place == self._chosen else None
        self._chosen, self._pinned = place, False
        self.camera.show(place)

    def _next_target(self) -> None:
        self._choose_target(next_of(self._targets, self._target))
        self.board.cursor = None

    def _next_pilot(self) -> None:
        self._pick(next_of(self._offers, self._offer))

    def _choose_weapon(self, weapon: int) -> None:
        self._chosen_weapon, self._at_cell = weapon, None

    def _fire_at_cell(self, shot: CellShot | None, cell: Cell | None = None) -> None:
        self._at_cell = CellShotPrompt(self.context, shot, self._seat, cell) if shot else None
        self._aimed_at = None

    def _next_weapon(self) -> None:
        self._chosen_weapon = next_of(self.unit.weapons, self._weapon)

    def _start_aiming(self, enemy: Unit) -> None:
        self._chosen, self._aimed_at = enemy.place, aiming.least_protected(enemy)

    def _aim_at(self, location: str) -> None:
        if location == self._aimed_at and (command := self._command):
            self.context.answer(command)
        self._aimed_at = location

    def press(self, key: str) -> bool:
        if not (self._aimed_at and key in ARROWS and (enemy := self._enemy)):
            return False
        self._aimed_at = aiming.next_location(enemy, self._aimed_at, *ARROWS[key])
        return True

    def suggest(self, command: Command) -> None:
        if isinstance(command, Attack | FireAtCell | Scan | Evade | Pass):
            pilot = command.unit, command.seat
            self._pick(next(it for it in self._offers if (it.unit.id.number, it.seat) == pilot))
            self._chosen = self.board.cursor = None
        if isinstance(command, Scan):
            self._chosen = self._target_at(command.blip)
        elif isinstance(command, FireAtCell):
            self._fire_at_cell(CellShot(self.view.board, self.unit, command.card), command.cell)
            self.camera.show(Footprint(*command.cell))
        elif isinstance(command, Attack):
            self._chosen = self.view.shot(command).target.place
            self._chosen_weapon, self._aimed_at = command.weapon, command.aimed_at

    def cancel(self) -> bool:
        was = bool(self._aimed_at or self._pinned or self._at_cell)
        self._aimed_at, self._pinned, self._at_cell = None, False, None
        return was

    @property
    def _refusal(self) -> Phrase | None:
        command = self._command
        return self._decision.refusal(command, self.view) if command else None

    def buttons(self) -> list[Button]:
        return self._at_cell.buttons() if self._at_cell else self._attack_buttons()

    def _cell_button(self) -> Button:
        """Takes each card that can be fired at a cell in turn, and then goes back to attacking."""
        shots: list[CellShot | None] = [*self._cell_shots, None]
        shot = next_of(shots, self._at_cell.shot if self._at_cell else None)
        card = shot and self.unit.design.mounts[shot.mount_index].card.name
        choose = partial(self._fire_at_cell, shot)
        return self.button("use" if shot else "unuse", choose, "c", card=card)

    def _attack_buttons(self) -> list[Button]:
        command, enemy, number = self._command, self._enemy, self.unit.id.number
        go = self.answering(command) if command and not self._refusal else None
        aim = partial(self._start_aiming, enemy) if enemy and go else None
        unaim = self.cancel if enemy else None
        evade = None if self.unit.evading else self.answering(Evade(number, self._seat))
        items = [
            self.button("scan" if isinstance(command, Scan) else "attack", go, "return", True),
            self.button("weapon", self._next_weapon if self.unit.weapons[1:] else None, "w"),
            self.button("target", self._next_target if self._targets else None, "tab"),
            self.button("unaim", unaim, "a") if self._aimed_at else self.button("aim", aim, "a"),
            self.button("evade", evade, "e", command is None),
            self.button("pass", self.answering(Pass(number, self._seat)), "p"),
        ]
        if self._offers[1:]:
            items.append(self.button("next_pilot", self._next_pilot, "n"))
        return items

    @property
    def _splashing(self) -> Forecast | None:
        command = self._command
        forecast = self._forecast(command) if isinstance(command, Attack) else None
        return (
            forecast
            if forecast and "splash" in forecast.shot.traits and not self._refusal
            else None
        )

    def draw_under(self, c: Canvas) -> None:
        if self._at_cell:
            self._at_cell.draw_under(c)
            return
        ready = [each for each in self.unit.weapons if each not in self.unit.fired]
        weapons = ready if self._weapon is None else [self._weapon]
        ranges.draw_range(c, self.camera, self.view.board, self.unit, weapons)
        if forecast := self._splashing:
            board = self.view.board
            area = splash_area(board, self.view.rules, forecast.shot.target)
            marks.area(c, self.camera, board.grid, area, DAMAGE, 0.3)
        self.mark_others(c, (offer.unit for offer in self._offers))
        if (place := self._target) and isinstance(self._command, Attack) and not self._refusal:
            # Beneath the pieces, so that it hides no bystander's number.
            camera, colour = self.camera, mixed(SIDE[self.unit.id.side], INK, 0.4)
            start, end = camera.centre(self.unit.place), camera.centre(place)
            marks.arrow(c, start, end, colour, camera.cell * 0.6)

    def draw_over(self, c: Canvas) -> None:
        if self._at_cell:
            self._at_cell.draw_over(c)
        else:
            self._draw_targets(c)
        if self._cell_shots:
            corner = self.camera.clearest_corner(220, 40, standing(self.view))
            widgets.button(c, corner, self._cell_button(), 16)

    def _draw_targets(self, c: Canvas) -> None:
        place, command = self._target, self._command
        attacks = (self._attack(enemy) for enemy in self.view.enemies if enemy.place != place)
        possible = (it for it in attacks if it and not self._decision.refusal(it, self.view))
        tags = [odds_tag(self._forecast(attack)) for attack in possible]
        if forecast := self._splashing:
            splashed = splash_tags(c, forecast)
            tags = [
                it for it in tags if all(it.place != each.place for each in splashed)
            ] + splashed
        if place and command:
            tags.append(self._mark_target(c, place, command))
        if (weapon := self._weapon) is not None:
            tags.append(Tag(self.unit.place, words=ranges.range_words(c, self.unit, weapon)))
        draw_tags(c, self.camera, occupied(self.view), tags)

    def _mark_target(self, c: Canvas, place: Footprint, command: Attack | Scan) -> Tag:
        camera = self.camera
        marks.brackets(c, camera, place, DAMAGE if self._pinned and place == self._chosen else GOLD)
        if why := self._refusal:
            return Tag(place, words=c.say.word(why), main=True)
        if isinstance(command, Scan):
            return Tag(place, words=c.say("do.scan"), main=True)
        forecast = self._forecast(command)
        words = c.say("board.distance", n=forecast.shot.distance)
        if better := self._offer.left_to.get(command.weapon):
            pilot = self.unit.design.pilots[better.shot.seat].name
            words = c.say("forecast.better_pilot", pilot=pilot)
        return odds_tag(forecast)._replace(words=words, main=True)

    @property
    def aiming(self) -> bool:
        return bool(self._aimed_at and self._enemy)

    def draw_sheet(self, c: Canvas) -> bool:
        types = self.context.app.library.types
        if self._aimed_at and (enemy := self._enemy):
            sheet.draw_sheet(c, self.view, enemy, types)
            aiming.draw_locations(c, enemy, self._aimed_at, self._aim_at)
            return True
        sheet.draw_sheet(c, self.view, self.unit, types)
        clicks = dict.fromkeys(self.unit.weapons, self._choose_weapon)
        picked = self._at_cell.shot.mount_index if self._at_cell else self._weapon
        sheet.draw_body(c, self.unit, sheet.BODY, None, picked, clicks)
        return True

    def draw_panel(self, c: Canvas) -> None:
        if self._at_cell:
            self._at_cell.draw_panel(c)
            return
        command, why = self._command, self._refusal
        if isinstance(command, Attack):
            c.reuse(
                draw_forecast, self._forecast(command), why, shows=(self._forecast(command), why)
            )
            return
        name = c.say.word(self.unit.design.name)
        if command:
            room = open_panel(c, c.say("do.scan"), f"{name} → {cell_name(command.blip)}")
            words = c.say.word(why) if why else c.say("panel.scan_help")
        else:
            room = open_panel(c, c.say("panel.action"), name)
            words = self._idle_words(c)
        c.paragraph(words, room.inset(10, 0), 18, DAMAGE if why else INK, middle=True)

    def _idle_words(self, c: Canvas) -> str:
        """With no target chosen, whether or not there is one to choose."""
        bonus, offer = self.view.rules.evade_bonus, self._offer
        if not self._targets:
            return c.say("panel.idle_help", n=bonus)
        words = c.say("forecast.choose_target")
        hurting = [each.shot.mount_index for each in offer.shots if each.harms and each.worth > 0]
        if hurting and not offer.best and hurting[0] not in offer.left_to:
            weapon = self.unit.design.mounts[hurting[0]].card
            words = c.say("forecast.kept", weapon=weapon.name) + words
        elif hurting and not offer.best:
            better = offer.left_to[hurting[0]]
            pilot, weapon = self.unit.design.pilots[better.shot.seat], better.shot.mount.card
            values = {"weapon": weapon.name, "pilot": pilot.name, "percent": percent(better.hurt)}
            words = c.say("forecast.left_to", **values) + words
        elif offer.shots and not hurting:
            words = c.say("forecast.harmless") + words
        return words if self.unit.evading else words + "\n" + c.say("forecast.evading", n=bonus)
