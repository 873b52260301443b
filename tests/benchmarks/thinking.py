"""How fast `veteran` plays, beside an older commit: `python -m tests.benchmarks.thinking`.

Each of the two plays itself in a process of its own, on the older commit's cards and maps, with the
same seeds. They take turns game by game, so that a busy moment of the machine slows both alike.
"""

import argparse
import io
import shutil
import subprocess
import sys
import tarfile
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.timing import Timed, ratio

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = "16914da"
LEAST_GAIN = 2

# Run in either tree. For each seed that it is sent, it prints the decisions, the processor time of
# the players, and that of the whole game. Each map and pair of squads is played from both sides.
WORKER = """
import gc, os, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from time import process_time
from game.ai.players import PLAYERS, player_seed
from game.battle.match import Battle
from game.files.library import load_library
from game.files.maps import map_paths, read_map
from game.files.squads import read_squad, squad_paths
from game.referee.sides import SIDES

class Timed:
    def __init__(self, seed):
        self.player, self.seconds = PLAYERS["veteran"](seed), 0
    def choose(self, decision, view):
        start = process_time()
        command = self.player.choose(decision, view)
        self.seconds += process_time() - start
        return command

gc.set_threshold(5_000)  # as the simulator does
library = load_library()
boards = [read_map(path, library).board for path in sorted(map_paths())]
squads = [read_squad(path, library) for path in sorted(squad_paths())]
for seed in map(int, sys.stdin):
    table = seed // 2
    first, gap = table % len(squads), 1 + table // len(squads) % (len(squads) - 1)
    pair = [squads[first], squads[(first + gap) % len(squads)]][:: -1 if seed % 2 else 1]
    setup = library.setup(boards[(table + gap) % len(boards)], *pair)
    start = process_time()
    battle, players = Battle.begin(setup, seed), {s: Timed(player_seed(seed, s)) for s in SIDES}
    while battle.pending:
        battle.step(players)
    thinking = sum(each.seconds for each in players.values())
    print(len(battle.choices), thinking, process_time() - start, flush=True)
"""


def trees(commit: str, folder: Path) -> tuple[Path, Path]:
    """That commit, and the same with today's code."""
    old, new = folder / "old", folder / "new"
    wanted = ["git", "archive", commit, "game", "data", "maps", "assets"]
    archive = subprocess.run(wanted, cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(old)
    shutil.copytree(old, new, ignore=shutil.ignore_patterns("game"))
    shutil.copytree(ROOT / "game", new / "game")
    return old, new


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--commit", default=FIRST_RELEASE)
    options = parser.parse_args()
    seeds, names = range(max(options.games, 1)), (options.commit, "now")
    thinking, whole = ([Timed(name) for name in names] for _ in range(2))
    with TemporaryDirectory() as folder, ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        workers = [
            stack.enter_context(subprocess.Popen([sys.executable, "-c", WORKER], cwd=tree, **pipes))
            for tree in trees(options.commit, Path(folder))
        ]
        for seed in seeds:
            for worker, *timings in zip(workers, thinking, whole, strict=True):
                print(seed, file=worker.stdin, flush=True)
                decisions, *seconds = worker.stdout.readline().split()
                for timed, each in zip(timings, seconds, strict=True):
                    timed.games.append((int(decisions), float(each)))
    for what, (old, new) in {"thinking alone": thinking, "with the referee": whole}.items():
        gain, said = ratio(new, old, seeds)
        print(
            f"{what}: {new.rate(seeds):,.0f} decisions a second, {said} times",
            f"the {old.rate(seeds):,.0f} of {old.name} (at least {LEAST_GAIN})",
        )
    return 0 if gain >= LEAST_GAIN else 1


if __name__ == "__main__":
    sys.exit(main())
