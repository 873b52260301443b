"""The cost of a frame during animation, beside pyscroll drawing the bare map in the same run.

    python -m tests.benchmarks.frames

Times are the drawing thread's CPU time at 1920x1080, with software rendering.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
import pyscroll
import pytmx

from game.files.maps import find_map
from tests.games import played, record_of
from tests.window import Window

SIZE = (1920, 1080)


def timed(work):
    start = time.thread_time()
    work()
    return 1000 * (time.thread_time() - start)


def pyscroll_frame():
    """The map filling the window, a fog layer over it, and 14 sprites that move."""
    screen = pygame.display.get_surface()
    data = pyscroll.TiledMapData(pytmx.load_pygame(str(find_map("砂漠A"))))
    group = pyscroll.PyscrollGroup(pyscroll.BufferedRenderer(data, SIZE), default_layer=99)
    fog = pygame.Surface(SIZE, pygame.SRCALPHA)
    fog.fill((52, 40, 66, 130), (SIZE[0] // 2, 0, *SIZE))
    for index in range(14):
        sprite = pygame.sprite.Sprite(group)
        sprite.image = pygame.Surface((72, 72), pygame.SRCALPHA)
        sprite.image.fill((30, 100, 170, 200))
        sprite.rect = sprite.image.get_rect(topleft=(130 * index, 70 * index))

    def frame():
        for sprite in group:
            sprite.rect.x = (sprite.rect.x + 1) % SIZE[0]
        group.draw(screen)
        screen.blit(fog)
        pygame.display.flip()

    return frame


def report(name, times):
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
    print(f"{name}: median {median:.2f} ms, 99% {p99:.1f} ms, worst {max(times):.0f} ms")
    return median, p99


def main():
    from game.referee.sides import Side
    from game.ui.battle import opening

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=6000)
    frames = parser.parse_args().frames
    os.environ["GEARFRONT_HOME"] = tempfile.mkdtemp()
    with Window("ja", SIZE, "normal") as window:
        record = record_of(played(seed=1, decisions=30), human=[Side.CHALLENGER])
        record.stand_ins = frozenset({Side.CHALLENGER})
        scene = window.open(opening.resume(window.app, record, None))
        bare, ours, theirs = pyscroll_frame(), [], []
        while len(ours) < frames and (record.match.pending or scene.moving):
            cost = timed(lambda: window.app.frame((), 1 / 60))
            if scene.moving:
                ours.append(cost)
                theirs += [timed(bare) for _ in range(10 * (len(ours) % 100 == 0))]
            else:
                time.sleep(0.002)
        print(f"turns 1 to {scene.table.view.turn}, with fog, autosave and the AI thinking")
    (median, p99), (baseline, _) = report("ours", ours), report("pyscroll", theirs)
    print(f"ratio of medians {median / baseline:.2f} (target 3 or less); 99% target 16 ms")
    return int(median > 3 * baseline or p99 >= 16)


if __name__ == "__main__":
    sys.exit(main())
