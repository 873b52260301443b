"""What the window does for a game between machines, from other threads."""

from contextlib import suppress

import pygame

from game.net.network_game import Window
from game.ui.net.map_pictures import paint_map

_NEWS = pygame.event.custom_type()


def _wake() -> None:
    """A window with nothing moving waits for events."""
    with suppress(pygame.error):
        pygame.event.post(pygame.Event(_NEWS))


WINDOW = Window(_wake, paint_map)
