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
class Fixture:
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

    def __iter__(self) -> Iterator[Fixture]:
        for index in range(self.games):
            step, second = divmod(index, 2 if self.swap or self.swap_squads else 1)
            names = (self.challenger, self.defender)[:: -1 if second and self.swap else 1]
            players = dict(zip(SIDES, names, strict=True))
            yield Fixture(index + 1, self.seed + step, players, bool(second and self.swap_squads))


class Card(NamedTuple):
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
    fielded: dict[Side, set[Card]]
    shots: int = 0
    fired: Counter[Card] = field(default_factory=Counter)
    sacrificed: Counter[Card] = field(default_factory=Counter)
    fights: Counter[tuple[int, int]] = field(default_factory=Counter)
    falls: Counter[tuple[int, int]] = field(default_factory=Counter)
    """These two are by cell, where there is a map."""
    moments: Counter[str] = field(default_factory=Counter)
    """How often each thing happened that the rule set wants counted."""


class Matchup(Protocol):
    """A rule set with all that its games start from. It is pickled for the workers."""

    def begin(self, fixture: Fixture) -> Match[Any]: ...

    def player(self, name: str, seed: int) -> Player[Any]: ...

    def summarise(self, fixture: Fixture, match: Any) -> Summary: ...

    def record(self, fixture: Fixture, match: Any, folder: Path) -> None: ...


@dataclass
class Played:
    fixture: Fixture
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


def play(matchup: Matchup, records: Path | None, fixture: Fixture) -> Played:
    """Never raises: whatever goes wrong is the game's `error`."""
    played, match = Played(fixture), None
    began, cpu = time.time(), time.process_time()
    try:
        match = matchup.begin(fixture)
        _play_out(matchup, match, played)
    except IllegalCommand as refusal:
        played.error = Phrase("simulate.illegal", why=refusal.why)
    except (Exception, SystemExit) as error:
        played.error = crash(error)
    played.span, played.cpu_seconds = (began, time.time()), time.process_time() - cpu
    if records and match:
        try:
            matchup.record(fixture, match, records)
        except Exception as error:
            played.unrecorded = crash(error)
    return played


def _play_out(matchup: Matchup, match: Match[Any], played: Played) -> None:
    fixture = played.fixture
    players = {
        side: matchup.player(name, player_seed(fixture.seed, side))
        for side, name in fixture.players.items()
    }
    played.thinking = {side: [] for side in SIDES}
    while (decision := match.pending) is not None:
        if isinstance(decision, Roll):
            match.submit(match.roll())
            continue
        if len(match.choices) >= MAX_DECISIONS:
            played.error = Phrase("simulate.endless", n=MAX_DECISIONS)
            return
        view = match.view(decision.side)
        clock, cpu = time.perf_counter(), time.process_time()
        command = players[decision.side].choose(decision, view)
        taken = time.perf_counter() - clock, time.process_time() - cpu
        played.thinking[decision.side].append(taken)
        match.submit(command)
    played.summary = matchup.summarise(fixture, match)


def crash(error: BaseException) -> Phrase:
    """An exception in a line, with the place that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    where = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else "?"
    what = traceback.format_exception_only(error)[-1].strip()
    return Phrase("simulate.crash", error=what, where=where)


def lost(fixture: Fixture) -> Played:
    return Played(fixture, error=Phrase("simulate.process_died"))
