"""The list of saved games, and of finished ones."""

from functools import partial
from pathlib import Path

from game.files.league_battles import is_league_autosave
from game.files.records import RecordHeader, read_header
from game.files.saves import discard, finished_games, previous_copy, saved_games
from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES
from game.referee.words import Phrase
from game.text.players import player_name
from game.ui import routes
from game.ui.app import App
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.colours import DAMAGE, RULE, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.typeset import PLAIN
from game.ui.kit.widgets import Button, Pages
from game.ui.scene import Scene
from game.ui.scenes.dialogs import QuestionDialog

_PAGE = Region(14, 86, 1572, 746)
_SHELVES = {"saved": saved_games, "finished": finished_games}


class SavesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = Pages(9)
        self._show("saved")

    def _show(self, shelf: str) -> None:
        self._shelf, self._paths = shelf, _SHELVES[shelf]()
        self._headers: dict[Path, RecordHeader | Problem] = {}

    def resume(self) -> None:
        self._show(self._shelf)

    def scroll(self, at: Point, by: int) -> None:
        self._pages.turn(-by)

    def _header(self, path: Path) -> RecordHeader | Problem:
        if path not in self._headers:
            try:
                self._headers[path] = read_header(path)
            except BadInput as bad:
                self._headers[path] = bad.problems[0]
        return self._headers[path]

    def _ask_to_delete(self, path: Path) -> None:
        words = Phrase("saves.delete.words", file=path.name)
        title = Phrase("saves.delete")
        self.app.push(QuestionDialog(self.app, title, words, title, partial(self._delete, path)))

    def _delete(self, path: Path) -> None:
        try:
            discard(path)
        except OSError as error:
            self.app.notify(Phrase("saves.not_deleted", detail=error.strerror))
        self.resume()

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.saves"), c.say("saves.note"))
        widgets.sheet(c, _PAGE)
        shelves = {name: c.say(f"saves.{name}") for name in _SHELVES}
        widgets.chooser(c, part(_PAGE, 24, 24, 460, 38), shelves, self._shelf, self._show)
        room = part(_PAGE, 24, 78, -24, -16)
        for row, path in zip(
            rows(room, self._pages.size), self._pages.of(self._paths), strict=False
        ):
            c.rule(row.x, row.y, row.w, RULE)
            self._draw_row(c, row.inflate(0, -10), path)
        if not self._paths:
            c.text(c.say("saves.none"), room, 20, SOFT, align="centre")
        self._pages.draw(c, part(_PAGE, -204, 26, -24, 34))
        widgets.footer(c, [self.back_button()])

    def _draw_row(self, c: Canvas, row: Region, path: Path) -> None:
        header, show = self._header(path), self.app.go
        name, sides, turn, date = columns(part(row, 4, 0, -520, 0), (4, 3.4, 1.3, 1.9), 12)
        items = []
        if isinstance(header, Problem):
            c.text(path.name, part(row, 4, 0, -520, 32), 17)
            c.text(c.say.word(header.cause), part(row, 4, 32, -520, 0), 15, DAMAGE)
        else:
            place = c.say.word(header.headline.place)
            kind = header.name or c.say("saves.record" if header.finished else "saves.auto")
            c.text(header.name or place, part(name, 0, 0, 0, 36), 20)
            c.text(place if header.name else kind, part(name, 0, 36, 0, 0), 14, SOFT)
            for half, side in zip(columns(sides, 2, 6), SIDES, strict=True):
                c.emblem(emblems.BADGE[side], (half.x + 10, half.centery), 20)
                c.text(player_name(c.say, header.players[side]), part(half, 26, 0, 0, 0), 16)
            c.text(
                c.say(
                    "saves.turn" if header.headline.turn else "track.set_up", n=header.headline.turn
                ),
                turn,
                16,
            )
            c.text(f"{header.saved.astimezone():%Y-%m-%d %H:%M}", date, 15, SOFT, PLAIN)
            if not header.finished:
                items.append(
                    Button(c.say("saves.open"), partial(show, routes.File(path)), main=True)
                )
            items.append(
                Button(
                    c.say("saves.watch"),
                    partial(show, routes.File(path, watch=True)),
                    main=header.finished,
                )
            )
        if is_league_autosave(path):  # Its backup, or deleting it, would be a way out of a loss.
            resume = Button(c.say("league.resume"), partial(show, routes.File(path)), main=True)
            widgets.button(c, part(row, -500, 12, 246, 36), resume, 15)
            return
        if previous_copy(path).exists():
            earlier = partial(show, routes.File(previous_copy(path)))
            items.append(Button(c.say("saves.previous"), earlier, tip=c.say("saves.previous.tip")))
        items.append(Button(c.say("saves.delete"), partial(self._ask_to_delete, path)))
        places = columns(part(row, -500, 12, 0, 36), 4, 8)
        for place_, item in zip([*places[: len(items) - 1], places[-1]], items, strict=True):
            widgets.button(c, place_, item, 15)
