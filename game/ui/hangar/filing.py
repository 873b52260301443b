"""The squad as a whole: opening another, copying, deleting and printing."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.battle.squads import Squad
from game.files.squads import read_squad
from game.referee.problems import BadInput
from game.referee.words import Name, Phrase
from game.ui import routes
from game.ui.hangar.printing import export
from game.ui.hangar.shelf import Shelf
from game.ui.hangar.squad_files import unused_name
from game.ui.kit.canvas import Action
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import MenuDialog, NameDialog, QuestionDialog, TextDialog

if TYPE_CHECKING:
    from game.ui.hangar.scene import HangarScene

LONGEST_NAME = 20


class Filing:
    def __init__(self, hangar: HangarScene) -> None:
        self._hangar, self._app = hangar, hangar.app

    def safely(self, action: Action) -> None:
        """Asks first, if the squad on the bench cannot be saved."""
        self._hangar.save()
        if (saver := self._hangar.saver) and saver.failure:
            words, yes = Phrase("hangar.unsaved", detail=saver.failure), Phrase("hangar.discard")
            self._app.push(QuestionDialog(self._app, Phrase("hangar.title"), words, yes, action))
        else:
            action()

    def show_menu(self) -> None:
        self._app.push(MenuDialog(self._app, Phrase("hangar.menu"), self._items))

    def _items(self) -> list[Button]:
        say, some = self._app.say, bool(self._hangar.squad.designs)
        printing = Button(say("printing.export"), self._print if some else None, "p")
        if (saver := self._hangar.saver) is None:
            return [printing]
        delete = partial(self._delete, saver.path) if saver.path else None
        return [
            Button(say("hangar.open"), partial(self.safely, self._show_shelf), "o"),
            Button(say("hangar.new"), partial(self.safely, self._new), "n"),
            Button(say("hangar.copy"), self._copy if some else None, "c"),
            Button(say("hangar.rename_squad"), self.rename, "r"),
            printing,
            Button(say("hangar.delete"), delete, "d"),
        ]

    def _show_shelf(self) -> None:
        self._app.push(Shelf(self._app, self._hangar.open))

    def open_file(self, path: Path) -> None:
        try:
            squad = read_squad(path, self._app.library, unfinished=True)
            self.safely(partial(self._hangar.open, squad, path))
        except BadInput as bad:
            self._app.go(routes.Problems(bad.problems))

    def _new(self) -> None:
        self._hangar.open(Squad(unused_name("hangar.new_name", self._app.library), ()), None)

    def _copy(self) -> None:
        squad = self._hangar.squad
        name = unused_name("hangar.copy_name", self._app.library, name=squad.name)
        self._hangar.open(squad, None)
        self._hangar.keep(replace(squad, name=name))

    def rename(self) -> None:
        title, now = Phrase("hangar.squad_name"), self._app.say.word(self._hangar.squad.name)

        def done(name: str) -> None:
            if name != now:
                self._hangar.keep(replace(self._hangar.squad, name=Name(name, name)))

        self._app.push(NameDialog(self._app, title, now, max(LONGEST_NAME, len(now)), done))

    def _delete(self, path: Path) -> None:
        def delete() -> None:
            try:
                path.unlink(missing_ok=True)
                self._new()
            except OSError as error:
                self._app.notify(Phrase("saves.not_deleted", detail=error.strerror))

        words, yes = Phrase("saves.delete.words", file=path.name), Phrase("saves.delete")
        self._app.push(QuestionDialog(self._app, Phrase("hangar.delete"), words, yes, delete))

    def _print(self) -> None:
        app, editor = self._app, self._hangar.work.editor
        try:
            words = Phrase(
                "printing.done", file=export(editor.squad, editor.rules, app.library, app.say)
            )
            app.push(TextDialog(app, Phrase("printing.title"), lambda: [app.say.word(words)]))
        except OSError as error:
            app.notify(Phrase("printing.failed", detail=error.strerror))
