"""Turning the mouse and the keyboard into what a scene understands."""

import math
from collections.abc import Callable

import pygame
from pygame.event import Event

from game.ui.kit import focus
from game.ui.kit.canvas import Action, Canvas, Hotspot, Point
from game.ui.kit.keyboard import key_name
from game.ui.kit.layout import Region
from game.ui.scene_base import SceneBase

DRAG_FROM = 8
SAME_PLACE = 20
"""Two clicks this near each other are one click repeated."""
# Holding any other key must not answer one decision after another.
_REPEATING = {*focus.ARROWS, "+", "-", "page up", "page down"}
_REPEATING_IN_TEXT = {*_REPEATING, "backspace", "delete"}
MY_TURN = "y"
"""It answers no decision, so it is always safe as the other key."""
_NEVER_BARRED = {*_REPEATING, "escape", MY_TURN}
_ANY_KEY = "any key"
"""Joins an input that was secret: to bar that one alone would tell which it was."""

Input = str | Point
"""A key, or the place of a click."""


def _button_at(at: Point, c: Canvas) -> Hotspot | None:
    return next((it for it in reversed(c.hotspots) if it.action and it.rect.collidepoint(at)), None)


def _button_for(key: str, c: Canvas) -> Hotspot | None:
    return next((it for it in reversed(c.hotspots) if key and it.key == key and it.action), None)


def _is_same(one: Input, other: Input, c: Canvas) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one == other
    button = _button_at(one, c)
    return math.dist(one, other) <= SAME_PLACE or bool(button and button is _button_at(other, c))


class Controls:
    def __init__(self, clicked: Callable[[], None]) -> None:
        self._clicked = clicked
        self.pointer: Point | None = None
        self.focus: Region | None = None
        self._pressed: Point | None = None
        self._used_at: Point | None = None
        self._dragged = False
        self._held: int | None = None
        self._last: list[Input] = []
        """The last input, in each form in which it would come again."""
        self.barred: list[Input] = []
        """These do nothing until some other key or place has been used."""
        self.over_dialogs: dict[str, Action] = {}
        """Keys that work whichever scene is on top."""

    def bar_last(self) -> None:
        """For when the next decision is another person's."""
        self.barred = [it for it in self._last if it not in _NEVER_BARRED]
        self.focus = self._pressed = None

    def barred_buttons(self, c: Canvas) -> list[Region]:
        if _ANY_KEY in self.barred:
            return []
        found = (
            _button_for(it, c) if isinstance(it, str) else _button_at(it, c) for it in self.barred
        )
        return [hotspot.rect for hotspot in found if hotspot and hotspot.rect.w]

    def _admits(self, given: Input, scene: SceneBase, c: Canvas) -> bool:
        if not any(_is_same(given, it, c) for it in self._last):
            self._last = [given]
        as_any = _ANY_KEY if isinstance(given, str) and given not in _NEVER_BARRED else None
        if as_any in self.barred or any(_is_same(given, it, c) for it in self.barred):
            scene.repeated()
            return False
        self.barred = []
        return True

    def under(self, c: Canvas) -> Hotspot | None:
        """The hotspot with the focus, or else under the pointer."""
        for hotspot in reversed(c.hotspots):
            if self.focus is not None:
                if hotspot.rect == self.focus:
                    return hotspot
            elif self.pointer and hotspot.rect.collidepoint(self.pointer):
                # At rest since a click or a key, it asks nothing, and a tip would be in the way.
                return hotspot._replace(tip="") if self.pointer == self._used_at else hotspot
        return None

    def handle(self, event: Event, scene: SceneBase, c: Canvas) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._forget_secret_click(c.units(event.pos))
                self._move(c.units(event.pos), scene)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._pressed = None
                self._move(c.units(event.pos), scene)
                self._pressed, self._dragged = self.pointer, False
            case pygame.MOUSEBUTTONUP if self._pressed and event.button <= pygame.BUTTON_RIGHT:
                self._pressed = None
                if not self._dragged:
                    self._click(event.button, c.units(event.pos), scene, c)
            case pygame.MOUSEWHEEL if event.y:
                scene.scroll(self.pointer or (0, 0), 1 if event.y > 0 else -1)
            case pygame.KEYDOWN:
                self._press(key_name(event), getattr(event, "mod", 0), scene, c)

    def is_idle_repeat(self, event: Event, scene: SceneBase) -> bool:
        """Of a key that is held. 半角/全角 sends no release, so it seems held for ever."""
        held, self._held = self._held, event.key
        repeating = _REPEATING_IN_TEXT if scene.types else _REPEATING
        return held == event.key and key_name(event) not in repeating

    def released(self) -> None:
        self._held = None

    def park(self, c: Canvas, at: Point) -> None:
        """Takes the pointer and the focus off whatever they would give away."""
        self.pointer = self.focus = self._pressed = None
        # Under Wayland, only a hidden pointer can be moved.
        visible = pygame.mouse.set_visible(False)
        pygame.mouse.set_pos(c.at(*at))
        pygame.mouse.set_visible(bool(visible))
        self._last = [*self._last, _ANY_KEY, at]  # A repeated click now comes there.

    def _forget_secret_click(self, pointer: Point) -> None:
        """Once the pointer has left, a click is no repeat, and refusing it would tell the place."""
        for inputs in (self._last, self.barred):
            places = [it for it in inputs if not isinstance(it, str)]
            if _ANY_KEY in inputs and all(math.dist(it, pointer) > SAME_PLACE for it in places):
                inputs[:] = [it for it in inputs if isinstance(it, str)]

    def _move(self, to: Point, scene: SceneBase) -> None:
        was, self.pointer, self.focus = self.pointer, to, None
        if self._pressed and was and (self._dragged or math.dist(self._pressed, to) > DRAG_FROM):
            self._dragged |= scene.drag(self._pressed, (to[0] - was[0], to[1] - was[1]))
        scene.point(to)

    def _click(self, button: int, at: Point, scene: SceneBase, c: Canvas) -> None:
        if button == pygame.BUTTON_RIGHT:
            scene.back()
            return
        self._used_at = at
        admitted = button == pygame.BUTTON_LEFT and self._admits(at, scene, c)
        if admitted and not self._use(_button_at(at, c)):
            scene.click(at)

    def _use(self, hotspot: Hotspot | None) -> bool:
        if hotspot is None or hotspot.action is None:
            return False
        self._clicked()
        hotspot.action()
        return True

    def _press(self, key: str, mod: int, scene: SceneBase, c: Canvas) -> None:
        self._used_at = self.pointer
        if key in self.over_dialogs and not scene.types:
            self._last = [key]
            self.over_dialogs[key]()
            return
        if not self._admits(key, scene, c):
            return
        keyed = _button_for(key, c)
        focused = self.under(c) if self.focus and key in ("return", "space") else None
        # Once a thing is picked, Enter does what its own button says.
        if self._use(None if focused and focused.chosen and keyed else focused) or self._use(keyed):
            return
        if key == "escape":
            scene.back()
        elif not scene.press(key) and (key in focus.ARROWS or key == "tab"):
            self.focus = focus.moved(c.hotspots, self.focus, key, bool(mod & pygame.KMOD_SHIFT))
