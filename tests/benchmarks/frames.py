"""The cost of a frame, beside pyscroll in the same run.

    python -m tests.benchmarks.frames [battle] [battle-prompt] [duel] [duel-prompt] [drag]

A full redraw is a frame in which the scene's `draw` runs. In a cached frame it does not, and only
what moves is drawn, with any pictures that are drawn ahead. Frames in which the window would be
asleep are not counted. Times are the drawing thread's processor time for all of `App.tick`, at
1920x1080 with software rendering.
"""

import argparse
import cmath
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from itertools import islice
from unittest.mock import patch

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
import pyscroll
import pytmx
from pygame.event import Event

from game import paths
from game.battle.decisions import MoveCall
from game.duel.match import Duel
from game.duel.setup import Setup
from game.files.duel.library import load_duel_library
from game.files.duel.teams import read_team, team_paths
from game.files.maps import find_map, read_map
from game.files.records import Record
from game.referee.sides import Side
from game.ui.battle.drawing_ahead import DrawingAhead
from game.ui.board.widget import PORT
from tests.benchmarks.map_load import write_map
from tests.games import played, record_of, table
from tests.window import Window

SIZE = (1920, 1080)
RATIO, SLOWEST = 1.5, 16
"""Targets: a full redraw's median over loaded pyscroll's, and any frame's 99th percentile in ms."""
WITH_AHEAD = "with all that was drawn ahead since the last"
STEP, STROKE = 12, 40
"""Units that the pointer moves in a frame, and frames in one movement."""


