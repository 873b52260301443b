import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from game import paths
from game.ui import routes
from game.ui.scenes.file_dialog import FileDialog
from tests.window import Window

MAP = paths.MAPS / "砂漠A.tmx"


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    return tmp_path


def control(window, letter):
    down = Event(pygame.KEYDOWN, key=ord(letter), mod=pygame.KMOD_LCTRL)
    window.frame(down, Event(pygame.KEYUP, key=ord(letter)))


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_squad_is_found_by_clicks_and_opens_in_the_hangar(downloads, language):
    (folder := downloads / "友だち").mkdir()
    shutil.copy(paths.DATA / "squads" / "stingers.yaml", folder / "部隊.YAML")
    (folder / "notes.txt").touch()
    with Window(language) as window:
        window.button("title.open")
        window.press("友だち")
        assert "notes.txt" not in window.labels
        window.press("部隊.YAML")
        assert window.scene.squad.name.en == "Stinger Company"
        window.key("escape")
        control(window, "o")
        assert window.scene.folder == folder
        window.key("backspace")
        assert window.scene.folder == downloads
        assert not window.clipped


def test_a_pasted_path_goes_to_the_scene_below(downloads, monkeypatch):
    copy = Path(shutil.copy(MAP, downloads))
    with Window() as window:
        setup = window.go(routes.BattleSetup())
        window.button("opening.open")
        for copied in ("no\0such file", "x" * 5000, ""):
            monkeypatch.setattr(pygame.scrap, "get_text", lambda copied=copied: copied)
            control(window, "v")
            assert isinstance(window.scene, FileDialog)
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: f'"{copy}"\r\n')
        control(window, "v")
        assert (window.scene, setup.map) == (setup, copy)


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can a name fail to decode.")
def test_an_odd_name_and_a_folder_that_has_gone_are_shown(downloads):
    (odd := downloads / os.fsdecode("砂".encode("cp932"))).mkdir()
    with Window() as window:
        window.key("f")
        odd.rmdir()
        window.press("??")
        assert window.scene._failure.key == "opening.unreadable"


@pytest.mark.parametrize(
    ("screen", "name"),
    [
        (routes.Screen.MAPS, "maps"),
        (routes.Screen.STRONGHOLDS, "strongholds"),
        (routes.Screen.SAVES, "saves"),
    ],
)
def test_show_the_folder_makes_it_and_hands_it_to_the_system(screen, name, home, monkeypatch):
    shown = []
    monkeypatch.setattr(os, "startfile", shown.append, raising=False)
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: shown.append(command[1]))
    with Window() as window:
        window.go(screen)
        window.button("opening.show_folder")
    assert shown == [home / name]
    assert shown[0].is_dir()
