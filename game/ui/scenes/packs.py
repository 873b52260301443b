"""The installed packs: adding one, seeing what each holds, and removing one."""

from functools import partial
from pathlib import Path

from game.files.content import pack_folders, packs_folder
from game.files.packs.archive import SUFFIX
from game.files.packs.inspecting import Pack, inspect_pack, list_pack
from game.files.packs.installing import install, installed_as, remove
from game.files.tiled.findings import shown
from game.files.unreadable import or_problem
from game.referee.problems import Problem
from game.referee.words import Phrase, printable
from game.text.packs import summary
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import CONTROL, Button
from game.ui.scene import Scene
from game.ui.scenes.dialogs import ask
from game.ui.scenes.file_dialog import open_button, show_folder_button

_PACKS, _FOOT = widgets.PAGE.trim(24, 24, 24, 12).rows(REST, 46, gap=12)
_ADVICE, _PAGER = _FOOT.columns(REST, widgets.PAGER_WIDTH, gap=26)
_TITLE, _NAME, _REMOVE = 38, 620, 150
_MOST_NAMES = 6


class PacksScene(Scene):
    def __init__(self, app: App, file: Path | None = None) -> None:
        """`file` is added once the screen is up, so that any question lies over it."""
        super().__init__(app, per_page=7)
        self._waiting = file
        self.resume()

    def update(self, seconds: float) -> None:
        file, self._waiting = self._waiting, None
        if file:
            self.add(file)
            self.app.redraw()

    def resume(self) -> None:
        self.packs = {folder: or_problem(list_pack, folder) for folder in pack_folders()}

    def drop(self, path: Path) -> bool:
        if taken := path.suffix.lower() == SUFFIX:
            self.add(path)
        return taken

    def add(self, file: Path) -> None:
        """Asks first if it would replace one."""
        with self.app.showing_problems():
            if installed_as(name := inspect_pack(file).name):
                words = Phrase("packs.replace.words", name=name)
                ask(self.app, Phrase("packs.replace"), words, partial(self._install, file))
            else:
                self._install(file)

    def _install(self, file: Path) -> None:
        with self.app.showing_problems():
            pack, replaced = install(file)
            self.resume()
            self.pages.page = list(self.packs).index(pack.folder) // self.pages.size
            done = "pack.replaced" if replaced else "pack.installed"
            self.app.notify(Phrase(done, name=pack.name, contents=summary(pack.contents)))

    def _ask_to_remove(self, folder: Path) -> None:
        words = Phrase("packs.remove.words", name=folder.name)
        ask(self.app, Phrase("packs.remove"), words, partial(self._remove, folder))

    def _remove(self, folder: Path) -> None:
        try:
            remove(folder)
        except OSError as error:
            self.app.notify(Phrase("saves.not_deleted", detail=error.strerror))
        self.resume()

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.packs"), c.say("packs.note"))
        widgets.sheet(c, widgets.PAGE)
        listed = self.pages.of(list(self.packs))
        for row, folder in _PACKS.rows_for(listed, at_least=self.pages.size):
            widgets.rule_above(c, row)
            words, button = row.trim(4, 8, 0, 4).columns(REST, _REMOVE, gap=20)
            _draw_words(c, words, folder, self.packs[folder])
            item = Button(c.say("packs.remove"), partial(self._ask_to_remove, folder))
            widgets.button(c, button.centred(height=CONTROL), item, 15)
        if not self.packs:
            c.text(c.say("packs.none"), _PACKS, 20, SOFT, align="centre")
        c.paragraph(c.say("packs.advice"), _ADVICE, 15, SOFT, middle=True)
        self.pages.draw(c, _PAGER.centred(height=CONTROL))
        add = open_button(self.app, SUFFIX)._replace(label=c.say("packs.add"), main=True)
        self.draw_footer(c, add, show_folder_button(self.app, packs_folder()))


def _draw_words(c: Canvas, rect: Region, folder: Path, pack: Pack | Problem) -> None:
    title, below = rect.rows(_TITLE, REST)
    used = c.text(printable(folder.name), title.left_end(_NAME), 21)
    if isinstance(pack, Problem):
        c.paragraph(c.say.word(pack.cause), below, 15, DAMAGE)
        return
    c.text(c.say.word(summary(pack.contents)), title.trim(left=used + 18), 16, SOFT)
    names = (*dict.fromkeys(shown(path.name.partition(".")[0], 16) for path in pack.files),)
    names = (*names[:_MOST_NAMES], "…") if names[_MOST_NAMES:] else names
    c.text(c.say.word(names), below.head(_TITLE), 15, SOFT)
