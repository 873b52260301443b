"""Dragging a 128x128 map at 1920x1080, in battle: `python -m tests.benchmarks.scrolling`."""

import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.frames import SIZE, report, timed
from tests.benchmarks.map_load import write_map

# isort: split
import pygame
from pygame.event import Event

from game.battle.decisions import MoveCall
from game.files.maps import read_map
from game.ui.battle import opening
from game.ui.board.frame import PORT
from tests.games import played, record_of, table
from tests.window import Window

STEP, STROKE = 12, 40
"""Units that the pointer moves in a frame, and frames in one drag."""


def drag(window, dx, dy):
    """Gives the cost of each frame."""
    at, (x, y) = window.app.canvas.at, (PORT.centerx - 250 * dx, PORT.centery - 250 * dy)
    window.frame(Event(pygame.MOUSEBUTTONDOWN, pos=at(x, y), button=1))
    for _ in range(STROKE):
        x, y = x + STEP * dx, y + STEP * dy
        motion = Event(pygame.MOUSEMOTION, pos=at(x, y), rel=(0, 0), buttons=(1, 0, 0))
        yield timed(lambda motion=motion: window.app.frame([motion], 1 / 60))
    window.frame(Event(pygame.MOUSEBUTTONUP, pos=at(x, y), button=1))


def main(home):
    (home / "maps").mkdir()
    path = write_map(home / "maps", 128)
    with Window("ja", SIZE) as window:
        library, usual = window.app.library, table()
        setup = library.setup(
            read_map(path, library).board, usual.challenger, usual.defender, usual.rules
        )
        game = played(until=lambda battle: isinstance(battle.pending, MoveCall), setup=setup)
        record = record_of(game, human=[game[1].pending.side])
        record.map_file = path.stem
        window.open(opening.resume(window.app, record, None))
        window.settle()
        ways = [(-1, -1)] * 4 + [(-1, 0)] * 2 + [(0, 1)] * 4 + [(1, 0)] * 6
        median, _ = report("a frame", [cost for way in ways for cost in drag(window, *way)])
    return int(median >= 16)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["GEARFRONT_HOME"] = home
        sys.exit(main(Path(home)))
