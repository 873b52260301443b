"""The window: a stack of scenes, and the loop that draws only when something has changed."""

import os
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

import pygame
from pygame import Surface
from pygame.event import Event

from game import paths
from game.files.library import Library, inspect_library
from game.files.settings import Settings, read_settings, write_settings
from game.files.writing import write_atomically
from game.referee.problems import BadInput
from game.referee.words import Phrase
from game.text.catalogue import Catalogue, Language
from game.ui import routes
from game.ui.controls import Controls
from game.ui.kit import picture_cache, widgets
from game.ui.kit.canvas import HEIGHT, WIDTH, Canvas, Hotspot, Parts
from game.ui.kit.colours import BLUE, CARD, DAMAGE, GOLD, INK
from game.ui.kit.drawing import Drawing
from game.ui.kit.keyboard import key_name
from game.ui.kit.layout import SCREEN
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.sounds import Sounds
from game.ui.scene_base import SceneBase

TICK_RATE = 60
TIP_DELAY, NOTICE_TIME = 0.35, 5.0
NOTICE = SCREEN.trim(top=10).head(56).centred(800)
_INPUT = {
    pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN,
    pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.DROPFILE,
}  # fmt: skip


def _system_language() -> Language:
    preferred = pygame.system.get_pref_locales()
    return "ja" if preferred and preferred[0]["language"] == "ja" else "en"


def _window() -> Surface:
    window = pygame.display.get_surface()
    assert window is not None
    return window


