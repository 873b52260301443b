"""An attack and an offset, each with its exact odds."""

from abc import abstractmethod
from functools import partial

from game.duel import commands as cmd
from game.duel import odds
from game.duel.decisions import AttackCall, OffsetCall
from game.duel.fighters import Fighter
from game.duel.shots import Aim
from game.referee.decisions import Command
from game.referee.dice import percent
from game.referee.words import Phrase
from game.text.duel import weapon_words
from game.ui.duel import pieces
from game.ui.duel.forecast import draw_chart, draw_figures
from game.ui.duel.plates import draw_weapon
from game.ui.duel.prompt import OptionPrompt, PromptContext
from game.ui.duel.rank_ladder import PORT, RankLadder
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, FADED, GAIN, GOLD, INK, PAPER, RULE, SOFT
from game.ui.kit.cycling import next_of
from game.ui.kit.layout import REST, Region
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel
from game.ui.table.prompt import Speech

_WEAPONS, _SUMMARY, _FIGURES = 38, 24, 164
_KEY, _ICON, _ICON_ALONE, _WIDE_ENOUGH_TO_NAME = 25, 36, 86, 130


class _WeaponPrompt(OptionPrompt):
    """What the two share: a row of weapons, above the odds with the chosen one."""

    @property
    def weapon(self) -> int | None:
        return self.chosen.weapon if isinstance(self.chosen, cmd.Attack | cmd.Offset) else None

    @property
    def on_sheet(self) -> tuple[Fighter, int | None]:
        return self.me, self.weapon

    @abstractmethod
    def with_weapon(self, index: int) -> Command: ...

    def _choose_weapon(self, index: int) -> None:
        if (option := self.with_weapon(index)) in self.options:
            self.choose(option)
        else:
            self.context.answer(option)  # For the referee to say why not.

    def pass_button(self, name: str) -> Button:
        """It takes over Enter when a hint has chosen to pass."""
        label, tip, main = self.say(name), self.say(f"{name}.tip"), self.weapon is None
        give = partial(self.context.answer, cmd.Pass())
        return Button(label, give, "return" if main else "e", tip, main, "decline")

    def open_odds(self, c: Canvas, room: Region) -> tuple[Region, Region, Region]:
        """Draws the weapons. Gives the room for a line of words, the figures and the chart."""
        weapons, summary, forecast = room.rows(_WEAPONS, _SUMMARY, REST, gap=3)
        figures, rule, chart = forecast.columns(_FIGURES, 1, REST, gap=9.5)
        for place, index in weapons.columns_for(range(len(self.me.weapons)), at_least=2, gap=5):
            self._draw_weapon(c, place, index)
        c.fill(rule.inset(0, 3), RULE)
        return summary, figures, chart

    def _draw_weapon(self, c: Canvas, rect: Region, index: int) -> None:
        weapon, usable = self.me.weapons[index], self.with_weapon(index) in self.options
        key, name, tip = str(index + 1), c.say.word(weapon.name), weapon_words(weapon, c.say)
        lit = c.hotspot(rect, partial(self._choose_weapon, index), key, tip, name)
        if index == self.weapon:
            c.box(rect, BoxStyle(GOLD, INK, 1.8, 6))
        else:
            fill = FADED if not usable else CARD if lit else PAPER
            c.box(rect, BoxStyle(fill, SOFT if usable else RULE, 1.2, 6))
        named = rect.w > _WIDE_ENOUGH_TO_NAME
        keycap, icon, words = rect.columns(_KEY, _ICON if named else _ICON_ALONE, REST)
        widgets.keycap(c, key, *keycap.trim(left=5).midleft)
        draw_weapon(c, self.me, index, icon.center, 30)
        if named:
            c.text(name, words.trim(right=3), 14, INK if usable else SOFT)


