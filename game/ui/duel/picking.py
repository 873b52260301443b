"""The hands for dice: a relic user's pick, and the faces of real ones."""

from functools import partial

from game.duel import damage, odds, positions
from game.duel.checks import Check, Reading, check, swapped
from game.duel.commands import Pick
from game.duel.decisions import PickCall, TenSided
from game.duel.events import Purpose
from game.duel.fighters import Fighter
from game.referee.decisions import Command, Faces
from game.referee.words import Phrase
from game.ui.duel import dice
from game.ui.duel.prompt import DuelPrompt, OptionPrompt, PromptContext
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GAIN, GOLD, INK, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.typeset import HEAVY
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel
from game.ui.table.places import PANEL
from game.ui.table.tray import draw_tray

_COLUMNS = (32, 70, 66, 246, 58)


class PickPrompt(OptionPrompt):
    def __init__(self, context: PromptContext, decision: PickCall) -> None:
        super().__init__(context, decision)
        self._purpose, self._exchange = decision.purpose, self.state.exchange
        to_pick = (f for f in self.state.enemies(self.me.id) if f.pilot.relic_user and not f.picked)
        self._secret = context.shared and self._purpose is Purpose.POSITION and any(to_pick)
        best = max(self.me.readings, key=lambda it: (self._merit(it), -(it.kept or 0)))
        self.chosen = Pick(best.value)

    def _check(self, reading: Reading) -> Check:
        me = self.me
        if self._exchange and self._purpose is Purpose.HIT:
            return self.state.aim(self._exchange.latest).hit_check(reading)
        rating = me.armour_rating if self._exchange else me.position_rating
        return check(rating, reading, me.durability)

    def _effect(self, reading: Reading) -> odds.Effect:
        assert self._exchange is not None
        against = self._exchange.attack.power if self._exchange.offset else None
        return odds.effect_by_value(self.state.aim(self._exchange.latest), against)[reading.value]

    def _merit(self, reading: Reading) -> tuple[int, ...]:
        """The one that is chosen at first is the one that the odds took for granted."""
        return (
            self._effect(reading) if self._purpose is Purpose.HIT else (self._check(reading).level,)
        )

    @property
    def on_sheet(self) -> tuple[Fighter, int | None]:
        shooting = self._exchange if self._purpose is Purpose.HIT else None
        return self.me, shooting.latest.fired.weapon if shooting else None

    def tap(self, option: Command) -> None:
        if not self._secret:
            super().tap(option)
            return
        # Only the button gives it, so that neither pointer nor focus is left on the pick.
        self.chosen, self.context.app.controls.focus = option, None

    def label(self, option: Command) -> Phrase:
        assert isinstance(option, Pick)
        return Phrase("duel.do.pick", value=f"{option.value:02}")

    def buttons(self) -> list[Button]:
        say = self.context.app.say
        main = super().buttons()[0]
        return [main._replace(label=say("duel.do.pick_secret")) if self._secret else main]

    def call(self) -> tuple[Phrase | None, Phrase]:
        other = Phrase(f"side.{self.me.id.side.enemy}")
        key = "duel.call.pick_secret" if self._secret else "duel.call.pick"
        return None, Phrase(key, name=self.name(self.me), other=other)

    def _context(self, c: Canvas) -> str:
        if self._exchange is None:
            return ""
        if self._purpose is Purpose.ARMOUR:
            power, offset = self._exchange.powers
            return c.say(
                "duel.pick.offset" if offset else "duel.pick.power", n=power, offset=offset
            )
        needs = max(self.state.aim(self._exchange.latest).least_level, 0)
        if self._exchange.offset:
            return c.say("duel.pick.against", n=needs, power=self._exchange.attack.power)
        return c.say("duel.tray.needs", n=needs)

    def _result(self, c: Canvas, reading: Reading, made: Check) -> tuple[str, str]:
        """What it comes to, and the ink for that."""
        if self._exchange is None:
            digit = positions.digit(self.state, self.me.id.side, made.value)
            key = "duel.pick.rank_fumble" if made.fumble else "duel.pick.rank"
            return c.say(key, n=made.level, digit=digit), DAMAGE if made.fumble else INK
        if self._purpose is Purpose.ARMOUR:
            loss = damage.loss(*self._exchange.powers, made.level)
            falls = loss >= self.me.durability
            key = "duel.pick.falls" if falls else "duel.pick.loss"
            return c.say(key, n=loss), DAMAGE if falls else INK if loss > 1 else GAIN
        effect, aim = self._effect(reading), self.state.aim(self._exchange.latest)
        power = aim.power_total(aim.power_check(reading.value)).total
        kind = "pierce" if effect.pierces else "hit" if effect.hit else "miss"
        words = c.say(f"duel.pick.{kind}", value=f"{swapped(reading.value):02}", n=power)
        return (
            (c.say("duel.fumble"), DAMAGE) if made.fumble else (words, GAIN if effect.hit else SOFT)
        )

    def draw_panel(self, c: Canvas) -> None:
        room = open_panel(c, c.say(f"duel.roll.{self._purpose}"), self._context(c))
        assert self.me.relic_die is not None
        held = dice.places((PANEL.right - 114, PANEL.y + 23), 35)
        dice.pair(c, self.me.dice, (PANEL.right - 114, PANEL.y + 23), 35)
        dice.die(c, self.me.relic_die, held[2], 35, "gold")
        heads = columns(part(room, 0, 0, 0, 18).move(0, -2), _COLUMNS)
        for place, name in zip(heads[1:], ("value", "level", "result", "kept"), strict=True):
            c.text(c.say(f"duel.pick.head.{name}"), place, 12, SOFT, align="centre")
        places = rows(part(room, 0, 18, 0, 0), 6, 2)
        for number, (row, reading) in enumerate(zip(places, self.me.readings, strict=False), 1):
            self._draw_reading(c, row, reading, number)

    def _draw_reading(self, c: Canvas, row: Region, reading: Reading, number: int) -> None:
        made = self._check(reading)
        tip = c.say("duel.dramatic.tip") if made.dramatic else ""
        self.draw_option(c, row, Pick(reading.value), number, tip)
        _, value, level, result, kept = columns(row, _COLUMNS)
        dice.pair(c, divmod(reading.value, 10), (value.x + 3, row.centery), 33)
        c.text(str(made.level), level, 19, DAMAGE if made.fumble else INK, HEAVY, "centre")
        if made.dramatic:
            c.emblem(emblems.STAR, (level.right - 9, row.centery - 1), 17)
        words, ink = self._result(c, reading, made)
        c.text(words, result.inflate(-8, 0), 15, ink, align="centre")
        dice.die(c, reading.kept, kept.center, 33, "gold")