class App:
    def __init__(
        self,
        router: "Router",
        language: Language | None = None,
        size: tuple[int, int] | None = None,
    ) -> None:
        self._router = router
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # The list of kanji candidates.
        pygame.display.init()
        pygame.font.init()
        self.scenes: list[SceneBase] = []
        self.last_folder: Path | None = None
        """Of the file that was last chosen to be opened."""
        self._asking: SceneBase | None = None
        self._notice: tuple[Phrase, float] | None = None
        self._stale = self._unshown = True
        self._clock = self._lit_since = 0.0
        self._lit: Hotspot | None = None
        self._tip_shown = False
        self._parts: Parts = {}
        self._still = Drawing([]).as_blit()
        self._shown: Drawing | None = None
        """What the window's pixels show."""
        try:
            self.settings = read_settings()
        except BadInput:
            self.settings = Settings()
            self.notify(Phrase("settings.unreadable"))
        self.say = Catalogue(language or self.settings.language or _system_language())
        self.sounds = Sounds(self.settings)
        self.controls = Controls(lambda: self.sounds.play("click"))
        desktops = pygame.display.get_desktop_sizes()  # The window may open on any of them.
        fit = min(min(w * 0.92 / WIDTH, h * 0.88 / HEIGHT) for w, h in desktops)
        self._windowed = size or (round(WIDTH * fit / 16) * 16, round(HEIGHT * fit / 9) * 9)
        pygame.display.set_icon(pygame.image.load(paths.ASSETS / "baked" / "icon.png"))
        self._open_window()
        pygame.key.set_repeat(300, 45)
        self.canvas = Canvas((1, 1), self.say)
        """The last still drawing."""

    @cached_property
    def library(self) -> Library:
        return inspect_library()

    @property
    def scene(self) -> SceneBase:
        return self.scenes[-1]

    def _open_window(self) -> None:
        pygame.display.set_caption(self.say("title.name"))
        if self.settings.full_screen:
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)  # As large as its own monitor.
        else:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        self._shown = None

    def save_settings(self) -> None:
        try:
            write_settings(self.settings)
        except OSError as error:
            self.notify(Phrase("settings.not_saved", detail=error.strerror))

    def set_language(self, language: Language) -> None:
        self.settings.language, self.say = language, Catalogue(language)
        pygame.display.set_caption(self.say("title.name"))
        self.save_settings()

    def set_full_screen(self, on: bool) -> None:
        if on and not self.settings.full_screen:
            self._windowed = pygame.display.get_window_size()
        self.settings.full_screen = on
        self._open_window()
        self.save_settings()

    def notify(self, words: Phrase) -> None:
        """A note over whatever is showing, for a few seconds."""
        self._notice, self._unshown = (words, self._clock + NOTICE_TIME), True

    def redraw(self) -> None:
        self._stale = True

    def forget_pictures(self) -> None:
        """The file of one may have come, or changed."""
        picture_cache.clear(self.canvas.size)
        self._parts, self._stale = {}, True

    def go(self, route: routes.Route, replace: bool = False) -> None:
        """Opens a screen over this one, or in its place. If it cannot, it shows why."""
        with self.showing_problems():
            scene = self._router(self, route)
            if replace:
                self.scenes.pop().close()
            self.push(scene)

    def open_file(self, path: Path) -> None:
        """The scene has the first claim to it."""
        if not self.scene.drop(path):
            self.go(routes.File(path))

    @contextmanager
    def showing_problems(self) -> Iterator[None]:
        """A `BadInput` ends the block, and its problems are listed."""
        try:
            yield
        except BadInput as bad:
            self.go(routes.Problems(bad.problems))

    def push(self, scene: SceneBase) -> None:
        """For a dialog. Screens are reached by `go`."""
        self.scenes.append(scene)
        self._changed_scene()

    def pop(self) -> None:
        self.scenes.pop().close()
        if self.scenes:
            self._changed_scene()
            self.scene.resume()

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def _close_window(self) -> None:
        """Asks first if a game cannot be saved. A second try while it asks is taken as meant."""
        unsaved = [it.saving for it in self.scenes if it.saving and not it.saving.flush()]
        if unsaved and self.scene is not self._asking:
            self.go(routes.Unsaved(unsaved[-1], self.quit))
            self._asking = self.scene
        else:
            self.quit()

    def _changed_scene(self) -> None:
        self.controls.focus, self._parts, self._stale = None, {}, True
        # With text input on, a Japanese input method would swallow the shortcut keys.
        (pygame.key.start_text_input if self.scene.types else pygame.key.stop_text_input)()

    def run(self) -> None:
        # On Windows, `time.monotonic` ticks only about once a frame.
        pace, last = pygame.Clock(), time.perf_counter()
        try:
            while self.scenes:
                events = pygame.event.get()
                if not events and (idle_seconds := self._idle_seconds()):
                    events = [pygame.event.wait(max(1, round(idle_seconds * 1000)))]
                now = time.perf_counter()
                try:
                    self.tick(events, now - last)
                except Exception as error:
                    self._recover(error)
                last = now
                pace.tick(TICK_RATE)
        finally:
            self.quit()

    def _recover(self, error: Exception) -> None:
        """Logs an error that nobody foresaw, and goes back to the first scene if that is sound."""
        log = paths.home() / "logs" / f"{datetime.now():%Y%m%d-%H%M%S}.txt"
        with suppress(OSError):
            write_atomically(
                log, "".join(traceback.format_exception(error)).encode(errors="replace")
            )
        above = self.scenes[1:]
        if all(scene.floats for scene in above):
            raise error
        del self.scenes[1:]
        for scene in reversed(above):
            with suppress(Exception):  # One that fails must not keep the others from saving.
                scene.close()
        self.scene.resume()
        savings = [scene.saving for scene in reversed(above) if scene.saving]
        unsaved = [each for each in savings if each.failure]
        self.go(routes.Error(log, next(iter(unsaved or savings), None)))

    def _idle_seconds(self) -> float:
        if self.scene.moving or self._stale or self._unshown:
            return 0
        waiting = self._notice or (self._lit and self._lit.tip and not self._tip_shown)
        return min(self.scene.idle_seconds, 0.1 if waiting else 1)

    def tick(self, events: Iterable[Event], seconds: float) -> None:
        """Takes these events, lets this much time pass, and shows the result."""
        self._clock += seconds
        was_moving = bool(self.scenes) and self.scene.moving
        for event in events:
            if self.scenes:
                self._handle(event)
        for scene in self.scenes[:-1]:
            scene.update_behind()
        if self.scenes:
            # Time spent waiting for input is no part of the animation that the input starts.
            self.scene.update(min(seconds, 0.1) if was_moving else 0)
        if self.scenes:
            if not self._stale:
                self.scene.use_spare_frame()
            self._show(was_moving)

    def _handle(self, event: Event) -> None:
        key = key_name(event) if event.type == pygame.KEYDOWN else None
        if key is not None and self.controls.is_idle_repeat(event, self.scene):
            return
        if event.type == pygame.QUIT:
            self._close_window()
        elif event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self.controls.released()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None  # The window may have lost its pixels.
        elif key in ("f11", "alt+return"):
            self.set_full_screen(not self.settings.full_screen)
        elif key == "f2":
            self.set_language("en" if self.say.language == "ja" else "ja")
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type in _INPUT or event.type == pygame.MOUSEMOTION:
            if event.type != pygame.MOUSEMOTION:
                self._draw()  # So that no input lands on a button that is no longer there.
            if not self.scene.handle(event):
                self.controls.handle(event, self.scene, self.canvas)
        self._stale |= event.type in _INPUT

    def _draw(self) -> None:
        size = _window().size
        if self.canvas.size != size:
            picture_cache.clear(size)
            self._parts, self._shown, self._stale = {}, None, True
        for _ in range(2):  # What is under the pointer is known only once it has been drawn.
            if self._stale:
                self.canvas = Canvas(size, self.say, self._parts)
                self._stale, self._unshown = False, True
                self._draw_scenes(self.canvas)
                self._still = Drawing(self.canvas.blits).as_blit()
            lit = self.controls.under(self.canvas)
            if (lit and lit.rect) != (self._lit and self._lit.rect):
                self._lit_since, self._unshown = self._clock, True
                places = [each.rect for each in (lit, self._lit) if each]
                self._stale = any(it.action and it.rect in places for it in self.canvas.hotspots)
            self._lit = lit

    def _draw_scenes(self, c: Canvas) -> None:
        lowest = max(index for index, each in enumerate(self.scenes) if not each.floats)
        for scene in self.scenes[lowest:]:
            if scene.floats:
                c.dim()
            c.lit = self._lit.rect if self._lit and scene is self.scene else None
            scene.draw(c)

    def _show(self, was_moving: bool) -> None:
        self._draw()
        if self._notice and self._clock > self._notice[1]:
            self._notice, self._unshown = None, True
        tip = bool(self._lit and self._lit.tip) and self._clock - self._lit_since >= TIP_DELAY
        moving = was_moving or self.scene.moving
        if self._unshown or moving or tip != self._tip_shown or not self._shown:
            self._draw_over(over := Canvas(self.canvas.size, self.say), tip)
            drawing = Drawing([self._still, *over.blits])
            drawing.paint(_window(), self._shown)
            self._shown, self._unshown, self._tip_shown = drawing, False, tip
            pygame.display.flip()

    def _draw_over(self, c: Canvas, tip: bool) -> None:
        if self.scene.moving:
            self.scene.animate(c)
        if self._lit and self.controls.focus:
            for colour, line in ((CARD, 6), (BLUE, 3)):
                c.box(self._lit.rect.inflate(9, 9), BoxStyle(None, colour, line, 9))
        if self._lit and tip:
            widgets.tooltip(c, self._lit)
        if self._notice:
            c.box(NOTICE, BoxStyle(GOLD, DAMAGE, 2, 7, depth=3, shadow=5, rough=True))
            words = self.say.word(self._notice[0])
            c.paragraph(words, NOTICE.inset(14, 3), 17, INK, align="centre", middle=True)


Router = Callable[[App, routes.Route], SceneBase]
"""Makes the scene that a route leads to. Raises `BadInput`."""
