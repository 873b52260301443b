"""What saving costs: `python -m tests.benchmarks.saving`.

Ten 7-against-7 battles are saved after every decision, as the window does.
"""

import os
import sys
import tempfile
import time

from game.files.records import read_record
from game.files.saves import Autosaver, finished_games
from tests.games import played, record_of, rookies

GAMES = 10


def main():
    pauses = []
    for seed in range(1, GAMES + 1):
        record, players = record_of(played(seed, decisions=0)), rookies(seed)
        autosaver = Autosaver(record)
        while record.match.pending:
            record.match.step(players)
            start = time.thread_time()
            autosaver.save()
            pauses.append(1000 * (time.thread_time() - start))
            while autosaver.busy:
                time.sleep(0.0005)
        autosaver.close()
    largest = max(finished_games(), key=lambda path: path.stat().st_size)
    size, start = largest.stat().st_size, time.perf_counter()
    read_record(largest)
    opening = time.perf_counter() - start
    pauses.sort()
    print(
        f"{len(pauses)} saves, on the window's thread: median {pauses[len(pauses) // 2]:.1f} ms, "
        f"worst {pauses[-1]:.1f} ms (a frame is 16 ms)"
    )
    print(f"largest record {size / 1000:.0f} KB (target 500), opened in {opening:.2f} s (0.5)")
    return int(pauses[-1] >= 16 or size >= 500_000 or opening >= 0.5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["GEARFRONT_HOME"] = home
        sys.exit(main())
