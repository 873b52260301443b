import struct

import pygame
import pytest
from pygame import Color, Rect

from game.referee.problems import BadInput
from game.ui.map_picture import MapPainter
from tests.files.tiled import kit
from tests.files.tiled.kit import assert_told, box, dot, inspected, layer, objects, tag

ALL = Rect(0, 0, 10, 6)


def paint(folder, *parts, **options):
    return MapPainter(inspected(folder, *parts, **options).picture).paint_unscaled(ALL)


def area(image, colour):
    """The rectangle around all the pixels of one colour."""
    first, *others = pygame.mask.from_threshold(image, colour, (1, 1, 1, 255)).get_bounding_rects()
    return first.unionall(others)


def test_tiles_are_drawn_in_their_cells_and_the_rest_is_clear(tmp_path):
    image = paint(tmp_path, layer(["  #" + " " * 57]), dot("~", visible=0))
    assert image.get_bounding_rect() == area(image, "brown") == (16, 0, 8, 8)


@pytest.mark.parametrize(
    ("flips", "mark"),
    list(enumerate([(1, 0), (0, 1), (1, 7), (0, 6), (6, 0), (7, 1), (6, 7), (7, 6)])),
)
def test_all_eight_flips(tmp_path, flips, mark):
    data = tag("data", kit.csv([1 | flips << 29] + [0] * 59), encoding="csv")
    assert area(paint(tmp_path, tag("layer", data)), "red").topleft == mark


def test_groups_pass_down_offset_opacity_and_tint(tmp_path):
    top = dot(".", offsetx=1, opacity=0.5)
    image = paint(
        tmp_path, tag("group", top, offsetx=2, offsety=4, opacity=0.5, tintcolor="#00ffff")
    )
    assert image.get_bounding_rect() == (3, 4, 8, 8)
    assert tuple(image.get_at((6, 8))) == pytest.approx((0, 255, 0, 64), abs=2)


@pytest.mark.parametrize(
    ("thing", "alignment", "expected"),
    [
        (box("", 2, 2, 2, 1, gid=4), "unspecified", (16, 8, 16, 8)),
        (box("", 2, 2, 2, 1, gid=4), "center", (8, 12, 16, 8)),
        (box("", 2, 2, 2, 1, gid=4, rotation=90), "unspecified", (16, 16, 8, 16)),
    ],
)
def test_a_tile_object_is_anchored_stretched_and_turned(tmp_path, thing, alignment, expected):
    image = paint(tmp_path, objects(thing), tiles=kit.tileset(objectalignment=alignment))
    assert image.get_bounding_rect() == expected


def test_a_tile_from_a_collection_stands_on_its_cells_bottom_left_corner(tmp_path):
    tiles = tag("tileset", tag("tile", tag("image", source="sheet.png"), id=0), firstgid=1)
    image = paint(tmp_path, dot("."), tiles=tiles, tileheight=12)
    assert image.get_bounding_rect() == (0, 4, 32, 8)


def test_an_image_layer_repeats_and_loses_its_colour_key(tmp_path):
    source = tag("image", source="sheet.png", trans="0000ff")
    image = paint(tmp_path, tag("imagelayer", source, repeatx=1, offsety=8))
    assert image.get_bounding_rect() == (0, 8, 80, 8)
    assert (image.get_at((44, 12)), image.get_at((52, 12)).a) == (Color("brown"), 0)


@pytest.mark.parametrize("cell", [5, 8, 13, 150])
def test_a_part_is_the_same_as_that_part_of_the_whole(tmp_path, cell):
    picture = inspected(tmp_path, layer(), objects(box("", 2, 4, 5, 3, gid=3, rotation=20))).picture
    part = MapPainter(picture).paint(cell, Rect(3, 1, 4, 3))
    whole = MapPainter(picture).paint(cell, ALL)
    same = whole.subsurface(3 * cell, cell, 4 * cell, 3 * cell)
    assert pygame.image.tobytes(part, "RGBA") == pygame.image.tobytes(same, "RGBA")
    assert pygame.mask.from_surface(whole, 240).count() == 60 * cell**2


@pytest.mark.parametrize(("side", "key"), [(64, "map.bad_image"), (30_000, "map.images_too_large")])
def test_an_image_that_is_cut_short_or_huge_is_refused(tmp_path, side, key):
    header = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", side, side)
    (tmp_path / "bad.png").write_bytes(header)
    with pytest.raises(BadInput) as refusal:
        MapPainter(inspected(tmp_path, tiles=kit.tileset(image="bad.png")).picture)
    assert_told(refusal.value, key, "bad.png")
