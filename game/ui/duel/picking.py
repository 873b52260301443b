"""A relic user's pick: each way to read the three dice, and what it comes to."""

from game.duel import damage, odds, positions
from game.duel.checks import Check, Reading, check, swapped
from game.duel.commands import Pick
from game.duel.decisions import PickCall
from game.duel.events import Purpose
from game.duel.fighters import Fighter
from game.referee.decisions import Command
from game.referee.words import Phrase
from game.ui.duel import dice
from game.ui.duel.prompt import ListPrompt, PromptContext
from game.ui.kit import emblems
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, GAIN, INK, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel
from game.ui.table.places import PANEL
from game.ui.table.prompt import Speech

_COLUMNS = {"value": 70, "level": 66, "result": 246, "kept": 58}
_HEADINGS, _MOST_READINGS = 18, 6
_ROLLED = PANEL.head(46).right_end(114)


class PickPrompt(ListPrompt):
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
        if self._purpose is Purpose.HIT:
            return self._effect(reading)
        return (self._check(reading).level,)

    @property
    def on_sheet(self) -> tuple[Fighter, int | None]:
        shooting = self._exchange if self._purpose is Purpose.HIT else None
        return self.me, shooting.latest.fired.weapon if shooting else None

    def confirm(self) -> None:
        super().confirm()
        if self._secret:
            self.context.app.controls.park(self.context.app.canvas, _ROLLED.center)

    def label(self, option: Command) -> Phrase:
        assert isinstance(option, Pick)
        return Phrase("duel.do.pick", value=f"{option.value:02}")

    def buttons(self) -> list[Button]:
        main = super().buttons()[0]
        return [main._replace(label=self.say("duel.do.pick_secret")) if self._secret else main]

    def call(self) -> Speech:
        other = Phrase(f"side.{self.me.id.side.enemy}")
        key = "duel.call.pick_secret" if self._secret else "duel.call.pick"
        return None, Phrase(key, name=self.name(self.me), other=other)

    def _stakes(self, c: Canvas) -> str:
        if self._exchange is None:
            return ""
        if self._purpose is Purpose.ARMOUR:
            power, offset = self._exchange.powers
            key = "duel.pick.offset" if offset else "duel.pick.power"
            return c.say(key, n=power, offset=offset)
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
        if made.fumble:
            return c.say("duel.fumble"), DAMAGE
        effect, aim = self._effect(reading), self.state.aim(self._exchange.latest)
        power = aim.power_total(aim.power_check(reading.value)).total
        kind = "pierce" if effect.pierces else "hit" if effect.hit else "miss"
        words = c.say(f"duel.pick.{kind}", value=f"{swapped(reading.value):02}", n=power)
        return words, GAIN if effect.hit else SOFT

    def draw_panel(self, c: Canvas) -> None:
        room = open_panel(c, c.say(f"duel.roll.{self._purpose}"), self._stakes(c))
        assert self.me.relic_die is not None
        dice.pair(c, self.me.dice, _ROLLED.midleft, 35)
        dice.die(c, self.me.relic_die, dice.places(_ROLLED.midleft, 35)[2], 35, "gold")
        headings, readings = room.rows(_HEADINGS, REST)
        _, *places = headings.move(0, -2).columns(REST, *_COLUMNS.values())
        for place, name in zip(places, _COLUMNS, strict=True):
            c.text(c.say(f"duel.pick.head.{name}"), place, 12, SOFT, align="centre")
        for row, reading in readings.rows_for(self.me.readings, at_least=_MOST_READINGS, gap=2):
            self._draw_reading(c, row, reading)

    def _draw_reading(self, c: Canvas, row: Region, reading: Reading) -> None:
        made = self._check(reading)
        tip = c.say("duel.dramatic.tip") if made.dramatic else ""
        room = self.open_option(c, row, Pick(reading.value), tip)
        value, level, result, kept = room.columns(*_COLUMNS.values())
        dice.pair(c, divmod(reading.value, 10), value.trim(left=3).midleft, 33)
        c.number(made.level, level, 19, DAMAGE if made.fumble else INK)
        if made.dramatic:
            c.emblem(emblems.STAR, level.right_end(18).center, 17)
        words, ink = self._result(c, reading, made)
        c.text(words, result.inset(4, 0), 15, ink, align="centre")
        dice.die(c, reading.kept, kept.center, 33, "gold")
