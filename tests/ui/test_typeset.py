import pygame
import pytest

from game.ui.kit import typeset


@pytest.mark.parametrize("face", [typeset.PLAIN, typeset.BOLD, typeset.HEAVY])
def test_no_thin_mark_vanishes_at_any_size(face):
    pygame.font.init()
    vanished = [
        (mark, px)
        for px in range(10, 72)
        for mark in "_-−–—―ー一.:/"
        if not typeset.font(face, px).render(mark, True, "black").get_bounding_rect(40).w
    ]
    assert vanished == []
