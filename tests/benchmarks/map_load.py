"""How loading a map grows with its cells: `python -m tests.benchmarks.map_load`.

Exits 1 if the largest map takes a second, or if a cell costs more on it than on smaller ones.
"""

import tempfile
import time
import tracemalloc
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

import pygame

from game import paths
from game.files.library import load_library
from game.files.maps import read_map
from game.ui.map_picture import MapPainter

SIDES = 16, 32, 64, 128
RUNS = 5
SLACK = 1.25
CELL, VIEW = 36, (53, 30)
"""A window of 1920×1080, full of cells."""


def write_map(folder, side):
    """The starter map's eleven layers, repeated to fill a square, with a zone at each end."""
    root = ElementTree.parse(paths.ASSETS / "starter" / "desert.tmx").getroot()
    width, height, tile = (int(root.get(name)) for name in ("width", "height", "tilewidth"))
    for node in (root, *root.iter("layer")):
        node.attrib |= {"width": str(side), "height": str(side)}
    for node in root.iter("tileset"):
        node.set("source", str(paths.ASSETS / "starter" / node.get("source")))
    for data in root.iter("data"):
        gids = data.text.split(",")
        cells = (y % height * width + x % width for y in range(side) for x in range(side))
        data.text = ",".join(gids[cell].strip() for cell in cells)
    root.find(".//object[@type='defender_zone']").set("x", str((side - 4) * tile))
    path = folder / f"{side}.tmx"
    ElementTree.ElementTree(root).write(path, "utf-8")
    return path


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def peak_bytes(work, *arguments):
    tracemalloc.start()
    work(*arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main():
    library = load_library()

    def show(path):
        MapPainter(read_map(path, library).picture).paint(CELL, pygame.Rect((0, 0), VIEW))

    times, peaks = [], []
    print("  cells  read ms  µs/cell  peak MB  with first screen ms")
    with tempfile.TemporaryDirectory() as folder:
        for side in SIDES:
            path = write_map(Path(folder), side)
            shown = median(seconds(show, path) for _ in range(RUNS))
            read = median(seconds(read_map, path, library) for _ in range(RUNS))
            peak = peak_bytes(read_map, path, library)
            times.append(read / side**2)
            peaks.append(peak / side**2)
            print(
                f"{side:3}×{side:<3} {read * 1e3:8.0f} {times[-1] * 1e6:8.1f} "
                f"{peak / 1e6:8.1f} {shown * 1e3:21.0f}"
            )
        painter = MapPainter(read_map(path, library).picture)
    strips = [seconds(painter.paint, CELL, pygame.Rect(x, 0, 1, VIEW[1])) for x in range(side)]
    print(f"one more column: median {median(strips) * 1e3:.1f} ms, most {max(strips) * 1e3:.1f} ms")
    linear = all(costs[-1] <= SLACK * min(costs[:-1]) for costs in (times, peaks))
    return 0 if shown < 1 and linear else 1


if __name__ == "__main__":
    raise SystemExit(main())
