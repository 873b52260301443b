import pytest

from tests.files.tiled import kit
from tests.files.tiled.kit import (
    ZONES,
    assert_told,
    box,
    inspected,
    layer,
    objects,
    properties,
    tag,
)

SHAPES = {
    "freehand": (box("objective", 0.6, 0.4, 2, 0.8), {(1, 0), (2, 0)}),
    "point": (box("objective", 2.9, 3.1, 0, 0, "<point/>"), {(2, 3)}),
    "turned": (box("objective", 2, 1, 2, 1, rotation=90), {(1, 1), (1, 2)}),
    "ellipse": (
        box("objective", 0, 0, 4, 4, "<ellipse/>"),
        {(x, y) for x in range(4) for y in range(4) if {x, y} & {1, 2}},
    ),
    "polygon": (
        box("objective", 1, 1, 0, 0, tag("polygon", points="0,0 20,0 0,20")),
        {(1, 1), (2, 1), (1, 2)},
    ),
    "tile": (box("objective", 3, 3, gid=4), {(3, 2)}),
    "past the edge": (box("objective", 9, 5, 4, 4), {(9, 5)}),
}


def objective(folder, *parts):
    (found,) = inspected(folder, layer(), ZONES, *parts).board.objectives
    return found


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_covers_the_cells_whose_centres_are_inside(tmp_path, shape):
    thing, cells = SHAPES[shape]
    assert set(objective(tmp_path, objects(thing)).cells) == cells


def test_offsets_add_up_and_hidden_objects_count(tmp_path):
    group = tag(
        "group", objects(box("objective", 0, 0), offsetx=8), offsetx=8, offsety=8, visible=0
    )
    assert objective(tmp_path, group).cells == ((2, 1),)


@pytest.mark.parametrize(
    "thing",
    [box("目標", 5, 3), box("", 5, 3, class_="Objective"), box("flag", 5, 3, name="objective")],
)
def test_the_role_is_the_class_or_else_the_name(tmp_path, thing):
    assert objective(tmp_path, objects(thing)).cells == ((5, 3),)


def test_a_template_gives_role_size_and_points_unless_the_object_has_its_own(tmp_path):
    flag = box("objective", 0, 0, 2, 1, properties(points=5))
    (tmp_path / "flag.tx").write_text(tag("template", flag))
    plain = objective(tmp_path, objects(tag("object", template="flag.tx", x=32, y=16)))
    assert (plain.cells, plain.points) == (((4, 2), (5, 2)), 5)
    own = tag("object", properties(points="１２"), template="flag.tx")
    assert objective(tmp_path, objects(own)).points == 12


def test_the_pieces_of_a_zone_add_up(tmp_path):
    pieces = objects(box("obstacle_area", 0, 0, 2, 1), box("障害物エリア", 1, 0, 1, 2))
    assert inspected(tmp_path, layer(), pieces).board.obstacle_area == ((0, 0), (1, 0), (1, 1))


def test_a_misspelt_role_names_the_object_and_the_nearest_role(tmp_path):
    found = inspected(tmp_path, layer(), objects(kit.CHALLENGER, box("defnder_zone", 6, 0, 4, 6)))
    assert_told(
        found, "map.near_role", "marks", "defnder_zone", "defender_zone", severity="warning"
    )
    assert_told(found, "map.zone_missing", "defender_zone", "Tiled")


@pytest.mark.parametrize(
    ("thing", "key"),
    [
        (box("objective", 40, 40), "map.covers_nothing"),
        (box("objective", 0, 0, body=tag("polyline", points="0,0 30,30")), "map.covers_line"),
        (box("objective", 5, 3, body=properties(points="many")), "map.not_whole"),
        (box("objective", 5, 3, body=properties(points=-1)), "problem.out_of_range"),
    ],
)
def test_an_objective_that_cannot_score_is_an_error(tmp_path, thing, key):
    assert_told(inspected(tmp_path, layer(), ZONES, objects(thing)), key, "marks", "objective")
