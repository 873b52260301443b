"""Small sheets laid over a scene: a question, a menu, a name to type, a list of problems."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame.event import Event

from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import LEADING, Action, Canvas, Point
from game.ui.kit.layout import Region, around, part, rows
from game.ui.kit.text_field import TextField
from game.ui.kit.widgets import Button, Pages
from game.ui.scene import Scene

MIDDLE = (800, 440)


class Dialog(Scene):
    floats = True

    def then(self, action: Action) -> Action:
        """Puts the sheet away first."""

        def both() -> None:
            self.app.pop()
            action()

        return both

    def lay(self, c: Canvas, title: Phrase, width: float, height: float) -> Region:
        """Gives the room below the title."""
        rect = around(MIDDLE, width, height)
        widgets.sheet(c, rect, c.say.word(title))
        return part(rect, 28, 74, -28, -24)


class QuestionDialog(Dialog):
    def __init__(self, app: App, title: Phrase, words: Phrase, yes: Phrase, action: Action) -> None:
        super().__init__(app)
        self._title, self._words, self._yes, self._action = title, words, yes, action

    def draw(self, c: Canvas) -> None:
        room = self.lay(c, self._title, 640, 270)
        c.paragraph(c.say.word(self._words), part(room, 0, 0, 0, -54), 18)
        yes = Button(c.say.word(self._yes), self.then(self._action), "return", main=True)
        widgets.button_row(c, part(room, 0, -40, 0, 0), [self.back_button(), yes])


class MenuDialog(Dialog):
    def __init__(self, app: App, title: Phrase, items: Callable[[], Sequence[Button]]) -> None:
        super().__init__(app)
        self._title, self._items = title, items

    def draw(self, c: Canvas) -> None:
        items = [self.back_button()._replace(main=True)]
        items += (i._replace(action=i.action and self.then(i.action)) for i in self._items())
        room = self.lay(c, self._title, 520, 88 + 54 * len(items))
        for place, item in zip(rows(room, len(items), 11), items, strict=True):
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
        room, name = self.lay(c, self._title, 640, 220), self.field.text.strip()
        self.field.draw(c, part(room, 0, 4, 0, 48))
        done = self.then(partial(self._done, name)) if name else None
        items = [self.back_button(), Button(c.say("ui.ok"), done, "return", main=True)]
        widgets.button_row(c, part(room, 0, -40, 0, 0), items)


class TextDialog(Dialog):
    """Paragraphs to read, a page at a time."""

    LINES, SIZE = 26, 16

    def __init__(self, app: App, title: Phrase, paragraphs: Callable[[], Sequence[str]]) -> None:
        super().__init__(app)
        self._title, self._paragraphs, self.pages = title, paragraphs, Pages(self.LINES)

    def scroll(self, at: Point, by: int) -> None:
        self.pages.turn(-by)

    def draw(self, c: Canvas) -> None:
        lines = [line for each in self._paragraphs() for line in c.lines(each, 924, self.SIZE)]
        step = self.SIZE * LEADING
        room = self.lay(c, self._title, 980, 160 + step * min(len(lines), self.LINES))
        for index, line in enumerate(self.pages.of(lines)):
            c.paragraph(line, part(room, 0, index * step, room.w + 8, step), self.SIZE)
        widgets.button(c, part(room, 0, -40, 200, 0), self.back_button())
        c.shortcut("return", self.back)
        self.pages.draw(c, part(room, -200, -38, 0, 0))
