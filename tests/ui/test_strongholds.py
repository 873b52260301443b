import shutil
from dataclasses import replace

import pygame
import pytest
from pygame import Rect

from game.cli import main
from game.files import strongholds
from game.files.challenges import challenges
from game.files.new_map import new_map
from game.files.strongholds import read_stronghold
from game.referee.sides import Onlooker, Side
from game.ui.battle.replay import BattleReplayScene
from game.ui.kit import art, picture_cache
from game.ui.scenes.dialogs import TextDialog
from game.ui.stronghold.scene import StrongholdScene
from tests.league.strongholds import packed, png
from tests.ui.test_league import SMALL, end_battle
from tests.window import Window, match_in, record_in

OWN_CARDS = """
pilots:
  aunt: {name: Aunt Io, cost: 4, endurance: 6, judgement: 4, skills: {humanoid: 4}}
"""
OWN_SQUAD = "name: Aunts\nunits: [{frame: jackal, leader: true, pilots: aunt}]"
GREEN = (16, 224, 16, 255)


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def corner(printed):
    return pygame.transform.average_color(printed.picture(16, Rect(0, 0, 2, 2)))[:3]


def test_a_stronghold_goes_to_a_friend_who_has_none_of_its_parts_and_the_record_comes_back(
    home, tmp_path, monkeypatch
):
    put(home / "cards" / "own.yaml", OWN_CARDS)
    put(home / "squads" / "own.yaml", OWN_SQUAD)
    put(home / "art" / "aunt.png", png(8, 8, bytes(GREEN[:3])))
    map_file = new_map("谷")
    with Window(size=SMALL) as window:
        window.key("t", "n")
        window.drop(map_file)
        window.button("player.rookie")
        window.key("return")
        builder = window.scene
        for label in ("do.arrange", "do.arrange", "do.deployed"):
            window.settle()
            window.button(label)
        window.key("escape")  # Not naming it yet loses nothing.
        window.settle()
        window.key("return", "return")
        built, painted = match_in(builder).state, corner(builder.printed)
    sent = shutil.copy(*strongholds.stored_strongholds(), tmp_path / "sent.stronghold")

    monkeypatch.setenv("GEARFRONT_HOME", str(tmp_path / "friend"))
    picture_cache.clear(SMALL)
    with Window(size=SMALL) as window:
        window.drop(sent)
        window.key("return")
        window.settle()
        window.key("a")
        window.settle()
        window.key("escape", "q", "escape", "c")
        scene, state = window.scene, match_in(window.scene).state
        assert scene.session.info.stronghold and scene.table.view.viewer is Side.CHALLENGER
        assert state.obstacles == built.obstacles != ()
        (aunt,), (deployed,) = (it.standing(Side.DEFENDER) for it in (state, built))
        assert (aunt.place, aunt.design.pilots[0].name.en) == (deployed.place, "Aunt Io")
        assert art.face(aunt.design.pilots[0].art, 16).get_at((8, 8)) == pytest.approx(GREEN, abs=4)
        assert corner(scene.printed) == pytest.approx(painted, abs=4)
        assert record_in(scene).players[Side.DEFENDER] == "rookie"
        end_battle(window)
        (record,) = challenges(read_stronghold(sent).id)

    monkeypatch.setenv("GEARFRONT_HOME", str(home))
    with Window(size=SMALL) as window:
        window.drop(record)
        assert isinstance(window.scene, BattleReplayScene)
        window.drop(sent)
        window.button("saves.watch")
        assert window.scene.table.playback.seat.view == match_in(scene).view(Onlooker.REFEREE)


def test_two_deployments_look_alike_from_the_gate_to_the_challengers_deployment(tmp_path):
    pictures = []
    for cells in (((8, 0), (7, 2)), ((7, 1), (8, 2))):
        path = put(tmp_path / "a.stronghold", packed(deployment=cells).content)
        with Window(size=SMALL) as window:
            window.drop(path)
            gate = window.pixels
            window.scene._picker._squads = [packed().stronghold.squad]
            window.key("return")
            window.settle()
            assert window.scene.session.info.stronghold
            pictures.append((gate, window.pixels))
    assert pictures[0] == pictures[1]


def test_a_damaged_picture_is_reported_and_nothing_is_shelved(home, tmp_path, capsys):
    damaged = replace(packed(), map_picture=packed().map_picture[:40])
    with Window(size=SMALL) as window:
        window.drop(put(tmp_path / "a.stronghold", damaged.content))
        assert isinstance(window.scene, TextDialog)
    assert main(["challenge", str(put(tmp_path / "b.stronghold", "{"))]) == 1
    assert "b.stronghold:1: The file is cut short" in capsys.readouterr().err
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("language", ["ja", "en"])
def test_no_text_is_clipped_on_any_screen_of_the_strongholds(language):
    with Window(language) as window:
        window.key("t", "n", "escape")
        strongholds.store_stronghold(packed(name="風と砂と岩と、それから七機の守備隊の砦"))
        put(strongholds.folder() / "broken.stronghold", "{")
        window.key("escape", "t")
        window.settle()
        window.press("風と砂と岩と、それから七機の守備隊の砦")
        assert isinstance(window.scene, StrongholdScene)
        window.key("s", "escape", "delete", "return")
        assert (len(strongholds.stored_strongholds()), window.clipped) == (1, set())
