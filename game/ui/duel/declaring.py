"""The hands for a form, the order of allies, approach and withdrawal, and their answers."""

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
from game.ui.duel.ladder import Ladder
from game.ui.duel.prompt import OptionPrompt, PromptContext
from game.ui.kit import art, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.typeset import HEAVY, PLAIN
from game.ui.kit.widgets import Button
from game.ui.table.panel import open_panel


class FormPrompt(OptionPrompt):
    def __init__(self, context: PromptContext, decision: d.Call) -> None:
        super().__init__(context, decision)
        self.chosen = cmd.TakeForm(self.me.form)

    def _as(self, option: Command) -> Fighter:
        assert isinstance(option, cmd.TakeForm)
        return self.me._replace(form=option.sheet)

    @property
    def on_sheet(self) -> tuple[Fighter, int | None]:
        return self._as(self.chosen), None

    def label(self, option: Command) -> Phrase:
        after = self._as(option)
        key = "duel.do.keep_form" if after.form == self.me.form else "duel.do.transform"
        return Phrase(key, form=after.sheet.name)

    def call(self) -> tuple[Phrase | None, Phrase]:
        return None, Phrase("duel.call.form", name=self.name(self.me))

    def draw_panel(self, c: Canvas) -> None:
        room = open_panel(c, c.say("duel.phase.transformation"), self.name(self.me))
        places = rows(room, len(self.options), 6)
        for number, (row, option) in enumerate(zip(places, self.options, strict=True), 1):
            after = self._as(option)
            sheet = after.sheet
            tip = "\n\n".join(weapon_words(each, c.say) for each in dict.fromkeys(sheet.weapons))
            self.draw_option(c, row, option, number, tip)
            pieces.figure(c, after, (row.x + 84, row.centery), min(row.h + 6, 112))
            above, below = rows(part(row, 142, 6, -10, -6), 2)
            c.text(c.say.word(sheet.name), part(above, 0, 0, -150, 0), 19)
            for place, weapon in zip(
                columns(part(above, -148, 0, 0, 0), 4), sheet.weapons, strict=False
            ):
                c.picture(art.icon(weapon.art, c.px(min(36, above.h))), place.center)
            draw_bases(c, below, after)


def draw_bases(c: Canvas, rect: Region, fighter: Fighter) -> None:
    names = ("position", "hit", "armour")
    labels = [c.say(f"duel.rating.{name}") for name in names]
    places = columns(rect, [c.width(label, 13) + 44 for label in labels])
    for place, name, label in zip(places, names, labels, strict=True):
        used = c.text(label, part(place, 0, 0, -34, 0), 13, SOFT)
        c.text(str(getattr(fighter.sheet, name)), part(place, used + 5, 0, 34, 0), 18, face=HEAVY)


class OrderPrompt(OptionPrompt):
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

    def call(self) -> tuple[Phrase | None, Phrase]:
        return None, Phrase("duel.call.order", side=Phrase(f"side.{self.me.id.side}"))

    def draw_panel(self, c: Canvas) -> None:
        room = open_panel(c, c.say("duel.panel.order"), c.say("duel.rank", n=self.me.rank))
        places = rows(room, max(len(self._numbers), 3), 5)
        for at, (row, number) in enumerate(zip(places, self._numbers, strict=False)):
            ally = self.state.fighters[UnitId(self.me.id.side, number)]
            c.box(row, widgets.WELL)
            c.text(str(at + 1), part(row, 8, 0, 30, 0), 22, SOFT, HEAVY, "centre")
            pieces.figure(c, ally, (row.x + 76, row.centery), row.h + 4)
            c.text(self.name(ally), part(row, 116, 0, -160, 0), 18)
            if at:
                item = Button(c.say("duel.do.earlier"), partial(self._move_up, at), str(at + 1))
                widgets.button(c, Region(row.right - 150, row.centery - 18, 140, 33), item, 15)


class StancePrompt(OptionPrompt):
    def _target(self, option: Command) -> Fighter | None:
        if not isinstance(option, cmd.Approach):
            return None
        return self.state.fighters[UnitId(self.me.id.side.enemy, option.target)]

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

    def call(self) -> tuple[Phrase | None, Phrase]:
        return None, Phrase("duel.call.stance", name=self.name(self.me))

    def on_standee(self, fighter: Fighter) -> Action | None:
        option = next((it for it in self.options if self._target(it) is fighter), None)
        return partial(self.tap, option) if option else None

    def draw_over(self, c: Canvas, ladder: Ladder) -> None:
        if target := self._target(self.chosen):
            ladder.draw_arrow(c, self.me, target)

    def draw_panel(self, c: Canvas) -> None:
        rank = c.say("duel.rank", n=self.me.rank)
        room = open_panel(c, c.say("duel.panel.stance"), self.name(self.me), rank)
        places = rows(part(room, 0, 0, 0, -40), max(len(self.options), 4), 3)
        for number, (row, option) in enumerate(zip(places, self.options, strict=False), 1):
            self.draw_option(c, row, option, number)
            c.text(c.say.word(self.label(option)), part(row, 36, 0, -190, 0), 16)
            note = c.say(f"duel.note.{self._note(option)[0]}")
            c.text(note, part(row, -186, 0, -10, 0), 13, SOFT, align="right")
        c.paragraph(c.say(self._note(self.chosen)[1]), part(room, 2, -38, 0, 0), 13, middle=True)


class AnswerPrompt(OptionPrompt):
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

    def call(self) -> tuple[Phrase | None, Phrase]:
        names = {"name": self.name(self.me), "other": self.name(self._other)}
        return None, Phrase(f"duel.call.{self._kind}", **names)

    def draw_panel(self, c: Canvas) -> None:
        room = open_panel(c, c.say(f"duel.answer.{self._kind}"), self.name(self._other))
        for number, (row, option) in enumerate(zip(rows(room, 2, 8), self.options, strict=True), 1):
            self.draw_option(c, row, option, number)
            c.text(c.say(self._key(option)), part(row, 40, 8, -10, 34), 20)
            words = c.say(f"{self._key(option)}.tip")
            c.paragraph(words, part(row, 40, 46, -12, -4), 15, SOFT, PLAIN)
