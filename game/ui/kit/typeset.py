"""Setting text: the three faces, fitting a line, and breaking a paragraph."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from game import paths
from game.ui.kit.picture_cache import cached

PLAIN, BOLD, HEAVY = "BIZUDPGothic-Regular", "BIZUDPGothic-Bold", "DelaGothicOne-Regular"
LONGEST = 4_000
"""Characters. No box of ours holds more."""

_KANJI = re.compile("[\u3400-\u9fff]")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff]")
_NO_START = "、。，．・：；？！ー〜…）」』】〕”々ぁぃぅぇぉっゃゅょァィゥェォッャュョ％%,.:;?!)"
_NO_END = "（「『【〔“("
# The least that stays together: a word, a number, a short run of katakana, or one character.
_PIECE = re.compile(
    f"[{_NO_END}]*(?:[!-~\u00a0-\u024f’−]{{1,24}}|[ァ-ヶー]{{1,8}}|.)[{_NO_START}]{{0,4}} *"
)


@lru_cache(maxsize=128)
def font(face: str, px: int) -> pygame.Font:
    return pygame.Font(paths.ASSETS / "fonts" / f"{face}.ttf", max(px, 1))


def face_for(text: str, face: str) -> str:
    """The heavy face's kanji clog."""
    return BOLD if face == HEAVY and _KANJI.search(text) else face


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text[:LONGEST])


@lru_cache(maxsize=8_000)
def measure(text: str, face: str, px: int) -> int:
    return font(face, px).size(printable(text))[0]


@lru_cache(maxsize=4_000)
def fitted(text: str, face: str, px: int, least: int, width: int) -> tuple[str, int, bool]:
    """The text and size that fit a width, and whether any of it had to be cut."""
    text = printable(text).replace("\n", " ")[:300]
    while px > least and measure(text, face, px) > width:
        px -= 1
    # Type can be narrowed this far and still be read.
    room = width / 0.75
    if measure(text, face, px) <= room:
        return text, px, False
    while text and font(face, px).size(f"{text}…")[0] > room:
        text = text[:-1]
    return f"{text}…", px, True


@cached
def rendered(text: str, face: str, px: int, colour: str, width: int) -> Surface:
    if not measure(text, face, px):
        return Surface((0, 0), pygame.SRCALPHA)
    line = font(face, px).render(text, True, colour)
    if line.width > width:
        return pygame.transform.smoothscale(line, (max(width, 0), line.height))
    return line


@lru_cache(maxsize=128)
def middle(face: str, px: int) -> float:
    """How far below the top of a line the middle of its figures lies."""
    return font(face, px).render("8", True, "black").get_bounding_rect(100).centery


@lru_cache(maxsize=2_000)
def wrapped(text: str, face: str, px: int, width: int) -> tuple[str, ...]:
    """No line starts with a closing mark or a small kana, or ends with an opening mark."""
    lines = []
    for paragraph in printable(text).split("\n"):
        line = ""
        for piece in _PIECE.findall(paragraph):
            if line and font(face, px).size((line + piece).rstrip())[0] > width:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return tuple(lines)
