"""How `veteran` fares on the ladder, with a simple shopping policy.

    python -m tests.benchmarks.league [--runs N] [--seed S] [--battles B] [--jobs J]

It repairs, replaces what it lost, and adds units of the ready squads. It takes the next rung
unless its squad is clearly the weaker, and then earns points in a rematch.
"""

import argparse
from collections import Counter
from statistics import mean, median

from game.files.ladder import map_named, shipped_ladder
from game.files.library import shipped_library
from game.files.maps import FIRST_MAP, read_map
from game.files.squads import find_squad, read_squad
from game.league.debrief import CAUSES
from game.sim.league import Career, LeagueMatchup
from game.sim.pool import Pool, cores
from game.sim.statistics import Proportion

WISHES = ("ironclads", "stingers", "militia")


def table(most_battles: int) -> LeagueMatchup:
    ladder, library = shipped_ladder(), shipped_library()
    names = dict.fromkeys([FIRST_MAP, *(each.map for each in ladder.opponents if each.map)])
    boards = {name: read_map(map_named(name), library).board for name in names}
    squads = (read_squad(find_squad(name, library), library) for name in WISHES)
    # Only units worth a seventh of the limit or so: cheaper ones would fill the squad too soon.
    least = ladder.rules.cost_limit // ladder.rules.max_units
    wishes = tuple(design for squad in squads for design in squad.designs if design.cost >= least)
    return LeagueMatchup(ladder, library, boards, wishes, most_battles)


def report(league: LeagueMatchup, careers: list[Career]) -> None:
    share = Proportion(sum(each.finished for each in careers), len(careers))
    low, high = share.interval
    lengths = sorted(len(each.fights) for each in careers)
    print(f"finished within {league.most_battles} battles: {share.rate:.0%} of {len(careers)}")
    print(f"  95% interval {low:.0%} to {high:.0%}; battles: median {median(lengths)}, {lengths}")
    runs = [[debrief for _, debrief in each.fights] for each in careers]
    figures = {
        "battles lost": [sum(not it.won for it in run) for run in runs],
        "battles short of points": [each.short_of_points for each in careers],
        "battles with the basic squad": [sum(it.on_loan for it in run) for run in runs],
        **{
            f"cards {cause}": [sum(it.count(cause) for it in run if not it.on_loan) for run in runs]
            for cause in CAUSES
        },
        "points earned": [sum(it.points for it in run) for run in runs],
        "points left": [each.points for each in careers],
    }
    for name, values in figures.items():
        print(f"{name}, a run: mean {mean(values):.1f}, {min(values)} to {max(values)}")
    fought = Counter(id for each in careers for id, _ in each.fights)
    won = Counter(id for each in careers for id, debrief in each.fights if debrief.won)
    for each in league.ladder.opponents:
        print(
            f"  {each.id}, {each.level}, cost {each.squad.cost}: {won[each.id]}/{fought[each.id]}"
        )


def failed(seed: int) -> Career:
    raise SystemExit(f"the run with seed {seed} ended in an error")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--battles", type=int, default=30)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    league, careers = table(options.battles), []
    seeds = range(options.seed, options.seed + options.runs)
    pool = Pool(league.play, seeds, options.jobs, lost=failed)
    try:
        while not pool.done:
            for career in pool.collect(1):
                careers.append(career)
                fights = "".join("W" if it.won else "l" for _, it in career.fights)
                print(f"{fights}, short of points {career.short_of_points} times", flush=True)
    finally:
        pool.close()
    report(league, careers)


if __name__ == "__main__":
    main()
