import json
import unicodedata

import pytest

from game.files.maps import inspect_map
from tests.files.tiled import kit
from tests.files.tiled.kit import (
    FIELD,
    ROLE_OBJECTS,
    assert_told,
    drawn,
    inspected,
    keys,
    layer,
    tag,
)

NUMBERS = kit.gids(FIELD)
ENCODINGS = {
    "csv": tag("data", kit.csv(NUMBERS), encoding="csv"),
    "xml": tag("data", "".join(tag("tile", gid=gid) for gid in NUMBERS)),
    **{
        name or "base64": tag(
            "data", kit.packed(NUMBERS, name), encoding="base64", compression=name
        )
        for name in kit.PACKERS
    },
}
JSON_TILESET = {"name": "kit", "image": "sheet.png", "tilewidth": 8, "tileheight": 8}


def survey_json(folder, tiles, ground):
    kit.save_sheet(folder / "sheet.png")
    zones = [
        {"type": "challenger_zone", "x": 0, "y": 0, "width": 32, "height": 48},
        {"class": "defender_zone", "x": 48, "y": 0, "width": 32, "height": 48},
        {"name": "objective", "x": 44, "y": 28, "point": True},
    ]
    layers = [{"type": "tilelayer", **ground}, {"type": "objectgroup", "objects": zones}]
    header = {"type": "map", "width": 10, "height": 6, "tilewidth": 8, "tileheight": 8}
    document = header | {"tilesets": [{"firstgid": 1, **tiles}], "layers": layers}
    (folder / "map.tmj").write_text(json.dumps(document))
    return inspect_map(folder / "map.tmj", kit.library())


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_layer_encoding_gives_the_same_board(tmp_path, encoding):
    found = inspected(tmp_path, tag("layer", ENCODINGS[encoding]), ROLE_OBJECTS)
    assert (drawn(found), keys(found)) == (FIELD, [])


@pytest.mark.parametrize(
    "ground",
    [
        {"data": NUMBERS},
        {"data": kit.packed(NUMBERS, "zstd"), "encoding": "base64", "compression": "zstd"},
    ],
)
def test_a_json_map_with_a_json_tileset_means_the_same_as_xml(tmp_path, ground):
    tiles = JSON_TILESET | {"type": "tileset", "tiles": [{"id": 1, "type": "rock"}]}
    (tmp_path / "kit.tsj").write_text(json.dumps(tiles))
    assert survey_json(tmp_path, {"source": "kit.tsj"}, ground).board == inspected(tmp_path).board


def test_old_json_tilesets_key_their_tiles_by_id(tmp_path):
    tiles = JSON_TILESET | {"tiles": {}, "tileproperties": {"1": {"terrain": "rock"}}}
    assert drawn(survey_json(tmp_path, tiles, {"data": NUMBERS})) == FIELD


def test_a_json_layer_of_unknown_type_is_not_dropped_in_silence(tmp_path):
    found = survey_json(tmp_path, JSON_TILESET, {"type": "TileLayer", "data": NUMBERS})
    assert_told(found, "map.bad_attribute", "TileLayer")


def test_an_infinite_map_is_cropped_and_its_objects_move_with_it(tmp_path):
    ground = kit.chunks((-4, -2, ["    ", "  .#"]), (0, -2, ["    ", "~   "]))
    found = inspected(tmp_path, ground, kit.objects(kit.box("objective", 0, -1)), infinite=1)
    assert drawn(found) == [".#~"]
    assert found.board.objectives[0].cells == ((2, 0),)


def test_a_flipped_tile_keeps_its_terrain(tmp_path):
    data = tag("data", kit.csv(2 | flips << 29 for flips in range(8)), encoding="csv")
    assert drawn(inspected(tmp_path, tag("layer", data), width=8, height=1)) == ["#" * 8]


