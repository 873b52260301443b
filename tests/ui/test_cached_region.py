from functools import partial

from pygame import FRect, Surface

from game.text.catalogue import Catalogue
from game.ui.kit.cached_region import CachedRegion, RedrawQueue
from game.ui.kit.canvas import Canvas

RED, BLUE = "#ff0000", "#0000ff"


class Pair:
    def __init__(self):
        self.queue = RedrawQueue()
        self.patches = [CachedRegion(FRect(x, 0, 100, 100), self.queue) for x in (0, 100)]

    def drawn(self, colour, run):
        c = Canvas(Surface((160, 90)), Catalogue("en"))
        self.queue.begin(run)
        for patch in self.patches:
            patch.draw(c, colour, partial(c.fill, patch.rect, colour))
        return [c.surface.get_at((x, 5)).hex[:7] for x in (5, 15)], self.queue.behind


def test_patches_that_change_together_in_an_animation_take_a_frame_each():
    pair = Pair()
    assert pair.drawn(RED, "challenger") == ([RED, RED], False)
    assert pair.drawn(BLUE, "challenger") == ([BLUE, RED], True)
    assert pair.drawn(BLUE, "challenger") == ([BLUE, BLUE], False)


def test_no_old_pixels_wait_for_another_viewer_or_on_a_still_table():
    pair = Pair()
    pair.drawn(RED, "challenger")
    assert pair.drawn(BLUE, "defender") == ([BLUE, BLUE], False)
    assert pair.drawn(RED, None) == ([RED, RED], False)
    assert pair.drawn(BLUE, None) == ([BLUE, BLUE], False)
