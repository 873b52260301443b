"""Cards and pictures that are edited while the window is open."""

import os
import struct

import pygame

from game import paths
from game.ui import routes
from game.ui.kit import art
from tests.window import Window

SQUAD = "units: [{frame: caracal, leader: true, pilots: ada}]"


def write_pilot(home, cost):
    (home / "cards").mkdir(exist_ok=True)
    numbers = f"cost: {cost}, endurance: 6, judgement: 5, skills: {{humanoid: 4}}"
    (home / "cards" / "a.yaml").write_text(f"pilots: {{ada: {{name: Ada, {numbers}}}}}")


def test_the_hangar_takes_up_an_edited_card(home):
    write_pilot(home, 6)
    (home / "squads").mkdir()
    (home / "squads" / "a.yaml").write_text(SQUAD)
    with Window() as window:
        window.app.go(routes.Hangar())
        cost = window.scene.squad.cost
        write_pilot(home, 16)
        window.frame()
        assert window.scene.squad.cost == cost + 10
        write_pilot(home, "many")
        window.frame()
        assert window.scene.squad.cost == cost + 10
    assert (home / "squads" / "a.yaml").read_text("utf-8") == SQUAD


def test_leaving_the_title_takes_up_a_new_card(home):
    with Window() as window:
        assert "ada" not in window.app.library.pilots
        write_pilot(home, 6)
        window.app.go(routes.Screen.PROFILES)
        assert window.app.library.pilots["ada"].cost == 6


def test_laying_a_table_takes_up_a_redrawn_picture(home):
    name = "ＢＯＺ.PNG"
    (home / "art").mkdir()
    with Window() as window:
        window.app.go(routes.BattleSetup())
        for time, colour in enumerate(("red", "blue")):
            picture = pygame.Surface((8, 8))
            picture.fill(colour)
            pygame.image.save(picture, home / "art" / name)
            os.utime(home / "art" / name, (time, time))
            window.frame()
            assert art.face("boz", 8).get_at((4, 4)) == pygame.Color(colour)


def test_a_huge_picture_is_never_unpacked(home, monkeypatch):
    icon = (paths.ASSETS / "baked" / "icon.png").read_bytes()
    (home / "art").mkdir()
    (home / "art" / "boz.png").write_bytes(icon[:16] + struct.pack(">II", 9000, 9000) + icon[24:])
    monkeypatch.delattr(pygame.image, "load")
    assert art.own_picture("boz", 8) is None
