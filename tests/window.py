"""Drives the real app loop with the events that a mouse and a keyboard send."""

import os
import time
from pathlib import Path
from unittest.mock import patch

import pygame
from pygame.event import Event

from game.battle.grid import Footprint
from game.host.saved_game import SavedGame
from game.net import links
from game.referee.sides import Onlooker
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.launch import new_app
from game.ui.router import resumed_scene

# Whatever a test clicks, it listens only on a free port of the loopback address.
links.EVERY_ADDRESS, links.USUAL_PORT = "no..address", 0
# SDL would turn SIGTERM into an event that nobody here reads, and only the AI's process would end.
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"


def record_in(scene):
    """The truth, which a test may look at and the scene may not."""
    return scene.session._record


def match_in(scene):
    return record_in(scene).match


def replay_of(record):
    return SavedGame(record, Path("unsaved")).replay()


class Window:
    def __init__(self, language="en", size=(1280, 720), speed="instant"):
        self.app = new_app(language, size)
        self.app.settings.speed, self.app.settings.mute = speed, True
        self.clipped = set()
        """Every text that has not fitted its box in any frame."""
        self.watch = None
        """Called after every frame."""
        self.frame()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.app.quit()

    @property
    def scene(self):
        return self.app.scene

    @property
    def pixels(self):
        return pygame.image.tobytes(pygame.display.get_surface(), "RGB")

    def save(self, path):
        pygame.image.save(pygame.display.get_surface(), path)

    def frame(self, *events, seconds=0.1):
        self.app.tick(events, seconds)
        self.clipped.update(self.app.canvas.clipped)
        if self.watch and self.app.scenes:
            self.watch()

    def until(self, done):
        """The limit only keeps a broken test from hanging."""
        give_up = time.monotonic() + 90
        while not done():
            assert time.monotonic() < give_up
            self.frame()
            if not self.scene.moving:
                time.sleep(0.001)

    def settle(self):
        """Until the window is waiting for the player."""
        self.frame()
        self.until(
            lambda: not self.app.scenes or (not self.scene.moving and self.scene.idle_seconds > 0.1)
        )

    def open(self, scene):
        self.app.push(scene)
        self.frame()
        return scene

    def go(self, route):
        self.app.go(route)
        self.frame()
        return self.scene

    def go_home(self):
        """Closes all that lies over the title."""
        while self.app.scenes[1:]:
            self.app.scenes.pop().close()
        self.app.redraw()

    def resume(self, record):
        return self.open(resumed_scene(self.app, SavedGame(record, Path("unsaved"))))

    def watch_replay(self, record, viewer=Onlooker.REFEREE):
        return self.go(routes.Watch(replay_of(record), viewer))

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.frame()

    def key(self, *names):
        for name in names:
            code = pygame.key.key_code(name.removeprefix("ctrl+"))
            down = Event(pygame.KEYDOWN, key=code, mod=pygame.KMOD_CTRL * name.startswith("ctrl+"))
            self.frame(down, Event(pygame.KEYUP, key=code, mod=0))

    def type(self, text):
        self.frame(Event(pygame.TEXTINPUT, text=text))

    def point(self, at):
        self.frame(Event(pygame.MOUSEMOTION, pos=self.app.canvas.at(*at), rel=(0, 0), buttons=()))

    def click(self, at, button=pygame.BUTTON_LEFT):
        kinds, pos = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP), self.app.canvas.at(*at)
        self.frame(*(Event(kind, pos=pos, button=button) for kind in kinds))

    def drop(self, path):
        self.frame(Event(pygame.DROPFILE, file=str(path)))

    @property
    def labels(self):
        """Of all that can be clicked now."""
        return [it.label for it in self.app.canvas.hotspots if it.action and it.label]

    def paragraphs(self):
        """All that the window shows now."""
        with patch.object(Canvas, "paragraph", autospec=True, side_effect=Canvas.paragraph) as draw:
            self.app.forget_pictures()
            self.frame()
        return [call.args[1] for call in draw.call_args_list]

    def press(self, label, nth=0):
        found = [it for it in self.app.canvas.hotspots if it.label == label and it.action]
        assert found, f"{label!r} is not among {self.labels}"
        self.click(found[nth].rect.center)

    def button(self, key, nth=0, **values):
        """By the catalogue's key of its label."""
        self.press(self.app.say(key, **values), nth)

    def cell(self, cell):
        return self.scene.table.board.camera.centre(Footprint(*cell))
