import pytest

from tests.files.tiled import kit
from tests.files.tiled.kit import (
    ROLE_OBJECTS,
    assert_told,
    dot,
    drawn,
    inspected,
    layer,
    properties,
    tag,
)


def corner(folder, top, tile=""):
    """The terrain of the top left cell, where `tile` describes the decoration tile."""
    return drawn(inspected(folder, layer(), top, tiles=kit.tileset(kit.CLASSES + tile)))[0][0]


def brush(wang_id, kind="corner"):
    body = tag("wangcolor", name="dune") + tag("wangtile", tileid=3, wangid=wang_id)
    return tag("wangsets", tag("wangset", body, type=kind))


def test_layer_beats_property_beats_class_beats_brush(tmp_path):
    dune = brush("0,1,0,1,0,1,0,1")
    classed = tag("tile", id=3, type="ruins") + dune
    named = tag("tile", properties(terrain="oasis"), id=3, type="ruins") + dune
    assert corner(tmp_path, dot("*"), dune) == "d"
    assert corner(tmp_path, dot("*"), classed) == "r"
    assert corner(tmp_path, dot("*"), named) == "~"
    assert corner(tmp_path, dot("*", properties(terrain="rock")), named) == "#"


@pytest.mark.parametrize(
    ("wang_id", "kind", "expected"),
    [
        ("0,1,0,1,0,1,0,0", "corner", "d"),
        ("0,1,0,1,0,0,0,0", "corner", "."),
        ("1,0,1,0,1,0,0,0", "edge", "d"),
        ("1,1,1,0,1,0,1,0", "mixed", "."),
    ],
)
def test_a_brush_needs_three_corners_or_else_three_edges(tmp_path, wang_id, kind, expected):
    assert corner(tmp_path, dot("*"), brush(wang_id, kind)) == expected


@pytest.mark.parametrize("name", ["rock", "岩", " ROCK ", "　Ｒｏｃｋ"])
def test_names_match_as_people_type_them(tmp_path, name):
    assert corner(tmp_path, dot("*"), tag("tile", id=3, class_=name)) == "#"


def test_a_group_passes_its_terrain_down(tmp_path):
    assert (
        corner(tmp_path, tag("group", properties(terrain="dune") + tag("group", dot("*")))) == "d"
    )


def test_a_hidden_layer_counts_only_by_its_own_property(tmp_path):
    assert corner(tmp_path, tag("group", dot("#"), visible=0)) == "."
    assert corner(tmp_path, dot("*", properties(terrain="rock"), visible=0)) == "#"


def test_the_topmost_terrain_wins_and_decoration_changes_nothing(tmp_path):
    found = inspected(tmp_path, layer(["##  "]), layer(["~** "]), width=4, height=1)
    assert drawn(found) == ["~#. "]


def test_a_tile_object_gives_terrain_to_the_cells_above_its_position(tmp_path):
    found = inspected(tmp_path, layer(), kit.objects(kit.box("", 0, 2, 2, 2, gid=3)))
    assert [row[:3] for row in drawn(found)[:3]] == ["~~.", "~~.", "..."]


def test_a_misspelt_layer_property_names_the_layer_and_the_nearest_terrain(tmp_path):
    found = inspected(
        tmp_path, layer(), dot("*", properties(terrain="ruin"), name="walls"), ROLE_OBJECTS
    )
    assert_told(found, "map.unknown_terrain", "walls", "ruins", "Tiled")


def test_a_misspelt_tile_property_is_told_once_with_a_cell(tmp_path):
    tiles = kit.tileset(tag("tile", properties(terrain="rokc"), id=1))
    found = inspected(tmp_path, layer(), layer(), ROLE_OBJECTS, tiles=tiles)
    assert_told(found, "map.unknown_terrain", "rokc", "rock", "ground", "(4, 1)")


def test_a_class_that_is_nearly_a_terrain_is_a_warning(tmp_path):
    found = inspected(tmp_path, tiles=kit.tileset(tag("tile", id=1, type="rocks")))
    assert_told(found, "map.near_terrain", "rocks", "(4, 1)", severity="warning")


def test_terrain_that_will_not_be_where_it_is_drawn_is_a_warning(tmp_path):
    found = inspected(tmp_path, layer(offsetx=8), ROLE_OBJECTS, kit.objects(kit.box("rock", 1, 1)))
    assert_told(found, "map.layer_offset", "ground", severity="warning")
    assert_told(found, "map.shape_terrain", "marks", severity="warning")
