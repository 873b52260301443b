"""Before any attack: a form, the order of allies, approach and withdrawal, and their answers."""

from functools import partial

from game.duel import commands as cmd
from game.duel import decisions as d
from game.duel import positions
from game.duel.fighters import Fighter
from game.referee.decisions import Command
from game.referee.sides import UnitId
from game.referee.words import Phrase
from game.text.duel import weapon_words
from game.ui.duel import pieces
from game.ui.duel.prompt import ListPrompt, PromptContext
from game.ui.duel.rank_ladder import RankLadder
from game.ui.kit import art, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel
from game.ui.table.prompt import Speech

_FORM_FIGURE, _WEAPONS, _BASE = 104, 148, 34
_ORDINAL, _ALLY_FIGURE, _EARLIER = 28, 58, 140
_STANCE_NOTE, _STANCE_HELP, _ANSWER = 176, 38, 34


class FormPrompt(ListPrompt):
    def __init__(self, context: PromptContext, decision: d.Call) -> None:
        super().__init__(context, decision)
        self.chosen = cmd.TakeForm(self.me.form)

    def _transformed(self, option: Command) -> Fighter:
        assert isinstance(option, cmd.TakeForm)
        return self.me._replace(form=option.sheet)

    @property
    def on_sheet(self) -> tuple[Fighter, int | None]:
        return self._transformed(self.chosen), None

    def label(self, option: Command) -> Phrase:
        after = self._transformed(option)
        key = "duel.do.keep_form" if after.form == self.me.form else "duel.do.transform"
        return Phrase(key, form=after.sheet.name)

    def call(self) -> Speech:
        return None, Phrase("duel.call.form", name=self.name(self.me))

    def draw_panel(self, c: Canvas) -> None:
        room = open_panel(c, c.say("duel.phase.transformation"), self.name(self.me))
        for row, option in room.rows_for(self.options, gap=6):
            after = self._transformed(option)
            weapons = dict.fromkeys(after.sheet.weapons)
            tip = "\n\n".join(weapon_words(each, c.say) for each in weapons)
            _draw_form(c, self.open_option(c, row, option, tip), after)


def _draw_form(c: Canvas, rect: Region, fighter: Fighter) -> None:
    figure, about = rect.trim(right=10).columns(_FORM_FIGURE, REST, gap=6)
    heading, bases = about.inset(0, 6).equal_rows(2)
    title, weapons = heading.columns(REST, _WEAPONS, gap=2)
    pieces.figure(c, fighter, figure.center, min(rect.h + 6, 112))
    c.text(c.say.word(fighter.sheet.name), title, 19)
    for place, weapon in zip(weapons.equal_columns(4), fighter.sheet.weapons, strict=False):
        c.picture(art.icon(weapon.art, c.px(min(36, place.h))), place.center)
    draw_bases(c, bases, fighter)


def draw_bases(c: Canvas, rect: Region, fighter: Fighter) -> None:
    labels = {name: c.say(f"duel.rating.{name}") for name in ("position", "hit", "armour")}
    places = rect.columns(*shares(c.width(label, 13) + _BASE + 10 for label in labels.values()))
    for place, (name, label) in zip(places, labels.items(), strict=True):
        used = c.text(label, place.trim(right=_BASE), 13, SOFT)
        value = place.trim(left=used + 5).left_end(_BASE)
        c.number(getattr(fighter.sheet, name), value, 18, align="left")


class OrderPrompt(ListPrompt):
    @property
    def _numbers(self) -> tuple[int, ...]:
        assert isinstance(self.chosen, cmd.Arrange)
        return self.chosen.numbers

    def _move_up(self, at: int) -> None:
        numbers = list(self._numbers)
        numbers[at - 1 : at + 1] = numbers[at], numbers[at - 1]
        self.chosen = cmd.Arrange(tuple(numbers))

    def label(self, option: Command) -> Phrase:
        return Phrase("duel.do.arrange")

    def call(self) -> Speech:
        return None, Phrase("duel.call.order", side=Phrase(f"side.{self.me.id.side}"))

    def draw_panel(self, c: Canvas) -> None:
        room = open_panel(c, c.say("duel.panel.order"), c.say("duel.rank", n=self.me.rank))
        for at, (row, number) in enumerate(room.rows_for(self._numbers, at_least=3, gap=5)):
            ally = self.state.fighters[UnitId(self.me.id.side, number)]
            sizes = _ORDINAL, _ALLY_FIGURE, REST, _EARLIER
            ordinal, figure, name, earlier = row.inset(9, 0).columns(*sizes, gap=10)
            c.box(row, widgets.WELL)
            c.number(at + 1, ordinal, 22, SOFT)
            pieces.figure(c, ally, figure.center, row.h + 4)
            c.text(self.name(ally), name, 18)
            if at:
                item = Button(c.say("duel.do.earlier"), partial(self._move_up, at), str(at + 1))
                widgets.button(c, earlier.centred(height=33), item, 15)


