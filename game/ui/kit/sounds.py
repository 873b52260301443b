"""The sounds of the table. With no sound device there are none."""

from contextlib import suppress

import pygame

from game import paths
from game.files.settings import Settings


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, pygame.Sound] = {}
        self.hushed = False
        """While one of two people has the screen alone: the other can still hear."""
        with suppress(pygame.error):
            pygame.mixer.init()

    def play(self, name: str) -> None:
        if self.hushed or self._settings.mute or not pygame.mixer.get_init():
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.Sound(paths.ASSETS / "sounds" / f"{name}.wav")
        # Squared, so that the steps sound even.
        self._loaded[name].set_volume((self._settings.volume / 10) ** 2)
        self._loaded[name].play()
