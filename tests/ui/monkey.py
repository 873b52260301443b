"""Seeded clicks, keys, drops, resizes and changes of language, through every scene.

python -m tests.ui.monkey --events 200000
"""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pygame
from pygame.event import Event

from game import paths
from game.files.saves import finished_games, saved_games
from game.ui.scenes.dialogs import QuestionDialog
from game.ui.scenes.title import TitleScene
from tests.window import Window

KEYS = [
    *"abcdefghilmnoprstuvwxyz1234567-", "f5", "return", "return", "space", "tab", "backspace",
    "delete", "left", "right", "up", "down", "page up", "page down", "=",
]  # fmt: skip
SIZES = [(640, 360), (800, 700), (1280, 720), (900, 300), (40, 30)]
STORED = Path(__file__).parents[1] / "files" / "stored"
TEXTS = ["あ", "a", "{0}", "%s", "../", "　", "😀", "\n", "x" * 80]


def _leave(window):
    """By Esc and by what is offered, as a player who is lost would."""
    for _ in range(40):
        if isinstance(window.scene, TitleScene):
            return
        if window.app.say("menu.leave") in window.labels:
            window.button("menu.leave")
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
            *sorted(STORED.iterdir()),
        ]
        window.drop(random.choice([*files, *saved_games()[:2], *finished_games()[:2]]))
    else:
        window.frame(seconds=0.1)


def shake(seed, events, stay=150):
    """Gives how many events each scene had."""
    random, visited = Random(seed), Counter()
    with Window(size=SIZES[0]) as window:
        for count in range(1, events + 1):
            if not window.app.scenes:
                window.open(TitleScene(window.app))
            visited[type(window.scene).__name__] += 1
            _act(window, random)
            if window.app.scenes and count % stay == 0:
                _leave(window)
    return visited


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", GEARFRONT_HOME=home)
        print(dict(shake(options.seed, options.events, stay=600).most_common()))