def pyscroll_frame(loaded):
    """The map filling the window; if `loaded`, with 14 sprites that move and a layer of fog."""
    screen = pygame.display.get_surface()
    data = pyscroll.TiledMapData(pytmx.load_pygame(str(find_map("砂漠A"))))
    group = pyscroll.PyscrollGroup(pyscroll.BufferedRenderer(data, SIZE), default_layer=99)
    fog = pygame.Surface(SIZE, pygame.SRCALPHA)
    fog.fill((52, 40, 66, 130), (SIZE[0] // 2, 0, *SIZE))
    for index in range(14 if loaded else 0):
        sprite = pygame.sprite.Sprite(group)
        sprite.image = pygame.Surface((72, 72), pygame.SRCALPHA)
        sprite.image.fill((30, 100, 170, 200))
        sprite.rect = sprite.image.get_rect(topleft=(130 * index, 70 * index))

    def frame():
        for sprite in group:
            sprite.rect.x = (sprite.rect.x + 1) % SIZE[0]
        group.draw(screen)
        if loaded:
            screen.blit(fog)
        pygame.display.flip()

    return frame


def open_battle(window, stand_in):
    """Seven a side in fog, from the end of the set-up, with autosave and the AI thinking."""
    record = record_of(played(seed=1, decisions=30), human=[Side.CHALLENGER])
    record.stand_ins = frozenset({Side.CHALLENGER} if stand_in else ())
    window.resume(record)
    return record


def open_duel(window, stand_in):
    """The two largest of the ready teams."""
    library = load_duel_library()
    teams = sorted((read_team(it, library) for it in team_paths()), key=lambda it: len(it.members))
    setup = Setup(*teams[-2:], computer=Side.DEFENDER)
    players = {Side.CHALLENGER: "human", Side.DEFENDER: "rookie"}
    record = Record(setup, Duel.begin(setup, 1), players)
    record.stand_ins = frozenset({Side.CHALLENGER} if stand_in else ())
    window.resume(record)
    return record


def motion(window, at):
    return Event(pygame.MOUSEMOTION, pos=window.app.canvas.at(*at), rel=(0, 0), buttons=())


# Each of these sets a scene, and then yields the events of every frame that is to be timed.


def watching(window, record):
    while record.match.pending or window.scene.moving:
        yield []
        if not window.scene.moving:
            time.sleep(0.002)


def pointing(window, record, way):
    """At each decision the pointer goes its way over the board, and then the AI is asked."""
    window.app.settings.speed = "instant"
    window.settle()
    while record.match.pending:
        yield from ([motion(window, at)] for at in way(window.scene))
        window.key("i")
        window.settle()


def round_the_unit(scene):
    """A spiral, through the cells that it can reach and out to those that it can fire on."""
    unit = scene.prompt and scene.prompt.unit
    x, y = scene.table.board.camera.centre(unit.place) if unit else PORT.center
    turns = (cmath.rect(6 * step, step / 4) for step in range(STROKE))
    return [(x + each.real, y + each.imag) for each in turns]


def along_the_standees(scene):
    bodies = map(scene.table.ladder.body, scene.table.view.state.fighters.values())
    return [(body.centerx + STEP * step, body.centery) for body in bodies for step in range(-2, 3)]


def dragging(window):
    """A map of 128x128 cells, with a move to be chosen."""
    (folder := paths.home() / "maps").mkdir(exist_ok=True)
    path, library, usual = write_map(folder, 128), window.app.library, table()
    board = read_map(path, library).board
    setup = library.setup(board, usual.challenger, usual.defender, usual.rules)
    game = played(until=lambda battle: isinstance(battle.pending, MoveCall), setup=setup)
    record = record_of(game, human=[game[1].pending.side])
    record.map_file = path.stem
    window.resume(record)
    window.settle()
    at = window.app.canvas.at
    for dx, dy in [(-1, -1)] * 4 + [(-1, 0)] * 2 + [(0, 1)] * 4 + [(1, 0)] * 6:
        x, y = PORT.centerx - 250 * dx, PORT.centery - 250 * dy
        window.frame(Event(pygame.MOUSEBUTTONDOWN, pos=at(x, y), button=1))
        for _ in range(STROKE):
            x, y = x + STEP * dx, y + STEP * dy
            yield [motion(window, (x, y))]
        window.frame(Event(pygame.MOUSEBUTTONUP, pos=at(x, y), button=1))


CASES = {
    "battle": lambda window: watching(window, open_battle(window, True)),
    "battle-prompt": lambda window: pointing(window, open_battle(window, False), round_the_unit),
    "duel": lambda window: watching(window, open_duel(window, True)),
    "duel-prompt": lambda window: pointing(window, open_duel(window, False), along_the_standees),
    "drag": dragging,
}


def timed(work, *arguments):
    start = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - start)


def measure(case, most):
    """The cost of each frame, by its kind."""
    costs, ahead, go_on = defaultdict(list), [], DrawingAhead.go_on
    timing = patch.object(DrawingAhead, "go_on", lambda self: ahead.append(timed(go_on, self)))
    with timing, Window("ja", SIZE, "normal") as window:
        app = window.app
        theirs = {"bare": pyscroll_frame(False), "loaded": pyscroll_frame(True)}
        for count, events in enumerate(islice(case(window), most)):
            before = app.canvas  # Every run of `draw` has a new one.
            cost = timed(app.tick, events, 1 / 60)
            if app.canvas is not before:
                costs["full redraws"].append(cost)
                costs[WITH_AHEAD].append(cost + sum(ahead))
                ahead.clear()
            elif events or app.scene.moving:
                costs["cached frames"].append(cost)
            if count % 100 == 99:
                shown = pygame.display.get_surface().copy()
                for name, frame in theirs.items():
                    costs[f"pyscroll, {name}"] += [timed(frame) for _ in range(10)]
                pygame.display.get_surface().blit(shown)
    return costs


def report(name, costs):
    """Says whether the targets are met."""
    with_ahead = statistics.median(costs.pop(WITH_AHEAD))
    ours = len(costs["full redraws"]) + len(costs["cached frames"])
    median = {kind: statistics.median(times) for kind, times in costs.items() if times}
    slow = {kind: sorted(costs[kind])[len(costs[kind]) * 99 // 100] for kind in median}
    print(f"{name}, {ours} frames")
    for kind in sorted(median):
        share = "" if "pyscroll" in kind else f"{len(costs[kind]) / ours:.0%}"
        print(
            f"  {kind:17}{share:>5}  median {median[kind]:5.2f} ms,",
            f"99% {slow[kind]:4.1f} ms, worst {max(costs[kind]):3.0f} ms",
        )
    bare, loaded = (median["full redraws"] / median[f"pyscroll, {it}"] for it in ("bare", "loaded"))
    print(f"  a full redraw is {loaded:.2f} times loaded pyscroll, and {bare:.1f} times bare")
    print(f"  {WITH_AHEAD}, {with_ahead / median['pyscroll, loaded']:.2f} times loaded pyscroll")
    return loaded <= RATIO and all(slow[it] < SLOWEST for it in slow if "pyscroll" not in it)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--frames", type=int, help="at most, for each case; else a whole game")
    options = parser.parse_args()
    met = [report(name, measure(CASES[name], options.frames)) for name in options.cases]
    print(f"targets for a full redraw: {RATIO} times loaded pyscroll, 99% under {SLOWEST} ms")
    return int(not all(met))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["GEARFRONT_HOME"] = home
        sys.exit(main())
