import re

import pytest

from game import paths
from game.files.maps import find_map, map_paths, maps_under, read_map
from game.referee.problems import BadInput
from game.referee.words import Name
from game.text.catalogue import entries
from tests.files.tiled import kit
from tests.files.tiled.kit import (
    ROLE_OBJECTS,
    assert_told,
    inspected,
    layer,
    properties,
    tag,
    write_map,
)


def test_properties_are_read_and_strange_ones_are_left_alone(tmp_path):
    nested = tag("properties", tag("property", properties(turns="x"), name="extra", type="class"))
    numbers = {"Turns": "９", "obstacle_budget": 0, "head_start": 15}
    own = properties(name="谷", name_en="Vale", description="狭い", **numbers)
    found = read_map(write_map(tmp_path, own, nested, layer(), ROLE_OBJECTS), kit.library())
    assert (found.board.name, found.description) == (Name("谷", "Vale"), Name("狭い", "狭い"))
    assert (found.board.turns, found.board.obstacle_budget, found.warnings) == (9, 0, ())
    assert found.board.head_start == 15


def test_the_name_defaults_to_the_files(tmp_path):
    assert inspected(tmp_path, file="盆地.tmx").board.name == Name("盆地", "盆地")


def test_mistyped_properties_are_told(tmp_path):
    found = inspected(tmp_path, properties(turns="ten", obstacle_budjet=3), layer(), ROLE_OBJECTS)
    assert_told(found, "map.not_whole", "turns", "ten")
    assert_told(found, "map.near_property", "obstacle_budget", severity="warning")


def test_an_unplayable_map_can_be_inspected_but_not_read(tmp_path):
    assert inspected(tmp_path, layer()).picture.size == (10, 6)
    with pytest.raises(BadInput) as refusal:
        read_map(tmp_path / "map.tmx", kit.library())
    assert [each.severity for each in refusal.value.problems] == ["error", "error", "warning"]


def test_a_broken_map_hides_no_other(home):
    good = write_map(home / "maps" / "z", properties(name_en="Far Vale"), layer(), ROLE_OBJECTS)
    (home / "maps" / "broken.tmx").write_text("<map")
    write_map(home / "maps" / "__MACOSX")
    assert map_paths()[0].stem == "砂漠A"
    assert map_paths()[-2:] == [home / "maps" / "broken.tmx", good]
    assert find_map(" far vale") == find_map("ＭＡＰ") == find_map(str(good)) == good


def test_an_unknown_map_suggests_the_nearest():
    with pytest.raises(BadInput) as refusal:
        find_map("Dessert A")
    assert_told(refusal.value, "map.unknown", "Desert A")


@pytest.mark.parametrize("path", maps_under(paths.MAPS), ids=lambda path: path.stem)
def test_a_shipped_map_has_objectives_and_a_route_for_every_shipped_frame(path):
    found = read_map(path, kit.library())
    assert found.board.objectives
    assert found.description.ja != found.description.en
    assert all(warning.cause.values.get("size") == 4 for warning in found.warnings)


def test_the_canyons_passes_are_one_two_and_three_cells_wide():
    board = read_map(find_map("竜骨峡谷"), kit.library()).board

    def widest(cliffs):
        return max(size for size in range(1, 5) if cliffs.has_route("humanoid", size))

    gates_shut = board.with_terrain([(9, y) for y in range(8, 15)], "rock")
    south_shut = gates_shut.with_terrain([(9, y) for y in range(15, 22)], "rock")
    assert [widest(each) for each in (board, gates_shut, south_shut)] == [3, 2, 1]


def test_both_languages_fill_the_same_blanks():
    for key, entry in entries().items():
        if key.startswith(("map.", "new_map.", "check.", "render.")):
            ja, en = (set(re.findall(r"{(\w+)}", entry[each])) - {"ja"} for each in ("ja", "en"))
            assert ja == en, key
