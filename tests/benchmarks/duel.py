"""How strong the duel's players are, and how even its ready teams.

    python -m tests.benchmarks.duel [random] [veteran] [teams] [stances]

Matches between players share their duels out among the ready teams, each against itself, and swap
sides on every seed. The cards and `veteran` were tuned on seeds below those used here.
"""

import argparse
from collections import Counter
from itertools import combinations

from game.duel.setup import Member, Setup, Team
from game.files.duel.library import load_duel_library
from game.files.duel.teams import read_team, team_paths
from game.referee.words import Name
from game.sim.background import Simulation
from game.sim.duels import DuelMatchup
from game.sim.games import Schedule
from game.sim.pool import cores
from game.sim.report import Report
from tests.benchmarks.players import SEED, rate, thinking

PARTS = ("random", "veteran", "teams", "stances")
FOR_STANCES = ("haniwa", "akari"), ("nio", "layla")
"""A team made for the choice of stance: to approach the wrong relic of it is ruin."""


def play(setup: Setup, schedule: Schedule, jobs: int) -> Report:
    simulation = Simulation(DuelMatchup(setup), schedule, jobs)
    try:
        while not simulation.poll(1):
            pass
    finally:
        simulation.cancel()
    return simulation.report


def match(player: str, other: str, teams: list[Team], options: argparse.Namespace) -> None:
    """A draw, or a duel that does not finish, counts against the player."""
    pairs, reports = -(-options.games // (2 * len(teams))), []
    for team in teams:
        schedule = Schedule(player, other, 2 * pairs, options.seed, swap=True)
        reports.append(report := play(Setup(team, team), schedule, options.jobs))
        print(f"  {team.name.en}: {rate(report.wins_by_player[player], report.games)}")
    won = sum(report.wins_by_player[player] for report in reports)
    played = sum(report.games for report in reports)
    print(f"{player} v {other}: {rate(won, played)}; {thinking(reports, player)}")


def balance(teams: list[Team], options: argparse.Namespace) -> None:
    """So many duels for each two teams of one size."""
    reports, moments = [], Counter[str]()
    for one, other in combinations(teams, 2):
        if len(one.members) == len(other.members):
            schedule = Schedule("veteran", "veteran", options.games, options.seed, swap_squads=True)
            reports.append(report := play(Setup(one, other), schedule, options.jobs))
            moments.update(report.moments)
            print(
                f"{one.name.en} v {other.name.en}:",
                f"{rate(report.wins_by_squad[one.name], report.games)}; {report.draws} drawn,",
                f"{report.unfinished} unfinished, {report.turns_mean:.1f} rounds",
                flush=True,
            )
    played = sum(report.finished for report in reports)
    print("a duel has", ", ".join(f"{n / played:.2f} {name}" for name, n in moments.items()))
    print(thinking(reports, "veteran"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--size", type=int, help="only the teams of so many relics")
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    library = load_duel_library()
    teams = sorted((read_team(path, library) for path in team_paths()), key=lambda t: t.weight)
    teams = [team for team in teams if options.size in (None, len(team.members))]
    for part in options.parts or PARTS:
        if part == "teams":
            balance(teams, options)
        elif part == "stances":
            members = (Member(library.relics[it], library.pilots[who]) for it, who in FOR_STANCES)
            team = Team(Name("", "Haniwa and Nio"), tuple(members))
            match("game.ai.duel.tricks:RoteStances", "veteran", [team], options)
        else:
            match(*(("rookie", "random") if part == "random" else (part, "rookie")), teams, options)


if __name__ == "__main__":
    main()
