"""What a key means, under any layout and with any key held beside it."""

import string

import pygame
from pygame.event import Event

_SAME_AS = {"enter": "return", "=": "+", ";": "+"}
_US_LAYOUT = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
}
_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI
"""Or Command, on a Mac."""
_NO_CHARACTER = 1 << 30
"""The codes of arrows, function keys and the like start here."""


def _code(event: Event) -> int:
    """A key with no Latin letter on it, such as ф, counts as the one at its place in the US."""
    code: int = event.key
    at_its_place = _US_LAYOUT.get(getattr(event, "scancode", 0))
    return ord(at_its_place) if at_its_place and (not code or 127 < code < _NO_CHARACTER) else code


def key_name(event: Event) -> str:
    """As "a", "ctrl+v" or "alt+return": so a system's shortcut is never one of the game's."""
    name = pygame.key.name(_code(event))
    name = name[1] if len(name) == 3 and name[0] == "[" else name  # The number pad.
    held = getattr(event, "mod", 0)
    chord = "alt+" if held & pygame.KMOD_ALT else "ctrl+" if held & _CONTROL else ""
    return chord + _SAME_AS.get(name, name)
