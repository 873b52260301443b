"""Telling the player that a game is not on the disk, while it can still be put there."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame.event import Event

from game import paths
from game.files.file_finder import is_file
from game.files.other_places import other_places
from game.host.session import SaveStatus
from game.referee.words import Phrase
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.colours import DAMAGE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.text_field import TextField
from game.ui.kit.widgets import BUTTON, Button
from game.ui.scenes.dialogs import GAP, NAME_FIELD, Dialog, TextDialog

_LONGEST_PATH, _WORDS, _REFUSAL, _LABEL = 400, 84, 26, 24


def _cause(error: OSError | None) -> str:
    return (error.strerror or type(error).__name__) if error else ""


class _Announcement(TextDialog):
    """However it is closed, something follows."""

    def __init__(self, app: App, title: Phrase, lines: Sequence[Phrase], after: Action) -> None:
        super().__init__(app, title, lambda: [*map(app.say.word, lines)])
        self._after = after

    def back_button(self) -> Button:
        return Button(self.app.say("ui.ok"), self.back, "escape", main=True)

    def back(self) -> None:
        self.then(self._after)()


class UnsavedDialog(Dialog):
    types = True

    def __init__(self, app: App, saving: SaveStatus, leave: Action, may_stay: bool = True) -> None:
        """`leave` goes on once the game is safe, or has been given up."""
        super().__init__(app)
        self._saving, self._leave, self._may_stay = saving, leave, may_stay
        self._places = {path: path.name or str(path) for path in other_places()}
        self._refusal: Phrase | None = None
        self._choose(next(iter(self._places), None))

    def _choose(self, folder: Path | None) -> None:
        self.field = TextField(str(folder or ""), _LONGEST_PATH)

    @property
    def _folder(self) -> Path:
        # Windows copies a path with quotes around it.
        return Path(os.path.expanduser(self.field.text.strip().strip('"')))  # noqa: PTH111

    def handle(self, event: Event) -> bool:
        return self._saving.may_be_copied and self.field.handle(event)

    def drop(self, path: Path) -> bool:
        self._choose(path if os.path.isdir(path) else path.parent)  # noqa: PTH112
        return True

    def back(self) -> None:
        if self._may_stay:
            super().back()

    def _try_again(self) -> None:
        if self._saving.flush():
            self.then(self._leave)()
        else:
            self._refusal = Phrase("save.failed", detail=_cause(self._saving.failure))

    def _save_there(self) -> None:
        try:
            file = self._saving.save_in(self._folder)
        except OSError as error:
            self._refusal = Phrase("save.failed", detail=_cause(error))
            return
        self.app.pop()
        # No list will show it, so the player must know where it is.
        words = [Phrase("unsaved.saved.words", file=file)]
        self.app.push(_Announcement(self.app, Phrase("unsaved.saved"), words, self._leave))

    def draw(self, c: Canvas) -> None:
        copies = self._saving.may_be_copied
        room = self.draw_sheet(c, Phrase("unsaved.title"), 980, 450 if copies else 300)
        words, place, refusal, buttons = room.rows(_WORDS, REST, _REFUSAL, BUTTON, gap=GAP / 2)
        key = "unsaved.words" if copies else "unsaved.league"
        detail, folder = _cause(self._saving.failure), paths.home() / "saves"
        c.paragraph(c.say(key, detail=detail, folder=folder), words, 17)
        if self._refusal:
            c.text(c.say.word(self._refusal), refusal, 16, DAMAGE)
        items = [self.back_button()] if self._may_stay else []
        items.append(Button(c.say("unsaved.give_up"), self.then(self._leave)))
        items.append(Button(c.say("unsaved.again"), self._try_again))
        if copies:
            self._draw_place(c, place)
            save = self._save_there if self.field.text.strip() else None
            items.append(Button(c.say("unsaved.save_there"), save, "return", main=True))
        widgets.button_row(c, buttons, items)

    def _draw_place(self, c: Canvas, room: Region) -> None:
        label, choices, field, _ = room.rows(_LABEL, widgets.CONTROL, NAME_FIELD, REST, gap=GAP)
        c.text(c.say("unsaved.place"), label, 15, SOFT)
        if self._places:
            widgets.chooser(c, choices, self._places, self._folder, self._choose)
        self.field.draw(c, field)


def leave_once_saved(app: App, saving: SaveStatus | None, leave: Action) -> None:
    if saving is None or saving.flush():
        leave()
    else:
        app.push(UnsavedDialog(app, saving, leave))


def error_dialog(app: App, log: Path, saving: SaveStatus | None) -> Dialog:
    """After an unforeseen error. `saving` is of the game that it ended, if it ended one."""
    lines = [Phrase("mishap.words")]
    after: Action = app.redraw
    if saving and saving.failure:
        lines.append(Phrase("mishap.unsaved"))
        after = partial(app.push, UnsavedDialog(app, saving, app.redraw, may_stay=False))
    elif saving and saving.saved:
        lines.append(Phrase("mishap.saved", saves=paths.home() / "saves"))
    lines.append(Phrase("mishap.log", log=log) if is_file(log) else Phrase("mishap.no_log"))
    return _Announcement(app, Phrase("mishap.title"), lines, after)
