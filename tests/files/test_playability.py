from dataclasses import replace

import pytest

from game.files.maps import inspect_map, map_paths
from game.text.catalogue import Catalogue
from tests.files.tiled.kit import (
    CHALLENGER,
    ROLE_OBJECTS,
    ZONES,
    assert_told,
    box,
    inspected,
    keys,
    layer,
    library,
    objects,
    properties,
    tag,
    tileset,
    write_map,
)

WALL, OPEN = "....#.....", ".........."


def test_a_zone_needs_seven_cells_that_can_be_entered(tmp_path):
    marks = objects(CHALLENGER, box("defender_zone", 6, 0, 4, 2))
    assert inspected(tmp_path, layer([".........#", *[OPEN] * 5]), marks).playable
    found = inspected(tmp_path, layer(["........##", *[OPEN] * 5]), marks)
    assert_told(found, "map.zone_small", "defender_zone", "6", "7")


def test_overlapping_zones_name_a_shared_cell(tmp_path):
    found = inspected(tmp_path, layer(), objects(CHALLENGER, box("defender_zone", 3, 2, 4, 4)))
    assert_told(found, "map.zones_overlap", "(3, 2)")


def test_a_zone_off_the_board_is_empty(tmp_path):
    found = inspected(tmp_path, layer(), objects(CHALLENGER, box("defender_zone", 30, 0, 4, 4)))
    assert_told(found, "map.zone_empty", "defender_zone")


def test_a_diagonal_gap_is_no_route(tmp_path):
    found = inspected(tmp_path, layer([WALL] * 3 + [".....#...."] * 3), ZONES)
    assert_told(found, "map.no_route", "(4, 3)")


def test_an_objective_in_rock_cannot_be_reached(tmp_path):
    found = inspected(tmp_path, layer(), ZONES, objects(box("objective", 4, 1, name="well")))
    assert_told(found, "map.objective_unreachable", "well", "(4, 1)")


@pytest.mark.parametrize("gap", [1, 2, 3])
def test_a_narrow_gap_warns_of_the_first_size_that_is_stopped(tmp_path, gap):
    path = write_map(tmp_path, layer([OPEN] * gap + [WALL] * (6 - gap)), ROLE_OBJECTS)
    giant = replace(next(iter(library().frames.values())), size=4)
    found = inspect_map(path, replace(library(), frames={giant.id: giant}))
    assert_told(found, "map.size_no_route", severity="warning")
    assert found.problems[0].cause.values["size"] == gap + 1


def test_the_shipped_maps_have_nothing_to_warn_of():
    assert {path.name: keys(inspect_map(path, library())) for path in map_paths()} == {
        path.name: [] for path in map_paths()
    }


@pytest.mark.parametrize(("wall", "types"), [("#", 3), ("~", 2)])
def test_a_walled_in_part_of_a_zone_is_warned_of(tmp_path, wall, types):
    rows = [OPEN] * 4 + [f"........{wall * 2}", f".......{wall}.."]
    found = inspected(tmp_path, layer(rows), ROLE_OBJECTS)
    assert_told(found, "map.walled_in", "defender_zone", "(8, 5)", severity="warning")
    values = found.problems[0].cause.values
    assert (values["n"], len(values["types"])) == (2, types)


@pytest.mark.parametrize(
    ("name", "rule"),
    [("fog", "fog"), ("Fog of war", "fog"), ("霧", "fog"), ("costLimit", "cost_limit")],
)
def test_a_property_named_like_a_house_rule_is_warned_of(tmp_path, name, rule):
    own = properties(**{name: "false"}, author="me", music="wind.ogg", fog_colour="grey")
    found = inspected(tmp_path, own, layer(), ROLE_OBJECTS)
    assert_told(found, "map.house_rule", rule, "rules.yaml", severity="warning")


def test_a_borrowed_tilesets_own_terrain_points_to_the_layer_property(tmp_path):
    borrowed = tileset(tag("tile", properties(terrain="grass"), id=0))
    problem = inspected(tmp_path, tiles=borrowed).problems[0]
    assert "give the layer a terrain property" in Catalogue("en").problem(problem)
    mended = layer([OPEN] * 6, properties(terrain="dune"))
    assert keys(inspected(tmp_path, mended, ROLE_OBJECTS, tiles=borrowed)) == []


def test_water_stops_only_the_types_that_cannot_wade(tmp_path):
    (problem,) = inspected(tmp_path, layer(["....~....."] * 6), ROLE_OBJECTS).problems
    assert [name.en for name in problem.cause.values["types"]] == ["Tank", "Landship"]


def test_a_thin_zone_warns_that_large_frames_cannot_deploy(tmp_path):
    found = inspected(tmp_path, layer(), objects(CHALLENGER, box("defender_zone", 8, 0, 2, 6)))
    assert_told(found, "map.size_no_room", "defender_zone", "3×3", severity="warning")


def test_a_bare_map_can_be_played_with_warnings(tmp_path):
    found = inspected(tmp_path, layer([OPEN] * 6), ZONES)
    assert found.playable
    assert keys(found) == ["map.no_objective", "map.all_sand"]


def test_a_map_with_nothing_painted_says_so(tmp_path):
    assert_told(inspected(tmp_path, layer([" " * 60]), ZONES), "map.nothing_painted")