class StancePrompt(ListPrompt):
    def _target(self, option: Command) -> Fighter | None:
        return self.enemy(option.target) if isinstance(option, cmd.Approach) else None

    def label(self, option: Command) -> Phrase:
        if target := self._target(option):
            return Phrase("duel.do.approach", name=self.name(target))
        return Phrase("duel.do.withdraw" if option == cmd.Withdraw() else "duel.do.hold")

    def _note(self, option: Command) -> tuple[str, str]:
        """The keys of what may stop it, and of what it does."""
        if target := self._target(option):
            refusable = positions.may_refuse(target, self.me)
            return "refusable" if refusable else "sure", "duel.do.approach.tip"
        if option == cmd.Withdraw():
            blockable = positions.blocker(self.state, self.me)
            return "blockable" if blockable else "unblockable", "duel.do.withdraw.tip"
        return "hold", "duel.do.hold.tip"

    def call(self) -> Speech:
        return None, Phrase("duel.call.stance", name=self.name(self.me))

    def buttons(self) -> list[Button]:
        allies = (each for each in self.state.in_order if each.id.side is self.me.id.side)
        holds = [cmd.Pass() for each in allies if each.stance is None]
        label, tip = self.say("duel.do.hold_all"), self.say("duel.do.hold_all.tip")
        all_hold = Button(label, partial(self.context.answer, *holds), "e", tip, role="decline")
        return [*super().buttons(), all_hold] if holds[1:] else super().buttons()

    def on_standee(self, fighter: Fighter) -> Action | None:
        option = next((it for it in self.options if self._target(it) is fighter), None)
        return partial(self.choose, option) if option else None

    def draw_over(self, c: Canvas, ladder: RankLadder) -> None:
        if target := self._target(self.chosen):
            ladder.draw_arrow(c, self.me, target)

    def draw_panel(self, c: Canvas) -> None:
        rank = c.say("duel.rank", n=self.me.rank)
        room = open_panel(c, c.say("duel.panel.stance"), self.name(self.me), rank)
        options, advice = room.rows(REST, _STANCE_HELP, gap=2)
        for row, option in options.rows_for(self.options, at_least=4, gap=3):
            words = self.open_option(c, row, option).trim(left=4, right=10)
            label, note = words.columns(REST, _STANCE_NOTE, gap=4)
            c.text(c.say.word(self.label(option)), label, 16)
            c.text(c.say(f"duel.note.{self._note(option)[0]}"), note, 13, SOFT, align="right")
        c.paragraph(c.say(self._note(self.chosen)[1]), advice.trim(left=2), 13, middle=True)


class AnswerPrompt(ListPrompt):
    """Yes or no: to an approach, to a withdrawal, or to leaving."""

    def __init__(self, context: PromptContext, decision: d.Call) -> None:
        super().__init__(context, decision)
        self._kind, other = "leave", self.me.id
        if isinstance(decision, d.RefusalCall):
            self._kind, other = "refuse", decision.approacher
        elif isinstance(decision, d.BlockCall):
            self._kind, other = "block", decision.withdrawer
        self._other = self.state.fighters[other]

    def _key(self, option: Command) -> str:
        return f"duel.answer.{self._kind}.{'no' if option == cmd.Pass() else 'yes'}"

    def label(self, option: Command) -> Phrase:
        return Phrase(self._key(option))

    def call(self) -> Speech:
        names = {"name": self.name(self.me), "other": self.name(self._other)}
        return None, Phrase(f"duel.call.{self._kind}", **names)

    def draw_panel(self, c: Canvas) -> None:
        room = open_panel(c, c.say(f"duel.answer.{self._kind}"), self.name(self._other))
        for row, option in room.rows_for(self.options, gap=8):
            words = self.open_option(c, row, option).trim(8, 8, 12, 4)
            label, meaning = words.rows(_ANSWER, REST, gap=4)
            c.text(c.say(self._key(option)), label, 20)
            c.paragraph(c.say(f"{self._key(option)}.tip"), meaning, 15, SOFT)