class AttackPrompt(_WeaponPrompt):
    def __init__(self, context: PromptContext, decision: AttackCall) -> None:
        super().__init__(context, decision)
        self._attacks = [each for each in self.options if isinstance(each, cmd.Attack)]
        self._odds = {
            it: odds.attack_odds(self.me, it.weapon, self.enemy(it.target)) for it in self._attacks
        }
        self._targets = sorted({each.target for each in self._attacks})
        self._default = max(self._attacks, key=self._mean_loss)
        self.chosen = self._default

    def _mean_loss(self, attack: cmd.Attack) -> float:
        return odds.mean_loss(self._odds[attack].dealt, self.enemy(attack.target).durability)

    @property
    def _attack(self) -> cmd.Attack:
        """A hint may have chosen to end the go instead."""
        return self.chosen if isinstance(self.chosen, cmd.Attack) else self._default

    def with_weapon(self, index: int) -> Command:
        """At the same target if it reaches, and else at one that it does."""
        same = cmd.Attack(index, self._attack.target)
        others = (each for each in self._attacks if each.weapon == index)
        return same if same in self._attacks else next(others, same)

    def _at(self, number: int) -> cmd.Attack | None:
        """With the same weapon if it reaches, and else with one that does."""
        those = [each for each in self._attacks if each.target == number]
        return max(those, key=lambda each: each.weapon == self._attack.weapon, default=None)

    def _next_target(self) -> None:
        self.chosen = self._at(next_of(self._targets, self._attack.target)) or self.chosen

    def on_standee(self, fighter: Fighter) -> Action | None:
        attack = fighter.id.side is not self.me.id.side and self._at(fighter.id.number)
        return partial(self.choose, attack) if attack else None

    def call(self) -> Speech:
        key = "duel.call.attack_again" if self.me.used else "duel.call.attack"
        return Phrase("duel.call.rank", n=self.me.rank), Phrase(key, name=self.name(self.me))

    def buttons(self) -> list[Button]:
        fire, main = partial(self.context.answer, self._attack), self.weapon is not None
        return [
            Button(
                self.say("do.attack"), fire, "return" if main else "a", main=main, role="confirm"
            ),
            Button(self.say("do.target"), self._next_target if self._targets[1:] else None, "t"),
            self.pass_button("duel.do.end"),
        ]

    def draw_over(self, c: Canvas, ladder: RankLadder) -> None:
        for attack, chances in self._odds.items():
            if attack.weapon == self._attack.weapon:
                body, aimed = ladder.body(self.enemy(attack.target)), attack == self.chosen
                if aimed:
                    c.emblem(pieces.CROSSHAIRS, body.center, ladder.size * 0.85)
                place = (body.centerx, max(body.y - 12, PORT.y + 16))
                widgets.tag(c, percent(chances.hit), place, INK, GOLD if aimed else CARD, 17)

    def draw_panel(self, c: Canvas) -> None:
        attack, target = self._attack, self.enemy(self._attack.target)
        chances, weapon = self._odds[attack], self.me.weapons[attack.weapon]
        may_offset = target.ready_for(self.me)
        note = c.say("duel.odds.may_offset" if may_offset else "duel.odds.cannot_offset")
        subject = f"{c.say.word(weapon.name)} → {self.name(target)}"
        room = open_panel(c, c.say("duel.tray.attack"), subject, note)
        summary, figures, chart = self.open_odds(c, room)
        c.text(_needs(c, Aim.of(self.me, attack.weapon, target)), summary, 14)
        values = {
            "fumble": percent(chances.fumble),
            "dealt": f"{self._mean_loss(attack):.1f}",
            "destroys": percent(odds.chance_to_fall(chances.dealt, target.durability)),
            "rank_left": str(self.me.rank - 1),
        }
        draw_figures(c, figures, self.me.id.side, chances.hit, values)
        title = c.say("duel.odds.unanswered" if may_offset else "duel.odds.enemy_loss")
        draw_chart(c, chart, title, chances.dealt, target.durability)


def _needs(c: Canvas, aim: Aim) -> str:
    terms = {"modifier": aim.modifier, "withdrawal": aim.withdrawal}
    more = "".join(c.say(f"duel.odds.{name}", n=-value) for name, value in terms.items() if value)
    return c.say("duel.odds.needs", n=aim.least_level, rank=aim.needed, more=more)


class OffsetPrompt(_WeaponPrompt):
    def __init__(self, context: PromptContext, decision: OffsetCall) -> None:
        super().__init__(context, decision)
        assert self.state.exchange is not None
        self._attacker = self.state.fighters[decision.attacker]
        self._power = self.state.exchange.attack.power
        ready = self.me.ready_for(self._attacker)
        self._odds = {
            weapon: odds.offset_odds(self.me, weapon, self._attacker, self._power)
            for weapon in (None, *ready)
        }
        self.chosen = cmd.Offset(min(ready, key=self._mean_loss))

    def _mean_loss(self, weapon: int | None) -> float:
        return odds.mean_loss(self._odds[weapon].taken, self.me.durability)

    def with_weapon(self, index: int) -> Command:
        return cmd.Offset(index)

    def call(self) -> Speech:
        words = Phrase("duel.call.offset", name=self.name(self.me))
        return Phrase("duel.call.power", n=self._power), words

    def buttons(self) -> list[Button]:
        offset = Button(self.say("duel.do.offset"), None, role="confirm")
        if self.weapon is not None:
            offset = Button(offset.label, self.confirm, "return", main=True, role="confirm")
        return [offset, self.pass_button("duel.do.no_offset")]

    def draw_panel(self, c: Canvas) -> None:
        me, weapon, chances = self.me, self.weapon, self._odds[self.weapon]
        note = c.say("duel.odds.go_over" if me.done else "duel.odds.go_ahead")
        subject = c.say("duel.odds.incoming", name=self.name(self._attacker), n=self._power)
        room = open_panel(c, c.say("duel.tray.offset"), subject, note)
        summary, figures, chart = self.open_odds(c, room)
        values = {
            "pierce": percent(chances.pierce),
            "fumble": percent(chances.fumble),
            "taken": f"{self._mean_loss(weapon):.1f}",
            "falls": percent(odds.chance_to_fall(chances.taken, me.durability)),
        }
        draw_figures(c, figures, me.id.side, None if weapon is None else chances.hit, values)
        falls = percent(odds.chance_to_fall(self._odds[None].taken, me.durability))
        without = c.say("duel.odds.bare", mean=f"{self._mean_loss(None):.1f}", falls=falls)
        c.text(without, summary, 14, GAIN if weapon is None else INK)
        draw_chart(c, chart, c.say("duel.odds.own_loss"), chances.taken, me.durability)
