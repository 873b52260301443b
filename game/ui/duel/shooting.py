"""The hands for an attack and an offset, each with its exact odds."""

from collections.abc import Mapping
from functools import partial

from game.duel import commands as cmd
from game.duel import damage, odds
from game.duel.decisions import AttackCall, OffsetCall
from game.duel.fighters import Fighter
from game.duel.shots import Aim
from game.referee.decisions import Command
from game.referee.sides import UnitId
from game.referee.words import Phrase
from game.text.duel import weapon_words
from game.ui.duel import pieces
from game.ui.duel.ladder import PORT, Ladder
from game.ui.duel.plates import draw_weapon
from game.ui.duel.prompt import OptionPrompt, PromptContext
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import CARD, DAMAGE, FADED, GAIN, GOLD, INK, PAPER, RULE, SIDE, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY, PLAIN
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel

_LOSSES = (0, 1, *damage.LOSSES, damage.EXPLOSION)


def percent(chance: float) -> str:
    """Never 0% or 100% for what is not certain."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


class _Armed(OptionPrompt):
    """What the two share: a row of weapons, a column of figures, and a chart of losses."""

    @property
    def weapon(self) -> int | None:
        return self.chosen.weapon if isinstance(self.chosen, cmd.Attack | cmd.Offset) else None

    @property
    def on_sheet(self) -> tuple[Fighter, int | None]:
        return self.me, self.weapon

    def with_weapon(self, index: int) -> Command:
        raise NotImplementedError

    def _take_up(self, index: int) -> None:
        if (option := self.with_weapon(index)) in self.options:
            self.tap(option)
        else:
            self.context.answer(option)  # For the referee to say why not.

    def draw_weapons(self, c: Canvas, rect: Region) -> None:
        places = columns(rect, max(len(self.me.weapons), 2), 5)
        for index, (place, weapon) in enumerate(zip(places, self.me.weapons, strict=False)):
            name, usable = c.say.word(weapon.name), self.with_weapon(index) in self.options
            tip = weapon_words(weapon, c.say)
            lit = c.hotspot(place, partial(self._take_up, index), str(index + 1), tip, name)
            if index == self.weapon:
                c.box(place, BoxStyle(GOLD, INK, 1.8, 6))
            else:
                fill = FADED if not usable else CARD if lit else PAPER
                c.box(place, BoxStyle(fill, SOFT if usable else RULE, 1.2, 6))
            widgets.keycap(c, str(index + 1), place.x + 5, place.centery)
            roomy = place.w > 130
            draw_weapon(c, self.me, index, (place.x + (43 if roomy else 68), place.centery), 30)
            if roomy:
                c.text(name, part(place, 61, 0, -3, 0), 14, INK if usable else SOFT)

    def draw_needs(self, c: Canvas, rect: Region, aim: Aim) -> None:
        terms = {"modifier": aim.modifier, "withdrawal": aim.withdrawal}
        less = (c.say(f"duel.odds.{name}", n=-value) for name, value in terms.items() if value)
        words = c.say("duel.odds.needs", n=aim.least_level, rank=aim.needed, more="".join(less))
        c.text(words, rect, 14)

    def draw_figures(
        self, c: Canvas, rect: Region, hit: float | None, more: dict[str, str]
    ) -> None:
        if hit is not None:
            c.text(c.say("duel.odds.hit"), part(rect, 0, 14, 50, 30), 14, SOFT)
            ink = SIDE[self.me.id.side]
            c.text(percent(hit), part(rect, 48, 0, 0, 52), 40, ink, HEAVY, "right")
        for row, (name, value) in zip(rows(part(rect, 0, 54, 0, 0), 4), more.items(), strict=False):
            used = c.text(value, row, 16, face=HEAVY, align="right")
            c.text(c.say(f"duel.odds.{name}"), part(row, 0, 0, -used - 4, 0), 13, SOFT)
            c.tip(row, c.say(f"duel.odds.{name}.tip"))
        c.fill(Region(rect.right + 9, rect.y + 4, 1, rect.h - 6), RULE)

    def draw_chart(
        self, c: Canvas, rect: Region, title: str, chances: Mapping[int, float], of: Fighter
    ) -> None:
        c.text(title, part(rect, 0, 2, 0, 20), 13, SOFT)
        chart, tallest = part(rect, 0, 42, 0, -20), max(chances.values())
        for place, loss in zip(columns(chart, len(_LOSSES), 3), _LOSSES, strict=True):
            fatal = loss >= of.durability
            if chance := chances.get(loss, 0):
                height = max(3, round(chart.h * chance / tallest))
                bar = Region(place.x + 2, place.bottom - height, place.w - 4, height)
                c.box(bar, BoxStyle(DAMAGE if fatal else "#3b8fd0" if loss else RULE, INK, 1.1, 3))
                above = Region(place.x - 2, bar.y - 18, place.w + 4, 16)
                c.text(percent(chance), above, 12, INK, PLAIN, "centre")
            label = c.say("duel.odds.blast") if loss == damage.EXPLOSION else str(loss)
            below = Region(place.x - 2, place.bottom + 2, place.w + 4, 18)
            c.text(label, below, 13, DAMAGE if fatal else INK, align="centre")
        c.rule(chart.x, chart.bottom, chart.w, SOFT)
        c.tip(rect, c.say("duel.odds.chart.tip"))


class AttackPrompt(_Armed):
    def __init__(self, context: PromptContext, decision: AttackCall) -> None:
        super().__init__(context, decision)
        self._attacks = [each for each in self.options if isinstance(each, cmd.Attack)]
        self._odds = {
            it: odds.attack_odds(self.me, it.weapon, self._enemy(it)) for it in self._attacks
        }
        self.chosen = max(
            self._attacks,
            key=lambda it: odds.mean_loss(self._odds[it].dealt, self._enemy(it).durability),
        )
        self._last = self.chosen

    def _enemy(self, attack: cmd.Attack) -> Fighter:
        return self.state.fighters[UnitId(self.me.id.side.enemy, attack.target)]

    @property
    def _attack(self) -> cmd.Attack:
        """A hint may have chosen to end the go instead."""
        return self.chosen if isinstance(self.chosen, cmd.Attack) else self._last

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
        numbers = sorted({each.target for each in self._attacks})
        after = numbers[(numbers.index(self._attack.target) + 1) % len(numbers)]
        self.chosen = self._at(after) or self.chosen

    def on_standee(self, fighter: Fighter) -> Action | None:
        attack = fighter.id.side is not self.me.id.side and self._at(fighter.id.number)
        return partial(self.tap, attack) if attack else None

    def call(self) -> tuple[Phrase | None, Phrase]:
        key = "duel.call.attack_again" if self.me.used else "duel.call.attack"
        return Phrase("duel.call.rank", n=self.me.rank), Phrase(key, name=self.name(self.me))

    def buttons(self) -> list[Button]:
        say = self.context.app.say
        ending, several = self.chosen == cmd.Pass(), len({it.target for it in self._attacks}) > 1
        fire, end = (partial(self.context.answer, it) for it in (self._attack, cmd.Pass()))
        return [
            Button(say("do.attack"), fire, "a" if ending else "return", main=not ending),
            Button(say("do.target"), self._next_target if several else None, "t"),
            Button(
                say("duel.do.end"),
                end,
                "return" if ending else "e",
                say("duel.do.end.tip"),
                ending,
            ),
        ]

    def draw_over(self, c: Canvas, ladder: Ladder) -> None:
        for attack, chances in self._odds.items():
            if attack.weapon == self._attack.weapon:
                body, aimed = ladder.body(self._enemy(attack)), attack == self.chosen
                if aimed:
                    c.emblem(pieces.SIGHT, body.center, ladder.size * 0.85)
                place = (body.centerx, max(body.y - 12, PORT.y + 16))
                widgets.tag(c, percent(chances.hit), place, INK, GOLD if aimed else CARD, 17)

    def draw_panel(self, c: Canvas) -> None:
        attack, target = self._attack, self._enemy(self._attack)
        chances, weapon = self._odds[attack], self.me.weapons[attack.weapon]
        answers = target.ready_for(self.me)
        note = c.say("duel.odds.may_offset" if answers else "duel.odds.cannot_offset")
        subject = f"{c.say.word(weapon.name)} → {self.name(target)}"
        room = open_panel(c, c.say("duel.tray.attack"), subject, note)
        self.draw_weapons(c, part(room, 0, 0, 0, 38))
        self.draw_needs(c, part(room, 0, 42, 0, 24), Aim.of(self.me, attack.weapon, target))
        figures = {
            "fumble": percent(chances.fumble),
            "dealt": f"{odds.mean_loss(chances.dealt, target.durability):.1f}",
            "destroys": percent(odds.chance_to_fall(chances.dealt, target.durability)),
            "rank_left": str(self.me.rank - 1),
        }
        self.draw_figures(c, part(room, 0, 68, 164, 0), chances.hit, figures)
        title = c.say("duel.odds.unanswered" if answers else "duel.odds.enemy_loss")
        self.draw_chart(c, part(room, 184, 68, 0, 0), title, chances.dealt, target)


class OffsetPrompt(_Armed):
    def __init__(self, context: PromptContext, decision: OffsetCall) -> None:
        super().__init__(context, decision)
        assert self.state.exchange is not None
        self._attacker = self.state.fighters[decision.attacker]
        self._power = self.state.exchange.attack.power
        self._odds = {
            weapon: odds.offset_odds(self.me, weapon, self._attacker, self._power)
            for weapon in (None, *self.me.ready_for(self._attacker))
        }
        self.chosen = cmd.Offset(min(self.me.ready_for(self._attacker), key=self._mean))

    def _mean(self, weapon: int | None) -> float:
        return odds.mean_loss(self._odds[weapon].taken, self.me.durability)

    def with_weapon(self, index: int) -> Command:
        return cmd.Offset(index)

    def call(self) -> tuple[Phrase | None, Phrase]:
        words = Phrase("duel.call.offset", name=self.name(self.me))
        return Phrase("duel.call.power", n=self._power), words

    def buttons(self) -> list[Button]:
        say = self.context.app.say
        bare = self.weapon is None
        take = partial(self.context.answer, cmd.Pass())
        return [
            Button(
                say("duel.do.offset"),
                None if bare else self.confirm,
                "" if bare else "return",
                main=not bare,
            ),
            Button(
                say("duel.do.no_offset"),
                take,
                "return" if bare else "e",
                say("duel.do.no_offset.tip"),
                bare,
            ),
        ]

    def draw_panel(self, c: Canvas) -> None:
        me, weapon = self.me, self.weapon
        chances = self._odds[weapon]
        note = c.say("duel.odds.go_over" if me.done else "duel.odds.go_ahead")
        subject = c.say("duel.odds.incoming", name=self.name(self._attacker), n=self._power)
        room = open_panel(c, c.say("duel.tray.offset"), subject, note)
        self.draw_weapons(c, part(room, 0, 0, 0, 38))
        figures = {
            "pierce": percent(chances.pierce),
            "fumble": percent(chances.fumble),
            "taken": f"{self._mean(weapon):.1f}",
            "falls": percent(odds.chance_to_fall(chances.taken, me.durability)),
        }
        self.draw_figures(
            c, part(room, 0, 68, 164, 0), None if weapon is None else chances.hit, figures
        )
        falls = percent(odds.chance_to_fall(self._odds[None].taken, me.durability))
        bare = c.say("duel.odds.bare", mean=f"{self._mean(None):.1f}", falls=falls)
        c.text(bare, part(room, 0, 42, 0, 24), 14, GAIN if weapon is None else INK)
        self.draw_chart(
            c, part(room, 184, 68, 0, 0), c.say("duel.odds.own_loss"), chances.taken, me
        )
