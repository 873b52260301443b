"""A line of typed text, with the composition of an input method shown in place."""

import pygame
from pygame.event import Event

from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import BLUE, CARD, GOLD, INK
from game.ui.kit.layout import Region
from game.ui.kit.shapes import BoxStyle

SIZE = 20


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
            self._composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._drop_offer()
            typed = "".join(each for each in event.text if each.isprintable() or each == "\u3000")
            self._replace(self._caret, self._caret, typed[: self._longest - len(self.text)])
            self._composing = ""
        elif event.type == pygame.KEYDOWN:
            # While composing, Enter and the rest belong to the input method.
            return bool(self._composing) or self._edit(event.key)
        else:
            return False
        return True

    def _drop_offer(self) -> None:
        if self._offered:
            self._offered = False
            self._replace(0, len(self.text), "")

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text, self._caret = self.text[:start] + text + self.text[end:], start + len(text)

    def _edit(self, key: int) -> bool:
        at, end = self._caret, len(self.text)
        moves = {pygame.K_LEFT: at - 1, pygame.K_RIGHT: at + 1, pygame.K_HOME: 0, pygame.K_END: end}
        if key in moves:
            self._caret, self._offered = max(0, min(end, moves[key])), False
        elif self._offered and key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._drop_offer()
        elif key == pygame.K_BACKSPACE:
            self._replace(max(at - 1, 0), at, "")
        elif key == pygame.K_DELETE:
            self._replace(at, at + 1, "")
        return key not in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_F11)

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
