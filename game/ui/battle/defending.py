"""The defender's choice: guard, sacrifice, or take the hit, each with its exact result."""

from functools import partial

from game.battle.cards import UNIT_NUMBERS
from game.battle.commands import Defend
from game.battle.defence import DefenceResult
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.text.cards import equipment_facts
from game.text.sums import spelt
from game.ui.battle import dice_tray, sheet
from game.ui.battle.cards import draw_card
from game.ui.battle.prompt import BattlePrompt, PromptContext
from game.ui.kit import art, emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, GAIN, GOLD, INK, PAPER, RULE, SIDE, SOFT
from game.ui.kit.layout import Region, around, columns, part
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import BOLD, HEAVY
from game.ui.kit.widgets import Button, Pages

TRAY, PAGE = Region(52, 186, 390, 566), Region(466, 104, 520, 728)
OPTIONS, FOOT = Region(1024, 104, 558, 728), Region(1024, 852, 558, 36)
_GUARD_HEIGHT, _TAKE_HEIGHT, _GAP = 164, 140, 18


class DefencePrompt(BattlePrompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context)
        self._hit = hit = self.view.hit
        self.unit = self._target = hit.target
        self.looking = False
        """At the board, with the choice put aside."""
        self.tray = TRAY
        # A guard before a sacrifice saves nothing more, and a worse location saves less.
        guards: dict[int | None, DefenceResult] = {}
        for result in sorted(hit.results, key=lambda each: each.loss):
            if result.choice.sacrifice is None:
                guards.setdefault(result.choice.guard, result)
        self._take, self._guards = guards.pop(None), list(guards.values())
        self._sacrifices = [it for it in hit.results if it.cards_lost and it.choice.guard is None]
        self._pages = Pages(4)
        self._chosen = min([self._take, *self._guards], key=lambda each: each.loss)
        if self._chosen.durability == 0:  # One careless Enter must not cost a unit.
            self._chosen = min(
                self._sacrifices[: self._pages.size] or [self._chosen], key=self._price
            )
        self._pinned = False

    def _price(self, result: DefenceResult) -> int:
        return sum(self._target.design.mounts[each].card.cost for each in result.cards_lost)

    def call(self) -> tuple[Phrase | None, Phrase]:
        side = Phrase(f"side.{self._target.id.side}")
        return Phrase("call.hit"), Phrase("call.defend", side=side, n=self._hit.damage)

    def _choose(self, result: DefenceResult) -> None:
        if result is self._chosen and self._pinned:
            self._confirm()
        self._chosen, self._pinned = result, True

    def _next_guard(self) -> None:
        if self._chosen is self._guards[0]:
            self._guards.append(self._guards.pop(0))
        self._chosen, self._pinned = self._guards[0], False

    def _confirm(self) -> None:
        self.context.answer(self._chosen.choice)

    def _look(self) -> None:
        self.looking = not self.looking

    def suggest(self, command: Command) -> None:
        assert isinstance(command, Defend)
        if command.sacrifice is not None:
            at = [each.choice.sacrifice for each in self._sacrifices].index(command.sacrifice)
            self._chosen, self._pages.page = self._sacrifices[at], at // self._pages.size
        else:
            self._guards.sort(key=lambda each: each.choice.guard != command.guard)
            self._chosen = self._take if command.guard is None else self._guards[0]
        self._pinned = False

    def cancel(self) -> bool:
        was, self.looking = self.looking, False
        return was

    def buttons(self) -> list[Button]:
        if self.looking:
            return [self.button("stop_looking", self._look, "tab", True)]
        choice, mounts = self._chosen.choice, self._target.design.mounts
        card = choice.guard if choice.sacrifice is None else choice.sacrifice
        name = "take" if card is None else "guard" if choice.sacrifice is None else "sacrifice"
        values = {} if card is None else {"card": mounts[card].card.name}
        go = self.button(name, self._confirm, "return", main=True, **values)
        return [self.button("look", self._look, "tab"), go]

    def draw_panel(self, c: Canvas) -> None:
        if attack := dice_tray.last_attack(self.view):
            dice_tray.draw_attack(c, self.view, attack)

    def draw(self, c: Canvas, call: str, words: str) -> None:
        """Over the whole table."""
        if attack := dice_tray.last_attack(self.view):
            dice_tray.draw_attack(c, self.view, attack, self.tray)
        self._draw_page(c)
        c.box(photo := Region(1078, 10, 72, 72), BoxStyle("#bcd8e0", INK, 1.5, 6))
        widgets.referee(c, photo.center, 70)
        widgets.bubble(c, speech := Region(1166, 16, 422, 58), call, words, speech.midleft, 18)
        y = OPTIONS.y
        if self._guards:
            self._draw_guard(c, part(OPTIONS, 0, 0, 0, _GUARD_HEIGHT))
            y += _GUARD_HEIGHT + _GAP
        if self._sacrifices:
            height = OPTIONS.h - _GUARD_HEIGHT - _TAKE_HEIGHT - 2 * _GAP
            self._draw_sacrifices(c, Region(OPTIONS.x, y, OPTIONS.w, height))
            y += height + _GAP
        take = Region(OPTIONS.x, y, OPTIONS.w, _TAKE_HEIGHT)
        self._draw_option(c, take, self._take, "x", c.say("do.take"))
        c.paragraph(
            self._consequences(c, self._take), part(take, 18, 50, -96, 44), 15, SOFT, middle=True
        )
        widgets.button_row(c, FOOT, self.buttons())

    def _draw_page(self, c: Canvas) -> None:
        unit, body = self._target, self._target.design.frame.sheet
        widgets.sheet(c, PAGE)
        frame = unit.design.frame
        c.picture(
            art.figure_of(frame, unit.id.side, c.px(122)),
            (PAGE.x + 68, PAGE.y + 66),
        )
        sheet.draw_name(c, unit, part(PAGE, 130, 24, -16, 36))
        self._draw_durability(c, part(PAGE, 130, 72, -20, 34), None)
        c.rule(PAGE.x + 14, PAGE.y + 124, PAGE.w - 28, INK, 2)
        struck, rect = self._chosen.choice.location, part(PAGE, 20, 138, -20, -70)
        fills = dict.fromkeys(body.neighbourhoods[struck], GOLD) | {struck: DAMAGE}
        by_card = {it.choice.sacrifice: it for it in self._sacrifices}
        pick = {card: lambda n: self._choose(by_card[n]) for card in by_card if card is not None}
        sheet.draw_body(c, unit, rect, fills, self._chosen.choice.sacrifice, pick)
        squares = sheet.squares(body, rect)
        around_it = squares[struck].unionall([squares[id] for id in fills])
        c.box(around_it.inflate(10, 10), BoxStyle(None, DAMAGE, 2.5, 9))
        bare = all(mount.location != struck for mount in unit.design.mounts)
        centre = squares[struck].move(0, 10).center if bare else squares[struck].move(0, 8).midtop
        c.emblem(emblems.burst(GOLD, INK), centre, 78 if bare else 54)
        c.text(str(self._hit.damage), around(centre, 36, 30), 22, face=HEAVY, align="centre")
        key = "defence.either" if self._hit.locations[1:] else "defence.neighbourhood"
        c.paragraph(c.say(key), part(PAGE, 20, -58, -20, -8), 15, face=BOLD, middle=True)

    def _draw_durability(self, c: Canvas, rect: Region, result: DefenceResult | None) -> None:
        unit = self._target
        x = c.text(c.say("number.durability"), part(rect, 0, 0, 76, 0), 14, SOFT) + 8
        x += c.text(str(unit.durability), part(rect, x, 0, 44, 0), 20, face=HEAVY) + 6
        left = result.durability if result else unit.durability
        if result:
            x += c.text("→", part(rect, x, 0, 20, 0), 15, SOFT) + 6
            c.text(str(left), part(rect, x, 0, 44, 0), 20, DAMAGE if result.loss else GAIN, HEAVY)
        boxes = part(rect, 200 if result else x + 6, 0, 0, 0)
        widgets.pips(
            c, boxes, left, unit.design.frame.durability, SIDE[unit.id.side], unit.durability - left
        )

    def _draw_paper(
        self, c: Canvas, rect: Region, result: DefenceResult, picked: bool, lit: bool
    ) -> None:
        if picked:
            c.box(rect.inflate(12, 12), BoxStyle(GOLD, INK, 1.8, 10, depth=4))
        c.box(rect, widgets.PANEL._replace(fill=CARD if picked or lit else PAPER, shadow=0))
        c.text(c.say("defence.loss"), part(rect, -90, 10, -18, 18), 13, SOFT, align="right")
        ink = DAMAGE if result.loss else GAIN
        c.text(str(result.loss), part(rect, -90, 32, -18, 46), 40, ink, HEAVY, "right")
        self._draw_durability(c, part(rect, 18, -42, -18, 34), result)

    def _draw_option(
        self, c: Canvas, rect: Region, result: DefenceResult, key: str, title: str
    ) -> None:
        lit = c.hotspot(rect, partial(self._choose, result), key, label=title)
        self._draw_paper(c, rect, result, result is self._chosen, lit)
        widgets.keycap(c, key, rect.x + 18, rect.y + 31)
        c.text(title, part(rect, 52, 12, -190, 36), 23)

    def _draw_guard(self, c: Canvas, rect: Region) -> None:
        result = self._guards[0]
        card = self._target.design.mounts[result.choice.guard or 0].card
        self._draw_option(c, rect, result, "g", c.say("do.guard", card=card.name))
        c.picture(art.of(card, c.px(56)), (rect.x + 44, rect.y + 86))
        words = f"{spelt(result.penetration, c.say)} = {result.penetration.total}"
        c.text(words, part(rect, 82, 54, -96, 24), 16)
        notes = c.say("defence.guard_note") + self._consequences(c, result)
        c.paragraph(notes, part(rect, 82, 79, -18, 42), 14, SOFT)
        if self._guards[1:]:
            widgets.button(
                c, part(rect, -186, 16, 110, 28), self.button("shield", self._next_guard, "w"), 14
            )

    def _draw_sacrifices(self, c: Canvas, rect: Region) -> None:
        self._draw_paper(c, rect, self._sacrifices[0], False, False)
        c.text(c.say("defence.sacrifice"), part(rect, 18, 12, -96, 36), 23)
        c.text(c.say("defence.sacrifice_note"), part(rect, 18, 50, -236, 24), 14, SOFT)
        places = columns(part(rect, 18, 92, -18, 176), self._pages.size, 10)
        shown = zip(places, self._pages.of(self._sacrifices), strict=False)
        for number, (place, result) in enumerate(shown, 1):
            mount = self._target.design.mounts[result.cards_lost[0]]
            tip = "\n".join(equipment_facts(mount.card, c.say))
            lit = c.hotspot(
                place, partial(self._choose, result), str(number), tip, c.say.word(mount.card.name)
            )
            draw_card(c, place.move(0, -4 if lit else 0), mount.card, result is self._chosen)
            below = Region(place.x, place.bottom + 10, place.w, 22)
            used = widgets.keycap(c, str(number), below.x + 6, below.centery)
            location = self._target.design.frame.sheet.by_id[mount.location].name
            c.text(c.say.word(location), part(below, used + 12, 0, 0, 0), 14)
            words = Region(place.x - 4, below.bottom + 3, place.w + 8, 40)
            c.paragraph(self._cost_of(c, result), words, 13, DAMAGE, BOLD, "centre")
        self._pages.draw(c, part(rect, -226, 48, 130, 28))
        c.rule(rect.x + 18, rect.bottom - 44, rect.w - 36, RULE)

    def _cost_of(self, c: Canvas, result: DefenceResult) -> str:
        """What is most missed after a sacrifice."""
        unit, card = self._target, self._target.design.mounts[result.cards_lost[0]].card
        after = unit._replace(lost=unit.lost.union(result.cards_lost))
        if result.cards_lost[1:]:
            return c.say("defence.carried", n=len(result.cards_lost) - 1)
        if card.weapon:
            return c.say(
                "defence.weapons_left" if after.weapons else "defence.unarmed", n=len(after.weapons)
            )
        if card.guard or card.armour:
            return c.say("defence.no_guard" if card.guard else "defence.no_armour")
        for name in UNIT_NUMBERS:
            was, now = (getattr(self.view.numbers(each), name).total for each in (unit, after))
            if now < was:
                return f"{c.say(f'number.{name}')} {was} → {now}"
        return c.say.word(tuple(equipment_facts(card, c.say)[:1]))

    def _consequences(self, c: Canvas, result: DefenceResult) -> str:
        unit, pilots = self._target, self._target.design.pilots
        if result.durability == 0:
            notes = [c.say("defence.lose" if unit.design.leader else "defence.destroyed")]
            dead = tuple(pilots[seat].name for seat in result.deaths)
            return "".join(notes + ([c.say("defence.deaths", pilots=dead)] if dead else []))
        penalty = unit._replace(durability=result.durability).damage_penalty
        notes = [c.say("defence.penalty", n=penalty)] if penalty != unit.damage_penalty else []
        if result.knock_outs:
            out = tuple(pilots[each.seat].name for each in result.knock_outs)
            notes.append(
                c.say(
                    "defence.out", pilots=out, until=max(each.until for each in result.knock_outs)
                )
            )
        return "".join(notes) or (c.say("defence.no_more") if result is self._take else "")
