"""How strong and how quick the computer players are.

    python -m tests.benchmarks.players [random] [veteran] [ace] [tricks] [balance] [maps]

Matches between players use equal squads, half of the games with each, and swap sides on every seed.
`veteran` and `ace` were tuned on 砂漠A and 大砂海 (`ace` on 竜骨峡谷 too), and on seeds below
those used here.
"""

import argparse
from collections.abc import Iterable, Sequence
from itertools import product

from game import paths
from game.files.library import load_library
from game.files.maps import FIRST_MAP, find_map, map_paths, read_map
from game.files.squads import DEFAULT_SQUADS, find_squad, read_squad, squad_paths
from game.referee.sides import Side
from game.sim.background import Simulation
from game.sim.battles import BattleMatchup
from game.sim.games import Schedule
from game.sim.pool import cores
from game.sim.report import Report
from game.sim.statistics import Proportion, spread
from game.text.catalogue import Catalogue

MAPS = (FIRST_MAP, "三日月の泉", "廃都ザハラ")
SQUADS = tuple(DEFAULT_SQUADS.values())
TRICKS = ("Camper", "LeaderHider", "LeaderRusher", "Evader")
SEED = 100_000
GAMES = {"random": 200, "veteran": 400, "ace": 100, "tricks": 100, "balance": 400, "maps": 1000}


def play(map_name: str, squads: Iterable[str], schedule: Schedule, jobs: int) -> Report:
    library = load_library()
    board = read_map(find_map(map_name), library).board
    challenger, defender = (read_squad(find_squad(name, library), library) for name in squads)
    return simulate(BattleMatchup(library.setup(board, challenger, defender)), schedule, jobs)


def simulate(matchup: BattleMatchup, schedule: Schedule, jobs: int) -> Report:
    simulation, map_name = Simulation(matchup, schedule, jobs), matchup.setup.board.name.ja
    try:
        while not simulation.poll(1):
            pass
    finally:
        simulation.cancel()
    for fixture, error in simulation.report.crashes:
        print(f"  unfinished on {map_name}: {fixture}: {Catalogue('en').word(error)}")
    return simulation.report


def rate(hits: int, games: int) -> str:
    share = Proportion(hits, games)
    low, high = share.interval
    return f"{hits}/{games} = {share.rate:.1%} ({low:.1%} to {high:.1%})"


def thinking(reports: list[Report], player: str) -> str:
    clock = spread(ms for report in reports for ms in report.think_ms[player])
    cpu = spread(ms for report in reports for ms in report.think_cpu_ms[player])
    return "ms median/p95/max: {:.1f}/{:.1f}/{:.0f}, CPU {:.1f}/{:.1f}/{:.0f}".format(*clock, *cpu)


def match(player: str, other: str, maps: Sequence[str], games: int, jobs: int, seed: int) -> None:
    """So many games on each map. One that does not finish counts against the player."""
    everywhere: list[Report] = []

    def say(where: str, reports: list[Report]) -> None:
        won = sum(report.wins_by_player[player] for report in reports)
        played = sum(report.games for report in reports)
        unfinished = sum(report.unfinished for report in reports)
        print(
            f"{player} v {other}, {where}: {rate(won, played)}; {unfinished} unfinished;",
            thinking(reports, player),
            flush=True,
        )

    for name in maps:
        reports = [
            play(name, (squad, squad), Schedule(player, other, games // 2, first, swap=True), jobs)
            for first, squad in zip((seed, seed + SEED), SQUADS, strict=True)
        ]
        say(name, reports)
        everywhere += reports
    if len(maps) > 1:
        say("all", everywhere)


def self_play(tables: list[tuple[str, Sequence[str]]], games: int, jobs: int, seed: int) -> None:
    """So many games in all, shared among maps, each with two squads that change sides."""
    pairs, reports = -(-games // (2 * len(tables))), []
    for name, squads in tables:
        schedule = Schedule("veteran", "veteran", 2 * pairs, seed, swap_squads=True)
        reports.append(report := play(name, squads, schedule, jobs))
        squad, won = report.squads[0]
        print(
            f"{name}, {' v '.join(squads)}:",
            f"challenger {rate(report.wins[Side.CHALLENGER], report.finished)};",
            f"{squad.en} {rate(won, report.finished)};",
            f"{report.turns_mean:.1f} turns, {report.ended_by['leader']} by the leader;",
            f"{report.seconds:.0f} s, CPU {report.cpu_seconds:.0f} s",
            flush=True,
        )
    played = sum(report.games for report in reports)
    print(
        f"unfinished {rate(sum(report.unfinished for report in reports), played)};",
        f"no shot {rate(sum(report.no_shot for report in reports), played)};",
        f"{sum(report.seconds for report in reports):.0f} s,",
        f"CPU {sum(report.cpu_seconds for report in reports):.0f} s;",
        thinking(reports, "veteran"),
    )


def ready_pairs() -> list[Sequence[str]]:
    """The default pair, and every other ready squad at least once."""
    others = sorted({path.stem for path in squad_paths()} - set(SQUADS))
    return [SQUADS, *zip(others[::2], [*others[1::2], SQUADS[0]], strict=False)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(GAMES)}")
    parser.add_argument("--games", type=int, help="instead of each part's own number")
    parser.add_argument("--map", action="append", help="instead of each part's own maps")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(GAMES):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in options.parts or GAMES:
        games, jobs, seed = max(options.games or GAMES[part], 2), options.jobs, options.seed
        maps = options.map or MAPS
        match part:
            case "random":
                match("rookie", "random", options.map or [FIRST_MAP], games, jobs, seed)
            case "veteran":
                match("veteran", "rookie", maps, games, jobs, seed)
            case "ace":
                match("ace", "veteran", maps, games, jobs, seed)
            case "tricks":
                for trick in TRICKS:
                    match("veteran", f"game.ai.tricks:{trick}", maps, games, jobs, seed)
            case "balance":
                self_play(
                    [(name, SQUADS) for name in options.map or [FIRST_MAP]], games, jobs, seed
                )
            case "maps":
                names = options.map or [it.stem for it in map_paths() if it.parent == paths.MAPS]
                self_play(list(product(names, ready_pairs())), games, jobs, seed)


if __name__ == "__main__":
    main()
