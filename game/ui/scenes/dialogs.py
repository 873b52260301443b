"""Small sheets over a scene: a question, a menu, a name to type, a list of problems."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame.event import Event

from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import LEADING, Action, Canvas
from game.ui.kit.layout import Region
from game.ui.kit.text_field import TextField
from game.ui.kit.widgets import BUTTON, Button
from game.ui.scene import Scene

MIDDLE = (800, 440)
TITLE, GAP = 74, 14
BACK_WIDTH, PAGER_WIDTH = 200, 200
NAME_FIELD, MENU_ITEM = 48, 54


class Dialog(Scene):
    floats = True

    def then(self, action: Action) -> Action:
        """Closes the dialog first."""

        def both() -> None:
            self.app.pop()
            action()

        return both

    def draw_sheet(self, c: Canvas, title: Phrase, width: float, height: float) -> Region:
        """Gives the room below the title."""
        sheet = Region.around(MIDDLE, width, height)
        widgets.sheet(c, sheet, c.say.word(title))
        return sheet.trim(28, TITLE, 28, 24)

    def draw_buttons(self, c: Canvas, room: Region, *more: Button, each: float = 300) -> None:
        """Along the foot of the room: the way back at the left, and any pager at the right."""
        widgets.button_row(c, room.foot(BUTTON), [self.back_button(), *more], each)
        self.pages.draw(c, room.foot(BUTTON - 2).right_end(PAGER_WIDTH))


class QuestionDialog(Dialog):
    def __init__(self, app: App, title: Phrase, words: Phrase, yes: Phrase, action: Action) -> None:
        super().__init__(app)
        self._title, self._words, self._yes, self._action = title, words, yes, action

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, self._title, 640, 270)
        c.paragraph(c.say.word(self._words), room.trim(bottom=BUTTON + GAP), 18)
        yes = Button(c.say.word(self._yes), self.then(self._action), "return", main=True)
        self.draw_buttons(c, room, yes)


class MenuDialog(Dialog):
    def __init__(self, app: App, title: Phrase, items: Callable[[], Sequence[Button]]) -> None:
        super().__init__(app)
        self._title, self._items = title, items

    def draw(self, c: Canvas) -> None:
        items = [self.back_button()._replace(main=True)]
        items += (i._replace(action=i.action and self.then(i.action)) for i in self._items())
        room = self.draw_sheet(c, self._title, 520, TITLE + GAP + MENU_ITEM * len(items))
        for place, item in room.rows_for(items, gap=11):
            widgets.button(c, place, item)


class NameDialog(Dialog):
    types = True

    def __init__(
        self, app: App, title: Phrase, text: str, longest: int, done: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._title, self._done, self.field = title, done, TextField(text, longest)

    def handle(self, event: Event) -> bool:
        return self.field.handle(event)

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, self._title, 640, 220)
        self.field.draw(c, room.trim(top=4).head(NAME_FIELD))
        self.draw_ok(c, room)

    def draw_ok(self, c: Canvas, room: Region) -> None:
        name = self.field.text.strip()
        done = self.then(partial(self._done, name)) if name else None
        self.draw_buttons(c, room, Button(c.say("ui.ok"), done, "return", main=True))


class TextDialog(Dialog):
    """Paragraphs to read, a page at a time."""

    LINES, SIZE = 26, 16

    def __init__(
        self, app: App, title: Phrase, paragraphs: Callable[[], Sequence[str]], *buttons: Button
    ) -> None:
        super().__init__(app, per_page=self.LINES)
        self._title, self._paragraphs, self._buttons = title, paragraphs, buttons

    def draw(self, c: Canvas) -> None:
        lines = [line for each in self._paragraphs() for line in c.lines(each, 924, self.SIZE)]
        step = self.SIZE * LEADING
        room = self.draw_sheet(c, self._title, 980, 160 + step * min(len(lines), self.LINES))
        rows = room.trim(right=-8).rows(*[step] * self.LINES)  # Wider, so that none wraps again.
        for row, line in zip(rows, self.pages.of(lines), strict=False):
            c.paragraph(line, row, self.SIZE)
        self.draw_buttons(c, room, *self._buttons, each=BACK_WIDTH)
        c.shortcut("return", self.back)


def ask(app: App, title: Phrase, words: Phrase, action: Action, yes: Phrase | None = None) -> None:
    """Without `yes`, the button that agrees repeats the title."""
    app.push(QuestionDialog(app, title, words, yes or title, action))


def ask_to_delete(app: App, path: Path, delete: Action, title: str = "saves.delete") -> None:
    """`delete` may raise `OSError`."""

    def attempt() -> None:
        try:
            delete()
        except OSError as error:
            app.notify(Phrase("saves.not_deleted", detail=error.strerror))

    words = Phrase("saves.delete.words", file=path.name)
    ask(app, Phrase(title), words, attempt, Phrase("saves.delete"))
