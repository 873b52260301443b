from itertools import product

import pygame
import pytest

from game import paths

np = pytest.importorskip("numpy")

from tools import tileset_ground as ground  # noqa: E402
from tools.tileset_themes import THEMES  # noqa: E402
from tools.tileset_tsx import ground_tsx, stamps_tsx  # noqa: E402


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize(("kind", "describe"), [("ground", ground_tsx), ("stamps", stamps_tsx)])
def test_the_shipped_tileset_is_what_the_tools_describe(name, kind, describe):
    file = paths.ASSETS / "tilesets" / f"{name}-{kind}.tsx"
    sheet = pygame.image.load(file.with_suffix(".png"))
    assert describe(THEMES[name], sheet) == file.read_text("utf-8")


@pytest.mark.parametrize("name", ["salt", "town"])
def test_a_theme_keeps_the_deserts_stamps_in_their_places_and_gives_no_tile_twice(name):
    desert, own = (
        [(tile, stamp.terrain) for stamp in THEMES[each].stamps for tile, _, _ in stamp.tiles()]
        for each in ("desert", name)
    )
    assert set(desert) < set(own)
    assert len(dict(own)) == len(own)


@pytest.mark.parametrize("roundness", sorted({brush.roundness for brush in ground.BRUSHES}))
def test_tiles_that_share_two_corners_meet_along_that_side(roundness):
    for left, right in product(range(1, 16), repeat=2):
        if (left & 1, left >> 1 & 1) == (right >> 3, right >> 2 & 1):
            a, b = (ground.corner_field(mask, roundness) for mask in (left, right))
            assert np.abs(a[-1].clip(max=0.5) - b[0].clip(max=0.5)).max() < 0.03
