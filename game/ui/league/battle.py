"""A league battle in the window: beginning it, taking it up again, and ending it."""

import secrets
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.files import league_battles
from game.files.league_battles import LeagueAutosaver, Party, autosave_of, parties_of, profile_of
from game.files.records import Record
from game.files.settings import Settings
from game.files.stored import refusal
from game.league.pairing import Pairing
from game.referee.problems import BadInput
from game.referee.sides import Side
from game.referee.words import Phrase
from game.sim.league import CARD_WORTH, thrifty_veteran
from game.ui import routes
from game.ui.app import App
from game.ui.battle.opening import printed_map_of
from game.ui.battle.result import BattleResultScene
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import BattleSession
from game.ui.board.printed_map import PrintedMap
from game.ui.league.debrief import DebriefScene
from game.ui.league.profile_store import ProfileStore
from game.ui.league.thumbnails import printed_map_named
from game.ui.scene import Scene
from game.ui.scenes.dialogs import QuestionDialog

T = TypeVar("T")
_THRIFTY = "thrifty"


class LeagueSession(BattleSession):
    players = PLAYERS | {_THRIFTY: thrifty_veteran}
    may_be_copied = False
    autosaver: LeagueAutosaver

    def __init__(self, record: Record, settings: Settings, path: Path) -> None:
        self.parties = parties_of(record, path)
        super().__init__(record, settings, kept=False)
        self.autosaver = LeagueAutosaver(record, path)

    def _risks_cards(self, side: Side) -> bool:
        return side in self.parties and bool(self.parties[side].stake.frames)

    def _think(self, side: Side, name: str) -> None:
        thrifty = name == DEFAULT_PLAYER and self._risks_cards(side)
        super()._think(side, _THRIFTY if thrifty else name)

    def consult(self, advise: Callable[..., T]) -> Future[T]:
        thrifty = self.asked and self._risks_cards(self.asked.side)
        return super().consult(partial(advise, card_worth=CARD_WORTH) if thrifty else advise)


class LeagueScene(BattleScene):
    session: LeagueSession

    def __init__(self, app: App, record: Record, path: Path, printed: PrintedMap) -> None:
        super().__init__(app, LeagueSession(record, app.settings, path), printed)
        self._closed = False

    def update(self, seconds: float) -> None:
        if self.session.autosaver.taken_over:
            self.app.pop()
            self.app.notify(Phrase("league.taken_over"))
        else:
            super().update(seconds)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            super().close()
            self._problems = league_battles.settle()

    def finish(self) -> None:
        session, autosaver = self.session, self.session.autosaver
        if autosaver.failure:  # The result counts only once it is on the disk.
            autosaver.save()
            self.app.notify(Phrase("league.result_not_saved", detail=autosaver.failure.strerror))
            return
        self.close()
        result = routes.Result(session.record)
        borne = _borne(self.app, session.parties)
        self.app.go(routes.Debrief([it.path for it in borne], result) if borne else result, True)
        if self._problems:
            self.app.go(routes.Problems(self._problems))


def _borne(app: App, parties: Mapping[Side, Party]) -> list[ProfileStore]:
    """For those who have borne this result."""
    borne = []
    for party in parties.values():
        try:
            store = ProfileStore(app, path) if (path := profile_of(party)) else None
        except BadInput:
            continue  # Settling has reported it.
        if store and store.profile.debrief and store.profile.battles == party.stake.battles + 1:
            borne.append(store)
    return borne


def begin(app: App, pairing: Pairing, files: Mapping[Side, Path]) -> Scene:
    """Raises `BadInput` or `NotAllowed`."""
    printed, library = printed_map_named(app, pairing.map), app.library
    setup = pairing.setup(printed.board, library.obstacles.values(), library.types)
    record, path = league_battles.begin_battle(pairing, setup, files, secrets.randbits(48))
    return LeagueScene(app, record, path, printed)


def take_up(app: App, path: Path) -> Scene:
    """A battle goes on from its autosave, or else its result is borne."""
    try:
        record = league_battles.read_battle(path)
        parties = parties_of(record, path)
    except BadInput as bad:
        words = Phrase("league.call_off.words", problem=app.say.problem(bad.problems[0]))
        title = Phrase("league.call_off")
        return QuestionDialog(app, title, words, title, partial(_call_off, app, path))
    if record.match.pending:
        return LeagueScene(app, record, path, printed_map_of(app, record))
    if problems := league_battles.settle():
        raise BadInput(problems)
    if borne := _borne(app, parties):
        return DebriefScene(app, borne)
    return BattleResultScene(app, record, printed_map_of(app, record))


def _call_off(app: App, path: Path) -> None:
    try:
        league_battles.call_off(path)
        app.scene.resume()
    except BadInput as bad:
        app.go(routes.Problems(bad.problems))


def take_up_copy(app: App, record: Record, path: Path) -> Scene:
    """A copy is no way back: it leads to the battle's own autosave. Raises `BadInput`."""
    if not (autosave := autosave_of(parties_of(record, path))).exists():
        raise refusal(path, "league.only_a_copy")
    return take_up(app, autosave)
