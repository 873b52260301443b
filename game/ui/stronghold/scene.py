"""Before one stronghold: what can be seen of it, whom to send, and how earlier challenges went."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.battle.views import View
from game.files.record_headers import read_header
from game.files.strongholds import challenges, read_stronghold, shelve
from game.host.replay import Replay
from game.host.saved_game import SavedGame
from game.referee.problems import BadInput, Problem
from game.referee.sides import SIDES, Onlooker, Side
from game.referee.words import Phrase
from game.text.players import player_name
from game.ui import routes
from game.ui.app import App
from game.ui.kit import emblems, widgets
from game.ui.kit.canvas import Action, Canvas, Point
from game.ui.kit.colours import DAMAGE, INK, RULE, SIDE, SOFT
from game.ui.kit.layout import Region, columns, part, rows
from game.ui.kit.widgets import Button, Pages
from game.ui.league import parts
from game.ui.scene import Scene
from game.ui.scenes.dialogs import QuestionDialog, TextDialog
from game.ui.stronghold.pictures import approach, unpacked
from game.ui.stronghold.squad_picker import SquadPicker

_MAP, _SQUAD = Region(14, 86, 860, 746), Region(894, 86, 692, 316)
_RECORDS = Region(894, 422, 692, 410)


class _Fought(NamedTuple):
    replay: Replay[View]
    on: datetime


def show_where(app: App, path: Path, title: Phrase, words: Phrase) -> None:
    """There is no file dialog, so the path goes on the clipboard too."""
    lines = [app.say.word(words), str(path)]
    with suppress(pygame.error, UnicodeError):
        pygame.scrap.put_text(str(path))
        lines.append(app.say("stronghold.copied"))
    app.push(TextDialog(app, title, lambda: lines))


class StrongholdScene(Scene):
    """Raises `BadInput`, and then nothing has been put on the shelf."""

    def __init__(self, app: App, path: Path, just_built: bool = False) -> None:
        super().__init__(app)
        self._unsent = just_built
        self.parcel = read_stronghold(path)
        stronghold, self._printed = self.parcel.stronghold, unpacked(self.parcel, path)
        self.path = shelve(self.parcel, found_at=path)
        self._picture = approach(stronghold, self._printed, (1400, 1000))
        self._picker, self._pages = SquadPicker(app, Side.CHALLENGER, stronghold.rules), Pages(5)
        self._fought: dict[Path, _Fought | Problem] = {}
        self._records = challenges(self.parcel.id)

    def update(self, seconds: float) -> None:
        if self._unsent:
            self._unsent = False
            self.send()

    def resume(self) -> None:
        self._records = challenges(self.parcel.id)

    def scroll(self, at: Point, by: int) -> None:
        self._pages.turn(-by)

    def _challenge(self) -> None:
        self.app.go(routes.Challenge(self.parcel, self._printed, self._picker.squad))

    def send(self) -> None:
        show_where(self.app, self.path, Phrase("stronghold.send"), Phrase("stronghold.send.words"))

    def _ask_to_delete(self) -> None:
        ask_to_delete(self.app, self.path, self.app.pop)

    def _read(self, path: Path) -> _Fought | Problem:
        if path not in self._fought:
            try:
                self._fought[path] = _Fought(SavedGame.read(path).replay(), read_header(path).saved)
            except BadInput as bad:
                self._fought[path] = bad.problems[0]
        return self._fought[path]

    def draw(self, c: Canvas) -> None:
        stronghold, board = self.parcel.stronghold, self.parcel.stronghold.board
        rules = stronghold.rules
        widgets.header(c, c.say("title.strongholds"), c.say("stronghold.gate.note"))
        widgets.sheet(c, _MAP, stronghold.name)
        room = part(_MAP, 24, 72, -24, -20)
        edge = parts.draw_print(c, part(room, 0, 0, 0, -94), self._picture)
        widgets.tag(c, c.say.word(board.name), (edge.centerx, edge.bottom), size=16)
        figures = [
            (c.say("league.level"), player_name(c.say, stronghold.level)),
            (c.say("stronghold.garrison"), str(len(stronghold.squad.designs))),
            (c.say("stronghold.cost_limit"), str(rules.cost_limit)),
            (c.say("stronghold.max_units"), str(rules.max_units)),
            (c.say("stronghold.turns"), str(board.turns or rules.turns)),
        ]
        parts.draw_figures(c, part(room, 0, -66, 0, 0), figures)
        widgets.sheet(c, _SQUAD, c.say("stronghold.your_squad"))
        self._picker.draw(c, part(_SQUAD, 24, 72, -24, -10))
        widgets.sheet(c, _RECORDS, c.say("stronghold.records"))
        room, shown = part(_RECORDS, 24, 60, -24, -12), self._pages.of(self._records)
        for row, path in zip(rows(room, self._pages.size), shown, strict=False):
            c.rule(row.x, row.bottom, row.w, RULE)
            self._draw_record(c, row, path)
        self._pages.draw(c, part(_RECORDS, -184, 16, -24, 32))
        if not shown:
            widgets.referee(c, (room.centerx, room.y + 110), 130)
            words = c.say("stronghold.no_records")
            c.paragraph(words, part(room, 60, 196, -60, 0), 17, SOFT, align="centre")
        items = [
            self.back_button(),
            Button(c.say("stronghold.send"), self.send, "s"),
            Button(c.say("saves.delete"), self._ask_to_delete, "delete"),
        ]
        widgets.button_row(c, widgets.FOOTER, items, 240)
        go = None if self._picker.fault else self._challenge
        item = Button(c.say("stronghold.challenge"), go, "return", main=True)
        widgets.button(c, part(widgets.FOOTER, -340, 0, 0, 0), item)

    def _draw_record(self, c: Canvas, row: Region, path: Path) -> None:
        fought = self._read(path)
        if isinstance(fought, Problem):
            c.paragraph(c.say.word(fought.cause), row, 15, DAMAGE, middle=True)
            return
        replay, view = fought.replay, fought.replay.seats[Onlooker.PUBLIC].view
        if not (isinstance(view, View) and (outcome := view.outcome)):
            return
        c.emblem(emblems.BADGE[outcome.winner], (row.x + 18, row.centery), 32)
        key = "stronghold.fell" if outcome.winner is Side.CHALLENGER else "stronghold.held"
        used = c.text(c.say(key), part(row, 46, 6, 120, 30), 19, SIDE[outcome.winner])
        squad = c.say.word(replay.squads[Side.CHALLENGER])
        c.text(squad, part(row, used + 58, 6, -250, 30), 16, INK)
        scores = "–".join(str(outcome.scores[side].total) for side in SIDES)
        on = f"{fought.on.astimezone():%Y-%m-%d %H:%M}"
        facts = c.say("stronghold.record", on=on, turn=view.turn, scores=scores)
        c.text(facts, part(row, 46, 36, -250, 22), 14, SOFT)
        title, words = Phrase("stronghold.send_back"), Phrase("stronghold.send_back.words")
        items = [
            Button(c.say("saves.watch"), partial(self.app.go, routes.Watch(replay))),
            Button(c.say.word(title), partial(show_where, self.app, path, title, words)),
        ]
        for place, item in zip(columns(part(row, -240, 15, 0, 35), 2, 8), items, strict=True):
            widgets.button(c, place, item, 15)


def ask_to_delete(app: App, path: Path, then: Action) -> None:
    def delete() -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            app.notify(Phrase("saves.not_deleted", detail=error.strerror))
        then()

    title, words = Phrase("saves.delete"), Phrase("saves.delete.words", file=path.name)
    app.push(QuestionDialog(app, title, words, title, delete))
