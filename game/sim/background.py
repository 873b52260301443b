"""Many games played in other processes, while this one goes on with its own work."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from game.ai.players import DEFAULT_PLAYER
from game.battle.setup import Setup
from game.sim.battles import BattleMatchup
from game.sim.games import Matchup, Schedule, lost, play
from game.sim.pool import Pool, cores
from game.sim.report import Report


class Simulation:
    """Starts at once. Call `poll` until it is true, or `cancel`: either leaves no process."""

    def __init__(
        self, matchup: Matchup, schedule: Schedule, jobs: int, records: Path | None = None
    ) -> None:
        self.report = Report(schedule)
        """Of the games played so far."""
        work = partial(play, matchup, records)
        self._pool = Pool(work, schedule, max(1, min(jobs, schedule.games)), lost)

    @property
    def progress(self) -> tuple[int, int]:
        """Games played, and games in all."""
        return self.report.games, self.report.schedule.games

    def poll(self, timeout: float = 0) -> bool:
        """Takes in the games that have ended, and hands out more. True once none is left."""
        for result in self._pool.collect(timeout):
            self.report.add(result)
        if self._pool.done:
            self._pool.close()
        return self._pool.done

    def cancel(self) -> None:
        self._pool.close()


def start_trial(setup: Setup, games: int) -> Simulation:
    """One player against itself, squads changing sides, with a core left free for the window.

    A scenario's squads keep their sides. Raises `BadInput` if the squads cannot play on this board.
    """
    matchup, swaps = BattleMatchup(setup), setup.scenario is None
    schedule = Schedule(DEFAULT_PLAYER, DEFAULT_PLAYER, games, seed=1, swap_squads=swaps)
    matchup.check(schedule)
    return Simulation(matchup, schedule, cores() - 1)
