"""Seeded clicks, keys, drops, resizes and changes of language, through every scene.

python -m tests.ui.monkey [--events N] [--stay N] [--seed S] [START…]
"""

import argparse
import inspect
import os
import shutil
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from random import Random

import pygame
from pygame.event import Event

from game import paths
from game.files.saves import finished_games, saved_games
from game.ui.scene import Scene
from game.ui.scenes.dialogs import QuestionDialog
from game.ui.scenes.title import TitleScene
from tests.confinement import confined
from tests.network import Network
from tests.shakedown.faults import Faults
from tests.ui.monkey_starts import STARTS, STORED
from tests.window import Window

KEYS = [
    *"abcdefghilmnoprstuvwxyz1234567-", "f5", "return", "return", "space", "tab", "backspace",
    "delete", "left", "right", "up", "down", "page up", "page down", "=",
]  # fmt: skip
SIZES = [(640, 360), (800, 700), (1280, 720), (900, 300), (40, 30)]
WAYS_OUT = ("menu.leave", "net.leave.wait", "unsaved.give_up")
TEXTS = ["あ", "a", "{0}", "%s", "../", "　", "😀", "\n", "x" * 80]


def _leave(window):
    """By Esc and by what is offered, as a player who is lost would."""
    for _ in range(40):
        if isinstance(window.scene, TitleScene):
            return
        if way := next((it for it in WAYS_OUT if window.app.say(it) in window.labels), None):
            window.button(way)
        else:
            window.key("return" if isinstance(window.scene, QuestionDialog) else "escape")
    raise AssertionError(f"{window.scene} cannot be left")


def _act(window, random):
    app, anywhere = window.app, (random.uniform(-20, 1620), random.uniform(-20, 920))
    hotspots = [it for it in app.canvas.hotspots if it.action and it.label != app.say("title.quit")]
    roll = random.random()
    if roll < 0.38 and hotspots:
        it = random.choice(hotspots)
        window.click(it.rect.center) if it.rect.w else window.key(it.key)
    elif roll < 0.53:
        for _ in range(random.randint(1, 2)):
            window.click(anywhere)
    elif roll < 0.78:
        window.key(random.choice(KEYS))
    elif roll < 0.86:
        window.point(anywhere)
    elif roll < 0.89:
        window.frame(Event(pygame.MOUSEWHEEL, y=random.choice((-1, 1)), x=0))
    elif roll < 0.91:
        window.frame(Event(pygame.MOUSEBUTTONDOWN, pos=app.canvas.at(*anywhere), button=1))
        window.point((anywhere[0] + 90, anywhere[1] - 60))
        window.frame(Event(pygame.MOUSEBUTTONUP, pos=app.canvas.at(*anywhere), button=1))
    elif roll < 0.93:
        window.type(random.choice(TEXTS))
    elif roll < 0.945:
        window.key("escape")
    elif roll < 0.95:
        window.key("f2")
    elif roll < 0.953:
        window.resize(random.choice(SIZES))
    elif roll < 0.955:
        files = [
            paths.MAPS / "砂漠A.tmx",
            paths.DATA / "rules.yaml",
            paths.DATA,
            paths.DATA / "no.tmx",
            paths.DATA / "squads" / "militia.yaml",
            paths.DATA / "league" / "league.campaign.yaml",
            paths.DATA / "scenarios" / "salt-road" / "salt-road.scenario.yaml",
            *sorted(shutil.copytree(STORED, paths.home() / "sent", dirs_exist_ok=True).iterdir()),
        ]
        window.drop(random.choice([*files, *saved_games()[:2], *finished_games()[:2]]))
    else:
        window.frame(seconds=0.1)


def _roam(window, random, events, visited):
    for _ in range(events):
        if not window.app.scenes:
            window.open(TitleScene(window.app))
        visited[type(window.scene).__name__] += 1
        _act(window, random)
    if window.app.scenes:
        _leave(window)


def shake(seed, events, stay=150):
    """From the title. Gives how many events each scene had."""
    random, visited = Random(seed), Counter()
    with confined(), Window(size=SIZES[0]) as window:
        for _ in range(events // stay):
            _roam(window, random, stay, visited)
    return visited


def shake_from(start, seed, events, visited):
    random = Random(f"{seed} {start}")
    with confined(), Network() as net, Window(size=SIZES[0]) as window:
        STARTS[start](window, random, net)
        _roam(window, random, events, visited)


def _scenes(kind=Scene):
    """Those that can be shown, as far as their classes tell."""
    for each in kind.__subclasses__():
        if not (inspect.isabstract(each) or each.__subclasses__()):
            yield each.__name__
        yield from _scenes(each)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("starts", nargs="*", default=[*STARTS], metavar="START")
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--stay", type=int, default=300, help="events after each start")
    parser.add_argument("--seed", type=int, default=1)
    options, visited, faults = parser.parse_args(), Counter(), Faults()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for turn, start in enumerate(islice(cycle(options.starts), options.events // options.stay)):
        seed = options.seed + turn // len(options.starts)
        with tempfile.TemporaryDirectory() as home, faults.noting(f"{start}, seed {seed}"):
            os.environ["GEARFRONT_HOME"] = home
            shake_from(start, seed, options.stay, visited)
    print(f"{visited.total()} events in {len(visited)} scenes, {time.process_time():.0f} s")
    print(dict(visited.most_common()))
    print("not reached:", *sorted({*_scenes()} - {*visited}))
    faults.exit()


if __name__ == "__main__":
    main()
