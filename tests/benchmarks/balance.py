"""How fair the ready squads and the maps are, and whether each choice makes a difference.

    python -m tests.benchmarks.balance [squads] [mirrors] [aiming] [scanning] [obstacles]

`veteran` plays both sides. For the strongest squads that can be built, run `gearfront balance`.
"""

import argparse
from collections import defaultdict
from contextlib import closing
from itertools import combinations, count, cycle, islice
from pathlib import Path

from game import paths
from game.files.library import shipped_library, yaml_files
from game.files.maps import read_map
from game.files.squads import read_squad
from game.referee.sides import SIDES, Side
from game.sim.balance.arena import Arena, Bout, Field, Fixture, wins
from game.sim.pool import cores
from tests.benchmarks.players import rate

READY = [path.stem for path in yaml_files(paths.DATA / "squads")]
SPOTTERS = Path(__file__).with_name("spotters.yaml")
SQUADS = [*READY, SPOTTERS.stem]
MAPS = sorted(paths.MAPS.glob("*.tmx"))


def ready_field(*others: Path) -> Field:
    library = shipped_library()
    files = [*(paths.DATA / "squads" / f"{name}.yaml" for name in READY), *others]
    squads = [read_squad(file, library) for file in files]
    boards = (read_map(path, library).board for path in MAPS)
    return Field(tuple(squads), tuple(library.setup(it, *squads[:2]) for it in boards))


class Bench:
    def __init__(self, arena: Arena, options: argparse.Namespace) -> None:
        self.arena, self.games, self.seeds = arena, options.games, count(options.seed)
        self.maps = [at for at, path in enumerate(MAPS) if path.stem in (options.map or path.stem)]

    def play(self, pairs, sides=SIDES, player=None):
        """Pairs of squads in turn, each from these sides and then on the next map."""
        laps = range(len(self.maps))
        rota = (
            (one, other, self.maps[(at + lap) % len(self.maps)], side)
            for lap in laps
            for at, (one, other) in enumerate(pairs)
            for side in sides
        )
        games = list(islice(cycle(rota), self.games))
        rivals = self.arena.field.rivals
        bouts = [Bout(rivals[it[0]], Fixture(*it[1:], next(self.seeds)), player) for it in games]
        results = self.arena.play(bouts)
        assert not self.arena.errors, self.arena.errors
        return [(game[0], result) for game, result in zip(games, results, strict=True)]

    def squads(self) -> None:
        rows = []
        for squad, result in self.play(list(combinations(range(len(READY)), 2))):
            lost = result._replace(won=not result.won)
            rows += [(READY[squad], result), (READY[result.fixture.rival], lost)]
        show(rows)

    def mirrors(self) -> None:
        played = self.play(mirrored(READY), [Side.CHALLENGER])
        show((f"the challenger on {MAPS[it.fixture.map].stem}", it) for _, it in played)

    def aiming(self) -> None:
        played = self.play(mirrored(["needles"]), player="game.ai.abstainers:NeverAims")
        show(("never aiming", result) for _, result in played)

    def scanning(self) -> None:
        for name in (SPOTTERS.stem, "far-thunder"):
            played = self.play(mirrored([name]), player="game.ai.abstainers:NeverScans")
            show((f"never scanning with {name}", result) for _, result in played)

    def obstacles(self) -> None:
        """With them, the defender wins what the challenger does not in `mirrors`."""
        played = self.play(mirrored(READY), [Side.DEFENDER], "game.ai.abstainers:NeverFortifies")
        show(("defending without obstacles", result) for _, result in played)


def mirrored(names):
    return [(SQUADS.index(name),) * 2 for name in names]


def show(rows) -> None:
    results = defaultdict(list)
    for name, result in rows:
        results[name].append(result)
    for name in sorted(results):
        print(f"{name}: {rate(*wins(results[name]))}", flush=True)


def main() -> None:
    parts = ("squads", "mirrors", "aiming", "scanning", "obstacles")
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}")
    parser.add_argument("--games", type=int, default=400, help="for each part")
    parser.add_argument("--map", action="append", choices=[path.stem for path in MAPS])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with closing(Arena(ready_field(SPOTTERS), options.jobs, options.seed)) as arena:
        for part in options.parts or parts:
            getattr(Bench(arena, options), part)()


if __name__ == "__main__":
    main()
