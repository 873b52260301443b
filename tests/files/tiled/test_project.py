import json

import pytest

from game.files.maps import find_map, inspect_map
from tests.files.tiled import kit
from tests.files.tiled.kit import (
    FIELD,
    ROLE_OBJECTS,
    ZONES,
    assert_told,
    box,
    dot,
    drawn,
    inspected,
    keys,
    layer,
    objects,
    properties,
    tag,
    tileset,
)

GROUND = {"name": "Ground", "type": "enum", "values": ["sand", "dune", "rock"]}
BOULDERS = tileset('<tile id="1" type="Boulder"/>')


def a_class(name, use, /, **values):
    members = [{"name": key, "value": value} for key, value in values.items()]
    return {"name": name, "type": "class", "useAs": [use], "members": members}


def project(folder, *types, file="game.tiled-project", **more):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / file).write_text(json.dumps({"propertyTypes": types, **more}), "utf-8-sig")
    return folder / file


def numbered(value):
    enum = tag("property", name="terrain", type="int", propertytype="Ground", value=value)
    return tileset(tag("tile", tag("properties", enum), id=1))


def test_the_nearest_project_at_or_above_the_map_gives_defaults_and_is_a_source(tmp_path):
    project(tmp_path, a_class("Boulder", "tile", terrain="dune"))
    nearer = project(tmp_path / "a", a_class("Boulder", "tile", terrain="rock"))
    (tmp_path / "a" / "._game.tiled-project").write_bytes(b"\0\5")
    found = inspected(tmp_path / "a" / "b", tiles=BOULDERS)
    assert (drawn(found), keys(found)) == (FIELD, [])
    assert [path for path in found.sources if path.suffix == ".tiled-project"] == [nearer]


@pytest.mark.parametrize(
    ("use", "own", "letter"),
    [
        ("layer", "", "#"),
        ("layer", properties(terrain="dune"), "d"),
        ("layer", properties(terrain=""), "~"),
        ("tile", "", "~"),
    ],
)
def test_a_layer_takes_a_default_that_is_for_layers_unless_it_sets_its_own(
    tmp_path, use, own, letter
):
    project(tmp_path, a_class("Walls", use, terrain="rock"))
    assert drawn(inspected(tmp_path, layer(), dot("~", own, class_="Walls"), ZONES))[0][0] == letter


def test_a_map_takes_its_name_and_turns_from_its_class(tmp_path, monkeypatch):
    monkeypatch.setenv("GEARFRONT_HOME", str(tmp_path))
    project(tmp_path, a_class("Raid", "map", name="夜襲", turns=7))
    path = kit.write_map(tmp_path / "maps", class_="Raid")
    assert inspect_map(path, kit.library()).board.turns == 7
    assert find_map("夜襲") == path


def test_points_come_from_the_object_then_its_tile_then_its_class(tmp_path):
    project(tmp_path, a_class("objective", "object", points=5))
    (tmp_path / "flag.tx").write_text(tag("template", tag("object", type="objective")))
    flags = tag("tile", id=3, type="objective") + tag("tile", properties(points=6), id=2)
    marks = objects(
        box("objective", 5, 0),
        box("", 5, 1, template="flag.tx"),
        box("", 5, 3, gid=4),
        box("objective", 5, 4, gid=3),
        box("objective", 5, 5, body=properties(points=7)),
    )
    found = inspected(tmp_path, layer(), ZONES, marks, tiles=tileset(flags))
    assert [each.points for each in found.board.objectives] == [5, 5, 5, 6, 7]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("types.xml", '<objecttypes><objecttype name="Boulder"><property name="terrain" '
         'type="int" propertytype="Ground" default="2"/></objecttype></objecttypes>'),
        ("types.json", '[{"name": "Boulder", "properties": [{"name": "terrain", "value": "岩"}]}]'),
    ],
)  # fmt: skip
def test_tiled_1_8_keeps_its_defaults_in_a_file_that_the_project_names(tmp_path, file, text):
    project(tmp_path, GROUND, objectTypesFile=file)
    (tmp_path / file).write_text(text, "utf-8")
    found = inspected(tmp_path, tiles=BOULDERS)
    assert drawn(found) == FIELD
    assert tmp_path / file in found.sources


@pytest.mark.parametrize(("flags", "number"), [(False, 2), (True, 4)])
def test_an_enum_stored_as_a_number_is_read_by_its_name(tmp_path, flags, number):
    project(tmp_path, GROUND | {"valuesAsFlags": flags})
    assert drawn(inspected(tmp_path, tiles=numbered(number))) == FIELD


def test_an_enum_is_read_in_a_default_and_in_json(tmp_path):
    stored = {"name": "terrain", "type": "int", "value": 2}
    boulder = a_class("Boulder", "tile") | {"members": [stored | {"propertyType": "Ground"}]}
    project(tmp_path, GROUND, boulder)
    assert drawn(inspected(tmp_path, tiles=BOULDERS)) == FIELD
    tiles = [{"id": 1, "properties": [stored | {"propertytype": "Ground"}]}]
    sheet = {"tilewidth": 8, "tileheight": 8, "image": "sheet.png", "tiles": tiles}
    (tmp_path / "set.tsj").write_text(json.dumps(sheet))
    assert drawn(inspected(tmp_path, tiles=tag("tileset", source="set.tsj"))) == FIELD


@pytest.mark.parametrize(("types", "number"), [((), 2), ((GROUND,), 3), ((GROUND,), -1)])
def test_a_number_with_no_name_points_to_the_project(tmp_path, types, number):
    project(tmp_path, *types)
    found = inspected(tmp_path, tiles=numbered(number))
    assert not found.playable
    assert_told(found, "map.no_enum", "Ground", ".tiled-project", severity="warning")


@pytest.mark.parametrize(
    "content",
    [b"", b'{"propertyTypes": [', b"[]", b'{"propertyTypes": [3]}', b"\xff", b"[" * 9999,
     b'{"objectTypesFile": "gone.xml"}', b'{"objectTypesFile": "sheet.png"}'],
    ids=range(8),
)  # fmt: skip
def test_a_damaged_project_is_named_and_the_map_can_still_be_played(tmp_path, content):
    (tmp_path / "game.tiled-project").write_bytes(content)
    found = inspected(tmp_path, layer(), ROLE_OBJECTS)
    assert found.playable
    assert_told(found, "map.bad_project", "Tiled", severity="warning")


def test_two_projects_in_a_folder_are_warned_of_only_if_they_differ(tmp_path):
    for file in ("a.tiled-project", "b.tiled-project"):
        project(tmp_path, GROUND, file=file)
    assert keys(inspected(tmp_path)) == []
    project(tmp_path, file="b.tiled-project")
    assert_told(inspected(tmp_path), "map.several_projects", "b.tiled-project", severity="warning")
