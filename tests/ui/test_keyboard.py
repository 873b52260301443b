import os
import time

import pygame
import pytest
from pygame.event import Event

from game.referee.words import Phrase
from game.ui import routes
from game.ui.kit.keyboard import key_name
from game.ui.scene import Scene
from game.ui.scenes.dialogs import NameDialog
from game.ui.scenes.settings import SettingsScene
from tests.window import Window


@pytest.fixture
def window():
    with Window() as window:
        yield window


def down(key, scancode=0, mod=0):
    return Event(
        pygame.KEYDOWN, key=ord(key) if isinstance(key, str) else key, scancode=scancode, mod=mod
    )


def press(window, key, scancode=0, mod=0):
    window.frame(down(key, scancode, mod), Event(pygame.KEYUP, key=key))


def name_dialog(window, text="", done=print):
    return window.open(NameDialog(window.app, Phrase("maps.name"), text, 30, done)).field


@pytest.mark.parametrize(
    ("event", "name"),
    [
        (down("ф", pygame.KSCAN_A), "a"),
        (down("ζ", pygame.KSCAN_Z), "z"),
        (down("ю", pygame.KSCAN_PERIOD), "."),
        (down("ч", pygame.KSCAN_X, pygame.KMOD_LCTRL), "ctrl+x"),
        (down("é", pygame.KSCAN_2), "2"),
        (down("a", pygame.KSCAN_Q), "a"),  # French
        (down("'", pygame.KSCAN_Q), "'"),  # Dvorak
        (down("a", pygame.KSCAN_A, pygame.KMOD_CAPS | pygame.KMOD_NUM), "a"),
        (down(pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER), "return"),
    ],
)
def test_a_key_is_named_by_its_latin_letter_or_else_by_its_place(window, event, name):
    assert key_name(event) == name


def test_a_shortcut_works_under_a_russian_layout(window):
    press(window, "щ", pygame.KSCAN_O)
    assert isinstance(window.scene, SettingsScene)


@pytest.mark.parametrize("held", [pygame.KMOD_LALT, pygame.KMOD_RCTRL, pygame.KMOD_LGUI])
def test_a_systems_shortcut_presses_no_button(window, held):
    press(window, "s", mod=held)
    assert len(window.app.scenes) == 1


def test_alt_enter_fills_the_windows_own_monitor_and_confirms_nothing(window, monkeypatch):
    names, modes = [], []
    name_dialog(window, "Dune", names.append)
    monkeypatch.setattr(pygame.display, "set_mode", lambda *mode: modes.append(mode))
    press(window, pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert (names, modes) == ([], [((0, 0), pygame.FULLSCREEN)])
    window.key("return")
    assert names == ["Dune"]


def test_a_key_that_is_never_released_draws_nothing_more(window):
    window.frame(down("`", pygame.KSCAN_GRAVE))
    drawn = window.app.canvas
    window.frame(down("`", pygame.KSCAN_GRAVE), down("`", pygame.KSCAN_GRAVE))
    assert window.app.canvas is drawn


def test_a_held_backspace_goes_on_deleting(window):
    field = name_dialog(window)
    window.type("Dunes")
    window.frame(*[down(pygame.K_BACKSPACE)] * 3)
    assert field.text == "Du"


def test_ctrl_v_pastes_one_line_as_far_as_it_fits(window, monkeypatch):
    field = name_dialog(window, "offered")
    for copied, text in [
        ("", "offered"),
        (" 砂\x07丘\r\nmore", "砂丘"),
        ("x" * 99, "砂丘" + "x" * 28),
    ]:
        monkeypatch.setattr(pygame.scrap, "get_text", lambda copied=copied: copied)
        press(window, "м", pygame.KSCAN_V, pygame.KMOD_LCTRL)
        assert field.text == text


def test_the_input_method_shows_its_candidates_and_sends_events_that_pygame_can_read(window):
    assert os.environ["SDL_IME_SHOW_UI"] == "1"
    assert "SDL_IME_SUPPORT_EXTENDED_TEXT" not in os.environ


def test_a_long_composition_is_joined_or_shown_to_go_on(window):
    field, ten = name_dialog(window), "あいうえおかきくけこ"
    window.frame(Event(pygame.TEXTEDITING, text=ten, start=12, length=0))
    assert field._composing == ten + "…"
    pieces = [(ten, 0), ("さし", 10)]
    window.frame(
        *(Event(pygame.TEXTEDITING, text=it, start=at, length=len(it)) for it, at in pieces)
    )
    assert field._composing == ten + "さし"
    window.type(ten + "差し")
    assert (field.text, field._composing) == (ten + "差し", "")


def test_animation_does_not_go_by_the_clock_that_is_coarse_on_windows(window, monkeypatch):
    steps = []

    class Moving(Scene):
        moving = True

        def draw(self, c):
            pass

        def update(self, seconds):
            steps.append(seconds)
            if len(steps) == 3:
                self.app.quit()

    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    window.app.push(Moving(window.app))
    window.app.run()
    assert min(steps[1:]) > 0


def test_ctrl_z_undoes_in_the_hangar(window):
    hangar = window.go(routes.Hangar())
    before = hangar.squad.designs
    window.key("delete")
    assert hangar.squad.designs != before
    press(window, "z", mod=pygame.KMOD_LCTRL)
    assert hangar.squad.designs == before
