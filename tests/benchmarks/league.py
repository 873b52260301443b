"""How `veteran` fares in a campaign, with the shopping policy of `game/sim/quartermaster.py`.

    python -m tests.benchmarks.league [FILE] [--runs N] [--seed S] [--battles B] [--jobs J]
                                      [--difficulty D] [--replays R]

It draws its way at each fork by lot, and fights no rematch. Half way, a copy of the profile replays
the first mission R times, to be set against what the next R battles of the journey bring.
"""

import argparse
from collections import defaultdict
from functools import cache, partial
from pathlib import Path
from statistics import mean, median
from typing import get_args

from game.files.campaigns.finding import SHIPPED
from game.files.campaigns.loading import load_campaign
from game.files.library import shipped_library
from game.league.campaign import DIFFICULTIES, DifficultyId
from game.league.debrief import Cause
from game.sim.league import Fight, LeagueMatchup, Run
from game.sim.pool import Pool, cores
from game.sim.statistics import Proportion


@cache
def matchup(file: Path, battles: int, difficulty: DifficultyId, replays: int) -> LeagueMatchup:
    return LeagueMatchup(load_campaign(file, shipped_library()), battles, difficulty, replays)


def play(terms: tuple[Path, int, DifficultyId, int], seed: int) -> Run:
    return matchup(*terms).play(seed)


def share(name: str, hits: int, of: int, target: str) -> None:
    found = Proportion(hits, of)
    low, high = found.interval
    print(f"{name}: {hits} of {of}, {found.rate:.0%} ({low:.0%} to {high:.0%}); target {target}")


def report_missions(league: LeagueMatchup, runs: list[Run]) -> None:
    fights: dict[str | None, list[Fight]] = defaultdict(list)
    for fight in (fight for run in runs for fight in run.fights):
        fights[fight.debrief.mission].append(fight)
    print("missions, each to be won 30% of the time or more:")
    for mission in league.loaded.campaign.missions:
        if own := fights[mission.id]:
            won = sum(each.debrief.won for each in own)
            print(
                f"  {mission.id}: won {won}/{len(own)}, {won / len(own):.0%};"
                f" own cost {mean(it.cost for it in own):.0f},"
                f" on loan {sum(it.debrief.on_loan for it in own)},"
                f" gain {mean(it.gain for it in own):+.0f}"
            )


def report(league: LeagueMatchup, runs: list[Run]) -> None:
    n = len(runs)
    finished = sum(run.finished for run in runs)
    share(f"finished within {league.most_battles} battles", finished, n, "70% to 90%")
    share("chose between repairing and buying", sum(run.choices > 0 for run in runs), n, "67%")
    share("could not pay for all its losses", sum(run.short > 0 for run in runs), n, "none set")
    share("unable to field a squad", sum(run.stranded for run in runs), n, "0%")
    replays = [fight.gain for run in runs for fight in run.replays[: len(run.onward)]]
    if onward := [fight.gain for run in runs for fight in run.onward]:
        print(
            f"gain a battle, half way: {mean(replays):+.0f} replaying the first mission,"
            f" {mean(onward):+.0f} going on ({len(onward)} battles each); target: going on"
        )
    lengths = sorted(len(run.fights) for run in runs)
    print(f"battles: median {median(lengths)}, {lengths}")
    debriefs = [[fight.debrief for fight in run.fights] for run in runs]
    figures = {
        "battles lost": [sum(not it.won for it in run) for run in debriefs],
        "battles with the basic squad": [sum(it.on_loan for it in run) for run in debriefs],
        **{
            f"cards {cause}": [
                sum(it.count(cause) for it in run if not it.on_loan) for run in debriefs
            ]
            for cause in get_args(Cause)
        },
        "ranks held at the end": [sum(len(it.gains) for it in run.profile.careers) for run in runs],
        "points earned": [sum(it.points for it in run) for run in debriefs],
        "points left": [run.profile.points for run in runs],
    }
    for name, values in figures.items():
        print(f"{name}, a run: mean {mean(values):.1f}, {min(values)} to {max(values)}")
    report_missions(league, runs)


def failed(seed: int) -> Run:
    raise SystemExit(f"the run with seed {seed} ended in an error")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", nargs="?", type=Path, default=SHIPPED)
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--battles", type=int, default=25)
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="normal")
    parser.add_argument("--replays", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    terms, runs = (options.file, options.battles, options.difficulty, options.replays), []
    seeds = range(options.seed, options.seed + options.runs)
    pool = Pool(partial(play, terms), seeds, options.jobs, lost=failed)
    try:
        while not pool.done:
            for run in pool.collect(1):
                runs.append(run)
                fights = "".join("W" if it.debrief.won else "l" for it in run.fights)
                print(f"{fights}, {run.choices} choices, short {run.short} times", flush=True)
    finally:
        pool.close()
    report(matchup(*terms), runs)


if __name__ == "__main__":
    main()
