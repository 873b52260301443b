"""How even and how long each shipped scenario is, with `veteran` on both sides.

    python -m tests.benchmarks.scenarios [NAME…] [--games N] [--seed S]

The target is 30 to 70% for the challenger. The scenarios were tuned on seeds below the default.
"""

import argparse
from pathlib import Path

from game import paths
from game.files.scenarios.finding import SUFFIX, short_name
from game.files.scenarios.reader import read_scenario
from game.referee.sides import Side
from game.sim.battles import BattleMatchup
from game.sim.games import Schedule
from tests.benchmarks.players import SEED, rate, simulate

SHIPPED = {short_name(it): it for it in sorted((paths.DATA / "scenarios").glob(f"*/*{SUFFIX}"))}


def measure(path: Path, games: int, seed: int) -> None:
    matchup = BattleMatchup(read_scenario(path).setup({}))
    report = simulate(matchup, Schedule("veteran", "veteran", games, seed), jobs=1)
    turns = sum(turn * count for turn, count in report.turns.items()) / games
    endings = ", ".join(f"{ending} {count}" for ending, count in report.ended_by.most_common())
    print(f"{short_name(path)}: the challenger wins {rate(report.wins[Side.CHALLENGER], games)}")
    print(f"  {turns:.1f} turns and {report.decisions / games:.0f} choices; {endings}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(SHIPPED))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    for name in options.names:
        measure(SHIPPED[name], options.games, options.seed)


if __name__ == "__main__":
    main()
