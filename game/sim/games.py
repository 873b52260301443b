"""One game without a window, under any rule set: who plays it, and what is kept of it."""

from __future__ import annotations

import time
import traceback
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game.ai.players import player_seed
from game.referee.decisions import IllegalCommand, Player, Roll
from game.referee.match import Match
from game.referee.sides import SIDES, Side
from game.referee.words import Name, Phrase

# Far more than any game needs: only a player that goes round in circles gets here.
MAX_DECISIONS = 50_000


@dataclass(frozen=True)
class ScheduledGame:
    number: int
    seed: int
    players: dict[Side, str]
    squads_swapped: bool = False


@dataclass(frozen=True)
class Schedule:
    """With either swap, every other game repeats the last one's seed from the other sides."""

    challenger: str
    defender: str
    games: int
    seed: int
    swap: bool = False
    swap_squads: bool = False

    def __iter__(self) -> Iterator[ScheduledGame]:
        for index in range(self.games):
            step, second = divmod(index, 2 if self.swap or self.swap_squads else 1)
            names = (self.challenger, self.defender)[:: -1 if second and self.swap else 1]
            players = dict(zip(SIDES, names, strict=True))
            yield ScheduledGame(
                index + 1, self.seed + step, players, bool(second and self.swap_squads)
            )


class NamedCard(NamedTuple):
    kind: str
    id: str
    name: Name


@dataclass
class Summary:
    """What the statistics need of a finished game."""

    winner: Side | None
    """None is a draw."""
    ended_by: str
    turns: int
    squads: dict[Side, Name]
    fielded: dict[Side, set[NamedCard]]
    scores: dict[Side, int] = field(default_factory=dict)
    """Where the rule set keeps a score."""
    shots: int = 0
    hand_overs: int = 0
    """Had two people played it at one screen."""
    fired: Counter[NamedCard] = field(default_factory=Counter)
    sacrificed: Counter[NamedCard] = field(default_factory=Counter)
    fights: Counter[tuple[int, int]] = field(default_factory=Counter)
    falls: Counter[tuple[int, int]] = field(default_factory=Counter)
    """These two are by cell, where there is a map."""
    moments: Counter[str] = field(default_factory=Counter)
    """How often each thing happened that the rule set wants counted."""
    goals: dict[str, tuple[Side, Name]] = field(default_factory=dict)
    """A scenario's, each with its winner and its words."""
    triggers: list[bool] = field(default_factory=list)
    """Whether each of a scenario's events fired."""


class Matchup(Protocol):
    """A rule set with all that its games start from. It is pickled for the workers."""

    def begin(self, scheduled: ScheduledGame) -> Match[Any]: ...

    def player(self, name: str, seed: int) -> Player[Any]: ...

    def summarise(self, scheduled: ScheduledGame, match: Any) -> Summary: ...

    def record(self, scheduled: ScheduledGame, match: Any, folder: Path) -> None: ...


@dataclass
class GameResult:
    scheduled: ScheduledGame
    summary: Summary | None = None
    """None if the game did not finish."""
    error: Phrase | None = None
    unrecorded: Phrase | None = None
    """Why its record could not be written."""
    thinking: dict[Side, list[tuple[float, float]]] = field(default_factory=dict)
    """For each decision, the seconds on the clock and on the processor."""
    span: tuple[float, float] | None = None
    """When it began and ended."""
    cpu_seconds: float = 0


def play(matchup: Matchup, records: Path | None, scheduled: ScheduledGame) -> GameResult:
    """Never raises: whatever goes wrong is the game's `error`."""
    result, match = GameResult(scheduled), None
    began, cpu = time.perf_counter(), time.process_time()
    try:
        match = matchup.begin(scheduled)
        _play_out(matchup, match, result)
    except IllegalCommand as refusal:
        result.error = Phrase("simulate.illegal", why=refusal.why)
    except (Exception, SystemExit) as error:
        result.error = crash(error)
    result.span, result.cpu_seconds = (began, time.perf_counter()), time.process_time() - cpu
    if records and match:
        try:
            matchup.record(scheduled, match, records)
        except Exception as error:
            result.unrecorded = crash(error)
    return result


def _play_out(matchup: Matchup, match: Match[Any], result: GameResult) -> None:
    scheduled = result.scheduled
    players = {
        side: matchup.player(name, player_seed(scheduled.seed, side))
        for side, name in scheduled.players.items()
    }
    result.thinking = {side: [] for side in SIDES}
    while (decision := match.pending) is not None:
        if isinstance(decision, Roll):
            match.submit(match.roll())
            continue
        if len(match.choices) >= MAX_DECISIONS:
            result.error = Phrase("simulate.endless", n=MAX_DECISIONS)
            return
        view = match.view(decision.side)
        clock, cpu = time.perf_counter(), time.process_time()
        command = players[decision.side].choose(decision, view)
        taken = time.perf_counter() - clock, time.process_time() - cpu
        result.thinking[decision.side].append(taken)
        match.submit(command)
    result.summary = matchup.summarise(scheduled, match)


def crash(error: BaseException) -> Phrase:
    """An exception in a line, with the place that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    where = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else "?"
    what = traceback.format_exception_only(error)[-1].strip()
    return Phrase("simulate.crash", error=what, where=where)


def lost(scheduled: ScheduledGame) -> GameResult:
    return GameResult(scheduled, error=Phrase("simulate.process_died"))
