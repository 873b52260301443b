"""A line of typed text, with the composition of an input method shown in place."""

from contextlib import suppress

import pygame
from pygame.event import Event

from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARD, GOLD, INK
from game.ui.kit.keyboard import key_name
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle

SIZE = 20
_FULL_EVENT = 29
"""pygame-ce is given 31 bytes of a composition, ten kana. From this many on, there may be more."""


def clipboard() -> str:
    """Its first line."""
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text().strip().partition("\n")[0].strip()
    return ""


class TextField:
    def __init__(self, text: str, longest: int) -> None:
        self.text, self._longest = text[:longest], longest
        self._caret = len(self.text)
        self._composing = ""
        self._offered = bool(text)
        """The text that it opens with stands selected, so that typing replaces it."""

    def handle(self, event: Event) -> bool:
        """Says whether the event was the field's."""
        if event.type == pygame.TEXTEDITING:
            if event.text:
                self._drop_offer()
            self._compose(event)
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.KEYDOWN:
            # While composing, Enter and the rest belong to the input method.
            return bool(self._composing) or self._edit(key_name(event))
        else:
            return False
        return True

    def _compose(self, event: Event) -> None:
        """Linux sends a long composition in numbered pieces; Windows sends only the first."""
        before = self._composing
        is_piece = getattr(event, "length", 0) == len(event.text) > 0
        if not (is_piece and event.start == len(before)):
            before = ""
        cut_short = not is_piece and len(event.text.encode()) >= _FULL_EVENT
        self._composing = before + event.text + "…" * cut_short

    def _type(self, text: str) -> None:
        self._drop_offer()
        typed = "".join(each for each in text if each.isprintable() or each == "\u3000")
        self._replace(self._caret, self._caret, typed[: self._longest - len(self.text)])
        self._composing = ""

    def _drop_offer(self) -> None:
        if self._offered:
            self._offered = False
            self._replace(0, len(self.text), "")

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text, self._caret = self.text[:start] + text + self.text[end:], start + len(text)

    def _edit(self, key: str) -> bool:
        at, end = self._caret, len(self.text)
        moves = {"left": at - 1, "right": at + 1, "home": 0, "end": end}
        if key in moves:
            self._caret, self._offered = max(0, min(end, moves[key])), False
        elif self._offered and key in ("backspace", "delete"):
            self._drop_offer()
        elif key == "backspace":
            self._replace(max(at - 1, 0), at, "")
        elif key == "delete":
            self._replace(at, at + 1, "")
        elif key == "ctrl+v" and (pasted := clipboard()):
            self._type(pasted)
        elif key == "ctrl+a":
            self._caret, self._offered = end, True
        return key not in ("return", "escape")

    def draw(self, c: Canvas, rect: Region) -> None:
        c.box(rect, BoxStyle(CARD, INK, 1.6, 5))
        room = rect.inset(10, 0)
        before = self.text[: self._caret]
        caret, whole = c.width(before + self._composing, SIZE), before + self._composing
        whole += self.text[self._caret :]
        x = room.x - max(0, caret - room.w + 4)
        with c.within(room):
            if self._offered:
                c.fill(Region(x, room.centery - 14, caret, 28), GOLD)
            c.text(whole, Region(x, room.y, c.width(whole, SIZE) + 4, room.h), SIZE)
            if self._composing:
                start = c.width(before, SIZE)
                c.rule(x + start, room.centery + 13, caret - start, BLUE, 2)
            c.fill(Region(x + caret, room.centery - 12, 2, 24), INK)
        pygame.key.set_text_input_rect(c.pixels(rect))
