"""The list of saved games, and of finished ones."""

from functools import cache, partial
from pathlib import Path

from game import paths
from game.files.league_battles import is_league_autosave
from game.files.record_headers import RecordHeader, read_header
from game.files.saves import discard, finished_games, previous_copy, saved_games
from game.files.tickets import is_ticket, read_ticket
from game.files.unreadable import or_problem
from game.host.saved_game import SavedGame
from game.net.network_game import discard_ticket
from game.referee.problems import Problem
from game.referee.sides import SIDES
from game.referee.words import Phrase
from game.text.players import player_name
from game.ui import routes
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, SOFT
from game.ui.kit.layout import REST, Region, shares
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import Button
from game.ui.scene import Scene
from game.ui.scenes.dialogs import QuestionDialog, ask_to_delete
from game.ui.scenes.file_dialog import RECORD_SUFFIX, file_buttons

_HEADING, _GAMES = widgets.PAGE.trim(24, 24, 24, 16).rows(38, REST, gap=16)
_CHOOSER, _, _PAGER = _HEADING.columns(460, REST, widgets.PAGER_WIDTH)
_BUTTONS, _BUTTON, _NAME, _FILE_NAME, _BADGE = 500, 36, 36, 32, 20
_LISTS = {"saved": saved_games, "finished": finished_games}
_FOLDERS = {"saved": "saves", "finished": "replays"}


def _read_header(path: Path) -> RecordHeader:
    return read_ticket(path) if is_ticket(path) else read_header(path)


def backup_offer(app: App, path: Path, damage: Problem) -> Scene | None:
    """For a save that cannot be read, if the copy before it can."""
    backup = previous_copy(path)
    if isinstance(or_problem(SavedGame.read, backup), Problem):
        return None
    words, go_on = Phrase("backup.words", cause=damage.cause), partial(app.go, routes.File(backup))
    return QuestionDialog(app, Phrase("backup.title"), words, Phrase("backup.open"), go_on)


class SavesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app, per_page=9)
        self._show("saved" if saved_games() or not finished_games() else "finished")

    def _show(self, which: str) -> None:
        self._list, self._paths = which, _LISTS[which]()
        self._header = cache(partial(or_problem, _read_header))

    def resume(self) -> None:
        self._show(self._list)

    def _delete(self, path: Path) -> None:
        (discard_ticket if is_ticket(path) else discard)(path)
        self.resume()

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.saves"), c.say("saves.note"))
        widgets.sheet(c, widgets.PAGE)
        widgets.keyed_chooser(c, _CHOOSER, "saves", _LISTS, self._list, self._show)
        shown = self.pages.of(self._paths)
        for row, path in _GAMES.rows_for(shown, at_least=self.pages.size):
            widgets.rule_above(c, row)
            words, buttons = row.trim(4, 5, 0, 5).columns(REST, _BUTTONS, gap=20)
            _draw_words(c, words, path, self._header(path))
            self._draw_buttons(c, buttons.centred(height=_BUTTON).equal_columns(4, 8), path)
        if not self._paths:
            c.text(c.say("saves.none"), _GAMES, 20, SOFT, align="centre")
        self.pages.draw(c, _PAGER.centred(height=widgets.CONTROL))
        folder = paths.home() / _FOLDERS[self._list]
        self.draw_footer(c, *file_buttons(self.app, folder, RECORD_SUFFIX))

    def _draw_buttons(self, c: Canvas, places: list[Region], path: Path) -> None:
        go, header = self.app.go, self._header(path)
        go_on, items = partial(go, routes.File(path)), []
        if is_league_autosave(path):  # Its backup, or deleting it, would be a way out of a loss.
            resume = Button(c.say("league.resume"), go_on, main=True)
            widgets.button(c, places[0].union(places[1]), resume, 15)
            return
        if not isinstance(header, Problem):
            if not header.finished:
                items.append(Button(c.say("saves.open"), go_on, main=True))
            watch = partial(go, routes.File(path, watch=True))
            if not is_ticket(path):
                items.append(Button(c.say("saves.watch"), watch, main=header.finished))
        if previous_copy(path).exists():
            earlier = partial(go, routes.File(previous_copy(path)))
            items.append(Button(c.say("saves.previous"), earlier, tip=c.say("saves.previous.tip")))
        delete = partial(ask_to_delete, self.app, path, partial(self._delete, path))
        items.append(Button(c.say("saves.delete"), delete))
        for place, item in zip([*places[: len(items) - 1], places[-1]], items, strict=True):
            widgets.button(c, place, item, 15)


def _draw_words(c: Canvas, rect: Region, path: Path, header: RecordHeader | Problem) -> None:
    if isinstance(header, Problem):
        above, below = rect.rows(_FILE_NAME, REST)
        c.text(path.name, above, 17)
        c.text(c.say.word(header.cause), below, 15, DAMAGE)
        return
    name, sides, turn, date = rect.columns(*shares((3.4, 4.4, 1.2, 1.9)), gap=12)
    above, below = name.rows(_NAME, REST)
    place, n = c.say.word(header.headline.place), header.headline.turn
    kind = c.say("saves.record" if header.finished else "saves.auto")
    kind = c.say("net.title") if is_ticket(path) else kind
    c.text(header.name or place, above, 20)
    c.text(place if header.name else kind, below, 14, SOFT)
    for half, side in sides.columns_for(SIDES, gap=6):
        player = widgets.side_badge(c, half, side, _BADGE, gap=6)
        c.text(header.names.get(side) or player_name(c.say, header.players[side]), player, 16)
    c.text(c.say("saves.turn" if n else "track.set_up", n=n), turn, 16)
    c.text(f"{header.saved.astimezone():%Y-%m-%d %H:%M}", date, 15, SOFT, PLAIN)
