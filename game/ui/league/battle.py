"""A league battle in the window: beginning it, taking it up again, and ending it."""

import secrets
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.files import league_battles
from game.files.league_battles import LeagueKeeper, Party, autosave_of, parties_of, profile_of
from game.files.records import Record
from game.files.settings import Settings
from game.files.stored import refusal
from game.league.bouts import Bout
from game.referee.problems import BadInput
from game.referee.sides import Side
from game.referee.words import Phrase
from game.sim.league import CARD_WORTH, thrifty_veteran
from game.ui.app import App
from game.ui.battle.opening import ground_of
from game.ui.battle.result import Result
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import BattleSession
from game.ui.board.ground import Ground
from game.ui.league.atlas import ground_named
from game.ui.league.books import Books
from game.ui.league.debriefing import Debriefing
from game.ui.scene import Scene
from game.ui.scenes.dialogs import Question, show_problems

T = TypeVar("T")
_THRIFTY = "thrifty"


class LeagueSession(BattleSession):
    players = PLAYERS | {_THRIFTY: thrifty_veteran}
    may_be_copied = False
    keeper: LeagueKeeper

    def __init__(self, record: Record, settings: Settings, path: Path) -> None:
        self.parties = parties_of(record, path)
        super().__init__(record, settings, kept=False)
        self.keeper = LeagueKeeper(record, path)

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

    def __init__(self, app: App, record: Record, path: Path, ground: Ground) -> None:
        super().__init__(app, LeagueSession(record, app.settings, path), ground)
        self._closed = False

    def update(self, seconds: float) -> None:
        if self.session.keeper.taken_over:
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
        session, keeper = self.session, self.session.keeper
        if keeper.failure:  # The result counts only once it is on the disk.
            keeper.save()
            self.app.notify(Phrase("league.result_not_saved", detail=keeper.failure.strerror))
            return
        self.close()
        result = partial(Result, self.app, session.record, self._ground)
        self.app.replace(_debriefing(self.app, session.parties, result) or result())
        if self._problems:
            show_problems(self.app, self._problems)


def _debriefing(
    app: App, parties: Mapping[Side, Party], result: Callable[[], Scene] | None = None
) -> Scene | None:
    """For those who have borne this result."""
    borne = []
    for party in parties.values():
        try:
            books = Books(app, path) if (path := profile_of(party)) else None
        except BadInput:
            continue  # Settling has reported it.
        if books and books.profile.debrief and books.profile.battles == party.stake.battles + 1:
            borne.append(books)
    return Debriefing(app, borne, result) if borne else None


def begin(app: App, bout: Bout, files: Mapping[Side, Path]) -> Scene:
    """Raises `BadInput` or `Refused`."""
    ground, library = ground_named(app, bout.map), app.library
    setup = bout.setup(ground.board, library.obstacles.values(), library.types)
    record, path = league_battles.begin_battle(bout, setup, files, secrets.randbits(48))
    return LeagueScene(app, record, path, ground)


def take_up(app: App, path: Path) -> None:
    """A battle goes on from its autosave, or else its result is borne."""
    try:
        record = league_battles.read_battle(path)
        parties = parties_of(record, path)
    except BadInput as bad:
        words = Phrase("league.call_off.words", problem=app.say.problem(bad.problems[0]))
        title = Phrase("league.call_off")
        app.push(Question(app, title, words, title, partial(_call_off, app, path)))
        return
    if record.match.pending:
        app.push(LeagueScene(app, record, path, ground_of(app, record)))
        return
    problems = league_battles.settle()
    if debriefing := _debriefing(app, parties):
        app.push(debriefing)
    if problems:
        show_problems(app, problems)


def _call_off(app: App, path: Path) -> None:
    try:
        league_battles.call_off(path)
        app.scene.resume()
    except BadInput as bad:
        show_problems(app, bad.problems)


def take_up_copy(app: App, record: Record, path: Path) -> None:
    """A copy is no way back: it leads to the battle's own autosave. Raises `BadInput`."""
    if not (autosave := autosave_of(parties_of(record, path))).exists():
        raise refusal(path, "league.only_a_copy")
    take_up(app, autosave)
