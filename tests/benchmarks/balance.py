"""How fair the ready squads and the maps are, and whether a cheap trick beats them.

    python -m tests.benchmarks.balance [squads] [tricks] [--rounds N] [--seed S] [--jobs J]

`veteran` plays both sides. In a round each pairing plays twice on every shipped map, with the
squads changing sides. A trick meets seven plain troopers of the same cost, and the ready squads.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations, count, product
from pathlib import Path

from game import paths
from game.files.library import shipped_library, yaml_files
from game.files.maps import read_map
from game.files.squads import read_squad
from game.referee.sides import Side
from game.sim.battles import BattleMatchup
from game.sim.games import Schedule, play
from game.sim.pool import cores
from tests.benchmarks.players import rate

READY = yaml_files(paths.DATA / "squads")
MAPS = sorted(paths.MAPS.glob("*.tmx"))
PLAIN = Path(__file__).with_name("tricks") / "plain.yaml"
TRICKS = [path for path in yaml_files(PLAIN.parent) if path != PLAIN]

Pairing = tuple[Path, Path, Path]
"""Two squads and a map."""

library = cache(shipped_library)


@cache
def board(path: Path):
    return read_map(path, library()).board


def both_ways(pairing: Pairing, seed: int) -> list[tuple[bool, bool]]:
    """For each game, whether the first squad won, and whether the challenger did."""
    squads = (read_squad(path, library(), library().rules) for path in pairing[:2])
    table = BattleMatchup(library().setup(board(pairing[2]), *squads))
    results = []
    for fixture in Schedule("veteran", "veteran", 2, seed, swap_squads=True):
        played = play(table, None, fixture)
        assert played.summary, (pairing, fixture, played.error)
        challenger_won = played.summary.winner is Side.CHALLENGER
        results.append((challenger_won != fixture.squads_swapped, challenger_won))
    return results


def games(pairings: list[Pairing], options: argparse.Namespace):
    pairings = pairings * options.rounds
    with ProcessPoolExecutor(options.jobs) as pool:
        results = pool.map(both_ways, pairings, count(options.seed))
        for pairing, pair in zip(pairings, results, strict=True):
            for result in pair:
                yield *(path.stem for path in pairing), *result


def show(rows: list[tuple[str, bool]]) -> None:
    played, won = Counter(name for name, _ in rows), Counter(name for name, win in rows if win)
    for name in sorted(played):
        print(f"{name}: {rate(won[name], played[name])}", flush=True)


def squads(options: argparse.Namespace) -> None:
    pairings = [(*pair, where) for pair, where in product(combinations(READY, 2), MAPS)]
    played = list(games(pairings, options))
    show([row for one, other, _, won, _ in played for row in ((one, won), (other, not won))])
    show([(f"challenger on {where}", won) for _, _, where, _, won in played])


def tricks(options: argparse.Namespace) -> None:
    # Each round of a trick takes the ready squads in turn, one to a map.
    field = [
        (trick, READY[(index + turn) % len(READY)], where)
        for turn, trick in enumerate(TRICKS)
        for index, where in enumerate(MAPS)
    ]
    pairings = [*product(TRICKS, [PLAIN], MAPS), *field]
    played = games([it for it in pairings if options.trick in (None, it[0].stem)], options)
    show([(f"{t} v {o if o == PLAIN.stem else 'ready squads'}", won) for t, o, _, won, _ in played])


def main() -> None:
    parts = {"squads": squads, "tricks": tricks}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}")
    parser.add_argument("--trick", choices=[path.stem for path in TRICKS], help="only this one")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in options.parts or parts:
        parts[part](options)


if __name__ == "__main__":
    main()