class RollPrompt(DuelPrompt):
    def __init__(self, context: PromptContext, decision: TenSided) -> None:
        super().__init__(context, decision)
        self._decision = decision
        self._faces: list[int] = []

    def call(self) -> tuple[Phrase | None, Phrase]:
        key = "duel.call.roll" if self._decision.dice > 1 else "duel.call.roll_one"
        return None, Phrase(key, name=self.name(self.me))

    def buttons(self) -> list[Button]:
        say = self.context.app.say
        full = len(self._faces) == self._decision.dice
        done = partial(self.context.answer, Faces(tuple(self._faces))) if full else None
        return [
            Button(say("do.faces"), done, "return", main=True),
            Button(say("do.clear"), self._faces.clear if self._faces else None, "delete"),
        ]

    def draw_panel(self, c: Canvas) -> None:
        draw_tray(c)
        room, decision = PANEL.inflate(-52, -44), self._decision
        title = f"{self.name(self.me)}　{c.say(f'duel.roll.{decision.purpose}')}"
        c.text(title, part(room, 0, 0, 0, 28), 18, GOLD)
        if decision.dice > 1:
            dice.pair(c, self._faces, (room.centerx - 107, room.y + 104), 110)
        else:
            dice.die(c, next(iter(self._faces), None), (room.centerx, room.y + 104), 110, "gold")
        full = len(self._faces) == decision.dice
        for place, face in zip(
            columns(part(room, 0, -54, 0, -6), 10, 5), decision.faces, strict=True
        ):
            enter = None if full else partial(self._faces.append, face)
            widgets.button(c, place, Button(str(face), enter), 21)
            if enter:
                c.shortcut(str(face), enter)
