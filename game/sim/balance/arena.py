"""Squads against a field of rivals, over several maps and from both sides."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from game.ai.players import DEFAULT_PLAYER
from game.battle.setup import Setup
from game.battle.squads import Squad
from game.referee.sides import SIDES, Side
from game.referee.words import Phrase
from game.sim.battles import BattleMatchup
from game.sim.games import ScheduledGame, lost, play
from game.sim.pool import Pool
from game.sim.statistics import Proportion


class Fixture(NamedTuple):
    rival: int
    map: int
    side: Side
    """That of the squad on trial."""
    seed: int


class Bout(NamedTuple):
    squad: Squad
    fixture: Fixture
    player: str | None = None
    """The squad's, if it is not the field's."""


class Result(NamedTuple):
    fixture: Fixture
    won: bool = False
    share: float = 0
    """Of the points that both sides scored."""
    error: Phrase | None = None
    """Why the game did not finish."""


def wins(results: Iterable[Result]) -> Proportion:
    finished = [each.won for each in results if not each.error]
    return Proportion(sum(finished), len(finished))


@dataclass(frozen=True)
class Field:
    rivals: tuple[Squad, ...]
    setups: tuple[Setup, ...]
    """One for each map, with any squads."""
    player: str = DEFAULT_PLAYER

    def fixture(self, number: int, first_seed: int) -> Fixture:
        """Both sides of one pairing, then another rival on another map, until all have met."""
        pairing, side = divmod(number, 2)
        lap, rival = divmod(pairing, len(self.rivals))
        return Fixture(rival, (rival + lap) % len(self.setups), SIDES[side], first_seed + number)

    def faults(self, squad: Squad) -> list[Phrase]:
        """Why it cannot play every fixture."""
        setups = (replace(each, challenger=squad, defender=squad) for each in self.setups)
        return next(filter(None, (list(setup.faults()) for setup in setups)), [])

    def play(self, numbered: tuple[int, Bout]) -> tuple[int, Result]:
        number, (squad, fixture, player) = numbered
        side, rival = fixture.side, self.rivals[fixture.rival]
        setup = replace(self.setups[fixture.map], challenger=squad, defender=rival)
        players = {side: player or self.player, side.enemy: self.player}
        scheduled = ScheduledGame(number, fixture.seed, players, side is Side.DEFENDER)
        played = play(BattleMatchup(setup), None, scheduled)
        if (summary := played.summary) is None:
            return number, Result(fixture, error=played.error)
        points = sum(summary.scores.values())
        share = summary.scores[side] / points if points else 0.5
        return number, Result(fixture, summary.winner is side, share)


def _lost(numbered: tuple[int, Bout]) -> tuple[int, Result]:
    number, bout = numbered
    return number, Result(bout.fixture, error=lost(ScheduledGame(number, 0, {})).error)


class Arena:
    """Plays in other processes, so `close` it in any case.

    `carry_on` is told again and again how many games have been played. Once it says no, the arena
    is `interrupted`, and plays no more.
    """

    def __init__(
        self, field: Field, jobs: int, seed: int, carry_on: Callable[[int], bool] = lambda _: True
    ) -> None:
        self.field, self._seed, self._carry_on = field, seed, carry_on
        self.played = 0
        self.errors: list[Phrase] = []
        self.interrupted = False
        self._numbers = count()
        self._pool = Pool(field.play, (), jobs, _lost)

    def carries_on(self) -> bool:
        self.interrupted = self.interrupted or not self._carry_on(self.played)
        return not self.interrupted

    def trial(self, squads: Sequence[Squad], games: int) -> list[list[Result]]:
        """Each squad's results. All play the same fixtures, on seeds that no other trial has."""
        fixtures = [self.field.fixture(next(self._numbers), self._seed) for _ in range(games)]
        results = self.play([Bout(squad, fixture) for fixture in fixtures for squad in squads])
        return [list(filter(None, results[index :: len(squads)])) for index in range(len(squads))]

    def play(self, bouts: Sequence[Bout]) -> list[Result | None]:
        """In their order. None is a game left unplayed by an interruption."""
        results: list[Result | None] = [None] * len(bouts)
        self._pool.add(() if self.interrupted else enumerate(bouts))
        while not self._pool.done and self.carries_on():
            for number, result in self._pool.collect(0.1):
                results[number] = result
                self.played += 1
                self.errors += [result.error] if result.error else []
        return results

    def close(self) -> None:
        self._pool.close()
