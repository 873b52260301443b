"""The squad as a whole: opening another, naming, copying, deleting and printing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.battle.hangar import named
from game.battle.squads import Squad
from game.files.squads import read_squad
from game.hangar.editing import Editing
from game.hangar.squad_files import unused_name
from game.referee.words import Name, Phrase
from game.ui.app import App
from game.ui.hangar.printing import export
from game.ui.hangar.squad_list import SquadListDialog
from game.ui.kit.canvas import Action
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import (
    MenuDialog,
    NameDialog,
    TextDialog,
    ask,
    ask_to_delete,
)

LONGEST_NAME, LONGEST_UNIT_NAME = 20, 14

Opening = Callable[[Squad, Path | None], Editing]
Renaming = Callable[[str], Squad]


class SquadMenu:
    def __init__(self, app: App, editing: Editing, open: Opening) -> None:
        self._app, self._editing, self._open = app, editing, open

    def once_saved(self, action: Action) -> None:
        """Asks first, if the squad cannot be saved."""
        self._editing.save()
        if (saver := self._editing.saver) and saver.failure:
            words, yes = Phrase("hangar.unsaved", detail=saver.failure), Phrase("hangar.discard")
            ask(self._app, Phrase("hangar.title"), words, action, yes)
        else:
            action()

    def show(self) -> None:
        self._app.push(MenuDialog(self._app, Phrase("hangar.menu"), self._items))

    def _items(self) -> list[Button]:
        say, some = self._app.say, bool(self._editing.squad.designs)
        printing = Button(say("printing.export"), self._print if some else None, "p")
        if (saver := self._editing.saver) is None:
            return [printing]
        delete = partial(self._ask_to_delete, saver.path) if saver.path else None
        return [
            Button(say("hangar.open"), partial(self.once_saved, self._show_list), "o"),
            Button(say("hangar.new"), partial(self.once_saved, self._new), "n"),
            Button(say("hangar.copy"), self._copy if some else None, "c"),
            Button(say("hangar.rename_squad"), self.rename, "r"),
            printing,
            Button(say("hangar.delete"), delete, "d"),
        ]

    def _show_list(self) -> None:
        self._app.push(SquadListDialog(self._app, self._open))

    def open_file(self, path: Path) -> None:
        with self._app.showing_problems():
            squad = read_squad(path, self._app.library, unfinished=True)
            self.once_saved(partial(self._open, squad, path))

    def _new(self) -> None:
        self._open(Squad(unused_name("hangar.new_name", self._app.library), ()), None)

    def _copy(self) -> None:
        squad = self._editing.squad
        name = unused_name("hangar.copy_name", self._app.library, name=squad.name)
        self._open(squad, None).keep(replace(squad, name=name))

    def rename(self) -> None:
        squad, title = self._editing.squad, Phrase("hangar.squad_name")
        self._ask_name(title, squad.name, LONGEST_NAME, lambda n: replace(squad, name=Name(n, n)))

    def rename_unit(self) -> None:
        if design := self._editing.design:
            title, now = Phrase("hangar.unit_name"), design.nickname or ""
            renamed = partial(named, self._editing.squad, self._editing.unit)
            self._ask_name(title, now, LONGEST_UNIT_NAME, renamed)

    def _ask_name(self, title: Phrase, name: Name | str, longest: int, renamed: Renaming) -> None:
        def done(typed: str) -> None:
            if typed != now:
                self._editing.keep(renamed(typed))

        now = self._app.say.word(name)
        self._app.push(NameDialog(self._app, title, now, max(longest, len(now)), done))

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            path.unlink(missing_ok=True)
            self._new()

        ask_to_delete(self._app, path, delete, "hangar.delete")

    def _print(self) -> None:
        app, editor = self._app, self._editing.editor
        try:
            file = export(editor.squad, editor.rules, app.library, app.say)
            words = Phrase("printing.done", file=file)
            app.push(TextDialog(app, Phrase("printing.title"), lambda: [app.say.word(words)]))
        except OSError as error:
            app.notify(Phrase("printing.failed", detail=error.strerror))
