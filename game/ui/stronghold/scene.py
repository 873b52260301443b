"""One stronghold: what can be seen of it, whom to send, and how earlier challenges went."""

from contextlib import suppress
from datetime import datetime
from functools import cache, partial
from pathlib import Path

import pygame

from game.ai.players import HUMAN
from game.battle.views import View
from game.files.challenges import challenges
from game.files.record_headers import read_header
from game.files.strongholds import read_stronghold, store_stronghold
from game.files.unreadable import or_problem
from game.host.replay import Replay
from game.host.saved_game import SavedGame
from game.referee.problems import Problem
from game.referee.sides import SIDES, Onlooker, Side
from game.referee.words import Phrase
from game.text.players import ai_share_words, player_name
from game.ui import routes
from game.ui.app import App
from game.ui.kit import emblems, pictures, stats, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import DAMAGE, SIDE, SOFT
from game.ui.kit.layout import REST, Region
from game.ui.kit.widgets import GAP, PAGE, Button
from game.ui.scene import Scene
from game.ui.scenes import player_names
from game.ui.scenes.dialogs import TextDialog, ask_to_delete
from game.ui.scenes.file_dialog import show_folder_button
from game.ui.stronghold.pictures import overview, unpacked
from game.ui.stronghold.squad_picker import SquadPicker

_MAP, _RIGHT = PAGE.columns(860, REST, gap=GAP)
_SQUAD, _RECORDS = _RIGHT.rows(316, REST, gap=GAP)
_PAGER, _REFEREE, _BADGE, _BUTTONS = 160, 172, 36, 240


def _read_record(path: Path) -> tuple[Replay[View], datetime]:
    return SavedGame.read(path).replay(), read_header(path).saved


class StrongholdScene(Scene):
    """Raises `BadInput`, and then nothing has been stored."""

    def __init__(self, app: App, path: Path, just_built: bool = False) -> None:
        super().__init__(app, per_page=4)
        self._unsent = just_built
        self._file = read_stronghold(path)
        stronghold, self._printed = self._file.stronghold, unpacked(self._file, path)
        self.path = store_stronghold(self._file, found_at=path)
        self._picture = overview(stronghold, self._printed, (1400, 1000))
        self._picker = SquadPicker(app, Side.CHALLENGER, stronghold.rules)
        self._read = cache(partial(or_problem, _read_record))
        self._records = challenges(self._file.id)
        self._names = player_names.PlayerNames(app, "battle", {Side.CHALLENGER: HUMAN})

    def update(self, seconds: float) -> None:
        if self._unsent:
            self._unsent = False
            self.send()

    def resume(self) -> None:
        self._read.cache_clear()  # A win opens the earlier records too.
        self._records = challenges(self._file.id)

    def _challenge(self) -> None:
        self.app.go(routes.Challenge(self._file, self._printed, self._picker.squad))

    def send(self) -> None:
        self._show_where(self.path, "stronghold.send")

    def _show_where(self, path: Path, key: str) -> None:
        lines = [self.app.say(f"{key}.words"), str(path)]
        with suppress(pygame.error, UnicodeError):
            pygame.scrap.put_text(str(path))
            lines.append(self.app.say("stronghold.copied"))
        show = show_folder_button(self.app, path.parent)
        self.app.push(TextDialog(self.app, Phrase(key), lambda: lines, show))

    def _delete(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        finally:
            self.app.pop()

    def draw(self, c: Canvas) -> None:
        widgets.header(c, c.say("title.strongholds"), c.say("stronghold.gate.note"))
        self._draw_map(c)
        self._picker.draw(c, _SQUAD, c.say("stronghold.your_squad"))
        name = widgets.title_line(_SQUAD).right_end(player_names.WIDTH)
        self._names.draw_name(c, name, Side.CHALLENGER)
        self._draw_records(c)
        ask = partial(ask_to_delete, self.app, self.path, self._delete)
        send = Button(c.say("stronghold.send"), self.send, "s")
        delete = Button(c.say("saves.delete"), ask, "delete")
        go = None if self._picker.fault else self._challenge
        challenge = Button(c.say("stronghold.challenge"), go, "return", main=True)
        self.draw_footer(c, send, delete, go=challenge, widest=240)

    def _draw_map(self, c: Canvas) -> None:
        stronghold = self._file.stronghold
        board, rules = stronghold.board, stronghold.rules
        picture, numbers = widgets.sheet(c, _MAP, stronghold.name).rows(REST, stats.HEIGHT, gap=28)
        pictures.map_print(c, picture, self._picture, c.say.word(board.name))
        values = {
            "league.level": player_name(c.say, stronghold.level),
            "stronghold.garrison": len(stronghold.squad.designs),
            "stronghold.cost_limit": rules.cost_limit,
            "stronghold.max_units": rules.max_units,
            "stronghold.turns": board.last_turn(rules),
        }
        stats.row(c, numbers, values)

    def _draw_records(self, c: Canvas) -> None:
        room = widgets.sheet(c, _RECORDS, c.say("stronghold.records"))
        shown = self.pages.of(self._records)
        for row, path in widgets.list_rows(_RECORDS, shown, self.pages.size):
            widgets.rule_below(c, row)
            self._draw_record(c, row, path)
        self.pages.draw(c, widgets.title_line(_RECORDS).right_end(_PAGER))
        if not shown:
            referee, words = room.trim(60, 12, 60).rows(_REFEREE, REST)
            widgets.referee(c, referee.center, 130)
            c.paragraph(c.say("stronghold.no_records"), words, 17, SOFT, align="centre")

    def _draw_record(self, c: Canvas, row: Region, path: Path) -> None:
        fought = self._read(path)
        if isinstance(fought, Problem):
            c.paragraph(c.say.word(fought.cause), row, 15, DAMAGE, middle=True)
            return
        replay, saved = fought
        view = replay.seats[Onlooker.PUBLIC].view
        if not (isinstance(view, View) and (outcome := view.outcome)):
            return
        badge, words, buttons = row.columns(_BADGE, REST, _BUTTONS, gap=10)
        c.emblem(emblems.BADGE[outcome.winner], badge.center, 32)
        above, below, last = words.trim(top=6).rows(30, 22, 22)
        key = "stronghold.fell" if outcome.winner is Side.CHALLENGER else "stronghold.held"
        used = c.text(c.say(key), above.left_end(120), 19, SIDE[outcome.winner])
        who = replay.info.names.get(Side.CHALLENGER) or c.say.word(replay.squads[Side.CHALLENGER])
        c.text(who, above.trim(left=used + 12), 16)
        c.text(c.say.word(ai_share_words(replay.ai_share)), last, 14, SOFT)
        scores = "–".join(str(outcome.scores[side].total) for side in SIDES)
        on = f"{saved.astimezone():%Y-%m-%d %H:%M}"
        c.text(c.say("stronghold.record", on=on, turn=view.turn, scores=scores), below, 14, SOFT)
        left, right = buttons.centred(height=35).equal_columns(2, 8)
        watch = partial(self.app.go, routes.Watch(replay))
        widgets.button(c, left, Button(c.say("saves.watch"), watch), 15)
        send = partial(self._show_where, path, "stronghold.send_back")
        widgets.button(c, right, Button(c.say("stronghold.send_back"), send), 15)
