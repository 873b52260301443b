"""Launch time, idle load and memory, at 1920x1080: `python -m tests.benchmarks.footprint`.

Reads memory from /proc, so it needs Linux. With DISPLAY set it opens a real window.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.setdefault("SDL_VIDEODRIVER", "x11" if "DISPLAY" in os.environ else "dummy")

import pygame

from game import paths
from game.files.maps import map_paths, read_map
from game.referee.sides import Side
from game.ui import routes
from tests.games import table
from tests.ui.players import sit_down
from tests.window import Window, match_in

SIZE, BATTLES, IDLE_SECONDS = (1920, 1080), 10, 10
TO_FIRST_FRAME = """
import os, pygame
from game.cli import main
pygame.display.flip = lambda: os._exit(0)
main([])
"""


def launch_seconds():
    """The first launch compiles the game and its libraries, which pip does as it installs them."""
    keeping = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(paths.home() / "compiled")}
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", TO_FIRST_FRAME], check=True, env=os.environ | keeping)
    return time.perf_counter() - start


def idle_share():
    with Window("ja", SIZE) as window:
        sit_down(window)
        pygame.time.set_timer(pygame.QUIT, 1000 * IDLE_SECONDS, loops=1)
        start = time.process_time()
        window.app.run()
        return (time.process_time() - start) / IDLE_SECONDS


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def memory_after_each_battle():
    with Window("ja", SIZE, "instant") as window:
        app, maps, usual = window.app, map_paths(), table()
        for seed in range(BATTLES):
            game_map = read_map(maps[seed % len(maps)], app.library)
            setup = app.library.setup(game_map.board, usual.challenger, usual.defender, usual.rules)
            players = {Side.CHALLENGER: "human", Side.DEFENDER: "rookie"}
            scene = window.go(routes.Battle(setup, game_map, players, seed))
            scene.session.set_stand_in(Side.CHALLENGER, True)
            while match_in(scene).pending or scene.moving:
                window.frame()
                time.sleep(0.001)
            yield round(megabytes())
            del scene
            window.key("return", "escape")


def main():
    first, *later = (launch_seconds() for _ in range(6))
    print(f"launch to title {statistics.median(later):.2f} s; {first:.2f} s with nothing compiled")
    memory = list(memory_after_each_battle())
    print(f"MB at the end of each battle, over the shipped maps: {memory} (target under 300)")
    idle = idle_share()
    print(f"waiting for the player {idle:.1%} of a core (target under 5%)")
    return int(idle >= 0.05 or max(memory) >= 300)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["GEARFRONT_HOME"] = home
        sys.exit(main())
