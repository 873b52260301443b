from itertools import product

import pygame
import pytest
from pygame import Rect

from game.ui.kit import shapes


@pytest.mark.parametrize(("scale", "radius"), [(0.4, 4), (0.8, 12), (1.2, 4), (1.2, 12), (2.4, 6)])
def test_a_dashed_box_has_no_ink_off_its_outline(scale, radius):
    pygame.display.set_mode((1, 1))
    style = shapes.BoxStyle(None, "#000000", 1.2, radius, dashed=True)
    for size in product(range(40, 200, 13), range(30, 110, 7)):
        picture = shapes.box(*size, style, scale)
        outline = Rect((0, 0), size).move_to(center=picture.get_rect().center)
        assert outline.inflate(6, 6).contains(picture.get_bounding_rect())
        assert not picture.subsurface(outline.inflate(-18, -18)).get_bounding_rect()
