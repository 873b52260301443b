"""Opening a file without dragging it, and showing a folder in the system's own window."""

import os
import string
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from game import paths
from game.referee.words import Phrase, printable
from game.ui.app import App
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARDBOARD, DAMAGE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.text_field import clipboard
from game.ui.kit.widgets import BUTTON, CHIT, CONTROL, Button
from game.ui.scenes.dialogs import Dialog

RECORD_SUFFIX = ".json"
ACROSS, DOWN = 2, 11
_UP, _ARROW = 190, 34


def show_folder(app: App, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, folder.absolute()], start_new_session=True)
    except OSError as error:
        detail = f"{error.filename}: {error.strerror}"
        app.notify(Phrase("opening.not_shown", folder=str(folder), detail=detail))


def show_folder_button(app: App, folder: Path) -> Button:
    return Button(app.say("opening.show_folder"), partial(show_folder, app, folder), "f")


def open_button(app: App, *suffixes: str) -> Button:
    return Button(app.say("opening.open"), lambda: app.push(FileDialog(app, suffixes)), "ctrl+o")


def file_buttons(app: App, folder: Path, *suffixes: str) -> tuple[Button, Button]:
    """For a screen that lists a folder's files."""
    return open_button(app, *suffixes), show_folder_button(app, folder)


def _places() -> dict[str, Path]:
    places = {
        "downloads": platformdirs.user_downloads_path(),
        "desktop": platformdirs.user_desktop_path(),
        "documents": platformdirs.user_documents_path(),
        "home": Path.home(),
        "game": paths.home().absolute(),
    }
    return {name: folder for name, folder in places.items() if os.path.isdir(folder)}  # noqa: PTH112


def _listing(folder: Path, suffixes: tuple[str, ...]) -> dict[Path, bool]:
    """Whether each is a folder. Files come first, the newest at the top. Raises `OSError`."""
    files, folders = {}, []
    with os.scandir(folder) as found:
        for entry in found:
            with suppress(OSError):  # One that has gone, or that may not be looked at.
                if entry.name.startswith((".", "$")):
                    continue
                if entry.is_dir():
                    folders.append(Path(entry))
                elif entry.is_file() and entry.name.lower().endswith(suffixes):
                    files[Path(entry)] = entry.stat().st_mtime
    folders.sort(key=lambda it: it.name.casefold())
    if sys.platform == "win32" and folder == folder.parent:
        drives = (Path(f"{letter}:\\") for letter in string.ascii_uppercase)
        folders[:0] = (it for it in drives if it != folder and os.path.isdir(it))  # noqa: PTH112
    newest_first = sorted(files, key=files.__getitem__, reverse=True)
    return dict.fromkeys(newest_first, False) | dict.fromkeys(folders, True)


class FileDialog(Dialog):
    """The chosen file opens as if it had been dropped on the scene below."""

    def __init__(self, app: App, suffixes: tuple[str, ...]) -> None:
        super().__init__(app, per_page=ACROSS * DOWN)
        self._suffixes, self._places = suffixes, _places()
        self._enter(app.last_folder or next(iter(self._places.values()), Path.cwd()))

    def _enter(self, folder: Path) -> None:
        self.folder, self.pages.page, self._failure = folder, 0, None
        try:
            self._entries = _listing(folder, self._suffixes)
        except OSError as error:
            self._entries, self._failure = {}, Phrase("opening.unreadable", detail=error.strerror)

    def drop(self, path: Path) -> bool:
        if os.path.isdir(path):  # noqa: PTH112
            self._enter(path.absolute())
        else:
            self.app.last_folder = path.absolute().parent
            self.app.pop()
            self.app.open_file(path)
        return True

    def _paste(self) -> None:
        pasted = clipboard().strip('"')  # Explorer's "Copy as path" quotes it.
        if os.path.exists(pasted):  # noqa: PTH110
            self.drop(Path(pasted))
        else:
            self.app.notify(Phrase("opening.no_path"))

    def draw(self, c: Canvas) -> None:
        room = self.draw_sheet(c, Phrase("opening.title"), 1180, 800)
        places, where, listed, _ = room.rows(CONTROL, BUTTON, REST, BUTTON, gap=14)
        labels = {folder: c.say(f"opening.{name}") for name, folder in self._places.items()}
        widgets.chooser(c, places, labels, self.folder, self._enter)
        up, name = where.columns(_UP, REST, gap=16)
        parent = self.folder.parent
        go_up = partial(self._enter, parent) if parent != self.folder else None
        widgets.button(c, up, Button(c.say("opening.up"), go_up, "backspace"))
        c.paragraph(printable(str(self.folder)), name, 16, SOFT, middle=True)
        shown = self.pages.of(list(self._entries))
        for place, path in zip(listed.grid(ACROSS, DOWN, 8), shown, strict=False):
            self._draw_entry(c, place, path)
        if not shown:
            words = c.say.word(
                self._failure or Phrase("opening.none", kinds=" ".join(self._suffixes))
            )
            c.text(words, listed, 18, DAMAGE if self._failure else SOFT, align="centre")
        self.draw_buttons(c, room, Button(c.say("opening.paste"), self._paste, "ctrl+v"))

    def _draw_entry(self, c: Canvas, rect: Region, path: Path) -> None:
        name, is_folder = printable(str(path.name or path)), self._entries[path]
        style = CHIT._replace(fill=CARDBOARD) if is_folder else CHIT
        choose = partial(self._enter if is_folder else self.drop, path)
        widgets.chit(c, rect, Button(name, choose), style)
        words, arrow = rect.trim(left=14).columns(REST, _ARROW)
        c.text(name, words, 17)
        if is_folder:
            c.emblem(emblems.RIGHT, arrow.center, 18)
