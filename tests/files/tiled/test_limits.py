import base64
import json
import tracemalloc

import pytest

from game.files.maps import inspect_map
from game.files.tiled import limits
from tests.files.tiled import kit
from tests.files.tiled.kit import ROLE_OBJECTS, assert_told, inspected, keys, layer, tag

FULL = tag("data", kit.packed([1] * 128 * 128, "zlib"), encoding="base64", compression="zlib")


def test_the_largest_map_is_accepted_and_one_cell_more_is_not(tmp_path):
    assert inspected(tmp_path, tag("layer", FULL), ROLE_OBJECTS, width=128, height=128).playable
    assert_told(inspected(tmp_path, width=129), "map.too_large", "129×6", "128×128")


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_decompression_bomb_is_never_unpacked(tmp_path, compression):
    bomb = base64.b64encode(kit.PACKERS[compression](bytes(40_000_000))).decode()
    data = tag("data", bomb, encoding="base64", compression=compression)
    inspected(tmp_path)  # So that imports are not counted.
    tracemalloc.start()
    try:
        found = inspected(tmp_path, tag("layer", data, name="bomb"), ROLE_OBJECTS)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert_told(found, "map.layer_long", "bomb", "60")
    assert peak < 2 * limits.FILE_BYTES


PAST_A_LIMIT = {
    "map.too_large": lambda: tag("layer", FULL, width=1, height=10**6),
    "map.chunk_too_large": lambda: kit.chunks((0, 0, ["." * (limits.CHUNK_SIDE + 1)])),
    "map.layer_overflow": lambda: tag("layer", tag("data", "<tile/>" * 70_000)),
    "map.too_many_bytes": lambda: " " * limits.FILE_BYTES,
    "map.too_many_cells": lambda: tag("layer", FULL, width=128, height=128) * 65,
    "map.too_many_elements": lambda: "<a/>" * limits.ELEMENTS,
    "map.too_deep": lambda: "<group>" * limits.DEPTH + "</group>" * limits.DEPTH,
    "map.too_many_layers": lambda: layer() * (limits.LAYERS + 1),
    "map.too_many_objects": lambda: kit.objects("<object/>" * (limits.OBJECTS + 1)),
    "map.too_many_roles": lambda: kit.objects(kit.box("objective", 1, 1) * 257),
}


@pytest.mark.parametrize("key", PAST_A_LIMIT)
def test_each_limit_is_told(tmp_path, key):
    assert_told(inspected(tmp_path, layer(), PAST_A_LIMIT[key]()), key, "Tiled")


def test_a_stray_tile_on_an_infinite_map_is_pointed_out(tmp_path):
    found = inspected(tmp_path, kit.chunks((0, 0, [".."]), (5000, 3, ["."])), infinite=1)
    assert_told(found, "map.too_spread", "(5000, 3)")


@pytest.mark.parametrize(
    ("layers", "key"),
    [
        ([{"data": [1] * 70_000}], "map.layer_overflow"),
        ([{}] * limits.ELEMENTS, "map.too_many_elements"),
    ],
)
def test_json_has_the_same_limits(tmp_path, layers, key):
    path = tmp_path / "map.tmj"
    path.write_text(json.dumps({"type": "map", "width": 4, "height": 4, "layers": layers}))
    assert keys(inspect_map(path, kit.library())) == [key]


def test_entities_are_not_expanded(tmp_path):
    path = kit.write_map(tmp_path)
    path.write_text('<!DOCTYPE map [<!ENTITY a "aaaa">]>' + path.read_text("utf-8"))
    assert keys(inspect_map(path, kit.library())) == ["map.entities"]


def test_a_flood_of_problems_is_cut_short(tmp_path):
    data = tag("data", kit.csv(range(10, 410)), encoding="csv")
    found = inspected(tmp_path, tag("layer", data), ROLE_OBJECTS, width=20, height=20)
    errors = [each.cause.key for each in found.problems if each.severity == "error"]
    assert errors == ["map.no_tile"] * limits.PROBLEMS + ["map.more_problems"]
