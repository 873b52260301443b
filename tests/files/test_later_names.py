"""What a user made under the first release keeps its meaning beside all that has shipped since."""

import pytest

from game import paths
from game.files.campaigns.battlefields import map_named
from game.files.maps import find_map, inspect_map
from game.files.squads import find_squad
from tests.scenarios.kit import MAP, library, write

LESSON = paths.DATA / "lessons" / "1-attack" / "lesson.scenario.yaml"


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


@pytest.mark.parametrize(
    ("file", "name"), [("関所跡", "関所跡"), ("own", "関所跡"), ("own", "Old Toll Gate")]
)
def test_a_users_map_wins_its_name_from_a_later_one(home, file, name):
    shipped = find_map(name)
    named = f'<properties><property name="name" value="{name}"/></properties><tileset'
    own = put(home / "maps" / f"{file}.tmx", MAP.replace("<tileset", named))
    assert (find_map(name), map_named(file), find_map(name, LESSON)) == (own, own, shipped)


def test_a_map_of_the_first_release_still_wins_its_name(home):
    put(home / "maps" / "砂漠A.tmx", MAP)
    assert find_map("砂漠A") == map_named("砂漠A") == paths.MAPS / "砂漠A.tmx"


@pytest.mark.parametrize("name", ["Mirage", "Sand Moles"])
def test_a_users_squad_wins_its_name_from_a_later_one(home, name):
    assert find_squad(name, library()).is_relative_to(paths.DATA)
    units = "units: [{frame: mule, pilots: hand}]"
    own = put(home / "squads" / "squad-1.yaml", f"name: {name}\n{units}")
    assert find_squad(name, library()) == own


@pytest.mark.parametrize(
    ("tile", "cards", "terrain"),
    [
        ('type="hulk">', "", "sand"),
        ('type="町家">', "", "sand"),
        ('><properties><property name="terrain" value="hulk"/></properties>', "", "hulk"),
        ('type="hulk">', "terrain: {hulk: {name: Own, cost: 2}}", "hulk"),
    ],
)
def test_a_later_terrains_name_as_a_class_is_still_decoration(tmp_path, tile, cards, terrain):
    write(tmp_path)
    path = put(tmp_path / "plain.tmx", MAP.replace('type="test-hut"/>', f"{tile}</tile>"))
    if cards:
        put(tmp_path / "own" / "cards" / "own.yaml", cards)
    found = inspect_map(path, library().with_cards_of([tmp_path / "own"]))
    warned = "map.property_only" in {each.cause.key for each in found.problems}
    assert (found.playable, found.board.rows[6][4], warned) == (True, terrain, terrain == "sand")