def test_a_tileset_in_a_japanese_folder_from_a_mac_is_found_and_watched(tmp_path):
    folder = tmp_path / unicodedata.normalize("NFD", "がけ")
    folder.mkdir()
    kit.save_sheet(folder / "sheet.png")
    (folder / "岩.tsx").write_text(kit.tileset())
    found = inspected(tmp_path, tiles=tag("tileset", firstgid=1, source="がけ/岩.tsx"))
    assert drawn(found) == FIELD
    assert [path.name for path in found.sources] == ["map.tmx", "岩.tsx", "sheet.png"]


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = kit.write_map(tmp_path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"><", b">\r\n<"))
    assert drawn(inspect_map(path, kit.library())) == FIELD


def test_a_missing_tileset_is_the_only_thing_told_and_is_watched_for(tmp_path):
    (tmp_path / "desert.tsx").write_text(kit.tileset())
    found = inspected(tmp_path, tiles=tag("tileset", firstgid=1, source="dessert.tsx"))
    assert keys(found) == ["map.no_tileset"]
    assert_told(found, "map.no_tileset", "dessert.tsx", "desert.tsx", "Tiled")
    assert tmp_path / "dessert.tsx" in found.sources


def test_a_missing_tileset_that_nothing_uses_is_only_a_warning(tmp_path):
    found = inspected(tmp_path, tiles=kit.tileset() + tag("tileset", firstgid=9, source="gone.tsx"))
    assert_told(found, "map.no_tileset", "gone.tsx", severity="warning")


def test_a_missing_image_names_its_tileset(tmp_path):
    assert_told(
        inspected(tmp_path, tiles=kit.tileset(image="x.png")), "map.no_image", "x.png", "kit"
    )


def test_a_missing_template_is_named(tmp_path):
    found = inspected(
        tmp_path, layer(), ROLE_OBJECTS, kit.objects(tag("object", template="flag.tx"))
    )
    assert_told(found, "map.no_template", "flag.tx")


def test_a_tile_that_no_tileset_has_is_placed(tmp_path):
    data = tag("data", "1,1,99,1", encoding="csv")
    found = inspected(tmp_path, tag("layer", data, name="floor"), width=2, height=2)
    assert_told(found, "map.no_tile", "floor", "(0, 1)")


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_only_square_cells_are_accepted(tmp_path, orientation):
    found = inspected(tmp_path, orientation=orientation)
    assert_told(found, "map.not_orthogonal", orientation, "Orthogonal")


@pytest.mark.parametrize(
    ("name", "content", "key"),
    [
        ("a.tmx", b"", "map.damaged"),
        ("a.tmx", b'<map width="1" height="1"><layer', "map.damaged"),
        ("a.tmx", b"<html/>", "map.not_a_map"),
        ("a.tmx", b'<map width="nan" height="1"/>', "map.bad_attribute"),
        ("a.tmx", b"\xff\xfe<\0", "problem.not_utf8"),
        ("a.tmj", b'{"type": "map",', "map.damaged"),
        ("a.tmj", b"[1]", "map.not_a_map"),
        ("a.tmj", b'{"type": "map", "width": 1, "height": 1, "layers": [3]}', "map.not_a_map"),
    ],
)
def test_what_is_no_map_is_refused(tmp_path, name, content, key):
    (tmp_path / name).write_bytes(content)
    assert_told(inspect_map(tmp_path / name, kit.library()), key, name)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (tag("data", "1,2", encoding="csv"), "map.layer_short"),
        (tag("data", "1," * 59 + "x", encoding="csv"), "map.layer_damaged"),
        (tag("data", "AAAA", encoding="base64", compression="gzip"), "map.layer_damaged"),
        (tag("data", "AAAA", encoding="base64", compression="lzma"), "map.layer_format"),
    ],
)
def test_a_damaged_layer_is_named(tmp_path, data, key):
    assert_told(inspected(tmp_path, tag("layer", data, name="floor"), ROLE_OBJECTS), key, "floor")
