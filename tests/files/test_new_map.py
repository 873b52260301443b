import json
import shutil

import pytest

from game.files.maps import map_paths, read_map
from game.files.new_map import PROJECT, TILESETS, new_map
from game.files.tiled.roles import ROLES
from game.referee.problems import BadInput
from tests.files.tiled.kit import assert_told, library


@pytest.mark.parametrize("tileset", TILESETS)
def test_a_new_map_is_listed_and_still_plays_at_a_friends(tmp_path, tileset):
    file = new_map("私の谷", tileset)
    assert file in map_paths()
    shutil.move(file.parent, tmp_path / "gift")
    found = read_map(tmp_path / "gift" / file.name, library())
    assert (found.board.name.ja, found.warnings) == ("私の谷", ())
    assert all(source.is_relative_to(tmp_path / "gift") for source in found.sources)
    assert f"{tileset}-stamps.tsx" in {source.name for source in found.sources}


def test_the_project_offers_every_terrain_and_role():
    kinds = json.loads(new_map("vale").with_name(PROJECT).read_text("utf-8"))["propertyTypes"]
    by_name = {kind["name"]: kind for kind in kinds}
    assert set(by_name["terrain"]["values"]) == set(library().terrains)
    assert set(by_name) == {"terrain", *library().terrains, *ROLES}


def test_opening_the_project_opens_the_map():
    project = new_map("私の谷").with_name(PROJECT)
    state = json.loads(project.with_suffix(".tiled-session").read_text("utf-8"))
    assert (state["project"], state["openFiles"]) == (PROJECT, ["私の谷.tmx"])


@pytest.mark.parametrize("name", ["vale", "VALE", "砂漠A"])
def test_nothing_is_overwritten(name):
    file = new_map("vale")
    file.write_text("mine")
    with pytest.raises(BadInput) as refusal:
        new_map(name)
    assert_told(refusal.value, "new_map.taken", name)
    assert file.read_text("utf-8") == "mine"


@pytest.mark.parametrize("name", [" ", "x" * 51, "../up", "a:b", "a\0", ".hidden", "NUL", "com1.x"])
def test_a_name_that_cannot_be_a_files_makes_nothing(home, name):
    with pytest.raises(BadInput):
        new_map(name)
    assert not list(home.iterdir())


def test_a_folder_that_cannot_be_made_is_told(home):
    (home / "maps").write_text("in the way")
    with pytest.raises(BadInput) as refusal:
        new_map("vale")
    assert_told(refusal.value, "map.cannot_write", "vale")
